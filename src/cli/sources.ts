import { posix } from 'node:path';
import type { Level } from 'tilecast';
import { isColor } from '../level/color';
import { HAS_SCHEME, resolve } from '../load/locate';

type Change = (src: string) => string;

/** The same level with the `src` of each image and each sound changed. */
export function withMedia<Whole extends Level>(level: Whole, image: Change, sound = image): Whole {
  return { ...level, textures: withSources(level.textures, image), sounds: withSources(level.sounds, sound) };
}

/** The same table of textures or sounds with each file's `src` changed. */
export function withSources<Table extends Level['textures' | 'sounds']>(table: Table, change: Change): Table {
  const changed = (src: unknown): unknown => (typeof src === 'string' && !isColor(src) ? change(src) : src);
  const entries = Object.entries(table ?? {}).map(([name, entry]) => {
    const { src } = Object(entry);
    return [name, src === undefined ? changed(entry) : { ...(entry as object), src: changed(src) }];
  });
  return table && Object.fromEntries(entries);
}

/** What a file in the folder `to` must say to name the image or sound that the file `from` calls `src`. */
export function rebase(src: string, from: URL, to: URL): string {
  const url = resolve(src, from);
  if (url.protocol !== 'file:') return HAS_SCHEME.test(src) ? src : url.href;
  const drive = (of: URL): string => of.host + (/^\/[a-z]:/i.exec(of.pathname)?.[0].toLowerCase() ?? '');
  if (drive(url) !== drive(to)) return url.href;
  const path = posix.relative(decodeURIComponent(to.pathname), decodeURIComponent(url.pathname));
  const escaped = path.replace(/%(?=[\da-f]{2})|\?/gi, encodeURIComponent);
  // Without a folder in front, `#a.png` would pass for a colour and `a:b.png` for a URL.
  return (/^(?:#|[^/]*:)/.test(escaped) ? './' : '') + escaped + url.search;
}
