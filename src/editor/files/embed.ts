// Puts images and sounds inside a level, as `data:` URLs, so that the one file is all that it needs.
import { encode } from 'fast-png';
import type { Image, Level, Texture } from 'tilecast';
import { withFields } from '../model/records';
import { crop } from '../model/slices';
import { fileOf, withFile, withFiles } from '../model/sources';
import { textureSpec } from '../model/textures';
import { decode, type ReadFile } from './media';

export function dataUrl(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

export function pngUrl(image: Image): Promise<string> {
  return dataUrl(new Blob([encode(image) as Uint8Array<ArrayBuffer>], { type: 'image/png' }));
}

/** A texture that is cut from a sheet takes only its part. */
async function embedImages(level: Level, read: ReadFile): Promise<Level> {
  const entries = Object.entries(level.textures ?? {});
  const sheets = new Map<string, Promise<Image>>();

  async function embed(texture: Texture): Promise<Texture> {
    const src = fileOf(texture);
    const spec = textureSpec(texture);
    if (src === undefined || (src.startsWith('data:') && !spec.rect)) return texture;
    if (!spec.rect) return withFile(texture, await dataUrl(await read(src)));
    if (!sheets.has(src)) sheets.set(src, decode(src, read));
    const sheet = await sheets.get(src)!;
    const [x, y, width, height] = spec.rect;
    if (x + width > sheet.width || y + height > sheet.height)
      return src.startsWith('data:') ? texture : withFile(texture, await dataUrl(await read(src)));
    return withFields(spec, { src: await pngUrl(crop(sheet, { x, y, width, height })), rect: undefined });
  }

  const embedded = entries.map(async ([name, texture]) => [name, await embed(texture).catch(() => texture)]);
  return withFields(level, { textures: level.textures && Object.fromEntries(await Promise.all(embedded)) });
}

/** A sound as a `data:` URL. */
export async function soundUrl(src: string, read: ReadFile): Promise<string> {
  if (src.startsWith('data:')) return src;
  return read(src).then(dataUrl, (error: Error) =>
    Promise.reject(new Error(`${src}: cannot be read: ${error.message}.`)),
  );
}

/** A file that cannot be read keeps its path. */
export async function embedFiles(level: Level, readImage: ReadFile, readSound = readImage): Promise<Level> {
  const sources = Object.values(level.sounds ?? {}).flatMap((sound) => fileOf(sound) ?? []);
  const urls = await Promise.all(sources.map((src) => soundUrl(src, readSound).catch(() => src)));
  return embedImages(
    withFiles(level, 'sounds', (src) => urls[sources.indexOf(src)]),
    readImage,
  );
}
