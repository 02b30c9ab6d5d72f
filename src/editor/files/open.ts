// Opens a level in any format, from the user's files or from a URL, and takes its images inside it.
import { type Level, loadLevel } from 'tilecast';
import { editable } from '../model/read';
import { choose } from '../ui/dialog';
import { embedImages } from './embed';
import { download } from './images';

export interface Opened {
  level: Level;
  notes: string[];
  /** Of the file that it came from. */
  name: string;
}

/** Files that were chosen or dropped, by their paths, which are bare names unless they came in a folder. */
export type Chosen = Map<string, File>;

type Read = (url: URL) => Promise<Blob>;

export const NOT_CHOSEN = 'it was not among the files that were chosen';

const LEVEL_FILE = /\.(json|jsonc|tmx|tmj|ldtk|csv|tsv|txt|map|js|ts|py|c|h|cpp|java|lua)$/i;
const PART_OF_LEVEL = /\.(tsx|tsj|tx|tj|ldtkl)$/i;

export const byName = (files: File[]): Chosen => new Map(files.map((file) => [file.name, file]));

export const isImageFile = (file: File): boolean => file.type.startsWith('image/');

/** Those of the files that may be levels, the likeliest first. */
export function levelsAmong(files: Chosen): string[] {
  const others = [...files]
    .filter(([path, file]) => !isImageFile(file) && !PART_OF_LEVEL.test(path))
    .map(([path]) => path);
  const maps = others.filter((path) => /\.(json|tmx|tmj|ldtk)$/i.test(path));
  return (
    [maps, others.filter((path) => LEVEL_FILE.test(path)), others]
      .find((paths) => paths.length > 0)
      ?.sort() ?? []
  );
}

export function openChosen(files: Chosen, path: string): Promise<Opened> {
  const url = new URL(`file:///${path.split('/').map(encodeURIComponent).join('/')}`);
  return open(url, async (wanted) =>
    wanted.protocol === 'file:' ? nearest(files, wanted) : download(wanted),
  );
}

export function openUrl(url: string): Promise<Opened> {
  return open(new URL(url, location.href), download);
}

/** The file whose path ends most like a URL's, since a page is not told where chosen files lie. */
function nearest(files: Chosen, url: URL): File {
  const steps = (path: string): string[] => path.toLowerCase().split('/').reverse();
  const wanted = steps(decodeURIComponent(url.pathname));
  const likeness = (path: string): number =>
    [...steps(path), '/'].findIndex((step, at) => step !== wanted[at]);
  const [best] = [...files.keys()].sort((a, b) => likeness(b) - likeness(a));
  if (likeness(best) === 0) throw new Error(NOT_CHOSEN);
  return files.get(best)!;
}

async function open(url: URL, read: Read): Promise<Opened> {
  const name = decodeURIComponent(url.pathname.split('/').at(-1)!);
  const json = await read(url)
    .then(async (blob) => JSON.parse(await blob.text()))
    .catch(() => undefined);
  const { level, notes } = json?.legend
    ? { level: editable(json, name), notes: [] }
    : await imported(url, read, name, await levelOf(json));
  const readImage = (src: string): Promise<Blob> => read(new URL(src.replaceAll('#', '%23'), url));
  return { level: await embedImages(level, readImage), notes, name };
}

interface LdtkWorld {
  levels?: { identifier: string }[];
  worlds?: LdtkWorld[];
}

/** Asks which level of an LDtk project is wanted, when it has several. */
async function levelOf(project: LdtkWorld | undefined): Promise<string | undefined> {
  const worlds = [project, ...[project?.worlds].flat()];
  const names = worlds.flatMap((world) => world?.levels ?? []).map((level) => `${level?.identifier}`);
  return names.length > 1 ? choose('Open which level of the project?', names) : undefined;
}

async function imported(url: URL, read: Read, name: string, which?: string): Promise<Omit<Opened, 'name'>> {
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

/** All that was dropped, with the content of any folders. */
export async function droppedFiles({ items }: DataTransfer): Promise<Chosen> {
  const files: Chosen = new Map();
  async function gather(entry: FileSystemEntry): Promise<void> {
    if (entry.name.startsWith('.')) return;
    if (entry.isFile) {
      const file = await new Promise<File>((...settle) => (entry as FileSystemFileEntry).file(...settle));
      return void files.set(entry.fullPath.slice(1), file);
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const more = (): Promise<FileSystemEntry[]> => new Promise((...settle) => reader.readEntries(...settle));
    for (let entries; (entries = await more()).length > 0;) await Promise.all(entries.map(gather));
  }
  await Promise.all(
    [...items].map(async (item) => {
      const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
      if (entry?.isDirectory) await gather(entry);
      else if (file) files.set(file.name, file);
    }),
  );
  return files;
}
