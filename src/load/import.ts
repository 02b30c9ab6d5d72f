// Tells the formats apart by their content, and fetches the one importer that is needed.
import * as v from 'valibot';
import { LIMITS } from '../level/limits';
import { textureSchema, tileSchema, whole } from '../level/schema';
import type { Level } from '../level/types';
import { validate } from '../level/validate';
import { type ImportContext, type Imported, refuse } from './context';
import { refuseAsText } from './files';
import { LAYER_ROLES } from './options';

const optionsSchema = v.partial(
  v.object({
    legend: v.record(v.string(), tileSchema),
    textures: v.record(v.string(), textureSchema),
    swapAxes: v.boolean(),
    columns: whole(1, LIMITS.mapSide),
    player: v.union([v.string(), v.number()]),
    layers: v.record(v.string(), v.pipe(v.string(), v.toLowerCase(), v.picklist(LAYER_ROLES))),
    level: v.union([v.string(), v.number()]),
  }),
);

const COMMENTS = /^(?:\s*(?:\/\/.*|\/\*[^]*?\*\/))*\s*/;
/** Tiled's JavaScript export: its JSON as the last argument of a call. */
const TILED_SCRIPT = /^\(function\(name,data\)\{[^]{0,500}?\}\)\("[^"]*",\s*(\{[^]*\})\)/;

/** `value` is the parsed JSON or the caller's object, when there is one; `text` is the file's. */
export async function importLevel(
  value: unknown,
  text: string | undefined,
  given: Omit<ImportContext, 'notes'>,
): Promise<Imported & { format: string; notes: string[] }> {
  const options = { ...given.options, ...validate(optionsSchema, given.options, 'options') };
  const context = { ...given, options, notes: new Set<string>() };
  if (value instanceof Blob || value instanceof ArrayBuffer || ArrayBuffer.isView(value)) {
    const ways = 'For the bytes of a file, give its name and the option read; for cells, an array';
    refuse('loadLevel', `expected a path, a URL, a level or an array of rows. ${ways}.`, 'argument');
  }
  try {
    const [format, imported] = await (isRecord(value)
      ? fromRecord(value, context)
      : fromText(value, text, context));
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
  if (value.orientation || value.tilewidth || value.tilesets || value.type === 'template') {
    return ['tiled', await (await import('./tiled')).importTiled(value, context)];
  }
  if (!value.version && !value.legend && !value.map) {
    refuse(
      context.name,
      'this is not a Tilecast level, a Tiled map or an LDtk project: it has no version, legend or map.',
    );
  }
  return ['tilecast', { level: value as unknown as Level }];
}

async function fromText(
  value: unknown,
  text: string | undefined,
  context: ImportContext,
): Promise<[string, Imported]> {
  if (context.bytes && text === undefined) refuseAsText(context.name);
  if (text !== undefined && value === undefined) {
    const { name } = context;
    if (text.includes('\0'))
      refuse(name, 'this is not UTF-8 text. If it is UTF-16, save it as UTF-8.', 'file');
    const start = text.replace(COMMENTS, '');
    if (start === '') refuse(name, 'the file is empty.', 'file');
    if (/^<[?!a-z]/i.test(start)) {
      return ['tiled', await (await import('./tiled')).importTiled(text, context)];
    }
    const wrapped = TILED_SCRIPT.exec(start)?.[1];
    if (wrapped) return fromRecord(Object((await import('./json')).parseJson(wrapped, name)), context);
    // A level written as a JavaScript object must not pass for a grid, which would lose all but its map.
    const isObject =
      start[0] === '{' && /^(?:$|\}|["']?[\w$]+["']?\s*(?::|$))/.test(start.slice(1).replace(COMMENTS, ''));
    if (isObject || /\b(?:legend|defs|tilesets|layerInstances)["']?\s*:\s*[[{]/.test(text)) {
      return fromRecord(Object((await import('./json')).parseJson(text, name)), context);
    }
  }
  return ['grid', (await import('./grid')).importGrid(value, text, context)];
}
