// Tells the formats apart by their content, and fetches the one importer that is needed.
import {
  byName,
  either,
  finite,
  flag,
  oneOf,
  optional,
  partOf,
  text as anyText,
  whole,
} from '../level/declare';
import { didYouMean } from '../level/errors';
import { LIMITS } from '../level/limits';
import { textureSchema, tileSchema } from '../level/schema';
import type { Level } from '../level/types';
import { validate } from '../level/validate';
import { type ImportContext, type Imported, refuse } from './context';
import type { Bytes } from './files';
import { decodeImage } from './images';
import { imageType, whyNoImage } from './images/header';
import { tryJson } from './load-level';
import { LAYER_ROLES } from './options';
import { refuseAsText, textOf } from './text';

const nameOrNumber = either(anyText, finite);
const optionsSchema = partOf({
  legend: optional(byName(tileSchema)),
  textures: optional(byName(textureSchema)),
  swapAxes: optional(flag),
  columns: optional(whole(1, LIMITS.mapSide)),
  player: optional(nameOrNumber),
  layers: optional(byName(oneOf(...LAYER_ROLES))),
  level: optional(nameOrNumber),
});

const COMMENTS = /^(?:\s*(?:\/\/.*|\/\*[^]*?\*\/))*\s*/;
/** Tiled's JavaScript export: its JSON as the last argument of a call. */
const TILED_SCRIPT = /^\(function\(name,data\)\{[^]{0,500}?\}\)\("[^"]*",\s*(\{[^]*\})\)/;
/** A page, a PHP program or XML of its own with this in it holds a grid. Other markup is Tiled's, or a wrong path. */
const ROW_IN_MARKUP = /(?:\d\s*,\s*){4}\d|["'`]#{4}|^[ \t]*(?:\d+ ){4}\d/m;
const CUB_SETTING = /^[ \t]*(?:(?:NO|SO|WE|EA)[ \t]+\S*[./]\w|[FC][ \t]+\d+ *, *\d+ *, *\d)/m;

/** `parsed` is the file's JSON, if that is strict and in UTF-8, or else the caller's object. */
export async function importLevel(
  parsed: unknown,
  given: Omit<ImportContext, 'notes'>,
): Promise<Imported & { format: string; notes: string[] }> {
  const text = isRecord(parsed) ? undefined : given.bytes && textOf(given.bytes);
  const value = parsed ?? tryJson(text ?? '');
  const options = { ...given.options, ...validate(optionsSchema, given.options, 'options') };
  const context = { ...given, options, notes: new Set<string>() };
  if (value instanceof Blob || value instanceof ArrayBuffer || ArrayBuffer.isView(value)) {
    const ways = 'For the bytes of a file, give its name and the option read; for cells, an array';
    refuse('loadLevel', `expected a path, a URL, a level or an array of rows. ${ways}.`, 'argument');
  }
  try {
    const [format, imported] = await (isRecord(value)
      ? fromRecord(value, context)
      : context.bytes && !Array.isArray(value)
        ? fromFile(context.bytes, text, context)
        : fromGrid(value, text, context));
    return { ...imported, format, notes: [...context.notes] };
  } catch (error) {
    const isOverflow = error instanceof Error && /call stack|recursion/.test(error.message);
    if (isOverflow) refuse(context.name, 'its content is nested too deeply.', 'limit');
    throw error;
  }
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

async function fromRecord(
  value: Record<string, unknown>,
  context: ImportContext,
): Promise<[string, Imported]> {
  if (value.defs || value.jsonVersion || 'layerInstances' in value) {
    return ['ldtk', await (await import('./ldtk')).importLdtk(value, context)];
  }
  if (value.type === 'world') refuse(context.name, 'this is a Tiled world. Open one of its maps.');
  if ((value.orientation && value.layers) || value.tilewidth || value.tilesets || value.type === 'template') {
    return ['tiled', await (await import('./tiled')).importTiled(value, context)];
  }
  // A level whose legend is missing or misspelt must not pass for a grid, which would lose all but its map.
  const isLevel = (value.version === 1 && value.map) || didYouMean('legend', Object.keys(value));
  if (value.legend || (isLevel && !context.options.legend))
    return ['tilecast', { level: value as unknown as Level }];
  return fromGrid(value, undefined, context);
}

async function fromGrid(
  value: unknown,
  text: string | undefined,
  context: ImportContext,
): Promise<[string, Imported]> {
  return ['grid', (await import('./grid')).importGrid(value, text, context)];
}

async function fromFile(
  bytes: Bytes,
  text: string | undefined,
  context: ImportContext,
): Promise<[string, Imported]> {
  const { name } = context;
  const isText = text !== undefined && !text.includes('\0');
  const type = imageType(bytes);
  if (type && (!isText || type === 'xpm')) {
    return ['image', (await import('./grid/picture')).importPicture(await decodeImage(bytes, name), context)];
  }
  if (text === undefined && !bytes.includes(0)) refuseAsText(name);
  if (!isText)
    refuse(name, 'this is a binary file in no known format. If it is UTF-16 text, save it as UTF-8.', 'file');
  if (text.startsWith('version https://git-lfs')) refuse(name, `${whyNoImage(bytes)}.`, 'file');
  const start = text.replace(COMMENTS, '');
  if (start === '') refuse(name, 'the file is empty.', 'file');
  if (
    /^<[?!a-z]/i.test(start) &&
    (/<(?:tileset|template|svg)|tilewidth=/.test(text) || !ROW_IN_MARKUP.test(text))
  ) {
    return ['tiled', await (await import('./tiled')).importTiled(text, context)];
  }
  if (CUB_SETTING.test(text) && !/[{}][ \t;]*$/m.test(text)) {
    return ['cub', await (await import('./cub')).importCub(text, context)];
  }
  if (/^\s*(?:lua|tiled)version = "/m.test(start.slice(0, 200)))
    refuse(name, "this is Tiled's export for Lua. Open the map that it was exported from.");
  const wrapped = TILED_SCRIPT.exec(start)?.[1];
  const isObject =
    start[0] === '{' && /^(?:$|\}|["']?[\w$]+["']?\s*(?::|$))/.test(start.slice(1).replace(COMMENTS, ''));
  // Nor must a level or a map that is written as a JavaScript object.
  if (wrapped || isObject || /\b(?:legend|defs|tilesets|layerInstances)["']?\s*:\s*[[{]/.test(text)) {
    return fromRecord(Object((await import('./json')).parseJson(wrapped ?? text, name)), context);
  }
  return fromGrid(undefined, text, context);
}
