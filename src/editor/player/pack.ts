// Levels that are handed to the loader from memory, so that travel between them needs no files.
import type { Level, LoadOptions } from 'tilecast';

/** A path as one name, so that every packed level can lead to every other. */
export const packedName = (path: string): string => encodeURIComponent(path);

/** `levelAt` gives the level that has a path. */
export function packOptions(levelAt: (path: string) => Level | undefined | Promise<Level>): LoadOptions {
  async function read(url: URL): Promise<Uint8Array> {
    const level = await levelAt(decodeURIComponent(url.pathname.slice(1)));
    if (!level) throw new Error('it is missing');
    return new TextEncoder().encode(JSON.stringify(level));
  }
  return { base: 'pack:/', read: (url) => (url.protocol === 'pack:' ? read(url) : undefined) };
}
