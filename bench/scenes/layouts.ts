// Square floor plans: a byte a cell, 0 for open and otherwise a wall texture's number plus one.
import type { Point } from 'tilecast';
import { TEXTURE_COUNT } from './paint';
import { below, type Random } from './scene';

export interface Layout {
  size: number;
  walls: Uint8Array;
}

const ROOM = 6;

function layout(size: number, wallAt: (x: number, y: number) => number): Layout {
  return {
    size,
    walls: Uint8Array.from({ length: size * size }, (_, at) => wallAt(at % size, Math.floor(at / size))),
  };
}

/** Rooms joined by doorways, with a few pillars. Walls fill about half of a view of it. */
export function roomLayout(random: Random, size: number): Layout {
  return layout(size, (x, y) => {
    const texture = 1 + ((Math.floor(x / ROOM) + 3 * Math.floor(y / ROOM)) % TEXTURE_COUNT);
    if (Math.min(x, y) === 0 || Math.max(x, y) === size - 1) return texture;
    const isPartition = x % ROOM === 0 || y % ROOM === 0;
    return random() < (isPartition ? 0.6 : 0.02) ? texture : 0;
  });
}

/** A perfect maze, by a depth-first walk over the cells at odd places. */
export function mazeLayout(random: Random, size: number): Layout {
  const maze = layout(size, (x, y) => 1 + (((x >> 2) + (y >> 2)) % TEXTURE_COUNT));
  const { walls } = maze;
  const trail = [size + 1];
  walls[size + 1] = 0;
  while (trail.length > 0) {
    const at = trail[trail.length - 1];
    const ways = [-1, 1, -size, size].filter((way) => {
      const next = at + 2 * way;
      return (
        walls[next] &&
        next % size > 0 &&
        next % size < size - 1 &&
        next < size * (size - 1) &&
        Math.abs((next % size) - (at % size)) <= 2
      );
    });
    if (ways.length === 0) {
      trail.pop();
      continue;
    }
    const way = ways[below(random, ways.length)];
    walls[at + way] = walls[at + 2 * way] = 0;
    trail.push(at + 2 * way);
  }
  return maze;
}

export function openLayout(size: number): Layout {
  return layout(size, () => 0);
}

/** A place in an open cell, clear of its edges by a player's radius. */
export function openPlace(random: Random, { size, walls }: Layout): Point {
  for (;;) {
    const at = below(random, walls.length);
    if (!walls[at])
      return { x: (at % size) + 0.25 + random() / 2, y: Math.floor(at / size) + 0.25 + random() / 2 };
  }
}
