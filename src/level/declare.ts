// The means to declare a field once, for `fields/`. A declaration gives the field's type, its default and what it
// refers to. The comment above it is its help text, in code editors, in the JSON Schema and in the level editor.
import { isColor } from './color';
import { didYouMean } from './errors';
import { FARTHEST, LIMITS } from './limits';
import { describe, type Fields, type Role, sortOf, type Type } from './validate';

export type { Fields, Role, Type };

export type Optional<Value, Usual> = Type<Value | undefined> & { usual: Usual };

export type ObjectType<Value> = Type<Value> & { entries: Fields };

export type ValueOf<Field> = Field extends Type<infer Value> ? Value : never;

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

const EMPTY = 'this must not be empty.';

/** A copy of the type, so that the field has an identity of its own to hang its help text on. */
export function required<Value>(type: Type<Value>): Type<Value> {
  return { ...type };
}

export function optional<Value>(type: Type<Value>): Optional<Value, undefined>;
export function optional<Value>(type: Type<Value>, usual: NoInfer<Value>): Optional<Value, Value>;
export function optional(type: Type, usual?: unknown): Optional<unknown, unknown> {
  return { ...type, isOptional: true, usual };
}

export function withRole<Value>(role: Role, type: Type<Value>): Type<Value> {
  return { ...type, role };
}

/** An object with these fields. Any others are dropped. */
export function partOf<Declared extends Fields>(entries: Declared): ObjectType<Spec<Declared>> {
  // Types have many shapes, which makes them slow to ask, and most fields of most objects are left out.
  const fields = Object.entries(entries).map(([name, type]) => ({ name, type, isNeeded: !type.isOptional }));
  const bits = new Map(fields.map(({ name }, index) => [name, 1 << index]));
  return {
    sorts: ['object'],
    entries,
    clean(value: Record<string, unknown>, inspection) {
      const copy: Record<string, unknown> = {};
      // A bit for each field that it may have. A class's getters cannot be listed, so that may have any.
      let given = value.constructor === Object ? 0 : -1;
      for (const name in value) given |= bits.get(name)!;
      for (let index = 0; index < fields.length; index++) {
        const { name, type, isNeeded } = fields[index];
        if ((given & (1 << index) && name in value) || (isNeeded && type.fillsIn))
          copy[name] = inspection.checkAt(name, type, value[name]);
        else if (isNeeded && value[type.unless!] !== undefined) copy[name] = 0;
        else if (isNeeded) inspection.report('this field is missing.', name);
      }
      return copy as Spec<Declared>;
    },
  };
}

/** An object with these fields and no others. */
export function object<Declared extends Fields>(entries: Declared): ObjectType<Spec<Declared>> {
  const known = partOf(entries);
  const advice = entries.data ? ' Fields of your own go in "data".' : '';
  return {
    ...known,
    clean(value, inspection) {
      const copy = known.clean!(value, inspection);
      for (const name in value as object) {
        if (Object.hasOwn(entries, name)) continue;
        inspection.report(`there is no such field.${didYouMean(name, Object.keys(entries)) || advice}`, name);
      }
      return copy;
    },
  };
}

export function fieldsNamed<const Name extends string, Field>(
  names: readonly Name[],
  type: Field,
): Record<Name, Field> {
  return Object.fromEntries(names.map((name) => [name, type])) as never;
}

/** `least` is 0 or 1. */
export function listOf<Value>(item: Type<Value>, least = 0, most = Infinity): Type<Value[]> {
  return {
    sorts: ['array'],
    item,
    least,
    most,
    clean(list: unknown[], inspection) {
      if (list.length < least) return inspection.report(EMPTY);
      if (list.length > most) return inspection.refuse(`at most ${most} entries`, list.length);
      return [...list].map((value, index) => inspection.checkAt(index, item, value));
    },
  };
}

export function tuple<Values extends unknown[]>(
  ...items: { [At in keyof Values]: Type<Values[At]> }
): Type<Values> {
  return {
    sorts: ['array'],
    items,
    clean: (list: unknown[], inspection) =>
      list.length > items.length
        ? inspection.refuse(`at most ${items.length} entries`, list.length)
        : (items.map((item, index) => inspection.checkAt(index, item, list[index])) as Values),
  };
}

export function byName<Value>(item: Type<Value>): Type<Record<string, Value>> {
  return {
    sorts: ['object'],
    item,
    clean(table: Record<string, unknown>, inspection) {
      const copy: Record<string, Value> = {};
      for (const name of Object.keys(table))
        if (name !== '__proto__') copy[name] = inspection.checkAt(name, item, table[name]);
      return copy;
    },
  };
}

/** The two are of different sorts. */
export function either<One, Other>(one: Type<One>, other: Type<Other>): Type<One | Other> {
  const choose = (value: unknown): Type<One | Other> => (one.sorts!.includes(sortOf(value)) ? one : other);
  return {
    sorts: [...one.sorts!, ...other.sorts!],
    options: [one, other],
    choose,
    clean: (value, inspection) => inspection.check(choose(value), value),
  };
}

export function exactly<const Choice>(...choices: Choice[]): Type<Choice> {
  return {
    choices,
    clean: (value, inspection) =>
      choices.includes(value) ? value : inspection.refuse(choices.map(describe).join(' or '), value, choices),
  };
}

/** In any letter case. */
export function oneOf<const Word extends string>(...words: Word[]): Type<Word> {
  const word = exactly(...words);
  return {
    ...word,
    ...text,
    clean: (value: string, inspection) => inspection.check(word, value.toLowerCase()),
  } as Type<Word>;
}

export function textLike(pattern: Pick<RegExp, 'test'>, expected: string): Type<string> {
  return {
    ...text,
    pattern,
    clean: (value, inspection) => (pattern.test(value) ? value : inspection.refuse(expected, value)),
  };
}

export function between(least: number, most: number, isWhole = false): Type<number> {
  return {
    sorts: ['number'],
    least,
    most,
    isWhole,
    clean(value: number, inspection) {
      if (!(value >= least)) return inspection.refuse(`at least ${least}`, value);
      if (value > most) return inspection.refuse(`at most ${most}`, value);
      return isWhole && value % 1 ? inspection.refuse('a whole number', value) : value;
    },
  };
}

export function whole(least: number, most: number): Type<number> {
  return between(least, most, true);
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

export const text: Type<string> = { sorts: ['string'] };
export const someText: Type<string> = {
  ...text,
  least: 1,
  clean: (value: string, inspection) => value || inspection.report(EMPTY),
};
export const flag: Type<boolean> = { sorts: ['boolean'] };
export const anything: Type = {};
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
export const color = withRole('color', textLike({ test: isColor }, 'a colour such as "#ff8800"'));
export const brightness = either(share, color);
