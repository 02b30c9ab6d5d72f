import { TilecastError } from '../level/errors';
import type { Level, Named } from '../level/types';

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

/** A parsed level still shares `data` and rows that are lists with its caller, who may go on changing them. */
export function detached(level: Level): Level {
  const copy = { ...level, legend: { ...level.legend }, map: level.map.map((row) => row.slice()) };
  for (const key in copy.legend) copy.legend[key] = withOwnData(copy.legend[key]);
  for (const list of ['cells', 'walls', 'decals', 'sprites', 'lights', 'triggers'] as const) {
    copy[list] = level[list]?.map(withOwnData<Named>) as never;
  }
  return copy;
}

export function isSame(one: unknown, other: unknown): boolean {
  return one === other || JSON.stringify(one) === JSON.stringify(other);
}
