import { isColor } from '../../level/color';
import { type ErrorCode, type Problem, problemsError, TilecastError } from '../../level/errors';
import { checkImageSize } from '../../level/limits';
import type { Image, LoadedLevel } from '../../level/types';
import type { Bytes, Files } from '../files';
import { resolve } from '../locate';
import type { LoadOptions } from '../options';
import { decodeInPage } from './decode-page';
import { readHeader } from './header';

/** Enough to fill a connection, and too few to run out of file handles. */
const AT_ONCE = 16;

/** The pixels of every image that a level's textures name. One error lists all that failed. */
export async function loadImages(
  { textures = {}, images: given = {} }: LoadedLevel,
  subject: string,
  files: Files,
  { signal, onProgress }: LoadOptions,
): Promise<Record<string, Image>> {
  const images = { ...given };
  const wanted = new Map<string, string>();
  for (const [name, texture] of Object.entries(textures)) {
    const src = typeof texture === 'string' ? texture : texture.src;
    if (src && !isColor(src) && !Object.hasOwn(given, src) && !wanted.has(src)) wanted.set(src, name);
  }

  let decodedBytes = 0;
  const load = async (src: string): Promise<Image> => {
    const name = src.startsWith('data:') ? 'the embedded image' : src;
    return decode(await files.bytes(resolve(src, files.url), name), name, ({ width, height }) => {
      decodedBytes = checkImageSize(name, width, height, decodedBytes);
    });
  };

  const problems: Problem[] = [];
  let code: ErrorCode = 'image';
  let loaded = 0;
  const report = (): void => onProgress?.({ loaded, total: wanted.size });
  const queue = [...wanted].entries();
  const work = async (): Promise<void> => {
    for (const [index, [src, texture]] of queue) {
      if (code === 'limit') return;
      try {
        images[src] = await load(src);
      } catch (error) {
        if (!(error instanceof TilecastError)) throw error;
        if ((code as ErrorCode) !== 'limit') code = error.code;
        problems[index] = { path: ['textures', texture], message: error.message };
        continue;
      }
      loaded++;
      report();
    }
  };
  report();
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  signal?.throwIfAborted();
  if (problems.length > 0) throw problemsError(code, subject, problems.filter(Boolean));
  return images;
}

async function decode(
  bytes: Bytes,
  name: string,
  checkSize: (size: Omit<Image, 'data'>) => void,
): Promise<Image> {
  const header = readHeader(bytes);
  if (header) checkSize(header);
  try {
    if ('createImageBitmap' in globalThis)
      return await decodeInPage(bytes, (size) => header ?? checkSize(size));
    return await (await import('./decode-node')).decodeInNode(bytes, header);
  } catch (error) {
    if (error instanceof TilecastError) throw error;
    // A development server answers with its index page for a file that it does not have.
    const cause = bytes[0] === 0x3c ? 'it is an HTML or XML page. Check the path' : (error as Error).message;
    throw new TilecastError('image', `${name}: cannot be decoded: ${cause.replace(/\.?$/, '.')}`);
  }
}
