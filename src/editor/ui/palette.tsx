import { useComputed, useSignalEffect } from '@preact/signals';
import { Grid3x3, ImagePlus, SlidersHorizontal } from 'lucide';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { addImages } from '../files/add-images';
import { own } from '../model/records';
import { texturesOf } from '../model/textures';
import { SELECT } from '../tools/select';
import { IN_LEVEL, namesOn, type Shelf, SHELVES, take, TILESET } from '../tools/shelves';
import { textureOn } from '../tools/surfaces';
import { useWorkspace } from '../workspace';
import { Button } from './button';
import { chooseFiles } from './file-input';
import { Tabs } from './tabs';
import { TextureGrid } from './texture-grid';

export function Palette(): JSX.Element {
  const { editor, session } = useWorkspace();
  const { art, brushName } = editor;
  // Most edits leave the textures alone, and so need not redraw the palette.
  const textures = useComputed(() => editor.level.textures).value;
  const [shelf, setShelf] = useState<Shelf>(session.file.text ? IN_LEVEL : SHELVES[0]);
  const lastOwn = useRef(Object.keys(textures ?? {}).findLast((name) => !own(art, name)));

  // The palette turns to what the tool in hand can use, and to textures that have just been added.
  useSignalEffect(() => {
    const brush = editor.brushName;
    if (brush)
      setShelf((now) => (now.fields[brush] ? now : (SHELVES.find(({ fields }) => fields[brush]) ?? now)));
  });
  useSignalEffect(() => {
    const newest = Object.keys(editor.level.textures ?? {}).findLast((name) => !own(art, name));
    if (newest !== lastOwn.current && newest !== undefined && !own(editor.tilesets.peek(), newest))
      setShelf(IN_LEVEL);
    lastOwn.current = newest;
  });

  const subject = editor.tool.value === SELECT ? editor.subject.value : undefined;
  const inHand = brushName ? texturesOf(editor.brushes.value[brushName]) : [];
  const chosen = subject ? [textureOn(editor.level, subject, editor.selection.value.surface)] : inHand;
  const tiles = Object.keys(editor.tilesets.value);
  const shelves = [...SHELVES, IN_LEVEL, ...(tiles.length > 0 ? [TILESET] : [])];
  const names =
    shelf === TILESET ? tiles : shelf === IN_LEVEL ? Object.keys(textures ?? {}) : namesOn(shelf, art);
  const current = names.find((name) => chosen.includes(name));
  const open = (name: string): void => void (editor.entry.value = { table: 'textures', name });
  const add = async (isSheet: boolean): Promise<void> => {
    const files = await chooseFiles('image/*');
    if (files.length > 0) await addImages(session, files, isSheet);
  };
  return (
    <section class="palette" aria-label="Palette">
      <header>
        <Tabs
          label="Kinds of texture"
          names={shelves.map(({ name }) => name)}
          current={shelf.name}
          onChoose={(chosenName) => setShelf(shelves.find(({ name }) => name === chosenName)!)}
        />
        <Button
          icon={SlidersHorizontal}
          label="Edit this texture"
          disabled={!current}
          onClick={() => open(current!)}
        />
        <Button icon={Grid3x3} label="Slice a sheet" onClick={() => add(true)} />
        <Button
          icon={ImagePlus}
          label="Add images"
          title="Add images, or drop them on the page"
          onClick={() => add(false)}
        />
      </header>
      <TextureGrid
        key={shelf}
        names={names}
        chosen={chosen}
        onChoose={(name) => take(editor, shelf, name)}
        onOpen={open}
      />
    </section>
  );
}
