// What a level may read in Node: the files below its root, and the network only if it came from there.
import { resolve } from './locate';
import type { LoadOptions } from './options';

const { existsSync, realpathSync } = process.getBuiltinModule('node:fs');
const { homedir } = process.getBuiltinModule('node:os');
const path = process.getBuiltinModule('node:path');
const { fileURLToPath } = process.getBuiltinModule('node:url');

const isRemote = ({ protocol }: URL): boolean => !['file:', 'data:', 'blob:'].includes(protocol);

/**
 * Why the level at `from` may not read `url`, if it may not. For a level that was given as an object,
 * `from` is its base, and ends in a slash.
 */
export function objectionTo(url: URL, from: URL, options: LoadOptions = {}): string | undefined {
  if (url.href === from.href || isNamedByCaller(url, from, options)) return undefined;
  if (isRemote(url)) {
    if (isRemote(from) || options.network === true) return undefined;
    return 'only a level from the network may use the network. To allow it, give the option network (--network)';
  }
  if (url.protocol !== 'file:') return undefined;
  if (from.protocol !== 'file:') return 'only a level on disk may name files on disk';
  // Windows would log in to the machine that such a path names.
  if (url.host !== from.host) return 'a level may not name files on another machine';

  const root = rootOf(from, options);
  const roots = [root, options.root === undefined ? undefined : realPath(options.root)];
  // An escaped slash or a null is in no file's name.
  if (/%2f|%00/i.test(url.pathname)) return 'there is no such file';
  const file = realPath(url);
  if (roots.some((folder) => folder && holds(folder, file))) return undefined;
  if (!root) return 'this level has no folder of its own. Name one with the option base or root (--root)';
  const how = holds(root, fileURLToPath(url)) ? 'a link leads' : 'it is';
  return `${how} outside the level's root, ${root}. To allow it, name a folder that holds it with the option root (--root)`;
}

/** The images in the `textures` option are the caller's choice, not the level's. */
function isNamedByCaller(url: URL, from: URL, { textures = {} }: LoadOptions): boolean {
  return Object.values(textures).some((texture) => {
    const src: unknown = Object(texture).src ?? texture;
    return typeof src === 'string' && resolve(src, from).href === url.href;
  });
}

function rootOf(level: URL, { base }: LoadOptions): string | undefined {
  const own = realPath(new URL('./', level));
  const working = realPath('.');
  const isTooWide = working === path.parse(working).root || working === realPath(homedir());
  const isObject = level.pathname.endsWith('/');
  // An object, or text from a pipe, is in the working directory only for want of another place.
  if (isTooWide && own === working && base === undefined && (isObject || !existsSync(level)))
    return undefined;
  return !isObject && !isTooWide && holds(working, own) ? working : own;
}

function holds(folder: string, file: string): boolean {
  const way = path.relative(folder, file);
  return way.split(path.sep)[0] !== '..' && !path.isAbsolute(way);
}

/** A path with its links followed, as far as it exists. */
function realPath(place: string | URL): string {
  const whole = path.resolve(`${place}`.startsWith('file:') ? fileURLToPath(place) : `${place}`);
  let real = path.parse(whole).root;
  const steps = whole.slice(real.length).split(path.sep);
  for (const [index, step] of steps.entries()) {
    try {
      real = realpathSync.native(path.join(real, step));
    } catch {
      return path.join(real, steps.slice(index).join(path.sep));
    }
  }
  return real;
}
