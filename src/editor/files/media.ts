// Reads the images and sounds that a level names.
import { signal } from '@preact/signals';
import { type Image, loadLevel, type TilecastError } from 'tilecast';
import { fileOf, type Table } from '../model/sources';
import { BLANK_LEVEL } from '../view/preview';

export type ReadFile = (src: string) => Promise<Blob>;

const NO_SUCH_FILE = 'there is no such file';

export async function download(url: string | URL): Promise<Blob> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(response.status === 404 ? NO_SUCH_FILE : `HTTP ${response.status}`);
  return response.blob();
}

/** Decodes an image as the engine would, within the same limits. */
export async function decode(src: string, read: ReadFile): Promise<Image> {
  try {
    const level = { ...BLANK_LEVEL, textures: { image: src } };
    return (await loadLevel(level, { read: async () => (await read(src)).arrayBuffer() })).images[src];
  } catch (error) {
    throw new Error((error as TilecastError).problems?.[0]?.message ?? (error as Error).message, {
      cause: error,
    });
  }
}

/** The files of a level's textures or of its sounds, by their `src`. */
export class MediaStore<Decoded> {
  readonly decoded = signal<Record<string, Decoded>>({});
  /** Why each of the others could not be had. */
  readonly failures = signal(new Map<string, string>());
  /** The file that a save made of a `data:` URL. From then on it is the file that counts. */
  private readonly files = new Map<string, string>();
  private readonly asked = new Set<string>();

  constructor(private readonly fetch: (src: string) => Promise<Decoded>) {}

  keepIn(src: string, path: string): void {
    this.files.set(src, path);
  }

  /** What a saved level calls it. If its file has been deleted, the next save writes it again. */
  pathOf(src: string): string {
    return (!this.failures.peek().get(src)?.includes(NO_SUCH_FILE) && this.files.get(src)) || src;
  }

  /** Fetches those that are new or, with `again`, also those whose files may have changed. */
  async load(table: Table | undefined, again = false): Promise<void> {
    const named = new Set(Object.values(table ?? {}).flatMap((entry) => fileOf(entry) ?? []));
    const isFile = (src: string): boolean => this.files.has(src) || !src.startsWith('data:');
    const wanted = [...named].filter((src) => !this.asked.has(src) || (again && isFile(src)));
    if (wanted.length === 0) return;
    for (const src of wanted) this.asked.add(src);
    const results = await Promise.allSettled(wanted.map((src) => this.fetch(this.files.get(src) ?? src)));
    const [decoded, failures] = [{ ...this.decoded.peek() }, new Map(this.failures.peek())];
    results.forEach((result, index) => {
      if (result.status === 'rejected') return failures.set(wanted[index], (result.reason as Error).message);
      decoded[wanted[index]] = result.value;
      return failures.delete(wanted[index]);
    });
    this.decoded.value = decoded;
    this.failures.value = failures;
  }
}

export type ImageStore = MediaStore<Image>;
