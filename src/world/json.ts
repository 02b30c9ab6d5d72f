import { TilecastError } from '../level/errors';
import type { Named } from '../level/types';

/** A copy by way of JSON. Only a game's own `data` can make that fail. */
export function copyOf<Value>(value: Value): Value {
  try {
    return JSON.parse(JSON.stringify(value));
  } catch (error) {
    throw new TilecastError('argument', `data: expected plain JSON. ${(error as Error).message}`);
  }
}

/** Whether a game could change its `data` in place. */
export function hasLooseData({ data }: Named): boolean {
  return typeof data === 'object' && data !== null;
}

/** A change to `data` must show up in saves, and leave the level and other things as they were. */
export function withOwnData<Spec extends Named>(spec: Spec): Spec {
  return hasLooseData(spec) ? { ...spec, data: copyOf(spec.data) } : spec;
}

export function isSame(one: unknown, other: unknown): boolean {
  return one === other || JSON.stringify(one) === JSON.stringify(other);
}
