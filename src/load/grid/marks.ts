// What a grid's letters and signs stand for, judged by where they lie: the start, doors and things.
import { LIMITS } from '../../level/limits';
import { Ground, groundOf } from '../start';
import type { Reading } from './floor';

/** Of the cells that hold a value, how many lie in each kind of place. */
export interface Placing {
  key: string;
  count: number;
  /** On the map's edge. */
  outline: number;
  /** Between two walls, with a way through. */
  doorways: number;
  /** Standing free, with none of their own kind beside them. */
  alone: number;
}

/** Marks of the start, the surest first. */
const STARTS = ['@', 'player', 'start', 'P', 'p', '>', 'v', '<', '^', 'N', 'S', 'W', 'E', 's', 'x', 'X'];
const SURE_STARTS = 4;
/** In a grid with more kinds of mark than this, any letter may turn up once by chance. */
const MOST_MARKS = 10;
const FACINGS: Record<string, number | undefined> = {
  '>': 0,
  v: 90,
  '<': 180,
  '^': 270,
  E: 0,
  S: 90,
  W: 180,
  N: 270,
};

/** The placing of each value that has no meaning yet. */
export function placingsOf(
  { keys, cells, width, height, given, open, counts }: Reading,
  isMark: RegExp,
): Placing[] {
  const isUnknown = keys.map((key) => !given.has(key) && !open.has(key) && isMark.test(key));
  if (!isUnknown.includes(true)) return [];
  const isOpen = keys.map((key) =>
    given.has(key) ? groundOf(given.get(key)!) === Ground.open : open.has(key),
  );
  const placings = keys.map((key, index) => ({
    key,
    count: counts[index],
    outline: 0,
    doorways: 0,
    alone: 0,
  }));
  // Where walls are letters, one in a thin wall is as free as a thing in a corridor, and so does not count.
  const leastOpen = Array.from(cells.subarray(0, width)).some((index) => /\p{L}/u.test(keys[index])) ? 3 : 2;
  for (let cell = 0; cell < cells.length; cell++) {
    const own = cells[cell];
    if (!isUnknown[own]) continue;
    const x = cell % width;
    if (x === 0 || x === width - 1 || cell < width || cell >= width * (height - 1)) {
      placings[own].outline++;
      continue;
    }
    const [west, east, north, south] = [
      cells[cell - 1],
      cells[cell + 1],
      cells[cell - width],
      cells[cell + width],
    ];
    const [across, along] = [+isOpen[west] + +isOpen[east], +isOpen[north] + +isOpen[south]];
    if (across + along === 2 && across !== 1) placings[own].doorways++;
    if (across + along >= leastOpen && west !== own && east !== own && north !== own && south !== own)
      placings[own].alone++;
  }
  return placings.filter((_, index) => isUnknown[index]);
}

/** In a drawing of signs, `E` and `X` are exits or enemies. Only among digits do they mark the start. */
export function startAmong(placings: Placing[], isAmongDigits: boolean): string | undefined {
  const marks =
    placings.length > MOST_MARKS
      ? STARTS.slice(0, SURE_STARTS)
      : STARTS.filter((mark) => isAmongDigits || !'NWExX'.includes(mark));
  return marks.find((mark) =>
    placings.some(({ key, count, outline }) => key === mark && count === 1 && outline === 0),
  );
}

/** Among digits a letter is a compass point; in a drawing, `S` is short for start. */
export function facingOf(mark: string, isAmongDigits: boolean): number | undefined {
  return mark === 'S' && !isAmongDigits ? undefined : FACINGS[mark];
}

export function isDoor({ count, outline, doorways }: Placing): boolean {
  return doorways > 0 && doorways * 2 >= count - outline && outline <= doorways;
}

export function isThing({ key, count, outline, alone }: Placing): boolean {
  return !/wall|block/i.test(key) && outline === 0 && alone * 2 > count && count <= LIMITS.sprites / 16;
}
