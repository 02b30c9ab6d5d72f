import { signal } from '@preact/signals';
import { type Image, loadLevel, type TilecastError } from 'tilecast';
import { imageOf, type Textures } from '../model/textures';
import { BLANK_LEVEL, type Images } from '../view/preview';

export type ReadImage = (src: string) => Promise<Blob>;

const NO_SUCH_FILE = 'there is no such file';

export async function download(url: string | URL): Promise<Blob> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(response.status === 404 ? NO_SUCH_FILE : `HTTP ${response.status}`);
  return response.blob();
}

/** Decodes an image as the engine would, within the same limits. */
export async function decode(src: string, read: ReadImage): Promise<Image> {
  try {
    const level = { ...BLANK_LEVEL, textures: { image: src } };
    return (await loadLevel(level, { read: async () => (await read(src)).arrayBuffer() })).images[src];
  } catch (error) {
    throw new Error((error as TilecastError).problems?.[0]?.message ?? (error as Error).message, {
      cause: error,
    });
  }
}

/** The images that textures name, by their `src`. */
export class ImageStore {
  readonly decoded = signal<Images>({});
  /** Why each of the others could not be had. */
  readonly failures = signal(new Map<string, string>());
  /** The file that a save made of an image inside the level. From then on the file is the image. */
  private readonly files = new Map<string, string>();
  private readonly asked = new Set<string>();

  constructor(readonly read: ReadImage) {}

  keepIn(src: string, path: string): void {
    this.files.set(src, path);
  }

  /** What a saved level calls an image. If its file has been deleted, the next save writes it again. */
  pathOf(src: string): string {
    return (!this.failures.peek().get(src)?.includes(NO_SUCH_FILE) && this.files.get(src)) || src;
  }

  /** Fetches those that are new or, with `again`, also those whose files may have changed. */
  async load(textures: Textures | undefined, again = false): Promise<void> {
    const named = new Set(Object.values(textures ?? {}).flatMap((texture) => imageOf(texture) ?? []));
    const isFile = (src: string): boolean => this.files.has(src) || !src.startsWith('data:');
    const wanted = [...named].filter((src) => !this.asked.has(src) || (again && isFile(src)));
    if (wanted.length === 0) return;
    for (const src of wanted) this.asked.add(src);
    const results = await Promise.allSettled(
      wanted.map((src) => decode(this.files.get(src) ?? src, this.read)),
    );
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
