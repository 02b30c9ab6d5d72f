// Files as text. A page that plays a Tilecast level in UTF-8 never fetches this.
import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { TilecastError } from '../level/errors';
import { type Bytes, decoded, type Files } from './files';

/** UTF-8, or what a byte-order mark says. Undefined for bytes that are not such text. */
export function textOf(bytes: Bytes): string | undefined {
  return decoded(bytes, getBOMEncoding(bytes) ?? 'utf-8');
}

export async function readText(files: Files, url: URL, name: string): Promise<string> {
  return textOf(await files.bytes(url, name)) ?? refuseAsText(name);
}

export function refuseAsText(name: string): never {
  throw new TilecastError('file', `${name}: this is not UTF-8 text. If it is ANSI text, save it as UTF-8.`);
}
