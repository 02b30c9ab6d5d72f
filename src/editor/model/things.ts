// What stands on the map, and how to refer to it.
import { type Kind, type Level, mapSize, type Part, type Place, type Tile, type WallSpec } from 'tilecast';
import type { DecalSpec, LightSpec, SpriteSpec, TriggerSpec } from 'tilecast';
import { tileAt } from './grid';
import { paint } from './paint';
import { cached, changedFields, freeName, withFields } from './records';
import { cellOf, contains, fromBeyond, placeOf } from './shapes';
import { storeyOf } from './storeys';

export type ListName = `${Kind}s`;

/** From the one that is drawn lowest to the one on top. */
export const KINDS = {
  triggers: 'trigger',
  walls: 'wall',
  decals: 'decal',
  lights: 'light',
  sprites: 'sprite',
} as const satisfies Record<ListName, Kind>;

export const LISTS = Object.keys(KINDS) as ListName[];

/** With the named starts, which are a table in the level. Each has its key as its `name`. */
export const PLACED = [...LISTS, 'starts'] as const;

/** The player counts as a list of one. */
export const ALL_LISTS = [...PLACED, 'player'] as const;

/** The fields that any kind of thing may have. */
export type Spec = Place &
  Omit<Tile, 'door'> &
  Partial<WallSpec & DecalSpec & SpriteSpec & LightSpec & TriggerSpec> & { name?: string };

export type ThingRef = { list: (typeof ALL_LISTS)[number]; index: number };
export type CellRef = { list: 'map' } & Place;
export type Ref = ThingRef | CellRef;

export const PLAYER: ThingRef = { list: 'player', index: 0 };

export const NOUNS: Record<Ref['list'], string> = {
  map: 'cell',
  triggers: 'trigger',
  walls: 'thin wall',
  decals: 'decal',
  sprites: 'sprite',
  lights: 'light',
  starts: 'named start',
  player: 'start',
};

/** What a user would call it. */
export function nounOf(list: Ref['list'], spec: Partial<Spec>): string {
  if (spec.switch) return 'switch';
  if (spec.terminal) return 'terminal';
  if (spec.door) return list === 'map' ? 'door' : 'gate';
  if (spec.lift) return 'lift';
  if (spec.push) return 'secret wall';
  return list === 'map' && spec.wall !== undefined ? 'block' : NOUNS[list];
}

/** Which of the level's declarations it follows. */
export const partOf = (list: Ref['list']): Part =>
  list === 'map' ? 'tile' : list === 'player' || list === 'starts' ? 'player' : KINDS[list];

export const cellRef = (place: Place): CellRef => ({ list: 'map', ...placeOf(cellOf(place)) });

export const isSameThing = (a: ThingRef, b: ThingRef): boolean => a.list === b.list && a.index === b.index;

/** Whether things of this kind belong to a cell, rather than standing anywhere. */
export const isOnGrid = (list: Ref['list']): boolean =>
  list === 'walls' || list === 'decals' || list === 'map';

const NONE: Spec[] = [];

const startsOf = cached((starts: NonNullable<Level['starts']>) =>
  Object.entries(starts).map(([name, start]) => ({ name, ...start })),
);

export function listOf(level: Level, list: ThingRef['list']): Spec[] {
  if (list === 'starts') return level.starts ? startsOf(level.starts) : NONE;
  return (list === 'player' ? level.player && [level.player] : level[list]) ?? NONE;
}

export function withList(level: Level, list: ThingRef['list'], specs: Spec[]): Level {
  if (list === 'starts' && specs.length > 0) {
    const starts = new Map<string, Place>();
    for (const { name, ...start } of specs)
      starts.set(
        freeName(name || 'start', (other) => starts.has(other)),
        start,
      );
    return { ...level, starts: Object.fromEntries(starts) };
  }
  return withFields(level, { [list]: list === 'player' ? specs[0] : specs.length > 0 ? specs : undefined });
}

export function specOf(level: Level, ref: Ref): Spec | undefined {
  if (ref.list !== 'map') return listOf(level, ref.list)[ref.index];
  const tile = tileAt(level, ref);
  return tile && { ...tile, ...placeOf(ref) };
}

/** Changes some fields of a thing or cell. */
export function update(level: Level, ref: Ref, fields: Partial<Spec>): Level {
  if (ref.list === 'map') return paint(level, [cellOf(ref)], (tile) => withFields(tile, fields as Tile));
  const specs = listOf(level, ref.list);
  return withList(level, ref.list, specs.with(ref.index, withFields(specs[ref.index], fields)));
}

export function replace(level: Level, ref: Ref, spec: Spec): Level {
  return update(level, ref, changedFields(specOf(level, ref)!, spec));
}

export function add(level: Level, list: ThingRef['list'], ...specs: Spec[]): Level {
  return specs.length > 0 ? withList(level, list, listOf(level, list).concat(specs)) : level;
}

export function lastOf(level: Level, list: ThingRef['list']): ThingRef {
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
  return ALL_LISTS.flatMap((list) =>
    listOf(level, list).flatMap((spec, index) => (matches(spec, list) ? { list, index } : [])),
  );
}

/** Adds thin walls in place of any on the same edges. */
export function addWalls(level: Level, walls: WallSpec[]): Level {
  const name = (wall: Spec): string => `${wall.x} ${wall.y} ${storeyOf(wall)} ${wall.side}`;
  const isEdge = (wall: WallSpec): wall is WallSpec & Parameters<typeof fromBeyond>[0] =>
    !wall.side.includes('-');
  const taken = new Set([...walls, ...walls.filter(isEdge).map(fromBeyond)].map(name));
  const isReplaced = (old: Spec): boolean =>
    taken.has(name(old)) && (old.z ?? 0) === (walls[0].z ?? 0) && (old.inset ?? 0) === (walls[0].inset ?? 0);
  const size = mapSize(level.map);
  const kept = listOf(level, 'walls').filter((old) => !isReplaced(old));
  return withList(level, 'walls', [...kept, ...walls.filter((wall) => contains(size, wall))]);
}

/** With the lights that these sprites carry or that stand just where they do, since a lamp is one of each. */
export function withTheirLights(level: Level, refs: ThingRef[]): ThingRef[] {
  const spotOf = (place: Place): string => `${place.x} ${place.y} ${storeyOf(place)}`;
  const sprites = refs.filter(({ list }) => list === 'sprites').map((ref) => specOf(level, ref)!);
  const [lamps, carriers] = [new Set(sprites.map(spotOf)), new Set(sprites.flatMap(({ id }) => id ?? []))];
  const known = new Set(refs.filter(({ list }) => list === 'lights').map(({ index }) => index));
  const lights = listOf(level, 'lights').flatMap((light, index): ThingRef[] => {
    const isTheirs = light.attach === undefined ? lamps.has(spotOf(light)) : carriers.has(light.attach);
    return isTheirs && !known.has(index) ? [{ list: 'lights', index }] : [];
  });
  return [...refs, ...lights];
}
