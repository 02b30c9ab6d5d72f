// The images and sounds of a served level.
import { readFile, stat } from 'node:fs/promises';
import { type Level, LIMITS, type LoadOptions } from 'tilecast';
import { NOT_A_SOUND, soundType } from '../../audio/formats';
import { imageType, whyNoImage } from '../../load/images/header';
import { HAS_SCHEME, resolve } from '../../load/locate';
import { objectionTo } from '../../load/reach';
import { whyMissing } from '../../load/read-node';
import { withSources } from '../sources';
import type { Changes } from './changes';
import { Refusal, type Route, send } from './server';

type Kind = 'image' | 'sound';

/** How each format that browsers decode begins, by its extension. */
const SIGNATURES = {
  png: /^\x89PNG/,
  jpg: /^\xff\xd8\xff/,
  gif: /^GIF8/,
  webp: /^RIFF[^]{4}WEBP/,
  avif: /^[^]{4}ftypavi/,
  bmp: /^BM[^]{4}\0{4}/,
};

export function extensionOf(bytes: Buffer): string | undefined {
  const start = bytes.toString('latin1', 0, 16);
  return Object.entries(SIGNATURES).find(([, signature]) => signature.test(start))?.[0];
}

export function sourcesIn(table: Level['textures' | 'sounds']): string[] {
  const sources: string[] = [];
  withSources(table, (src) => (sources.push(src), src));
  return [...new Set(sources)];
}

/** Serves the files that a level names as images or sounds, if that is what they are, and no others. */
export class LevelMedia {
  private readonly files = new Map<string, { url: URL; from: URL }>();

  constructor(
    private readonly changes: Changes,
    private readonly options: LoadOptions,
  ) {}

  route(kind: Kind): Route {
    return async (_, response, url) => {
      const { type, bytes } = await this.read(kind, url.searchParams.get('src') ?? '');
      send(response, type, bytes);
    };
  }

  /** Allows the images and sounds of a level whose paths start at `from`. Returns those that are files. */
  allow(level: Level, from: URL): string[] {
    return [...sourcesIn(level.textures), ...sourcesIn(level.sounds)].filter((src) => {
      const url = HAS_SCHEME.test(src) && !URL.canParse(src) ? undefined : resolve(src, from);
      if (url?.protocol !== 'file:') return false;
      this.files.set(src, { url, from });
      if (!objectionTo(url, from, this.options)) this.changes.watch(url, 'image');
      return true;
    });
  }

  forgetAllBut(sources: Set<string>): void {
    for (const src of this.files.keys()) if (!sources.has(src)) this.files.delete(src);
  }

  async read(kind: Kind, src: string): Promise<{ type: string; bytes: Buffer }> {
    const { url, from } = this.files.get(src) ?? {};
    if (!url || !from) throw new Refusal(404, 'the level on disk does not name it. Save the level to see it');
    const { options } = this;
    const objection = objectionTo(url, from, options);
    if (objection) throw new Refusal(403, objection);
    const stats = await stat(url).catch(() => undefined);
    if (!stats?.isFile()) throw new Refusal(404, await whyMissing(url, { from, options }));
    if (stats.size > LIMITS.fileBytes)
      throw new Refusal(413, `it is larger than the limit of ${LIMITS.fileBytes >> 20} MB`);
    const bytes = await readFile(url);
    const image = imageType(bytes) ?? extensionOf(bytes);
    const type = kind === 'sound' ? soundType(bytes) : image && `image/${image}`;
    if (!type) throw new Refusal(415, kind === 'sound' ? NOT_A_SOUND : whyNoImage(bytes));
    return { type, bytes };
  }
}
