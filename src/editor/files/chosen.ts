// The files that the user hands to the page, which is not told where they lie.

/** Files that were chosen or dropped, by their paths, which are bare names unless they came in a folder. */
export type Chosen = Map<string, File>;

export const NOT_CHOSEN = 'it was not among the files that were chosen';

const LEVEL_FILE = /\.(json|jsonc|tmx|tmj|ldtk|csv|tsv|txt|map|js|ts|py|c|h|cpp|java|lua)$/i;
const PART_OF_LEVEL = /\.(tsx|tsj|tx|tj|ldtkl)$/i;

export const byName = (files: File[]): Chosen => new Map(files.map((file) => [file.name, file]));

export const isImageFile = (file: File): boolean => file.type.startsWith('image/');

export const isSoundFile = (file: File): boolean => file.type.startsWith('audio/');

/** Those of the files that may be levels, the likeliest first. */
export function levelsAmong(files: Chosen): string[] {
  const others = [...files]
    .filter(([path, file]) => !isImageFile(file) && !isSoundFile(file) && !PART_OF_LEVEL.test(path))
    .map(([path]) => path);
  const maps = others.filter((path) => /\.(json|tmx|tmj|ldtk|cub)$/i.test(path));
  const ldtkLevels = [...files.keys()].filter((path) => /\.ldtkl$/i.test(path));
  // A grid names no other files, so text that comes with images or sounds is a licence or the like.
  const grids = [...files.values()].some((file) => isImageFile(file) || isSoundFile(file)) ? [] : others;
  const kinds = [maps, ldtkLevels, grids.filter((path) => LEVEL_FILE.test(path)), grids];
  return kinds.find((paths) => paths.length > 0)?.sort() ?? [];
}

/** The file at a path, or else the one whose own path shares the longest ending with it, as far as both go. */
export function fileAt(files: Chosen, path: string): File | undefined {
  if (files.has(path)) return files.get(path);
  const ending = (text: string): string => `/${text.toLowerCase()}`;
  const wanted = ending(path);
  const [best] = [...files.keys()]
    .filter((other) => wanted.endsWith(ending(other)) || ending(other).endsWith(wanted))
    .sort((a, b) => Math.abs(a.length - path.length) - Math.abs(b.length - path.length));
  return files.get(best);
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
