// The means to declare a field once, for `fields/`. A declaration gives the field's type, its default and what it
// refers to. The comment above it is its help text, in code editors, in the JSON Schema and in the level editor.
import * as v from 'valibot';
import { isColor } from './color';
import { FARTHEST, LIMITS } from './limits';

/**
 * What a value stands for, beyond its type. An `id` is given to a thing, and a `target` refers to one.
 * A `level` is another level's file, and a `start` a name in that level's `starts`.
 * `place` marks the `x` of an object whose `x` and `y` are on the map, and `angle` a compass direction.
 */
export type Role =
  | 'texture'
  | 'sound'
  | 'file'
  | 'level'
  | 'start'
  | 'color'
  | 'id'
  | 'target'
  | 'item'
  | 'place'
  | 'storey'
  | 'angle'
  | 'side';

export type Type<Value = unknown> = v.GenericSchema<unknown, Value> & { role?: Role };

export type Optional<Value, Usual> = v.OptionalSchema<Type<Value>, undefined> & { usual: Usual };

export type Fields = Record<string, Type>;

export type ObjectType<Value> = Type<Value> & { entries: Fields };

type ValueOf<Field> = Field extends v.GenericSchema ? v.InferOutput<Field> : never;

/** The TypeScript type of an object with these fields. */
export type Spec<Declared> = {
  [Key in keyof Declared as Declared[Key] extends { usual: unknown } ? never : Key]: ValueOf<Declared[Key]>;
} & {
  [Key in keyof Declared as Declared[Key] extends { usual: unknown } ? Key : never]?: ValueOf<Declared[Key]>;
};

/** The same, once its defaults are filled in. */
export type Filled<Declared> = Spec<Declared> & {
  [Key in keyof Declared as Declared[Key] extends { usual: {} } ? Key : never]: NonNullable<
    ValueOf<Declared[Key]>
  >;
};

/** A copy of the type, so that the field has an identity of its own to hang its help text on. */
export function required<Value>(type: Type<Value>): Type<Value> {
  return { ...type };
}

export function optional<Value>(type: Type<Value>): Optional<Value, undefined>;
export function optional<Value>(type: Type<Value>, usual: NoInfer<Value>): Optional<Value, Value>;
export function optional(type: Type, usual?: unknown): Optional<unknown, unknown> {
  return { ...v.optional(type), usual };
}

export function withRole<Value>(role: Role, type: Type<Value>): Type<Value> {
  return { ...type, role };
}

export function object<Declared extends Fields>(fields: Declared): Type<Spec<Declared>> {
  return v.strictObject(fields) as never;
}

export function listOf<Value>(item: Type<Value>, least = 0, most = Infinity): Type<Value[]> {
  const list = v.array(item);
  return least ? v.pipe(list, v.minLength(least), v.maxLength(most)) : list;
}

export function byName<Value>(entry: Type<Value>): Type<Record<string, Value>> {
  return v.record(v.string(), entry);
}

export function either<One, Other>(one: Type<One>, other: Type<Other>): Type<One | Other> {
  return v.union([one, other]);
}

export function oneOf<const Word extends string>(...words: Word[]): Type<Word> {
  return v.pipe(v.string(), v.toLowerCase(), v.picklist(words));
}

export function between(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.minValue(least), v.maxValue(most));
}

export function whole(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(between(least, most), v.integer());
}

/** Returns a function that copies a spec and fills in the defaults of these fields. */
export function filler<Declared extends Fields>(
  fields: Declared,
): (spec: Spec<Declared>) => Filled<Declared> {
  const usuals: Record<string, unknown> = {};
  for (const [name, { usual }] of Object.entries<Type & { usual?: unknown }>(fields)) {
    if (usual !== undefined) usuals[name] = usual;
  }
  return (spec) => {
    const copy: Record<string, unknown> = Object.assign({}, usuals, spec);
    for (const name in spec) if (spec[name as never] === undefined) copy[name] = usuals[name];
    return copy as never;
  };
}

/** A floor, a block on it and an eye above that together stay within `FARTHEST`. */
const LARGEST = 1e5;

export const text: Type<string> = v.string();
export const flag: Type<boolean> = v.boolean();
export const anything: Type = v.unknown();
export const finite = between(-Number.MAX_VALUE, Number.MAX_VALUE);
export const coordinate = between(-FARTHEST, FARTHEST);
export const elevation = between(-LARGEST, LARGEST);
export const amount = between(0, FARTHEST);
export const size = between(0.001, LARGEST);
export const share = between(0, 1);
export const fov = between(1, 179);
export const bodyRadius = between(0.01, 4);
export const cellIndex = whole(0, LIMITS.mapSide - 1);
export const storeyIndex = withRole('storey', whole(0, LIMITS.storeys - 1));
export const angle = withRole('angle', finite);
export const side = withRole('side', oneOf('north', 'east', 'south', 'west'));
export const textureName = withRole('texture', text);
export const target = withRole('target', text);
export const item = withRole('item', text);
export const color = withRole('color', v.pipe(v.string(), v.check(isColor, 'a colour such as "#ff8800"')));
export const brightness = either(share, color);
