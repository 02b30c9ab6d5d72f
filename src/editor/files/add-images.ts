// Makes textures of the images that are chosen or dropped.
import { type Image, LIMITS, type Texture } from 'tilecast';
import { freeName, own } from '../model/records';
import { snap } from '../model/shapes';
import { cut, mayBeSheet } from '../model/slices';
import { fileOf, withFile } from '../model/sources';
import { IN_LEVEL, take } from '../tools/shelves';
import { ask } from '../ui/dialog';
import { askToSlice } from '../ui/slicer';
import { dataUrl, pngUrl } from './embed';
import { decode } from './media';
import type { Session } from './session';

/** Its longer side is one cell, and its pixels stay square. */
function textureOf(src: string, { width, height }: Image): Texture {
  const share = (side: number): number => Math.max(snap(side / Math.max(width, height), 10_000), 0.001);
  return width === height ? src : { src, scale: [share(width), share(height)] };
}

/** One image may be a sheet to slice. Any that the level names but lacks takes its place. */
export async function addImages(session: Session, files: File[], isSheet = false): Promise<void> {
  const { editor, images } = session;
  const added = new Map<string, Texture>();
  const isTaken = (name: string): boolean =>
    added.has(name) || !!own(editor.level.textures, name) || !!own(editor.supply.value, name);

  async function add(file: File): Promise<void> {
    if (file.size > LIMITS.fileBytes)
      throw new Error(`${file.name}: this is larger than the limit of ${LIMITS.fileBytes >> 20} MB.`);
    const image = await decode(encodeURIComponent(file.name), async () => file);
    const src = await dataUrl(file);
    const lacking = Object.entries(editor.level.textures ?? {}).filter(([, texture]) => {
      const path = fileOf(texture) ?? '';
      return images.failures.value.has(path) && path.split(/[/\\]/).at(-1) === file.name;
    });
    for (const [name, texture] of lacking) added.set(name, withFile(texture, src));
    if (lacking.length > 0) return;
    const stem = file.name.replace(/\.\w+$/, '').replace(/^#+/, '') || 'image';
    const shouldAsk = isSheet || (files.length === 1 && mayBeSheet(image));
    const slicing = shouldAsk ? await askToSlice(file.name, src, image) : 'whole';
    if (slicing === 'whole') added.set(freeName(stem, isTaken), textureOf(src, image));
    else if (slicing)
      for (const [index, slice] of cut(image, slicing).entries())
        added.set(freeName(`${stem}-${index + 1}`, isTaken), textureOf(await pngUrl(slice), slice));
  }

  if (files.length === 0) return editor.say('There was no level or image among those files.', true);
  const faults: string[] = [];
  for (const file of files) await add(file).catch((error: Error) => faults.push(error.message));
  if (added.size > 0) {
    const textures = Object.fromEntries(added);
    await images.load(textures);
    editor.edit('Add images', { ...editor.level, textures: { ...editor.level.textures, ...textures } });
    if (!editor.subject.value) take(editor, IN_LEVEL, [...added.keys()][0]);
    editor.say(added.size === 1 ? 'Added 1 texture.' : `Added ${added.size} textures.`);
  }
  if (faults.length > 0)
    await ask(`${faults.length} of ${files.length} images could not be added`, faults.join('\n'), ['Close']);
}
