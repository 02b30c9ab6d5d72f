// Puts images inside a level, as `data:` URLs, so that the one file is all that it needs.
import { encode } from 'fast-png';
import type { Image, Level, Texture } from 'tilecast';
import { withFields } from '../model/records';
import { crop } from '../model/slices';
import { imageOf, textureSpec, withImage } from '../model/textures';
import { decode, type ReadImage } from './images';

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

/** An image that cannot be read keeps its path. A texture that is cut from a sheet takes only its part. */
export async function embedImages(level: Level, read: ReadImage): Promise<Level> {
  const entries = Object.entries(level.textures ?? {});
  const sheets = new Map<string, Promise<Image>>();

  async function embed(texture: Texture): Promise<Texture> {
    const src = imageOf(texture);
    if (src === undefined || src.startsWith('data:')) return texture;
    const spec = textureSpec(texture);
    if (!spec.rect) return withImage(texture, await dataUrl(await read(src)));
    if (!sheets.has(src)) sheets.set(src, decode(src, read));
    const sheet = await sheets.get(src)!;
    const [x, y, width, height] = spec.rect;
    if (x + width > sheet.width || y + height > sheet.height)
      return withImage(texture, await dataUrl(await read(src)));
    return withFields(spec, { src: await pngUrl(crop(sheet, { x, y, width, height })), rect: undefined });
  }

  const embedded = entries.map(async ([name, texture]) => [name, await embed(texture).catch(() => texture)]);
  return withFields(level, { textures: level.textures && Object.fromEntries(await Promise.all(embedded)) });
}
