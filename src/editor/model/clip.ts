// Copying, moving, turning and deleting parts of a level.
import { type CellOverride, type Level, LIMITS, mapSize, type Place, rowKeys, type Tile } from 'tilecast';
import { carried, carriedDestination, namedAtItsStart, namedFromBeyond, withDestinations } from './carry';
import { type Key, NO_TILE, tileOf } from './grid';
import { freshIds, idsIn, targetsIn } from './ids';
import { isBlock } from './meaning';
import { MapWriter, replaceCells } from './paint';
import { withFields } from './records';
import { renamed, withoutLinksTo } from './references';
import { type Area, contains, holds, overlap, storeysIn } from './shapes';
import { withSoundsFrom } from './sounds';
import { mapOf, storeyCount, storeyOf, withStorey } from './storeys';
import { withTexturesOf } from './textures';
import { add, PLACED, listOf, mapThings, partOf, type Ref, remove, type Spec, specOf } from './things';
import type { ThingRef } from './things';
import { commonGround } from './tiles';
import { inverse, isIdentity, moveArea, movePoint, type Transform } from './transform';

export interface Selection {
  area?: Area;
  things: ThingRef[];
}

/** Levels never change, so a clip is only a selection of the level as it was. */
export interface Clip extends Selection {
  level: Level;
}

type Carry = (list: Ref['list'], spec: Spec) => Spec;

export const NOTHING: Selection = { things: [] };

export const isEmpty = ({ area, things }: Selection): boolean => !area && things.length === 0;

function vacated(level: Level, area: Area): Level {
  const ground = commonGround(level);
  for (const storey of storeysIn(area))
    if (storey < storeyCount(level))
      level = replaceCells(level, { ...area, storey }, storey ? NO_TILE : ground);
  return level;
}

export function erase(level: Level, { area, things }: Selection): Level {
  const rest = remove(level, area ? things.filter(({ list }) => list !== 'player') : things);
  return area ? vacated(rest, area) : rest;
}

const following =
  (area: Area | undefined, t: Transform) =>
  (place: Place): Place =>
    area && holds(area, place) ? carriedDestination(t, place) : place;

/** Moves a clip within its own level. Its things keep their places in their lists. */
export function move(clip: Clip, t: Transform): Clip {
  if (isIdentity(t)) return clip;
  const { area, things } = clip;
  const source = area ? withDestinations('level', clip.level, following(area, t)) : clip.level;
  const carry: Carry = (list, spec) => carried(list, spec, t);
  const ground = area ? withCells(vacated(source, area), source, area, t, carry) : source;
  const level = mapThings(withRoomFor(ground, clip, t), things, (spec, list) =>
    rehung(ground, list, carry(list, spec), area && !contains(area, spec)),
  );
  return { level, things, area: area && moveArea(t, area) };
}

/**
 * Lays a copy of a clip on a level. Ids that are taken give way to fresh ones, and the links within the copy
 * follow. What would fall off the map is left out.
 */
export function paste(onto: Level, clip: Clip, t: Transform): Clip {
  const { level: source, area } = clip;
  const size = mapSize(onto.map);
  const ids = freshIds(clip, onto);
  let level = withRoomFor(onto, clip, t);
  const storeys = storeyCount(level);
  const destination = (place: Place): Place | undefined => {
    const moved = following(area, t)(place);
    return contains(size, moved) && storeyOf(moved) < storeys ? moved : undefined;
  };
  const carry: Carry = (list, spec) => {
    const linked = withDestinations(partOf(list), carried(list, spec, t), destination);
    return renamed(partOf(list), linked, ['id', 'target'], ids);
  };
  if (area) level = withCells(level, source, area, t, carry);
  const things: ThingRef[] = [];
  for (const list of PLACED) {
    const specs = clip.things
      .filter((ref) => ref.list === list)
      .map((ref) => specOf(source, ref)!)
      .map((spec) => rehung(level, list, carry(list, spec), area && !contains(area, spec)))
      .filter((spec) => contains(size, spec));
    specs.forEach((_, index) => things.push({ list, index: listOf(level, list).length + index }));
    level = add(level, list, ...specs);
  }
  const [present, linkedBefore] = [idsIn(level), targetsIn(onto)];
  const leftBehind = [...idsIn(source), ...ids.values()].filter(
    (id) => !present.has(id) && !linkedBefore.has(id),
  );
  level = withSoundsFrom(withTexturesOf(withoutLinksTo(level, leftBehind), source), source.sounds);
  return { level, things, area: area && overlap(moveArea(t, area), { x: 0, y: 0, ...size }) };
}

/** The lowest and the highest storey that a clip has anything on. */
export function storeyRange({ level, area, things }: Clip): [number, number] {
  const storeys = new Set([
    ...(area ? storeysIn(area) : []),
    ...things.map((ref) => storeyOf(specOf(level, ref)!)),
  ]);
  return [Math.min(...storeys), Math.max(...storeys)];
}

function withRoomFor(level: Level, clip: Clip, t: Transform): Level {
  return withStorey(level, Math.min(storeyRange(clip)[1] + t.storeys, LIMITS.storeys - 1));
}

/** What is on the rim of an area may be named by a cell outside it, which may now be off the map or a block. */
function rehung(level: Level, list: ThingRef['list'], spec: Spec, isFromOutside = false): Spec {
  if (spec.side === undefined) return spec;
  const isLost =
    !contains(mapSize(level.map), spec) || (list === 'decals' && !spec.face && isBlock(level, spec));
  return namedAtItsStart(level, isFromOutside && isLost ? namedFromBeyond(list, spec) : spec);
}

/** Where a storey of the source has nothing, what is there stays. */
function withCells(onto: Level, source: Level, area: Area, t: Transform, carry: Carry): Level {
  const size = mapSize(onto.map);
  const [target, back] = [moveArea(t, area), inverse(t)];
  const [left, right] = [Math.max(target.x, 0), Math.min(target.x + target.width, size.width)];
  const replaced = new Set<CellOverride>();
  let level = onto;
  for (const storey of storeysIn(area)) {
    const writer = new MapWriter(level, storey + t.storeys);
    const rows = mapOf(source, storey).map((row, y) =>
      contains(area, { x: area.x, y }) ? rowKeys(row) : '',
    );
    const keyAt = (x: number, y: number): Key => rows[Math.floor(y)][Math.floor(x)];
    const keys = new Map<Key, Key | undefined>();
    const copyOf = (key: Key): Key | undefined => {
      const tile = tileOf(source, key, storey);
      if (tile === NO_TILE) return undefined;
      if (!keys.has(key)) keys.set(key, writer.keyFor(carry('map', tile as Spec) as Tile, key));
      return keys.get(key);
    };
    for (let y = Math.max(target.y, 0); y < Math.min(target.y + target.height, size.height); y++) {
      const start = movePoint(back, { x: 0.5, y: y + 0.5 });
      const along = (x: number): Key => keyAt(start.x + back.east.x * x, start.y + back.east.y * x);
      for (let from = left, to = left; from < right; from = to) {
        const key = along(from);
        while (to < right && along(to) === key) to++;
        const copy = copyOf(key);
        if (copy !== undefined) writer.fill(y, from, to, copy);
      }
    }
    for (const cell of onto.cells ?? []) {
      if (!holds({ ...target, storey: storey + t.storeys, storeys: 1 }, cell)) continue;
      const { x, y } = movePoint(back, { x: cell.x + 0.5, y: cell.y + 0.5 });
      if (copyOf(keyAt(x, y)) !== undefined) replaced.add(cell);
    }
    level = writer.finish();
  }
  const copies = (source.cells ?? []).filter((cell) => holds(area, cell)).map((cell) => carry('map', cell));
  const cells = [...(onto.cells ?? []).filter((cell) => !replaced.has(cell)), ...copies];
  const onMap = cells.filter((cell) => contains(size, cell)) as CellOverride[];
  return withFields(level, { cells: onMap.length > 0 ? onMap : undefined });
}
