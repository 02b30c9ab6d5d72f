import { TilecastError } from '../level/errors';
import { parseLevel } from '../level/parse';
import type { LoadedLevel } from '../level/types';
import { Files } from './files';
import { loadImages } from './images';
import { locate } from './locate';
import type { LevelInput, LoadOptions } from './options';

/** Opens a level in any supported format, checks it and decodes its images. */
export async function loadLevel(
  input: LevelInput,
  options: LoadOptions = {},
): Promise<Required<Pick<LoadedLevel, 'images' | 'source'>> & LoadedLevel> {
  const isPlace = typeof input === 'string' || input instanceof URL;
  if (!input || (!isPlace && typeof input !== 'object') || input instanceof Promise) {
    throw new TilecastError('argument', 'loadLevel: expected a path, a URL, a level or an array of rows.');
  }
  const { images, source } = input as Partial<LoadedLevel>;
  const file = isPlace ? `${input}` : source?.file;
  const name = !file || file.startsWith('data:') ? 'level' : file;
  const files = new Files(locate(file ?? './', options.base), options);

  const text = isPlace ? await files.text(files.url, name) : undefined;
  const value = text === undefined ? input : tryJson(text);
  const { level, ...origin } = Object(value).legend
    ? { level: value, format: 'tilecast', notes: [], ...source }
    : await (await import('./import')).importLevel(value, text, { name, files, options });

  const parsed = parseLevel(level, name);
  return {
    ...parsed,
    images: await loadImages({ ...parsed, images }, name, files, options),
    source: { ...origin, file },
  };
}

function tryJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
