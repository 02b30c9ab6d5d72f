// Copying, moving and deleting parts of a level.
import { type CellOverride, type Level, mapSize, type Point } from 'tilecast';
import { forEachRun, type Key, MapWriter, replaceCells } from './grid';
import { own, withFields } from './records';
import { type Area, contains } from './shapes';
import { withTexturesOf } from './textures';
import { add, isOnGrid, LISTS, listOf, mapThings, remove, shifted, shiftedPoint } from './things';
import type { ThingRef } from './things';
import { commonGround } from './tiles';

export interface Selection {
  area?: Area;
  things: ThingRef[];
}

/** Levels never change, so a clip is only a selection of the level as it was. */
export interface Clip extends Selection {
  level: Level;
}

export const NOTHING: Selection = { things: [] };

export const isEmpty = ({ area, things }: Selection): boolean => !area && things.length === 0;

/** The north-west cell of a clip. */
export function cornerOf({ level, area, things }: Clip): Point {
  const places = things.map(({ list, index }) => listOf(level, list)[index]);
  const least = (axis: 'x' | 'y'): number =>
    Math.floor(places.reduce((most, place) => Math.min(most, place[axis]), Infinity));
  return area ?? { x: least('x'), y: least('y') };
}

export function erase(level: Level, { area, things }: Selection): Level {
  const rest = remove(level, area ? things.filter(({ list }) => list !== 'player') : things);
  return area ? replaceCells(rest, area, commonGround(level)) : rest;
}

/** Lays a copy of a clip on a level, `by` away from where it was. What would fall off the map is left out. */
export function paste(level: Level, clip: Clip, by: Point): Clip {
  const size = mapSize(level.map);
  const things: ThingRef[] = [];
  level = pasteCells(level, clip, by);
  for (const list of LISTS) {
    const specs = clip.things
      .filter((ref) => ref.list === list)
      .map(({ index }) => shifted(listOf(clip.level, list)[index], by))
      .filter((spec) => contains(size, spec));
    specs.forEach((_, index) => things.push({ list, index: listOf(level, list).length + index }));
    level = add(level, list, ...specs);
  }
  return { level: withTexturesOf(level, clip.level), things, area: clip.area && shiftedPoint(clip.area, by) };
}

/** The nearest move to `by` that keeps all of a clip on the map, and on the grid if any of it must be. */
function possibleMove({ level, area, things }: Clip, by: Point): Point {
  const { width, height } = mapSize(level.map);
  const isWhole = area || things.some(({ list }) => isOnGrid(list));
  const places: Point[] = area
    ? [area, { x: area.x + area.width - 1, y: area.y + area.height - 1 }]
    : things.map(({ list, index }) => listOf(level, list)[index]);
  const along = (axis: 'x' | 'y', size: number): number => {
    let move = isWhole ? Math.round(by[axis]) : by[axis];
    for (const place of places) {
      const at = isWhole ? Math.floor(place[axis]) : place[axis];
      const most = size - (isWhole ? 1 : 0.05) - at;
      move = Math.max(Math.min(move, Math.max(most, 0)), Math.min(-at, 0));
    }
    return move;
  };
  return { x: along('x', width), y: along('y', height) };
}

/** Moves a clip within its own level. Its things keep their places in their lists. */
export function move(clip: Clip, wanted: Point): Clip {
  const by = possibleMove(clip, wanted);
  if (!by.x && !by.y) return clip;
  const { area, things } = clip;
  const vacated = area ? replaceCells(clip.level, area, commonGround(clip.level)) : clip.level;
  const level = mapThings(pasteCells(vacated, clip, by), things, (spec) => shifted(spec, by));
  return { level, things, area: area && shiftedPoint(area, by) };
}

function pasteCells(level: Level, { level: source, area }: Clip, by: Point): Level {
  if (!area) return level;
  const size = mapSize(level.map);
  const writer = new MapWriter(level);
  const [left, right] = [Math.max(area.x, -by.x), Math.min(area.x + area.width, size.width - by.x)];
  for (let y = Math.max(area.y, -by.y); y < Math.min(area.y + area.height, size.height - by.y); y++) {
    const row = source.map[y] ?? '';
    const copy = (key: Key, from: number, to: number): void => {
      const tile = own(source.legend, `${key}`) ?? {};
      const isSameKey = level.legend[key] === tile && typeof row === typeof level.map[y + by.y];
      writer.fill(y + by.y, from + by.x, to + by.x, isSameKey ? key : writer.keyFor(tile));
    };
    forEachRun(row, copy, left, right);
  }
  const target = shiftedPoint(area, by);
  const cells: CellOverride[] = [
    ...(level.cells ?? []).filter((cell) => !contains(target, cell)),
    ...(source.cells ?? []).filter((cell) => contains(area, cell)).map((cell) => shiftedPoint(cell, by)),
  ].filter((cell) => contains(size, cell));
  return withFields(writer.finish(), { cells: cells.length > 0 ? cells : undefined });
}
