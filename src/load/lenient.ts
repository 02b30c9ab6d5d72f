// Types for other programs' files, which hold more than we read, and leave out or null what they please.
import { optional, type Optional, partOf, type Spec } from '../level/declare';
import type { Fields, Type } from '../level/validate';
import { conforms } from './conforms';

/** Checks what `prepare` makes of a value, even of a missing one. */
export function prepared<Value>(prepare: (value: unknown) => unknown, type: Type<Value>): Type<Value> {
  return { fillsIn: true, clean: (value, inspection) => inspection.check(type, prepare(value)) };
}

export function orElse<Value>(type: Type<Value>, fallback: unknown): Type<Value> {
  return prepared((value) => value ?? fallback, type);
}

export function nullable<Value>(type: Type<Value>): Optional<Value | null, undefined> {
  return optional({ clean: (value, inspection) => (value === null ? null : inspection.check(type, value)) });
}

/** Null in place of a value that does not fit. */
export function ifSound<Value>(type: Type<Value>): Type<Value | null | undefined> {
  return prepared((value) => (conforms(type, value) ? value : null), nullable(type));
}

/** For a type that holds itself. */
export function lazy<Value>(getType: () => Type<Value>): Type<Value> {
  return { fillsIn: true, clean: (value, inspection) => inspection.check(getType(), value) };
}

/** An object with these fields, whose others are kept as they are. */
export function atLeast<Declared extends Fields>(
  fields: Declared,
): Type<Spec<Declared> & Record<string, unknown>> {
  const known = partOf(fields);
  return {
    ...known,
    clean: (value: object, inspection) => ({ ...value, ...inspection.check(known, value) }),
  };
}

export function allOptional<Declared extends Fields>(
  fields: Declared,
): { [Key in keyof Declared]: Declared[Key] extends Type<infer Value> ? Optional<Value, undefined> : never } {
  return Object.fromEntries(Object.entries(fields).map(([name, type]) => [name, optional(type)])) as never;
}

export function without(fields: Fields, names: string[]): Type {
  return partOf(Object.fromEntries(Object.entries(fields).filter(([name]) => !names.includes(name))));
}
