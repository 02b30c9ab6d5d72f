// Keeps the palette's tilesets in step with the level.
import { computed, effect, type ReadonlySignal } from '@preact/signals';
import type { Level } from 'tilecast';
import type { Editor } from '../editor';
import { mapValues } from '../model/records';
import { fileOf, withFile } from '../model/sources';
import { textureSpec, type Textures } from '../model/textures';
import { tilesetsOf } from '../model/tilesets';
import { dataUrl } from './embed';
import { decode, type ImageStore, type ReadFile } from './media';

export function followTilesets(editor: Editor, images: ImageStore, opened: ReadonlySignal<Textures>): void {
  const textures = computed(() => editor.level.textures);
  effect(() => {
    const isOpened = Object.keys(opened.value).some((name) => Object.hasOwn(textures.value ?? {}, name));
    const tiles = isOpened ? opened.value : tilesetsOf(textures.value, images.decoded.value);
    const known = Object.entries(editor.tilesets.peek());
    const isSame =
      known.length === Object.keys(tiles).length &&
      known.every(([name, texture]) => Object.hasOwn(tiles, name) && fileOf(tiles[name]) === fileOf(texture));
    if (!isSame) editor.tilesets.value = tiles;
  });
}

/** The tilesets of a level that is being opened, each tile with its whole sheet inside it. */
export async function readTilesets({ textures = {} }: Level, read: ReadFile): Promise<Textures> {
  const cut = Object.values(textures).filter((texture) => textureSpec(texture).rect);
  const sheets = await Promise.allSettled(
    [...new Set(cut.flatMap((texture) => fileOf(texture) ?? []))].map(async (src) => ({
      src,
      image: await decode(src, read),
      url: src.startsWith('data:') ? src : await dataUrl(await read(src)),
    })),
  );
  const found = sheets.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : []));
  const tiles = tilesetsOf(textures, Object.fromEntries(found.map(({ src, image }) => [src, image])));
  return mapValues(tiles, (tile) => withFile(tile, found.find(({ src }) => src === fileOf(tile))!.url));
}
