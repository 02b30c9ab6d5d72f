// Random level plans, with their geometry worked out here and not by the engine.
import type { LoadedLevel, Point, WallSpec } from 'tilecast';
import { below, levelOf, type Random } from './support';

export interface Segment {
  from: Point;
  to: Point;
  surface: 'block' | 'wall' | 'door' | 'rim';
}

export interface Plan {
  level: LoadedLevel;
  size: number;
  segments: Segment[];
  posts: { x: number; y: number; radius: number }[];
  isBlock: (x: number, y: number) => boolean;
}

const ENDS: Record<WallSpec['side'], (inset: number) => number[]> = {
  north: (inset) => [0, inset, 1, inset],
  south: (inset) => [0, 1 - inset, 1, 1 - inset],
  west: (inset) => [inset, 0, inset, 1],
  east: (inset) => [1 - inset, 0, 1 - inset, 1],
  'nw-se': () => [0, 0, 1, 1],
  'sw-ne': () => [0, 1, 1, 0],
};
const SIDES = Object.keys(ENDS) as WallSpec['side'][];

export function pick<Item>(random: Random, items: readonly Item[]): Item {
  return items[below(random, items.length)];
}

export function many<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** A level floor with no border, and on it blocks, shut doors, thin walls of every sort and solid posts. */
export function randomPlan(
  random: Random,
  { size = 9, walls = 12, posts = 4, cells = '......##D' } = {},
): Plan {
  const map = many(size, () => many(size, () => pick(random, cells.split(''))).join(''));
  const segments: Segment[] = [];
  const add = (x: number, y: number, [x0, y0, x1, y1]: number[], surface: Segment['surface']) =>
    segments.push({ from: { x: x + x0, y: y + y0 }, to: { x: x + x1, y: y + y1 }, surface });
  for (const side of SIDES.slice(0, 4)) {
    add(
      0,
      0,
      ENDS[side](0).map((end) => end * size),
      'rim',
    );
    for (let at = 0; at < size * size; at++) {
      const [x, y] = [at % size, Math.floor(at / size)];
      if (map[y][x] === '#') add(x, y, ENDS[side](0), 'block');
      if (map[y][x] === 'D' && side === 'west') add(x, y, ENDS.west(0.5), 'door');
    }
  }
  const specs = many(walls, () => ({
    x: below(random, size),
    y: below(random, size),
    side: pick(random, SIDES),
    inset: pick(random, [0, 0, 0.5, random()]),
    width: pick(random, [1, 1, 0.1 + 0.9 * random()]),
    texture: 'bars',
  })).filter(({ x, y }) => map[y][x] !== '#');
  for (const { x, y, side, inset, width } of specs) {
    const [x0, y0, x1, y1] = ENDS[side](inset);
    const [cutX, cutY] = [((x1 - x0) * (1 - width)) / 2, ((y1 - y0) * (1 - width)) / 2];
    add(x, y, [x0 + cutX, y0 + cutY, x1 - cutX, y1 - cutY], 'wall');
  }
  const circles = many(posts, () => ({
    x: size * random(),
    y: size * random(),
    radius: 0.05 + 0.5 * random(),
  }));
  const level = levelOf(map, {
    legend: { D: { floor: '#444', ceiling: '#888', id: 'door', door: { texture: 'wood', axis: 'y' } } },
    walls: specs,
    sprites: circles.map((circle) => ({ ...circle, texture: 'wood', solid: true })),
  });
  return {
    level,
    size,
    segments,
    posts: circles,
    isBlock: (x, y) => map[Math.floor(y)]?.[Math.floor(x)] === '#',
  };
}

export function distanceToSegment(point: Point, { from, to }: Pick<Segment, 'from' | 'to'>): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const share = Math.min(
    Math.max(((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy || 1), 0),
    1,
  );
  return Math.hypot(from.x + dx * share - point.x, from.y + dy * share - point.y);
}

/** The share of the way from `from` to `to` at which that line meets a segment, or Infinity. */
export function crossing(from: Point, to: Point, segment: Segment): number {
  const cross = (a: Point, b: Point, c: Point) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
  if (cross(from, to, segment.from) * cross(from, to, segment.to) > 0) return Infinity;
  const [before, after] = [cross(segment.from, segment.to, from), cross(segment.from, segment.to, to)];
  return before * after <= 0 && before !== after ? before / (before - after) : Infinity;
}

/** The least distance from a straight walk to anything solid. */
export function clearance(
  { segments, posts }: Pick<Plan, 'segments' | 'posts'>,
  from: Point,
  to = from,
): number {
  const walk = { from, to };
  const toSegment = (segment: Segment) =>
    crossing(from, to, segment) <= 1
      ? 0
      : Math.min(
          distanceToSegment(from, segment),
          distanceToSegment(to, segment),
          distanceToSegment(segment.from, walk),
          distanceToSegment(segment.to, walk),
        );
  return Math.min(
    ...segments.map(toSegment),
    ...posts.map((post) => distanceToSegment(post, walk) - post.radius),
  );
}

export function freePlace(random: Random, plan: Plan, radius: number): Point {
  for (;;) {
    const place = { x: plan.size * random(), y: plan.size * random() };
    if (!plan.isBlock(place.x, place.y) && clearance(plan, place) > radius) return place;
  }
}
