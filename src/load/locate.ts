// Turns paths into URLs, the one form that the rest of the loader knows.
import { TilecastError } from '../level/errors';

/** Two letters at least, so that a Windows drive is not taken for a scheme. */
export const HAS_SCHEME = /^[a-z][a-z\d+.-]+:/i;

/** Undefined in pages and workers. */
export function nodeProcess(): NodeJS.Process | undefined {
  const { process } = globalThis as { process?: Partial<NodeJS.Process> };
  return process?.getBuiltinModule && (process as NodeJS.Process);
}

/** The URL of what the caller named. */
export function locate(place: string | URL, base?: string | URL): URL {
  const path = `${place}`;
  if (base !== undefined)
    return resolve(path, locate(HAS_SCHEME.test(`${base}`) ? base : `${base || '.'}`.replace(/\/?$/, '/')));
  const node = nodeProcess();
  if (node && !HAS_SCHEME.test(path)) return node.getBuiltinModule('node:url').pathToFileURL(path);
  return resolve(path, globalThis.document?.baseURI ?? globalThis.location?.href);
}

/** The URL of what one file names. A `#` or a stray `%` is part of the file's name. */
export function resolve(reference: string, from: string | URL): URL {
  const escaped = HAS_SCHEME.test(reference)
    ? reference
    : reference.replace(/#|%(?![\da-f]{2})/gi, encodeURIComponent).replace(/^[a-z]:/i, 'file:///$&');
  try {
    return new URL(escaped, from);
  } catch {
    throw new TilecastError(
      'file',
      `${reference}: this is not a path or URL that can be followed from here.`,
    );
  }
}

/** Why the level at `from` may not name the file on disk at `url`, if it may not. */
export function objectionTo(url: URL, from: URL): string | undefined {
  if (url.protocol !== 'file:') return undefined;
  if (from.protocol !== 'file:') return 'only a level on disk may name files on disk';
  // Windows would log in to the machine that such a path names.
  return url.host === from.host ? undefined : 'a level may not name files on another machine';
}
