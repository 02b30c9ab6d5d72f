import { listOf } from '../level/declare';
import type { Type } from '../level/validate';
import { orElse } from './lenient';

/** Twice the most sprites, as objects are doors, lights and triggers too. */
const MOST_OBJECTS = 2 ** 17;

/** A layer's objects or entities. Too many are refused before any is looked at. */
export function objectList<Item>(item: Type<Item>): Type<Item[]> {
  const list = orElse(listOf(item), []);
  return {
    ...list,
    clean: (value: unknown, inspection) =>
      Array.isArray(value) && value.length > MOST_OBJECTS
        ? inspection.refuse(`a list within the limit of ${MOST_OBJECTS}`, value.length)
        : inspection.check(list, value),
  };
}
