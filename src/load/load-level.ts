import { TilecastError } from '../level/errors';
import { parseLevel } from '../level/parse';
import type { LoadedLevel } from '../level/types';
import { decoded, Files, levelFiles } from './files';
import { loadImages } from './images';
import { locate } from './locate';
import type { LevelInput, LoadOptions } from './options';

type Complete = LoadedLevel & Required<Pick<LoadedLevel, 'images' | 'source'>>;

/** A file's content, given in place of its path. */
const FILE_TEXT = /^[[{][["]|^[^:]*\n/;

/** Where each loaded level's file is, by its `source`. A `source` that a stranger wrote is not among them. */
const origins = new WeakMap<object, URL>();

/** Opens a level in any supported format, checks it and decodes its images. */
export async function loadLevel(input: LevelInput, options: LoadOptions = {}): Promise<Complete> {
  const isPlace = typeof input === 'string' || input instanceof URL;
  const isWrong = isPlace
    ? FILE_TEXT.test(`${input}`)
    : typeof input !== 'object' || input instanceof Promise;
  if (!input || isWrong) {
    throw new TilecastError('argument', 'loadLevel: expected a path, a URL, a level or an array of rows.');
  }
  const given = input as Partial<LoadedLevel>;
  const file = isPlace ? `${input}` : given.source?.file;
  const name = !file || file.startsWith('data:') ? 'level' : file;
  const origin = origins.get(given.source!);
  const url = origin ?? locate(isPlace ? file! : './', options.base);
  const files = new Files(url, options);
  const bytes = isPlace ? await files.bytes(url, name) : undefined;
  const context = { name, bytes, files, options };

  const value = bytes ? tryJson(decoded(bytes, 'utf-8') ?? '') : input;
  const { level, images, ...source } = Object(value).legend
    ? { level: value, images: given.images, format: 'tilecast', notes: [], ...given.source }
    : await (await import('./import')).importLevel(value, context);

  const parsed = parseLevel(level, name);
  const loaded = {
    ...parsed,
    images: await loadImages(parsed.textures, images, context),
    source: { ...source, file: files.url === url ? file : files.url.href },
  };
  if (isPlace || origin) origins.set(loaded.source, files.url);
  levelFiles.set(loaded.source, (!options.base && levelFiles.get(given.source!)) || files);
  return loaded;
}

/** What is not strict JSON is left to the importers, which say what is wrong with it. */
export function tryJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
