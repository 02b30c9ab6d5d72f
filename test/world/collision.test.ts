import type { Engine, Point } from 'tilecast';
import { expect, test } from 'vitest';
import { clearance, crossing, freePlace, many, pick, type Plan, randomPlan } from './plans';
import { engineOf, seeded, start, STEP } from './support';

const SEEDS = many(8, (seed) => seed);
const TOLERANCE = 1e-6;

async function withoutPlayer(plan: Plan): Promise<Engine> {
  const engine = await engineOf(plan.level);
  engine.camera.x = -99;
  return engine;
}

/** Numbers the pockets of the plan that a point cannot leave, on a fine grid. */
function pockets(plan: Plan): (place: Point) => number {
  const FINE = 10;
  const side = plan.size * FINE;
  const middle = (at: number) => ({
    x: ((at % side) + 0.513) / FINE,
    y: (Math.floor(at / side) + 0.479) / FINE,
  });
  const numbers = new Int32Array(side * side);
  for (let first = 0; first < numbers.length; first++) {
    for (const open = numbers[first] ? [] : [first]; open.length > 0;) {
      const at = open.pop()!;
      const [x, y] = [at % side, Math.floor(at / side)];
      numbers[at] = first + 1;
      for (const next of [
        x > 0 && at - 1,
        x < side - 1 && at + 1,
        y > 0 && at - side,
        y < side - 1 && at + side,
      ]) {
        if (next === false || numbers[next]) continue;
        const [from, to] = [middle(at), middle(next)];
        if (plan.segments.some((segment) => crossing(from, to, segment) <= 1)) continue;
        numbers[next] = first + 1;
        open.push(next);
      }
    }
  }
  return ({ x, y }) => numbers[Math.floor(y * FINE) * side + Math.floor(x * FINE)];
}

test.each(SEEDS)(
  'at any speed a body ends clear of everything, on its own side of every wall (seed %d)',
  async (seed) => {
    const random = seeded(seed);
    const plan = randomPlan(random, { size: 7, walls: 30 });
    const engine = await withoutPlayer(plan);
    const pocketOf = pockets(plan);
    const faults = [];
    for (let trial = 0; trial < 40; trial++) {
      const radius = 0.1 + 0.3 * random();
      let from = freePlace(random, plan, radius);
      for (let hop = 0; hop < 25; hop++) {
        const length = 10 ** (6 * random() - 3);
        const angle = pick(random, [random() * 8, Math.floor(random() * 8)]) * (Math.PI / 4);
        const to = engine.move({ ...from, radius }, length * Math.cos(angle), length * Math.sin(angle));
        const gone = Math.hypot(to.x - from.x, to.y - from.y);
        const isSound = clearance(plan, to) > radius - TOLERANCE && pocketOf(to) === pocketOf(from);
        if (!isSound || gone > 1.5 * length) faults.push({ from, to, radius, length, angle });
        from = { x: to.x, y: to.y };
      }
    }
    expect(faults).toEqual([]);
  },
);

test.each(SEEDS)(
  'a move is blocked when its straight way is, and otherwise goes all of it (seed %d)',
  async (seed) => {
    const random = seeded(seed);
    const plan = randomPlan(random, { cells: '............#D' });
    const engine = await withoutPlayer(plan);
    const faults = [];
    for (let trial = 0; trial < 500; trial++) {
      const radius = pick(random, [0.01, 0.25, 0.6]);
      const from = freePlace(random, plan, radius);
      const to = { x: from.x + 4 * random() - 2, y: from.y + 4 * random() - 2 };
      const moved = engine.move({ ...from, radius }, to.x - from.x, to.y - from.y);
      const room = clearance(plan, from, to);
      const isThere = !moved.blocked && Math.hypot(moved.x - to.x, moved.y - to.y) < TOLERANCE;
      // Between two strides it may graze a corner, by a thirtieth of its radius.
      if (room > radius ? !isThere : room < 0.96 * radius && !moved.blocked)
        faults.push({ from, to, radius, moved });
    }
    expect(faults).toEqual([]);
  },
);

test.each(SEEDS)('a body put too near a wall never comes out on its other side (seed %d)', async (seed) => {
  const random = seeded(seed);
  const plan = randomPlan(random, { walls: 30, posts: 0 });
  const engine = await withoutPlayer(plan);
  const faults = [];
  for (let trial = 0; trial < 500; trial++) {
    const from = freePlace(random, plan, 0.02);
    const to = engine.move(from, 0.1 * random() - 0.05, 0.1 * random() - 0.05);
    // It may be pushed round the end of a wall, so only the middle of one counts.
    const isThrough = plan.segments.some((segment) => {
      const isPastEnd = [segment.from, segment.to].some(
        (end) => Math.hypot(end.x - from.x, end.y - from.y) < 0.25,
      );
      return !isPastEnd && crossing(from, to, segment) <= 1;
    });
    if (isThrough || !Number.isFinite(to.x + to.y)) faults.push({ from, to });
  }
  expect(faults).toEqual([]);
});

test.each(SEEDS)('the player and a crowd never overlap a wall or one another (seed %d)', async (seed) => {
  const random = seeded(seed);
  const plan = randomPlan(random, { cells: '........#' });
  const engine = await engineOf(plan.level);
  const taken = { ...plan, posts: [...plan.posts] };
  const [place, ...places] = many(16, () => {
    const free = freePlace(random, taken, 0.25);
    taken.posts.push({ ...free, radius: 0.25 });
    return free;
  });
  engine.player.set({ ...place, speed: pick(random, [3, 100]) });
  const actors = places.map((free) => engine.sprites.add({ ...free, texture: 'wood', radius: 0.25 }));
  let least = Infinity;
  for (let step = 0; step < 180; step++) {
    for (const actor of step % 30 ? [] : actors) {
      actor.follow([{ x: 9 * random(), y: 9 * random() }], { speed: pick(random, [1, 5, 200]) });
    }
    engine.update(STEP, { forward: 1, turn: 2 * random() - 0.7 });
    const bodies = [engine.camera, ...actors].map(({ x, y }) => ({ x, y, radius: 0.25 }));
    bodies.forEach((body, index) => {
      least = Math.min(
        least,
        clearance({ ...plan, posts: [...plan.posts, ...bodies.slice(index + 1)] }, body),
      );
    });
  }
  expect(least).toBeCloseTo(0.25, 4);
});

test.each(SEEDS)('jumping and crouching, the eye stays between floor and ceiling (seed %d)', async (seed) => {
  const random = seeded(seed);
  const spaces = many(8, () => {
    const floorHeight = pick(random, [0, 0, 0.2, 0.4, -0.3]);
    return {
      floorHeight,
      ceiling: '#888',
      ceilingHeight: floorHeight + pick(random, [0.3, 0.45, 0.7, 1, 2]),
    };
  });
  spaces[0] = { floorHeight: 0, ceiling: '#888', ceilingHeight: 1 };
  const map = many(8, (y) =>
    many(8, (x) => (x < 2 && y < 2 ? '0' : pick(random, '001234567#'.split('')))).join(''),
  );
  const engine = await start(map, {
    legend: Object.fromEntries(spaces.entries()),
    player: { x: 1, y: 1, stepHeight: 0.45 },
  });
  const { camera } = engine;
  const faults = [];
  const visited = new Set();
  for (let burst = 0; burst < 300; burst++) {
    const input = {
      forward: 1,
      turn: 2 * random() - 1,
      jump: random() < 0.4,
      crouch: random() < 0.4,
      run: true,
    };
    for (let frame = 0; frame < 20; frame++) {
      engine.update(0.013, input);
      const key = map[Math.floor(camera.y)][Math.floor(camera.x)];
      const space = spaces[Number(key)];
      visited.add(key);
      if (!(camera.z > space?.floorHeight && camera.z < space.ceilingHeight))
        faults.push({ ...camera, space, input });
    }
  }
  expect(faults.slice(0, 2)).toEqual([]);
  expect(visited.size).toBeGreaterThan(1);
});
