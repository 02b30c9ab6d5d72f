import { posix } from 'node:path';
import type { Level, Texture } from 'tilecast';
import { isColor } from '../level/color';
import { HAS_SCHEME, resolve } from '../load/locate';

/** The same textures with each image's `src` changed. */
export function withSources(textures: Level['textures'], change: (src: string) => string): Level['textures'] {
  const changed = (src: unknown): unknown => (typeof src === 'string' && !isColor(src) ? change(src) : src);
  const entries = Object.entries(textures ?? {}).map(([name, texture]) => {
    const { src } = Object(texture);
    return [name, src === undefined ? changed(texture) : { ...(texture as object), src: changed(src) }];
  });
  return textures && Object.fromEntries(entries as [string, Texture][]);
}

/** What a file in the folder `to` must say to name the image that the file `from` calls `src`. */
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
