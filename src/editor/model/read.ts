import { type Level, LIMITS, mapSize, parseLevel, rowKeys } from 'tilecast';
import * as v from 'valibot';
import { inOrderOf } from './records';
import { mapsOf } from './storeys';

const list = <Item extends v.GenericSchema>(item: Item): v.GenericSchema => v.optional(v.array(item));
const storey = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(LIMITS.storeys - 1));
const point = v.looseObject({ x: v.number(), y: v.number(), storey: v.optional(storey) });
const actions = list(v.looseObject({}));
const wired = v.looseObject({
  onUse: actions,
  onEnter: actions,
  onLeave: actions,
  path: list(point),
  switch: v.optional(v.looseObject({ targets: list(v.string()) })),
});
const things = list(v.intersect([point, wired]));
const row = v.pipe(
  v.union([v.string(), v.array(v.union([v.string(), v.number(), v.null()]))]),
  v.minLength(1),
);
const map = v.pipe(v.array(row), v.minLength(1));

/** What the editor needs in order to show a level, and let its other faults be mended. */
const workable = v.looseObject({
  version: v.literal(1),
  textures: v.optional(
    v.record(v.string(), v.union([v.string(), v.looseObject({ src: v.optional(v.string()) })])),
  ),
  legend: v.record(v.string(), wired),
  map,
  storeys: list(v.looseObject({ map })),
  ...{ cells: things, walls: things, decals: things, sprites: things, lights: things, triggers: things },
  starts: v.optional(v.record(v.string(), point)),
  player: v.optional(point),
});

function hasWholeMaps(level: Level): boolean {
  const { width, height } = mapSize(level.map);
  return mapsOf(level).every(
    (rows) => rows.length === height && rows.every((keys) => rowKeys(keys).length === width),
  );
}

/** A parsed level file with its fields in their own order. It may have errors, if they can be mended here. */
export function editable(value: unknown, file: string): Level {
  try {
    return inOrderOf(parseLevel(value, file), value);
  } catch (error) {
    if (
      (error as { code?: string }).code === 'limit' ||
      !v.is(workable, value) ||
      !hasWholeMaps(value as Level)
    )
      throw error;
    return value as Level;
  }
}
