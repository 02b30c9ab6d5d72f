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

export function findFloor(grid: Grid, context: ImportContext): Reading {
  const given = givenLegend(context);
  const { keys, cells } = grid;
  const readWith = (open: string[]): Reading => readingOf(grid, given, open);
  const unlisted = keys.filter((key) => USUALLY_OPEN.test(key) && !given.has(key));
  let reading = readWith(unlisted);

  // Where blanks, dots or -1 are the floor, 0 is the first kind of wall.
  if (unlisted.includes('0') && unlisted.length > 1) {
    const other = readWith(unlisted.filter((key) => key !== '0'));
    const isZero = (cell: number): boolean => keys[cells[cell]] === '0';
    const { room } = other;
    const isFloor = room.cells.length >= 4 * room.gaps && shelter(room) * 2 >= shelter(reading.room);
    // A pocket of blanks between the rooms of a drawing has no 0 beside it.
    if (
      isFloor &&
      room.cells.some((cell) => [1, -1, grid.width, -grid.width].some((step) => isZero(cell + step)))
    ) {
      context.notes.add('0 is taken as a wall, since another value is the floor.');
      reading = other;
    }
  }
  const hasFloor = [...given.values()].some((tile) => !tile.wall);
  if (hasFloor || shelter(reading.room) * 12 >= cells.length) return reading;

  const least =
    unlisted.length > 0 ? Math.max(LEAST_UNUSUAL_ROOM, cells.length / 3) : Math.max(cells.length / 12, 2);
  for (const key of commonestOf(reading)) {
    const other = readWith([key]);
    if (!other.fitness || shelter(other.room) < least) continue;
    context.notes.add(`${quote(key)} is taken as the floor, since the other values enclose it.`);
    return other;
  }
  return reading;
}

/** The three values that fill the most cells, of those that have no meaning yet. */
export function commonestOf({ keys, counts, given }: Reading): string[] {
  const order = keys.map((_, index) => index).toSorted((a, b) => counts[b] - counts[a]);
  return order
    .map((index) => keys[index])
    .filter((key) => !given.has(key))
    .slice(0, 3);
}

/** 1 for a room with no way out, and nearly that for a maze with an entrance and an exit. */
function enclosure({ cells, gaps }: Room): number {
  return gaps === 0 ? 1 : 1 / (1 + (gaps / Math.min(4, cells.length / 4)) ** 2);
}

/** A room's size, less for each gap in its walls. */
function shelter(room: Room): number {
  return room.cells.length * enclosure(room);
}

/** Measures the level that a grid makes when these values are its floor. */
export function readingOf(grid: Grid, given: Map<string, Tile>, floor: string[]): Reading {
  const { keys, cells, width } = grid;
  const open = new Set(floor);
  const counts = keys.map(() => 0);
  for (let cell = 0; cell < cells.length; cell++) counts[cells[cell]]++;
  const reading = { ...grid, given, open, counts };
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
