// Opens a level in any format, from the user's files or from a URL, and takes its images inside it.
import { type Level, LIMITS, loadLevel } from 'tilecast';
import { editable } from '../model/read';
import type { Textures } from '../model/textures';
import { choose } from '../ui/dialog';
import { type Chosen, fileAt, NOT_CHOSEN } from './chosen';
import { embedFiles } from './embed';
import { download } from './media';
import { readTilesets } from './tilesets';

export interface Opened {
  level: Level;
  notes: string[];
  /** Of the file that it came from. */
  name: string;
  /** Its images that were not among the chosen files. They keep their paths. */
  missing: string[];
  /** Every tile of the sheets that it is cut from. */
  tiles: Textures;
}

type Read = (url: URL) => Promise<Blob>;

export async function openChosen(files: Chosen, path: string): Promise<Opened | undefined> {
  const paths = new Map<File, string>();
  let twin: File | undefined;
  async function read(url: URL): Promise<Blob> {
    if (url.protocol !== 'file:') return download(url);
    const wanted = decodeURIComponent(url.pathname.slice(1));
    const file = fileAt(files, wanted);
    if (!file) throw new Error(NOT_CHOSEN);
    if ((paths.get(file) ?? wanted).toLowerCase() !== wanted.toLowerCase()) twin = file;
    paths.set(file, wanted);
    return file;
  }
  const opened = await open(new URL(`file:///${path.split('/').map(encodeURIComponent).join('/')}`), read);
  if (!twin) return opened;
  throw new Error(
    `${path} needs two files named ${twin.name}, from different folders. Drop a folder that holds everything on the page.`,
  );
}

export function openUrl(url: string): Promise<Opened | undefined> {
  return open(new URL(url, location.href), download);
}

/** Nothing if the user backs out. */
async function open(url: URL, read: Read): Promise<Opened | undefined> {
  const name = decodeURIComponent(url.pathname.split('/').at(-1)!);
  const json = await strictJson(await read(url));
  const choices = ldtkLevels(json);
  const which = choices.length > 1 ? await choose('Open which level of the project?', choices) : undefined;
  if (choices.length > 1 && which === undefined) return undefined;
  const { level, notes } = json?.legend
    ? { level: editable(json, name), notes: [] }
    : await imported(url, read, name, which);

  const missing = new Set<string>();
  // A `#` or a stray `%` is part of the file's name.
  const readImage = (src: string): Promise<Blob> =>
    read(new URL(src.replace(/#|%(?![\da-f]{2})/gi, encodeURIComponent), url)).catch((error: Error) => {
      if (error.message === NOT_CHOSEN) missing.add(src);
      throw error;
    });
  const tiles = await readTilesets(level, readImage);
  return { level: await embedFiles(level, readImage), tiles, notes, name, missing: [...missing] };
}

/** Anything else is left to `loadLevel`, which says what is wrong with it. */
async function strictJson(blob: Blob): Promise<(Partial<Level> & LdtkWorld) | undefined> {
  if (blob.size > LIMITS.fileBytes) return undefined;
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(await blob.arrayBuffer()));
  } catch {
    return undefined;
  }
}

interface LdtkWorld {
  levels?: { identifier: string }[];
  worlds?: LdtkWorld[];
}

function ldtkLevels(project: LdtkWorld | undefined): string[] {
  const worlds = [project, ...[project?.worlds].flat()];
  return worlds.flatMap((world) => world?.levels ?? []).map((level) => `${level?.identifier}`);
}

async function imported(
  url: URL,
  read: Read,
  name: string,
  which?: string,
): Promise<Pick<Opened, 'level' | 'notes'>> {
  // A bare name reads best in messages.
  const place = url.protocol === 'file:' ? name.replace(/[%?]/g, encodeURIComponent) : url;
  const options = {
    base: new URL('./', url),
    level: which,
    read: async (file: URL) => (await read(file)).arrayBuffer(),
  };
  const { images: _images, source, ...level } = await loadLevel(place, options);
  return { level, notes: source.notes };
}
