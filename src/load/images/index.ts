import { isColor } from '../../level/color';
import { type Path, problemsError, TilecastError } from '../../level/errors';
import { checkImageSize } from '../../level/limits';
import type { Image, Size, Texture } from '../../level/types';
import type { ImportContext } from '../context';
import type { Bytes } from '../files';
import { resolve } from '../locate';
import { decodePng, isPng } from './png';

/** Enough to fill a connection, and too few to run out of file handles. */
const AT_ONCE = 16;

type Images = Record<string, Image>;

/** Adds to the `given` images all others that the textures name. One error lists all that failed. */
export async function loadImages(
  textures: Record<string, Texture> | undefined,
  given: Images | undefined,
  { name: subject, files, options }: Omit<ImportContext, 'notes'>,
): Promise<Images> {
  const wanted = new Map<string, Path>();
  for (const [name, texture] of Object.entries(textures ?? {})) {
    const src = typeof texture === 'string' ? texture : texture.src;
    if (src && !isColor(src) && !wanted.has(src)) wanted.set(src, ['textures', name]);
  }
  const images = { ...given };
  const missing = [...wanted.keys()].filter((src) => !Object.hasOwn(images, src));
  let loaded = wanted.size - missing.length;
  const report = (): void => options.onProgress?.({ loaded, total: wanted.size });

  const errors: [Path, TilecastError][] = [];
  let pastLimit = false;
  let decodedBytes = 0;
  const queue = missing.entries();
  const work = async (): Promise<void> => {
    for (const [index, src] of queue) {
      if (pastLimit) return;
      const name = src.startsWith('data:') ? 'the embedded image' : src;
      try {
        images[src] = await decodeImage(await files.bytes(resolve(src, files.url), name), name, (size) => {
          decodedBytes = checkImageSize(name, size.width, size.height, decodedBytes);
        });
        loaded++;
        report();
      } catch (error) {
        if (!(error instanceof TilecastError)) throw error;
        pastLimit ||= error.code === 'limit';
        if (!/[./]/.test(src)) error.message += ' Give a path, or a colour such as "#ff8800".';
        errors[index] = [wanted.get(src)!, error];
      }
    }
  };
  report();
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  options.signal?.throwIfAborted();
  if (errors.length === 0) return images;
  const problems = errors.flatMap(([path, { message }]) => ({ path, message }));
  throw problemsError(pastLimit ? 'limit' : 'image', subject, problems);
}

/** The pixels of an image file. `checkSize` throws to refuse it before any memory is spent. */
export async function decodeImage(
  bytes: Bytes,
  name: string,
  checkSize = (size: Size): void => void checkImageSize(name, size.width, size.height, 0),
): Promise<Image> {
  try {
    const decode = isPng(bytes) ? decodePng : (await import('./other-formats')).decodeOtherFormat;
    return await decode(bytes, checkSize);
  } catch (error) {
    if (error instanceof TilecastError) throw error;
    // A decoder that reads past the end of its file throws a RangeError.
    const cause = error instanceof RangeError ? 'the file is damaged' : (error as Error).message;
    throw new TilecastError('image', `${name}: cannot be decoded: ${cause.replace(/\.?$/, '.')}`);
  }
}
