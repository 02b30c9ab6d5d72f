import { type Action, type Level, mapSize, type Point, rowKeys, type Tile } from 'tilecast';
import { inFormOf, MapWriter } from './grid';
import { mapValues, withFields } from './records';
import { type Area, contains, within } from './shapes';
import { LISTS, listOf, shifted, shiftedPoint, type Spec, withList } from './things';
import { commonGround } from './tiles';

export const ACTION_FIELDS = ['onUse', 'onEnter', 'onLeave'] as const;

/** Makes `area`, which may reach beyond the map, the whole map. What it leaves out is dropped. */
export function resize(level: Level, area: Area): Level {
  const writer = new MapWriter(level);
  const { width, height } = mapSize(level.map);
  const grows = area.x < 0 || area.y < 0 || area.x + area.width > width || area.y + area.height > height;
  const filler = grows ? writer.keyFor(commonGround(level)) : '';
  const map = Array.from({ length: area.height }, (_, y) => {
    const row = level.map[y + area.y];
    const keys = rowKeys(row ?? '');
    const cells = Array.from({ length: area.width }, (_, x) => keys[x + area.x] ?? filler);
    return inFormOf(row ?? level.map[0], cells);
  });

  const by = { x: -area.x, y: -area.y };
  // Scenery that was off the map to begin with stays.
  const isKept = (spec: Point): boolean => contains(area, spec) || !contains({ width, height }, spec);
  const moved = <Thing extends Spec>(spec: Thing): Thing => withTeleports(shifted(spec, by), by) as Thing;

  let result = withFields(level, {
    map,
    legend: mapValues(writer.finish().legend, (tile) => withTeleports(tile, by)),
    cells: level.cells?.filter(isKept).map(moved),
    player: level.player && { ...level.player, ...within(area, shiftedPoint(level.player, by)) },
  });
  for (const list of LISTS) result = withList(result, list, listOf(level, list).filter(isKept).map(moved));
  return result;
}

function withTeleports<Owner extends Tile | Spec>(spec: Owner, by: Point): Owner {
  const moved = (action: Action): Action => (action.do === 'teleport' ? shiftedPoint(action, by) : action);
  const lists = ACTION_FIELDS.filter((field) => field in spec).map((field) => [
    field,
    (spec as Spec)[field]!.map(moved),
  ]);
  return lists.length > 0 ? { ...spec, ...Object.fromEntries(lists) } : spec;
}
