import type { Engine, Point } from 'tilecast';
import { expect, test } from 'vitest';
import { clearance, freePlace, many, pick, type Plan, randomPlan } from './plans';
import { below, corridor, engineOf, hall, levelOf, seeded, start } from './support';

const SEEDS = many(10, (seed) => seed);
const RADIUS = 0.25;

function lengthOf(from: Point, path: Point[]): number {
  return path.reduce(
    (sum, to, index) =>
      sum + Math.hypot(to.x - (path[index - 1] ?? from).x, to.y - (path[index - 1] ?? from).y),
    0,
  );
}

/** The shortest walks between all middles of cells, by Floyd and Warshall, for a body that needs `room`. */
function shortestWalks(plan: Plan, middles: Point[], room: number): number[][] {
  const lengths = middles.map((from) =>
    middles.map((to) => {
      const length = Math.hypot(to.x - from.x, to.y - from.y);
      return length < 1.5 && clearance(plan, from, to) > room ? length : Infinity;
    }),
  );
  for (const [via, fromVia] of lengths.entries()) {
    for (const row of lengths)
      row.forEach((length, to) => (row[to] = Math.min(length, row[via] + fromVia[to])));
  }
  return lengths;
}

test.each(SEEDS)(
  'a path is as short as an exhaustive search finds, and null when that finds none (seed %d)',
  async (seed) => {
    const random = seeded(seed);
    const plan = randomPlan(random);
    const engine = await engineOf(plan.level);
    const middles = many(81, (at) => ({ x: (at % 9) + 0.5, y: Math.floor(at / 9) + 0.5 })).filter(
      (middle) => !plan.isBlock(middle.x, middle.y) && clearance(plan, middle) > RADIUS,
    );
    // A way that only grazes a corner may go either way.
    const [longest, shortest] = [1, 0.96].map((share) => shortestWalks(plan, middles, share * RADIUS));
    const faults = [];
    for (let trial = 0; trial < 200; trial++) {
      const [from, to] = [below(random, middles.length), below(random, middles.length)];
      const path = engine.findPath(middles[from], middles[to], { doors: 'none' });
      const length = path ? lengthOf(middles[from], path) : Infinity;
      const isStraight = path?.every(
        (point, at) => clearance(plan, path[at - 1] ?? middles[from], point) > 0.96 * RADIUS,
      );
      // Its first and last legs may slide round a corner, which the search does not know of.
      if (length > longest[from][to] + 1e-3 || (isStraight && length < shortest[from][to] - 1e-3)) {
        faults.push({ from: middles[from], to: middles[to], length, longest: longest[from][to] });
      }
    }
    expect(faults).toEqual([]);
  },
);

test.each(SEEDS)(
  'an actor gets to the end of every path, over steps and through doors (seed %d)',
  async (seed) => {
    const random = seeded(seed);
    const plan = randomPlan(random, { cells: seed % 2 ? '.......#D' : ',,,,,11123#' });
    const engine = await engineOf(plan.level);
    const loaded = (Object.assign(engine.camera, { x: -99 }), engine.save());
    const faults = [];
    let found = 0;
    for (let trial = 0; trial < 60; trial++) {
      const [from, to] = [freePlace(random, plan, RADIUS), freePlace(random, plan, RADIUS)];
      engine.restore(loaded);
      const actor = engine.sprites.add({ ...from, texture: 'wood', radius: RADIUS, height: 0.6 });
      if (!actor.walkTo(to, { speed: 3 })) continue;
      found++;
      while (actor.walking && engine.time < 20) engine.update(0.5);
      if (actor.walking || Math.hypot(actor.x - to.x, actor.y - to.y) > 4 * RADIUS)
        faults.push({ from, to, at: actor.spec });
    }
    expect(faults).toEqual([]);
    expect(found).toBeGreaterThan(5);
  },
);

test.each(SEEDS)('after any changes, paths are those that a fresh engine finds (seed %d)', async (seed) => {
  const random = seeded(seed);
  const side = 24;
  const tiles = '....,,1##LD';
  const level = levelOf(many(side, () => many(side, () => pick(random, tiles.split(''))).join('')));
  const [engine, fresh] = [await engineOf(level), await engineOf(level)];
  const place = () => ({ x: below(random, side) + 0.5, y: below(random, side) + 0.5 });
  const props = many(6, () =>
    engine.sprites.add({ ...place(), texture: 'wood', solid: true, radius: 1.2 * random() + 0.1 }),
  );
  const ends = many(12, () => [place(), place()]);
  for (let round = 0; round < 12; round++) {
    for (let change = 0; change < 5; change++) {
      const { x, y } = place();
      const cell = engine.cells.at(x, y);
      if (cell.door) cell.door.unlock();
      else cell.replace(pick(random, tiles.split('')));
    }
    pick(random, props).set(pick(random, [place(), { hidden: true }, { hidden: false }, { radius: 0.3 }]));
    fresh.load(level);
    fresh.restore(engine.save());
    const pathsOf = (one: Engine) => ends.map(([from, to]) => one.findPath(from, to));
    expect(pathsOf(engine)).toEqual(pathsOf(fresh));
  }
});

test('a goal that was out of reach is found as soon as its door is unlocked', async () => {
  const map = many(30, (y) => `${'.'.repeat(20)}${y === 9 ? 'L' : '#'}${'.'.repeat(20)}`);
  const engine = await start(map);
  const reaches = (x: number) => engine.findPath({ x: 1.5, y: 1.5 }, { x, y: 20.5 }) !== null;
  expect([reaches(30), reaches(35), reaches(15)]).toEqual([false, false, true]);
  engine.door('locked')!.unlock();
  expect(reaches(30)).toBe(true);
});

test.each(SEEDS)(
  'each of a crowd with one goal has a way just when it would have one alone (seed %d)',
  async (seed) => {
    const random = seeded(seed);
    const plan = randomPlan(random, { cells: ',,,,,11123#' });
    const engine = await engineOf(plan.level);
    engine.camera.x = -99;
    const goal = freePlace(random, plan, RADIUS);
    const crowd = many(30, () =>
      engine.sprites.add({
        ...freePlace(random, plan, RADIUS),
        texture: 'wood',
        radius: RADIUS,
        height: 0.6,
        solid: false,
      }),
    );
    const paths = crowd.map((actor) => engine.findPath(actor, goal));
    const longest = Math.max(...paths.map((path, at) => lengthOf(crowd[at], path ?? [])));
    expect(crowd.map((actor) => actor.walkTo(goal, { speed: 3 }))).toEqual(paths.map(Boolean));
    engine.update(longest / 3 + 2);
    expect(crowd.filter((actor) => actor.walking).map(({ spec }) => spec)).toEqual([]);
  },
);

test('a path goes round a fence, and ends exactly at its goal', async () => {
  const engine = await start(hall(2), { walls: [{ x: 1, y: 1, side: 'east', texture: 'bars' }] });
  expect(engine.findPath({ x: 1.5, y: 1.5 }, { x: 2.4, y: 1.4 })).toEqual([
    { x: 1.5, y: 2.5, z: 0 },
    { x: 2.5, y: 2.5, z: 0 },
    { x: 2.4, y: 1.4, z: 0 },
  ]);
});

test('a path climbs steps and drops off ledges, but climbs none', async () => {
  const engine = await start(corridor(',123,'));
  const [west, east] = [1.5, 5.5].map((x) => ({ x, y: 1.5 }));
  expect(engine.findPath(west, east)).toHaveLength(4);
  expect(engine.findPath(east, west)).toBeNull();
  expect(engine.findPath(east, west, { stepHeight: 0.8 })).toHaveLength(4);
});

test('a path knows which side of a door or diagonal wall its ends are on', async () => {
  const engine = await start(corridor('.L...'), { walls: [{ x: 4, y: 1, side: 'nw-se', texture: 'brick' }] });
  const joins = ([x0, y0]: number[], [x1, y1]: number[]) =>
    engine.findPath({ x: x0, y: y0 }, { x: x1, y: y1 }, { radius: 0.1 }) !== null;
  expect([
    joins([1.5, 1.5], [2.3, 1.5]),
    joins([1.5, 1.5], [2.55, 1.5]),
    joins([2.3, 1.5], [2.7, 1.5]),
  ]).toEqual([true, false, false]);
  expect([
    joins([2.7, 1.5], [4.2, 1.8]),
    joins([2.7, 1.5], [4.8, 1.2]),
    joins([4.8, 1.2], [5.5, 1.5]),
  ]).toEqual([true, false, true]);
});

test('there is no path into a block, off the map, or for a body too large', async () => {
  const engine = await start(['#######', '#..#..#', '#.....#', '#..#..#', '#######']);
  const from = { x: 2, y: 2.5 };
  expect(engine.findPath(from, { x: 3.1, y: 1.5 })).toBeNull();
  expect(engine.findPath(from, { x: -3, y: 1.5 })).toBeNull();
  expect(engine.findPath(from, { x: 5, y: 2.5 }, { radius: 0.45 })).not.toBeNull();
  expect(engine.findPath(from, { x: 5, y: 2.5 }, { radius: 0.55 })).toBeNull();
  expect(engine.findPath(from, { x: 5, y: 2.5 }, { height: 1.1 })).toBeNull();
});

test('reachable marks the cells that paths lead to', async () => {
  const engine = await start(corridor('.D.L.#.'));
  const row = (doors: 'none' | 'unlocked' | 'all') =>
    engine.reachable([engine.camera], { doors }).slice(9, 18).join('');
  expect([row('none'), row('unlocked'), row('all')]).toEqual(['010000000', '011100000', '011111000']);
});

test.each([
  { x: 1, y: 2.5 },
  { x: 2, y: 1 },
  { x: 1, y: 1 },
  { x: 4.999, y: 2 },
])('a player who starts on the face of a block, at %o, can be reached and can walk away', async (player) => {
  const engine = await start(hall(4), { player });
  const middle = { x: 3.5, y: 3.5 };
  expect(engine.findPath(middle, player)?.at(-1)).toMatchObject(player);
  expect(engine.findPath(player, middle)?.at(-1)).toMatchObject(middle);
  expect(engine.reachable([player]).filter(Boolean)).toHaveLength(16);
  engine.camera.angle = (Math.atan2(middle.y - player.y, middle.x - player.x) * 180) / Math.PI;
  engine.update(0.5, { forward: 1 });
  expect(Math.hypot(engine.camera.x - player.x, engine.camera.y - player.y)).toBeGreaterThan(1.4);
});
