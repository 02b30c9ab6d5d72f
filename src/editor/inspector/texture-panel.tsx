import { CopyPlus, Trash2 } from 'lucide';
import type { JSX } from 'preact';
import type { Level, TextureSpec } from 'tilecast';
import { Form } from '../form/form';
import { TextInput } from '../form/inputs';
import { TEXTURE } from '../model/declarations';
import { freeName, own, withFields } from '../model/records';
import { shortest } from '../model/sources';
import { partsOf, renameTexture, textureSpec, usedTextures } from '../model/textures';
import { Button } from '../ui/button';
import { Thumbnail } from '../ui/thumbnail';
import { useWorkspace } from '../workspace';
import { Animation } from './animation';
import { applying } from './apply';

export function TexturePanel({ name }: { name: string }): JSX.Element | null {
  const { editor } = useWorkspace();
  const { level } = editor;
  const { textures = {} } = level;
  const texture = own(textures, name) ?? own(editor.supply.value, name);
  if (!texture) return null;
  const change = applying<TextureSpec>(
    editor,
    'Edit the texture',
    (spec) => ({ ...level, textures: { ...textures, [name]: shortest(spec) } }),
    partsOf,
  );
  const isUsed = usedTextures(level, Object.values(textures).flatMap(partsOf)).has(name);
  const isTaken = (other: string): boolean => !!(own(textures, other) ?? own(editor.supply.value, other));
  function become(label: string, other: string, next: Level): void {
    editor.edit(label, next);
    editor.entry.value = { table: 'textures', name: other };
  }
  function rename(other: string): void {
    if (other === '' || other.startsWith('#') || isTaken(other))
      return editor.say('A texture needs a name of its own, which does not start with “#”.', true);
    become(
      'Rename the texture',
      other,
      renameTexture({ ...level, textures: { ...textures, [name]: texture! } }, name, other),
    );
  }
  function duplicate(): void {
    const other = freeName(name, isTaken);
    become('Duplicate the texture', other, { ...level, textures: { ...textures, [other]: texture! } });
  }
  function remove(): void {
    editor.entry.value = undefined;
    editor.edit('Remove the texture', { ...level, textures: withFields(textures, { [name]: undefined }) });
  }
  return (
    <>
      <header>
        <Thumbnail name={name} />
        <h2>Texture</h2>
        <TextInput
          name="name"
          owner="textures"
          label="Name"
          schema={{}}
          value={name}
          isRequired
          onChange={(other) => rename(other as string)}
        />
        <Button icon={CopyPlus} label="Duplicate the texture" onClick={duplicate} />
        <Button
          icon={Trash2}
          label="Remove the texture"
          title={isUsed ? 'It is in use, so it cannot be removed' : undefined}
          disabled={isUsed || !own(textures, name)}
          onClick={remove}
        />
      </header>
      <Animation textures={{ [name]: name }} />
      <Form owner="textures" schema={TEXTURE} value={textureSpec(texture)} onChange={change} />
    </>
  );
}
