// Finds which of a grid's values are its floor, by the room that they make.
import type { Tile } from '../../level/types';
import { type ImportContext, quote } from '../context';
import { bestRoom, Ground, groundOf, type Room, type Terrain, terrainOf } from '../start';
import { canonical, type Grid } from './cells';

export interface Reading extends Grid {
  /** What the caller or the format says that values mean. */
  given: Map<string, Tile>;
  /** The values that are open cells, besides the given ones. */
  open: Set<string>;
  /** How many cells hold each key. */
  counts: number[];
  room: Room;
  /** How much it is shaped like a level: 0 with no walls or no room, 1 when enclosed and connected. */
  fitness: number;
}

/** -1 is the empty cell of the CSV that map editors export. A name may follow its type's, as in `Tile.EMPTY`. */
const USUALLY_OPEN = /^(?:[0._,·]?|-1|(?:.*[.:_])?(?:empty|floor|air|open|none|space|void|path))$/i;

/** Another value takes the place of the usual ones only with a room of this many cells, and a third of the map. */
const LEAST_UNUSUAL_ROOM = 24;

export function givenLegend({ options }: ImportContext, keyOf = canonical): Map<string, Tile> {
  return new Map(Object.entries(options.legend ?? {}).map(([key, tile]) => [keyOf(key), tile]));
}

export function findFloor(
  grid: Grid,
  context: ImportContext,
  given = givenLegend(context),
  usual = grid.keys.filter((key) => USUALLY_OPEN.test(key)),
): Reading {
  const { keys, cells } = grid;
  const counts = keys.map(() => 0);
  for (let cell = 0; cell < cells.length; cell++) counts[cells[cell]]++;
  const readWith = (open: string[]): Reading => measure({ ...grid, given, counts, open: new Set(open) });
  const unlisted = usual.filter((key) => !given.has(key));
  let reading = readWith(unlisted);

  // Where blanks, dots or -1 are the floor, 0 is the first kind of wall.
  if (unlisted.includes('0') && unlisted.length > 1) {
    const other = readWith(unlisted.filter((key) => key !== '0'));
    if (other.room.cells.length >= 4 * other.room.gaps && shelter(other.room) * 2 >= shelter(reading.room)) {
      context.notes.add('0 is taken as a wall, since another value is the floor.');
      reading = other;
    }
  }
  const hasFloor = [...given.values()].some((tile) => !tile.wall);
  if (hasFloor || shelter(reading.room) * 12 >= cells.length) return reading;

  const least =
    unlisted.length > 0 ? Math.max(LEAST_UNUSUAL_ROOM, cells.length / 3) : Math.max(cells.length / 12, 2);
  const commonest = keys
    .map((key, index) => ({ key, count: counts[index] }))
    .toSorted((a, b) => b.count - a.count);
  for (const { key, count } of commonest.slice(0, 3)) {
    const other = count >= least && !given.has(key) ? readWith([key]) : undefined;
    if (!other?.fitness || shelter(other.room) < least) continue;
    context.notes.add(`${quote(key)} is taken as the floor, since the other values enclose it.`);
    return other;
  }
  return reading;
}

/** 1 for a room with no way out, and nearly that for a maze with an entrance and an exit. */
function enclosure({ cells, gaps }: Room): number {
  return gaps === 0 ? 1 : 1 / (1 + (gaps / Math.min(4, cells.length / 4)) ** 2);
}

/** A room's size, less for each gap in its walls. */
export function shelter(room: Room): number {
  return room.cells.length * enclosure(room);
}

function measure(reading: Omit<Reading, 'room' | 'fitness'>): Reading {
  const { keys, cells, width, given, open, counts } = reading;
  const grounds = keys.map((key) =>
    given.has(key) ? groundOf(given.get(key)!) : open.has(key) ? Ground.open : Ground.solid,
  );
  const terrain = terrainOf(cells, width, grounds);
  const room = bestRoom(terrain);
  const openCells = counts.reduce(
    (sum, count, index) => sum + (grounds[index] === Ground.solid ? 0 : count),
    0,
  );
  // A table of numbers has a 0 here and there, and few values twice.
  const isTable = openCells * 20 < cells.length || (keys.length > 20 && keys.length * 3 > cells.length);
  if (isTable || openCells === cells.length) return { ...reading, room, fitness: 0 };
  // Doors that are not known as such cut a level into rooms, so being connected counts for less than being enclosed.
  const connected = (room.cells.length / openCells) ** 0.4;
  return { ...reading, room, fitness: (enclosure(room) * connected * (1 + walledShare(terrain))) / 2 };
}

/** How much of the map's outline is solid. */
function walledShare({ width, height, cells }: Terrain): number {
  let solid = 0;
  for (let x = 0; x < width; x++)
    solid += +(cells[x] === Ground.solid) + +(cells.at(-1 - x) === Ground.solid);
  for (let at = 0; at < cells.length; at += width)
    solid += +(cells[at] === Ground.solid) + +(cells[at + width - 1] === Ground.solid);
  return solid / (2 * (width + height));
}
