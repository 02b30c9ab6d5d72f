// Finds the values in a level that refer to something, by the roles that their declarations give them.
import type { Role } from './declare';
import type { Path } from './errors';
import { actions } from './fields/actions';
import { cellFields } from './fields/places';
import { environmentSchema, KINDS, levelSchema, playerSchema, textureSchema, tileSchema } from './schema';

/** The parts by which valibot's schemas hold others. */
export interface Container {
  role?: Role;
  entries?: Record<string, object>;
  options?: object[];
  wrapped?: object;
  item?: object;
  value?: object;
}

const PARTS = {
  ...KINDS,
  level: levelSchema,
  tile: { entries: { ...cellFields, ...tileSchema.entries } },
  texture: textureSchema,
  player: playerSchema,
  environment: environmentSchema,
  actions,
};

export type Part = keyof typeof PARTS;

/** For a `place`, the value is the object that has the `x` and `y`. Copy the path to keep it. */
export type ReferenceVisitor = (role: Role, value: unknown, path: Path) => void;

/** Calls `visit` for each value that has a role, in a level or in one part of it. */
export function forEachReference(part: Part, value: unknown, visit: ReferenceVisitor): void {
  walk(PARTS[part], value, [], visit);
}

const TEXTURED = {
  entries: { ...environmentSchema.entries, ...KINDS.wall.entries, ...tileSchema.entries },
};

/** Calls `visit` for each texture name in a tile, wall, decal, sprite or environment. */
export function forEachTextureName(spec: object, visit: (name: string, path: Path) => void): void {
  walk(TEXTURED, spec, [], (role, name, path) => role === 'texture' && visit(name as string, [...path]));
}

function walk(type: Container, value: unknown, path: (string | number)[], visit: ReferenceVisitor): void {
  const { role, entries, options, wrapped, item, value: entry } = type;
  if (wrapped) return walk(wrapped, value, path, visit);
  if (typeof options?.[0] === 'object') {
    const option = options.find((one) => fits(one, value));
    return option && walk(option, value, path, visit);
  }
  if (typeof value !== 'object') {
    if (role && role !== 'place' && value !== undefined) visit(role, value, path);
    return;
  }
  if (value && 'x' in value && (entries?.x as Container)?.role) visit('place', value, path);
  if (!(entries ?? item ?? entry)) return;
  for (const key in value) {
    const inner = entries ? entries[key] : (item ?? entry);
    if (!inner) continue;
    path.push(item ? Number(key) : key);
    walk(inner, value[key as never], path, visit);
    path.pop();
  }
}

/** Whether a value is of one of a union's types. Actions differ by their `do`. */
function fits(option: unknown, value: unknown): boolean {
  const { type, entries } = option as { type: string; entries?: { do?: { options: unknown[] } } };
  if (entries?.do) return entries.do.options.includes(Object(value).do);
  return type.endsWith(Array.isArray(value) ? 'array' : typeof value);
}
