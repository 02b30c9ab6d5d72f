import { type Level, parseLevel, rowKeys } from 'tilecast';
import * as v from 'valibot';
import { inOrderOf } from './records';

const list = <Item extends v.GenericSchema>(item: Item): v.GenericSchema => v.optional(v.array(item));
const point = v.looseObject({ x: v.number(), y: v.number() });
const actions = list(v.looseObject({}));
const wired = v.looseObject({
  onUse: actions,
  onEnter: actions,
  onLeave: actions,
  path: list(point),
  switch: v.optional(v.looseObject({ targets: list(v.string()) })),
});
const things = list(v.intersect([point, wired]));
const row = v.pipe(v.union([v.string(), v.array(v.union([v.string(), v.number()]))]), v.minLength(1));

/** What the editor needs in order to show a level, and let its other faults be mended. */
const workable = v.looseObject({
  version: v.literal(1),
  textures: v.optional(
    v.record(v.string(), v.union([v.string(), v.looseObject({ src: v.optional(v.string()) })])),
  ),
  legend: v.record(v.string(), wired),
  map: v.pipe(
    v.array(row),
    v.minLength(1),
    v.check((rows) => new Set(rows.map((keys) => rowKeys(keys).length)).size === 1),
  ),
  ...{ cells: things, walls: things, decals: things, sprites: things, lights: things, triggers: things },
  player: v.optional(point),
});

/** A parsed level file with its fields in their own order. It may have errors, if they can be mended here. */
export function editable(value: unknown, file: string): Level {
  try {
    return inOrderOf(parseLevel(value, file), value);
  } catch (error) {
    if ((error as { code?: string }).code === 'limit' || !v.is(workable, value)) throw error;
    return value as Level;
  }
}
