import { Trash2 } from 'lucide';
import type { JSX } from 'preact';
import type { TextureSpec } from 'tilecast';
import { Form } from '../form/form';
import { TEXTURE } from '../form/schema';
import { own, withFields } from '../model/records';
import { partsOf, textureSpec, usedTextures } from '../model/textures';
import { Button } from '../ui/button';
import { Thumbnail } from '../ui/thumbnail';
import { useWorkspace } from '../workspace';
import { applying } from './apply';

export function TexturePanel({ name }: { name: string }): JSX.Element | null {
  const { editor } = useWorkspace();
  const { level } = editor;
  const { textures = {} } = level;
  const texture = own(textures, name) ?? own(editor.art, name);
  if (!texture) return null;
  const shortest = (spec: TextureSpec): string | TextureSpec =>
    (Object.keys(spec).length === 1 && spec.src) || spec;
  const change = applying<TextureSpec>(
    editor,
    'Edit the texture',
    (spec) => ({ ...level, textures: { ...textures, [name]: shortest(spec) } }),
    partsOf,
  );
  const isUsed = usedTextures(level, Object.values(textures).flatMap(partsOf)).has(name);
  function remove(): void {
    editor.texture.value = undefined;
    editor.edit('Remove the texture', { ...level, textures: withFields(textures, { [name]: undefined }) });
  }
  return (
    <>
      <header>
        <Thumbnail name={name} />
        <h2>Texture “{name}”</h2>
        <Button
          icon={Trash2}
          label="Remove the texture"
          title={isUsed ? 'It is in use, so it cannot be removed' : undefined}
          disabled={isUsed || !own(textures, name)}
          onClick={remove}
        />
      </header>
      <Form owner="textures" schema={TEXTURE} value={textureSpec(texture)} onChange={change} />
    </>
  );
}
