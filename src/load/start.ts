// Where to stand the player in a map that does not say.
import type { PlayerSpec, Point, Tile } from '../level/types';

/** `void` is open but has no floor, in a map whose rooms have one. */
export const Ground = { solid: 0, open: 1, door: 2, void: 3 } as const;

export function groundOf({ wall, door }: Tile): number {
  return wall ? Ground.solid : door ? Ground.door : Ground.open;
}

export interface Terrain {
  width: number;
  height: number;
  /** A `Ground` for each cell, row by row. */
  cells: Uint8Array;
}

/** Open cells and doors that are connected, as a flood fill finds them. */
export interface Room {
  cells: Uint32Array;
  /** How many of their sides face the void or the map's edge. */
  gaps: number;
}

/** `cells` holds indices into `grounds`. */
export function terrainOf(cells: Uint32Array, width: number, grounds: number[]): Terrain {
  const terrain = { width, height: cells.length / width, cells: new Uint8Array(cells.length) };
  for (let cell = 0; cell < cells.length; cell++) terrain.cells[cell] = grounds[cells[cell]];
  return terrain;
}

/** A view this many cells deep is as good as any. */
const GOOD_VIEW = 10;
/** What it adds to a cell's score to have no wall beside it. */
const ROOM_AROUND = GOOD_VIEW / 2;
/** How many cells are tried for their view. */
const CANDIDATES = 2000;

/** The cell of the best region that has the best view, and room around it. Undefined when none is open. */
export function findStart(terrain: Terrain): PlayerSpec | undefined {
  const { width, height, cells } = terrain;
  const region = bestRoom(terrain).cells;
  const stride = Math.ceil(region.length / CANDIDATES);
  let start = cells.indexOf(Ground.void);
  let best = -Infinity;
  for (let next = 0; next < region.length; next += stride) {
    const cell = region[next];
    if (cells[cell] !== Ground.open) continue;
    const [x, y] = [cell % width, Math.floor(cell / width)];
    // Between views that are as good, the one nearer the middle shows less of the map's edge.
    const offCentre =
      Math.sqrt((2 * x + 1 - width) ** 2 + (2 * y + 1 - height) ** 2) / (4 * (width + height));
    if (GOOD_VIEW + ROOM_AROUND - offCentre <= best) continue;
    const scores = views(terrain, x, y);
    const score = Math.max(...scores) + (scores.includes(0) ? 0 : ROOM_AROUND) - offCentre;
    if (score > best) [start, best] = [cell, score];
  }
  return start < 0 ? undefined : standAt(terrain, { x: start % width, y: Math.floor(start / width) });
}

/** The middle of a cell, facing the best view from it. */
export function standAt(terrain: Terrain, { x, y }: Point): PlayerSpec {
  const scores = views(terrain, x, y);
  return { x: x + 0.5, y: y + 0.5, angle: 90 * scores.indexOf(Math.max(...scores)) };
}

/** The point itself when it is in an open cell, or else the middle of the nearest one. */
export function nearestOpen({ width, height, cells }: Terrain, point: Point): Point | undefined {
  const isOpen = (cell: number): boolean => cells[cell] === Ground.open || cells[cell] === Ground.void;
  const { x, y } = point;
  if (x >= 0 && y >= 0 && x < width && y < height && isOpen(Math.floor(y) * width + Math.floor(x)))
    return point;
  let nearest: Point | undefined;
  for (let cell = 0, least = Infinity; cell < cells.length; cell++) {
    const middle = { x: (cell % width) + 0.5, y: Math.floor(cell / width) + 0.5 };
    const distance = (middle.x - x) ** 2 + (middle.y - y) ** 2;
    if (distance < least && isOpen(cell)) [nearest, least] = [middle, distance];
  }
  return nearest;
}

/** East, south, west and north: a quarter turn each. */
function views(terrain: Terrain, x: number, y: number): number[] {
  return [
    view(terrain, x, y, 1, 0),
    view(terrain, x, y, 0, 1),
    view(terrain, x, y, -1, 0),
    view(terrain, x, y, 0, -1),
  ];
}

/** How good a view is: the open cells before a wall, and far less without one to see. */
function view({ width, height, cells }: Terrain, x: number, y: number, dx: number, dy: number): number {
  for (let length = 0; length < 2 * GOOD_VIEW; length++) {
    x += dx;
    y += dy;
    if (x < 0 || y < 0 || x >= width || y >= height) return length / (2 * GOOD_VIEW);
    const ground = cells[y * width + x];
    if (ground === Ground.solid || ground === Ground.door) return Math.min(length, GOOD_VIEW);
  }
  return 1;
}

/** The largest room. Its gaps count against it, since a region with many is the outside of a maze. */
export function bestRoom({ width, cells }: Terrain): Room {
  const unseen = cells.slice();
  const queue = new Uint32Array(cells.length);
  let best: Room = { cells: queue.subarray(0, 0), gaps: 0 };
  let bestScore = 0;
  let end = 0;
  let gaps = 0;
  const visit = (cell: number): void => {
    if (cell < 0 || cell >= cells.length || unseen[cell] === Ground.void) gaps++;
    else if (unseen[cell] !== Ground.solid) {
      unseen[cell] = Ground.solid;
      queue[end++] = cell;
    }
  };
  for (let first = unseen.indexOf(Ground.open); first >= 0; first = unseen.indexOf(Ground.open, first)) {
    const begin = end;
    gaps = 0;
    visit(first);
    for (let next = begin; next < end; next++) {
      const cell = queue[next];
      const x = cell % width;
      visit(x === width - 1 ? -1 : cell + 1);
      visit(cell + width);
      visit(x === 0 ? -1 : cell - 1);
      visit(cell - width);
    }
    const score = (end - begin) / (8 + gaps);
    if (score > bestScore) [best, bestScore] = [{ cells: queue.subarray(begin, end), gaps }, score];
  }
  return best;
}
