import * as v from 'valibot';

/** Twice the most sprites, as objects are doors, lights and triggers too. */
const MOST_OBJECTS = 2 ** 17;

/** A layer's objects or entities. Too many are refused before any is looked at. */
export function objectList<Item extends v.GenericSchema>(
  item: Item,
): v.GenericSchema<unknown, v.InferOutput<Item>[]> {
  const fits = (list: unknown): boolean => !Array.isArray(list) || list.length <= MOST_OBJECTS;
  return v.nullish(
    v.pipe(v.custom<v.InferInput<Item>[]>(fits, `a list within the limit of ${MOST_OBJECTS}`), v.array(item)),
    [],
  );
}
