// The cells and edges that a drawn shape lies on.
import type { Point, Size, WallSpec } from '../../level/types';

export type Edge = Pick<WallSpec, 'x' | 'y' | 'side'>;

type Visit = (x: number, y: number) => void;

/** A point this near to the grid was meant to be on it. */
const SNAP = 0.05;

/** The cells whose middles a polygon covers. A line, or a shape thin enough to slip between middles, takes those that it runs through. */
export function eachCellOfShape(outline: Point[], isLine: boolean, size: Size, visit: Visit): void {
  const seen = new Set<number>();
  const once: Visit = (x, y) => {
    const isInside = x >= 0 && y >= 0 && x < size.width && y < size.height;
    if (isInside && !seen.has(y * size.width + x)) visit(x, y);
    seen.add(isInside ? y * size.width + x : -1);
  };
  const path = isLine ? outline : spineOf(outline);
  for (let index = 1; index < path.length; index++) traceLine(path[index - 1], path[index], size, once);
  if (!isLine) fillPolygon(outline, size, (x, y) => seen.has(y * size.width + x) || visit(x, y));
}

/** The long middle line of a rectangle that is less than a cell wide. */
function spineOf(corners: Point[]): Point[] {
  if (corners.length !== 4) return [];
  const sides = corners.map((a, index) => {
    const b = corners[(index + 1) % 4];
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, length: Math.hypot(a.x - b.x, a.y - b.y) };
  });
  const ends = sides[0].length < sides[1].length ? [sides[0], sides[2]] : [sides[1], sides[3]];
  return ends.every(({ length }) => length < 1) ? ends : [];
}

/** One cell for each column or row, whichever the line crosses more of. */
function traceLine(a: Point, b: Point, { width, height }: Size, visit: Visit): void {
  const isSteep = Math.abs(b.y - a.y) > Math.abs(b.x - a.x);
  const [along, across] = isSteep ? (['y', 'x'] as const) : (['x', 'y'] as const);
  const first = Math.max(Math.round(Math.min(a[along], b[along])), 0);
  const end = Math.min(Math.round(Math.max(a[along], b[along])), isSteep ? height : width);
  for (let step = first; step < end; step++) {
    const other = Math.floor(
      a[across] + ((b[across] - a[across]) * (step + 0.5 - a[along])) / (b[along] - a[along]),
    );
    if (isSteep) visit(other, step);
    else visit(step, other);
  }
}

/** Scanline fill, by the even-odd rule. */
function fillPolygon(
  corners: Point[],
  { width, height }: Size,
  visit: (x: number, y: number) => unknown,
): void {
  const top = corners.reduce((least, { y }) => Math.min(least, y), Infinity);
  const bottom = corners.reduce((most, { y }) => Math.max(most, y), -Infinity);
  for (let y = Math.max(Math.round(top), 0); y < Math.min(bottom, height); y++) {
    const crossings: number[] = [];
    corners.forEach((a, index) => {
      const b = corners.at(index - 1)!;
      if (a.y > y + 0.5 !== b.y > y + 0.5)
        crossings.push(a.x + ((b.x - a.x) * (y + 0.5 - a.y)) / (b.y - a.y));
    });
    crossings.sort((a, b) => a - b);
    for (let index = 0; index < crossings.length; index += 2) {
      const end = Math.min(Math.round(crossings[index + 1]), width);
      for (let x = Math.max(Math.round(crossings[index]), 0); x < end; x++) visit(x, y);
    }
  }
}

/** The edges or diagonals of cells that a line follows. Undefined if it follows none, or leaves the map. */
export function edgesAlong(a: Point, b: Point, { width, height }: Size): Edge[] | undefined {
  const exact = [a.x, a.y, b.x, b.y];
  const [x, y, endX, endY] = exact.map(Math.round);
  const isOnGrid = exact.every(
    (value, index) =>
      Math.abs(value - Math.round(value)) < SNAP &&
      value > -SNAP &&
      value < (index % 2 ? height : width) + SNAP,
  );
  const [dx, dy] = [endX - x, endY - y];
  if (!isOnGrid || (dx * dy !== 0 && Math.abs(dx) !== Math.abs(dy))) return undefined;
  return Array.from({ length: Math.max(Math.abs(dx), Math.abs(dy)) }, (_, step): Edge => {
    const cell = {
      x: Math.floor(x + Math.sign(dx) * (step + 0.5)) + 0,
      y: Math.floor(y + Math.sign(dy) * (step + 0.5)) + 0,
    };
    if (dy === 0)
      return cell.y < height ? { ...cell, side: 'north' } : { x: cell.x, y: height - 1, side: 'south' };
    if (dx === 0)
      return cell.x < width ? { ...cell, side: 'west' } : { x: width - 1, y: cell.y, side: 'east' };
    return { ...cell, side: dx === dy ? 'nw-se' : 'sw-ne' };
  });
}
