// Reads the map and its storeys.
import {
  type CellOverride,
  type Level,
  type StoreyRow,
  mapSize,
  type Place,
  rowKeys,
  type Tile,
} from 'tilecast';
import { cached, own } from './records';
import { type Area, contains, holds } from './shapes';
import { mapOf, mapsOf, storeyOf } from './storeys';

export type Key = string | number | null;

/** Where a storey has nothing. */
export const NO_TILE: Tile = Object.freeze({});

export const placeKey = (place: Place): number => (storeyOf(place) * 4096 + place.y) * 4096 + place.x;

export const isNothing = (key: Key, storey: number): boolean => storey > 0 && (key === ' ' || key === null);

/** A later override of a cell is laid over an earlier one. */
const overridesOf = cached((cells: CellOverride[]) => {
  const byPlace = new Map<number, Tile>();
  for (const { x, y, storey, ...fields } of cells) {
    const key = placeKey({ x, y, storey });
    byPlace.set(key, { ...byPlace.get(key), ...fields });
  }
  return byPlace;
});

export function overrideAt({ cells }: Level, cell: Place): Tile | undefined {
  return cells && overridesOf(cells).get(placeKey(cell));
}

export function keyAt(level: Level, place: Place): Key | undefined {
  return rowKeys(mapOf(level, storeyOf(place))[Math.floor(place.y)] ?? '')[Math.floor(place.x)];
}

export function tileOf({ legend }: Level, key: Key, storey: number): Tile {
  return isNothing(key, storey) ? NO_TILE : (own(legend, `${key}`) ?? NO_TILE);
}

/** What a cell is, its override included; `undefined` off the map. */
export function tileAt(level: Level, place: Place): Tile | undefined {
  const key = keyAt(level, place);
  if (key === undefined) return contains(mapSize(level.map), place) ? NO_TILE : undefined;
  const tile = tileOf(level, key, storeyOf(place));
  const override = overrideAt(level, {
    x: Math.floor(place.x),
    y: Math.floor(place.y),
    storey: place.storey,
  });
  return override ? { ...tile, ...override } : tile;
}

/** Calls `visit` for each stretch of like cells among a row's keys, or some of them. */
export function forEachRun(
  keys: ArrayLike<Key>,
  visit: (key: Key, from: number, to: number) => void,
  from = 0,
  to = Infinity,
): void {
  const end = Math.min(to, keys.length);
  for (let start = Math.max(from, 0), x = start; start < end; start = x) {
    // Comparing codes is several times quicker than comparing strings of one character.
    if (typeof keys === 'string')
      for (const code = keys.charCodeAt(x); x < end && keys.charCodeAt(x) === code;) x++;
    else for (const key = keys[x]; x < end && keys[x] === key;) x++;
    visit(keys[start], start, x);
  }
}

/** Returns what writes a number for each cell of a row into a list. `valueOf` is asked once for each key. */
export function rowWriter(
  valueOf: (key: Key) => number,
): (row: StoreyRow, into: Int32Array | Uint8Array, at: number) => void {
  const values = new Map<Key, number>();
  return (row, into, at) => {
    const keys = rowKeys(row);
    const isText = typeof keys === 'string';
    for (let x = 0, code = -1, value = 0; x < keys.length; x++) {
      if (!isText || code !== keys.charCodeAt(x)) {
        if (isText) code = keys.charCodeAt(x);
        value = values.get(keys[x]) ?? values.set(keys[x], valueOf(keys[x]) | 0).get(keys[x])!;
      }
      into[at + x] = value;
    }
  };
}

/** Calls `visit` for each stretch of cells, on any storey, that has one of these keys. */
function forEachRunOf(
  level: Level,
  keys: Set<string>,
  visit: (key: string, start: Place, to: number) => void,
): void {
  mapsOf(level).forEach((map, storey) =>
    map.forEach((row, y) => {
      if (keys.size === 0) return;
      if (typeof row === 'string' && keys.size < 32 && ![...keys].some((key) => row.includes(key))) return;
      forEachRun(rowKeys(row), (key, x, to) => {
        if (keys.has(`${key}`) && !isNothing(key, storey)) visit(`${key}`, { x, y, storey }, to);
      });
    }),
  );
}

export function forEachCellOf(level: Level, keys: Set<string>, visit: (cell: Place) => void): void {
  forEachRunOf(level, keys, (_, start, to) => {
    for (let { x } = start; x < to; x++) visit({ ...start, x });
  });
}

/** Those of these keys that some cell has. */
export function keysIn(level: Level, keys: string[]): string[] {
  const unseen = new Set(keys);
  forEachRunOf(level, unseen, (key) => unseen.delete(key));
  return keys.filter((key) => !unseen.has(key));
}

/** Each different tile in an area, on its own storey. */
export function tilesIn(level: Level, area: Area): Tile[] {
  const storey = storeyOf(area);
  const overridden = (level.cells ?? []).filter((cell) => holds({ ...area, storeys: 1 }, cell));
  const tiles = new Set(overridden.flatMap((cell) => tileAt(level, cell) ?? []));
  const rows = mapOf(level, storey);
  for (let y = Math.max(area.y, 0); y < Math.min(area.y + area.height, rows.length); y++) {
    const note = (key: Key, from: number, to: number): void => {
      while (from < to && overrideAt(level, { x: from, y, storey })) from++;
      if (from < to) tiles.add(tileOf(level, key, storey));
    };
    forEachRun(rowKeys(rows[y]), note, area.x, area.x + area.width);
  }
  return [...tiles];
}
