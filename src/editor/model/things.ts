// What stands on the map, and how to refer to it.
import { type Level, mapSize, type Point, type Tile, type WallSpec } from 'tilecast';
import type { LightSpec, SpriteSpec, TriggerSpec } from 'tilecast';
import { paint, tileAt } from './grid';
import { withFields } from './records';
import { type Area, cellOf, contains, fromBeyond, snap } from './shapes';

/** From the one that is drawn lowest to the one on top. */
export const LISTS = ['triggers', 'walls', 'decals', 'lights', 'sprites'] as const;
export type ListName = (typeof LISTS)[number];

/** The fields that any kind of thing may have. */
export type Spec = Point & Omit<Tile, 'door'> & Partial<WallSpec & SpriteSpec & LightSpec & TriggerSpec>;

/** The player counts as a list of one. */
export type ThingRef = { list: ListName | 'player'; index: number };
export type CellRef = { list: 'map' } & Point;
export type Ref = ThingRef | CellRef;

export const PLAYER: ThingRef = { list: 'player', index: 0 };

export const NOUNS: Record<Ref['list'], string> = {
  map: 'cell',
  triggers: 'trigger',
  walls: 'thin wall',
  decals: 'decal',
  sprites: 'sprite',
  lights: 'light',
  player: 'start',
};

export const cellRef = (point: Point): CellRef => ({
  list: 'map',
  x: Math.floor(point.x),
  y: Math.floor(point.y),
});

export const isSameThing = (a: ThingRef, b: ThingRef): boolean => a.list === b.list && a.index === b.index;

/** Whether things of this kind belong to a cell, rather than standing anywhere. */
export const isOnGrid = (list: Ref['list']): boolean =>
  list === 'walls' || list === 'decals' || list === 'map';

export function listOf(level: Level, list: ThingRef['list']): Spec[] {
  return (list === 'player' ? level.player && [level.player] : level[list]) ?? [];
}

export function withList(level: Level, list: ThingRef['list'], specs: Spec[]): Level {
  return withFields(level, { [list]: list === 'player' ? specs[0] : specs.length > 0 ? specs : undefined });
}

export function specOf(level: Level, ref: Ref): Spec | undefined {
  if (ref.list !== 'map') return listOf(level, ref.list)[ref.index];
  const tile = tileAt(level, ref);
  return tile && { ...tile, x: ref.x, y: ref.y };
}

/** Changes some fields of a thing or cell. */
export function update(level: Level, ref: Ref, fields: Partial<Spec>): Level {
  if (ref.list === 'map') return paint(level, [cellOf(ref)], (tile) => withFields(tile, fields as Tile));
  const specs = listOf(level, ref.list);
  return withList(level, ref.list, specs.with(ref.index, withFields(specs[ref.index], fields)));
}

export function add(level: Level, list: ListName, ...specs: Spec[]): Level {
  return specs.length > 0 ? withList(level, list, listOf(level, list).concat(specs)) : level;
}

export function lastOf(level: Level, list: ListName): ThingRef {
  return { list, index: listOf(level, list).length - 1 };
}

/** Replaces each of `refs` with what `change` makes of it, or removes it for `undefined`. */
export function mapThings(
  level: Level,
  refs: ThingRef[],
  change: (spec: Spec, list: ThingRef['list']) => Spec | undefined,
): Level {
  for (const list of new Set(refs.map((ref) => ref.list))) {
    const chosen = new Set(refs.filter((ref) => ref.list === list).map((ref) => ref.index));
    const specs = listOf(level, list).flatMap((spec, at) =>
      chosen.has(at) ? (change(spec, list) ?? []) : spec,
    );
    level = withList(level, list, specs);
  }
  return level;
}

export function remove(level: Level, refs: ThingRef[]): Level {
  return mapThings(level, refs, () => undefined);
}

export function findThings(
  level: Level,
  matches: (spec: Spec, list: ThingRef['list']) => boolean,
): ThingRef[] {
  return [...LISTS, 'player' as const].flatMap((list) =>
    listOf(level, list).flatMap((spec, index) => (matches(spec, list) ? { list, index } : [])),
  );
}

export function thingsIn(level: Level, area: Area): ThingRef[] {
  return findThings(level, (spec) => contains(area, spec));
}

export function shiftedPoint<Place extends Point>(place: Place, by: Point): Place {
  return {
    ...place,
    x: by.x ? snap(place.x + by.x, 1e6) : place.x,
    y: by.y ? snap(place.y + by.y, 1e6) : place.y,
  };
}

export function shifted(spec: Spec, by: Point): Spec {
  return withFields(shiftedPoint(spec, by), { path: spec.path?.map((point) => shiftedPoint(point, by)) });
}

/** Adds thin walls in place of any on the same edges. */
export function addWalls(level: Level, walls: WallSpec[]): Level {
  const name = ({ x, y, side }: Spec): string => `${x} ${y} ${side}`;
  const isEdge = (wall: WallSpec): wall is WallSpec & Parameters<typeof fromBeyond>[0] =>
    !wall.side.includes('-');
  const taken = new Set([...walls, ...walls.filter(isEdge).map(fromBeyond)].map(name));
  const isReplaced = (old: Spec): boolean =>
    taken.has(name(old)) && (old.z ?? 0) === (walls[0].z ?? 0) && (old.inset ?? 0) === (walls[0].inset ?? 0);
  const size = mapSize(level.map);
  const kept = listOf(level, 'walls').filter((old) => !isReplaced(old));
  return withList(level, 'walls', [...kept, ...walls.filter((wall) => contains(size, wall))]);
}

/** With the lights that stand just where these sprites do, since a lamp is one of each. */
export function withTheirLights(level: Level, refs: ThingRef[]): ThingRef[] {
  const placeOf = ({ x, y }: Point): string => `${x} ${y}`;
  const lamps = new Set(
    refs.filter(({ list }) => list === 'sprites').map((ref) => placeOf(specOf(level, ref)!)),
  );
  const known = new Set(refs.filter(({ list }) => list === 'lights').map(({ index }) => index));
  const lights = listOf(level, 'lights').flatMap((light, index): ThingRef[] =>
    lamps.has(placeOf(light)) && !known.has(index) ? [{ list: 'lights', index }] : [],
  );
  return [...refs, ...lights];
}
