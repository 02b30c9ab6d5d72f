// Finds the values in a level that refer to something, by the roles that their declarations give them.
import type { Role, Type } from './declare';
import type { Path } from './errors';
import { actions } from './fields/actions';
import { cellFields } from './fields/places';
import { environmentSchema, KINDS, levelSchema, playerSchema, textureSchema, tileSchema } from './schema';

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

export function walk(
  type: Type | undefined,
  value: unknown,
  path: (string | number)[],
  visit: ReferenceVisitor,
): void {
  if (!type) return;
  const { role, entries, item } = type;
  if (type.choose) return walk(type.choose(value), value, path, visit);
  if (typeof value !== 'object') {
    if (role && role !== 'place' && value !== undefined) visit(role, value, path);
    return;
  }
  if (value && 'x' in value && entries?.x?.role) visit('place', value, path);
  if (!(entries ?? item)) return;
  for (const key in value) {
    path.push(Array.isArray(value) ? Number(key) : key);
    walk(item ?? entries![key], value[key as never], path, visit);
    path.pop();
  }
}
