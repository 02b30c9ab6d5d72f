// Opens a level in any format, from the user's files or from a URL, and takes its images inside it.
import { type Level, type LoadedLevel, loadLevel } from 'tilecast';
import { editable } from '../model/read';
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

const LEVEL_FILE = /\.(json|jsonc|tmx|tmj|ldtk|csv|tsv|txt|map|js|ts|py|c|h|cpp|java|lua)$/i;
const PART_OF_LEVEL = /\.(tsx|tsj|tx|tj|ldtkl)$/i;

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
  if (likeness(best) === 0)
    throw new Error('choose it along with the level, or drop their folder on the page');
  return files.get(best)!;
}

async function open(url: URL, read: Read): Promise<Opened> {
  const name = decodeURIComponent(url.pathname.split('/').at(-1)!);
  const { level, notes } = (await asOwnFormat(url, read, name)) ?? (await imported(url, read, name));
  const readImage = (src: string): Promise<Blob> => read(new URL(src.replaceAll('#', '%23'), url));
  return { level: await embedImages(level, readImage), notes, name };
}

async function asOwnFormat(url: URL, read: Read, name: string): Promise<Opened | undefined> {
  const value = await read(url)
    .then(async (blob) => JSON.parse(await blob.text()))
    .catch(() => undefined);
  return value?.legend && { level: editable(value, name), notes: [], name };
}

async function imported(url: URL, read: Read, name: string): Promise<Opened> {
  const options = { base: new URL('./', url), read: async (file: URL) => (await read(file)).arrayBuffer() };
  const loaded: LoadedLevel = await loadLevel(
    url.protocol === 'file:' ? name.replace(/[%?]/g, encodeURIComponent) : url,
    options,
  );
  const { images: _images, source, ...level } = loaded;
  return { level, notes: source!.notes, name };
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
