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

/** A change to `data` must leave the level, the caller's template and other things as they were. */
export function withOwnData<Spec extends Named>(spec: Spec): Spec {
  return hasLooseData(spec) ? { ...spec, data: copyOf(spec.data) } : spec;
}

/** Makes a write to a spec throw, where it would otherwise do nothing. Only `data` may be changed in place. */
export function frozen<Value>(value: Value): Value {
  if (Object.isFrozen(value)) return value;
  for (const key in value) if (key !== 'data') frozen(value[key]);
  return Object.freeze(value);
}
