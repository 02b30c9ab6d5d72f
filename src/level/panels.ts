// Upright rectangles: the geometry of thin walls, decals, doors and the sides of moving blocks.
import type { DoorSpec, Placed, Point, Tile, WallSpec } from './types';

/** From its left end as seen from the front, which is the side that `-dy, dx` points to. */
export interface Line extends Point {
  dx: number;
  dy: number;
}

export interface Panel extends Line {
  bottom: number;
  top: number;
  /** The texture coordinate at its left end, and the change from there to its right end. */
  u: number;
  du: number;
  /** The height at which a copy of the texture has its top. */
  textureTop: number;
  /** Set when one copy is stretched over this height, whatever its scale. */
  fittedHeight?: number;
}

/** Each side of the cell at 0, 0, facing into it. */
const SIDES: Record<WallSpec['side'], number[]> = {
  north: [0, 0, 1, 0],
  east: [1, 0, 0, 1],
  south: [1, 1, -1, 0],
  west: [0, 1, 0, -1],
  'nw-se': [0, 0, 1, 1],
  'sw-ne': [0, 1, 1, -1],
};

export const EDGES = ['north', 'east', 'south', 'west'] as const;

export function sideOf(cell: Point, side: WallSpec['side'], inset = 0): Line {
  const [x, y, dx, dy] = SIDES[side];
  const shift = dx && dy ? 0 : inset;
  return { x: cell.x + x - dy * shift, y: cell.y + y + dx * shift, dx, dy };
}

export function reversed<Item extends Line>(line: Item): Item {
  return { ...line, x: line.x + line.dx, y: line.y + line.dy, dx: -line.dx, dy: -line.dy };
}

/** Its texture lines up with those of the blocks beside it. A diagonal shows one copy. */
export function tiled(line: Line, bottom: number, top: number): Panel {
  const u = line.dx && line.dy ? 0 : line.x * line.dx + line.y * line.dy;
  return { ...line, bottom, top, u, du: 1, textureTop: 0, fittedHeight: undefined };
}

export function fitted({ x, y, dx, dy }: Line, bottom: number, top: number): Panel {
  return { x, y, dx, dy, bottom, top, u: 0, du: 1, textureTop: top, fittedHeight: top - bottom };
}

/** The share `length` of a panel from `start` on, showing what was at `shownFrom`. */
function part(panel: Panel, start: number, length: number, shownFrom = start): Panel {
  const { x, y, dx, dy, u, du } = panel;
  const line = { x: x + dx * start, y: y + dy * start, dx: dx * length, dy: dy * length };
  return { ...panel, ...line, u: u + du * shownFrom, du: du * length };
}

/** The patch of a line that a wall or decal covers, from its foot at `bottom`. The texture repeats as on a block. */
export function patchOf(spec: Placed, line: Line, bottom: number, mayOverhang = false): Panel {
  const { width = 1, offset = (1 - width) / 2, height = 1 } = spec;
  return part(
    tiled(line, bottom, bottom + height),
    mayOverhang ? offset : Math.min(offset, 1 - width),
    width,
  );
}

/** The part of a decal on a shut door that one of the door's leaves shows. Both are `fitted`, and face the same way. */
export function onLeaf(decal: Panel, shut: Panel, leaf: Panel): Panel[] {
  const square = shut.dx ** 2 + shut.dy ** 2;
  const left = ((decal.x - shut.x) * shut.dx + (decal.y - shut.y) * shut.dy) / square;
  const width = (decal.dx * shut.dx + decal.dy * shut.dy) / square;
  const start = Math.max(left, leaf.u);
  const length = Math.min(left + width, leaf.u + leaf.du) - start;
  const risen = leaf.textureTop - shut.textureTop;
  const bottom = Math.max(decal.bottom + risen, leaf.bottom);
  const top = Math.min(decal.top + risen, leaf.top);
  if (length <= 0 || top <= bottom) return [];
  const { x, y, dx, dy } = part(leaf, (start - leaf.u) / leaf.du, length / leaf.du);
  const u = (start - left) / width;
  return [{ ...decal, x, y, dx, dy, bottom, top, u, du: length / width, textureTop: decal.top + risen }];
}

/** Unless it says otherwise, a cell's door spans the gap between blocks, or goes on from the door beside it. */
export function doorAxis(
  cells: { tile(x: number, y: number, storey?: number): Tile | undefined },
  x: number,
  y: number,
  storey = 0,
): 'x' | 'y' {
  const pull = (dx: number, dy: number): number => {
    const tile = cells.tile(x + dx, y + dy, storey);
    if (!tile) return storey ? 0 : 1;
    return tile.wall !== undefined ? 3 : tile.door ? 2 : 0;
  };
  return (
    cells.tile(x, y, storey)!.door!.axis ?? (pull(-1, 0) + pull(1, 0) > pull(0, -1) + pull(0, 1) ? 'x' : 'y')
  );
}

/** A swung door stops short of square, so that it stays clear of the wall beside it. */
const WIDEST_SWING = 1.5;

/** What shows of a door that is `shut` when closed. `swing` is 1 to swing away from its front, or -1. */
export function doorLeaves(shut: Panel, kind: DoorSpec['kind'], openness: number, swing: number): Panel[] {
  if (openness === 0) return [shut];
  if (kind === 'swing') {
    const cos = Math.cos(openness * WIDEST_SWING);
    const sin = Math.sin(openness * WIDEST_SWING) * swing;
    return [{ ...shut, dx: shut.dx * cos + shut.dy * sin, dy: shut.dy * cos - shut.dx * sin }];
  }
  if (openness === 1) return [];
  if (kind === 'rise') {
    const lift = (shut.top - shut.bottom) * openness;
    return [{ ...shut, bottom: shut.bottom + lift, textureTop: shut.textureTop + lift }];
  }
  if (kind === 'double') {
    const length = (1 - openness) / 2;
    return [part(shut, 0, length, openness / 2), part(shut, 1 - length, length, 0.5)];
  }
  return [part(shut, 0, 1 - openness, openness)];
}

/** The share of the way along a line at which it comes nearest to a point. */
export function nearestShare({ x, y, dx, dy }: Line, point: Point): number {
  return Math.min(Math.max(((point.x - x) * dx + (point.y - y) * dy) / (dx * dx + dy * dy || 1), 0), 1);
}

export function distanceTo(line: Line, point: Point): number {
  const share = nearestShare(line, point);
  return Math.sqrt((line.x + line.dx * share - point.x) ** 2 + (line.y + line.dy * share - point.y) ** 2);
}

export function isInFront({ x, y, dx, dy }: Line, point: Point): boolean {
  return (point.y - y) * dx > (point.x - x) * dy;
}
