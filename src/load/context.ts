import { type ErrorCode, TilecastError } from '../level/errors';
import { LIMITS } from '../level/limits';
import type { Image, Level } from '../level/types';
import type { Bytes, Files } from './files';
import type { LoadOptions } from './options';

/** What an importer works with. */
export interface ImportContext {
  /** The level's name in errors. */
  name: string;
  /** The level file's own content, unless the level was given as an object. */
  bytes?: Bytes;
  files: Files;
  options: LoadOptions;
  /** What had to be assumed. */
  notes: Set<string>;
}

export interface Imported {
  level: Level;
  /** The images that the importer has decoded already. */
  images?: Record<string, Image>;
}

export function refuse(place: string, cause: string, code: ErrorCode = 'level'): never {
  throw new TilecastError(code, `${place}: ${cause}`);
}

export function checkMapSize(place: string, width: number, height: number): void {
  if (width <= LIMITS.mapSide && height <= LIMITS.mapSide) return;
  refuse(place, `the map reaches ${width}×${height} cells; the limit is ${LIMITS.mapSide} a side.`, 'limit');
}

/** `file: line 3, column 7` for an offset into the file's text. */
export function placeInText(name: string, text: string, offset: number): string {
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  return `${name}: line ${lines.length}, column ${lines.at(-1)!.length + 1}`;
}

/** A text for a message, in quotes and of a bounded length. */
export function quote(value: unknown): string {
  const text =
    typeof value === 'string'
      ? JSON.stringify(value)
      : typeof value === 'number'
        ? `${value}`
        : `${JSON.stringify(value)}`;
  return text.length > 60 ? `${text.slice(0, 60)}…` : text;
}
