// Checks a value against a declared type, and says in plain words what is wrong with it.
import { didYouMean, type ErrorCode, type Problem, problemsError } from './errors';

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

export type Sort = 'array' | 'object' | 'boolean' | 'number' | 'string';

/** declare.ts makes these. */
export interface Type<Value = unknown> {
  /** The sorts of value that it takes. Without this, any. */
  sorts?: Sort[];
  /** Says what they are, where the usual words would not. */
  expected?: string;
  /** Checks the rest of a value of the right sort, and returns a clean copy. */
  clean?: (value: never, inspection: Inspection) => Value;
  role?: Role;
  /** For a field: whether it may be left out, or is checked even then, because it fills itself in. */
  isOptional?: boolean;
  fillsIn?: boolean;
  /** For a number that is required: another field, with which it may be left out and is 0. */
  unless?: string;
  /** The types that it holds: an object's fields, each item of a list or a table, or a choice. */
  entries?: Fields;
  item?: Type;
  options?: Type[];
  /** For a choice between objects: the one that a value means. */
  choose?: (value: unknown) => Type | undefined;
  /** What `clean` asks for, for the JSON Schema. */
  least?: number;
  most?: number;
  isWhole?: boolean;
  choices?: readonly unknown[];
  pattern?: Pick<RegExp, 'test'>;
  items?: Type[];
}

export type Fields = Record<string, Type>;

const SORT_WORDS: Record<string, string> = {
  array: 'a list',
  object: 'an object',
  boolean: 'true or false',
  number: 'a number',
  string: 'a string',
};

const LONGEST_QUOTE = 60;

export function sortOf(value: unknown): Sort {
  return (Array.isArray(value) ? 'array' : value === null ? 'null' : typeof value) as Sort;
}

export function describe(value: unknown): string {
  if (typeof value !== 'string')
    return Object(value) === value ? (SORT_WORDS[sortOf(value)] ?? 'a function') : String(value);
  return value.length > LONGEST_QUOTE ? `"${value.slice(0, LONGEST_QUOTE)}…` : JSON.stringify(value);
}

/** One walk through a value, which gathers its problems. */
export class Inspection {
  readonly problems: Problem[] = [];
  private readonly path: (string | number)[] = [];

  check<Value>({ sorts, expected, clean, isOptional }: Type<Value>, value: unknown): Value {
    if (value === undefined && isOptional) return value as Value;
    const sort = sortOf(value);
    // Some programs write a table with no names, or with numbers for names, as a list.
    if (sorts && !sorts.includes(sort) && !(sort === 'array' && sorts.includes('object')))
      return this.refuse(expected ?? sorts.map((each) => SORT_WORDS[each]).join(' or '), value);
    return clean ? clean(value as never, this) : (value as Value);
  }

  checkAt<Value>(key: string | number, type: Type<Value>, value: unknown): Value {
    this.path.push(key);
    const result = this.check(type, value);
    this.path.pop();
    return result;
  }

  report(message: string, ...keys: string[]): never {
    return void this.problems.push({ path: [...this.path, ...keys], message }) as never;
  }

  /** The value may be a misspelling of one of the `choices`. */
  refuse(expected: string, value: unknown, choices: unknown[] = []): never {
    const words = choices.filter((choice) => typeof choice === 'string');
    const isInfinite = typeof value === 'number' && !Number.isFinite(value);
    const suggestion = typeof value === 'string' ? didYouMean(value, words) : '';
    return this.report(
      `expected ${isInfinite ? 'a finite number' : expected}, not ${describe(value)}.${suggestion}`,
    );
  }
}

/** Returns a clean copy of `value`, or throws one error that lists all that is wrong with `subject`. */
export function validate<Value>(
  type: Type<Value>,
  value: unknown,
  subject: string,
  code: ErrorCode = 'argument',
): Value {
  const inspection = new Inspection();
  const result = inspection.check(type, value);
  if (inspection.problems.length > 0) throw problemsError(code, subject, inspection.problems);
  return result;
}

/**
 * A copy of a sound `spec` with `fields` replaced, less those that are `undefined`. Games do this for many
 * things in every frame, so only the new fields are checked until one of them fails.
 */
export function patched<Spec extends object>(
  type: Type<Spec> & { entries: Fields },
  spec: Spec,
  fields: Partial<Spec>,
  subject: string,
): Spec {
  if (typeof fields !== 'object' || fields === null) return validate(type, fields, subject);
  const inspection = new Inspection();
  const result = { ...spec };
  for (const key in fields) {
    const isKnown = Object.hasOwn(type.entries, key);
    const value = isKnown && inspection.check(type.entries[key], fields[key]);
    if (!isKnown || inspection.problems.length > 0) return validate(type, { ...spec, ...fields }, subject);
    if (value === undefined) delete result[key];
    else result[key] = value as never;
  }
  return result;
}
