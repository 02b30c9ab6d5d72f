// Turns paths into URLs, the one form that the rest of the loader knows.
import { TilecastError } from '../level/errors';
import { nodeProcess } from './node-process';

/** Neither a Windows drive nor a file named `lvl:1.json` is taken for a scheme. */
export const HAS_SCHEME = /^(?:[a-z][a-z\d+.-]+:\/|data:|blob:)/i;

/** One level of an LDtk project, as in `world.ldtk#Cellar`. Any other `#` in a path is part of a file's name. */
export const LEVEL_IN_PROJECT = /(?<=\.ldtk|\.json)(?:#|%23)([\w-]+)$/i;

/** The URL of what the caller named. */
export function locate(place: string | URL, base?: string | URL): URL {
  return new URL(urlOf(place, base).href.replace(LEVEL_IN_PROJECT, '#$1'));
}

function urlOf(place: string | URL, base?: string | URL): URL {
  const path = `${place}`;
  if (base !== undefined)
    return resolve(path, locate(HAS_SCHEME.test(`${base}`) ? base : `${base || '.'}`.replace(/\/?$/, '/')));
  if (nodeProcess && !HAS_SCHEME.test(path))
    return nodeProcess.getBuiltinModule('node:url').pathToFileURL(path);
  return resolve(path, globalThis.document?.baseURI ?? globalThis.location?.href);
}

/** The URL of what one file names. A `#`, a `:` or a stray `%` is part of the file's name. */
export function resolve(reference: string, from: string | URL): URL {
  const escaped = HAS_SCHEME.test(reference)
    ? reference
    : reference
        .replace(/#|%(?![\da-f]{2})/gi, encodeURIComponent)
        .replace(/^[a-z]:[/\\]/i, 'file:///$&')
        .replace(/^[\w+.-]+:(?!\/)/, './$&');
  try {
    return new URL(escaped, from);
  } catch {
    throw new TilecastError(
      'file',
      `${reference}: this is not a path or URL that can be followed from here.`,
    );
  }
}
