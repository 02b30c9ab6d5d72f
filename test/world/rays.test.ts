import { describe, expect, test } from 'vitest';
import { crossing, freePlace, many, randomPlan } from './plans';
import { corridor, engineOf, hall, play, seeded, start } from './support';

test.each(many(10, (seed) => seed))(
  'castRay agrees with trying every wall in turn (seed %d)',
  async (seed) => {
    const random = seeded(seed);
    const plan = randomPlan(random, { size: 12, walls: 25, cells: '............#D' });
    const engine = await engineOf(plan.level);
    const walls = plan.segments.filter(({ surface }) => surface !== 'rim');
    const faults = [];
    for (let trial = 0; trial < 1000; trial++) {
      const from = freePlace(random, plan, 0);
      const angle = trial % 4 ? 2000 * random() - 1000 : 45 * Math.floor(16 * random() - 8);
      const [dx, dy] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
      const distances = walls.map(
        (wall) => 50 * crossing(from, { x: from.x + 50 * dx, y: from.y + 50 * dy }, wall),
      );
      const nearest = Math.min(...distances);
      const hit = engine.castRay(from.x, from.y, angle);
      const isRight = hit
        ? Math.hypot(hit.point.x - from.x - nearest * dx, hit.point.y - from.y - nearest * dy) < 1e-8 &&
          walls.some(
            ({ surface }, index) =>
              surface === hit.surface && Math.abs(distances[index] - hit.distance) < 1e-8,
          )
        : nearest === Infinity;
      if (!isRight) faults.push({ from, angle, nearest, found: hit?.distance });
    }
    expect(faults).toEqual([]);
  },
);

describe('castRay', () => {
  test('says what it met, where, and on which face', async () => {
    const engine = await start(hall(3));
    expect(engine.castRay(2.5, 1.5, 0)).toEqual({
      distance: 1.5,
      point: { x: 4, y: 1.5, z: 0.5 },
      cell: { x: 4, y: 1 },
      face: 'west',
      surface: 'block',
      normal: { x: -1, y: 0, z: 0 },
      u: 0.5,
      v: 0.5,
      thing: engine.cells.at(4, 1),
    });
    expect([90, 180, 270].map((angle) => engine.castRay(2.5, 1.5, angle)!.face)).toEqual([
      'north',
      'east',
      'south',
    ]);
  });

  test('from whole coordinates at multiples of 45° slips between no blocks', async () => {
    const engine = await start(['..#..', '.#.#.', '#...#', '.#.#.', '..#..']);
    for (const place of [2, 2.5, 3]) {
      for (let angle = -360; angle <= 360; angle += 45) {
        const from = place === 3 ? 3 - 1e-12 : place;
        expect(engine.castRay(from, from, angle)!.distance).toBeLessThanOrEqual(2);
      }
    }
  });

  test('gives null past its range or the edge of the map, and comes in from outside', async () => {
    const engine = await start([',,,,', ',,,#']);
    expect(engine.castRay(0.5, 0.5, 0)).toBeNull();
    expect(engine.castRay(0.5, 1.5, 0, { range: 2.4 })).toBeNull();
    expect(engine.castRay(0.5, 1.5, 0, { range: 2.5 })!.distance).toBe(2.5);
    expect(engine.castRay(-100, 1.5, 0)!.distance).toBe(103);
    expect(engine.castRay(-100, 1.5, 180)).toBeNull();
  });

  test('fired while touching a thin wall, hits that wall', async () => {
    const engine = await start(corridor('....'), {
      walls: [{ x: 2, y: 1, side: 'east', texture: 'bars', id: 'fence' }],
    });
    play(engine, 1, { forward: 1 });
    for (const [x, angle] of [
      [engine.camera.x, 0],
      [3 - 1e-12, 30],
      [3, 180],
      [3 + 1e-12, 150],
    ]) {
      expect(engine.castRay(x, 1.5, angle)!.thing.id).toBe('fence');
    }
  });

  test('with a height and a slope meets floors, ceilings and risers, and clears low walls', async () => {
    const engine = await start(corridor('..,k,3'), { legend: { k: { wall: 'brick', height: 0.4 } } });
    const met = (z: number, slope: number) => {
      const hit = engine.castRay(1.5, 1.5, 0, { z, slope });
      return hit && [hit.surface, hit.face, Number(hit.distance.toFixed(6))];
    };
    expect(met(0.5, -0.5)).toEqual(['floor', 'top', 1]);
    expect(met(0.5, 0.5)).toEqual(['ceiling', 'bottom', 1]);
    expect(met(0.3, 0)).toEqual(['block', 'west', 2.5]);
    expect(met(0.7, -0.1)).toEqual(['block', 'top', 3]);
    expect(met(0.5, 0)).toEqual(['floor', 'west', 4.5]);
    expect(met(0.5, 0.25)).toBeNull();
  });

  test('is stopped by what its filter names', async () => {
    const engine = await start(corridor('.....'), {
      walls: [
        { x: 1, y: 1, side: 'east', texture: 'glass', solid: false, id: 'mist' },
        { x: 2, y: 1, side: 'east', texture: 'glass', id: 'window' },
        { x: 3, y: 1, side: 'east', texture: 'wood', solid: false, id: 'curtain' },
      ],
    });
    const filters = ['walls', 'movement', 'sight'] as const;
    expect(filters.map((filter) => engine.castRay(1.5, 1.5, 0, { filter })!.thing.id)).toEqual([
      'mist',
      'window',
      'curtain',
    ]);
  });

  test('meets sprites only when asked, by the same filter, and never the one to ignore', async () => {
    const engine = await start(corridor('......'), {
      sprites: [
        { x: 2.5, y: 1.5, texture: 'glass', id: 'ghost' },
        { x: 3.5, y: 1.5, texture: 'wood', height: 0.3, id: 'stool' },
        { x: 4.5, y: 1.5, texture: 'glass', solid: true, id: 'case' },
        { x: 5.5, y: 1.5, texture: 'wood', id: 'cutout' },
        { x: 8.5, y: 1.5, texture: 'wood', id: 'outside' },
      ],
    });
    const met = (options: object) => engine.castRay(1.5, 1.5, 0, { sprites: true, ...options })!.thing.id;
    expect(met({ sprites: false })).toBeUndefined();
    expect([met({}), met({ filter: 'movement' }), met({ filter: 'sight' })]).toEqual([
      'ghost',
      'case',
      'cutout',
    ]);
    expect(met({ ignore: engine.sprites.get('ghost'), z: 0.2 })).toBe('stool');
    expect(engine.castRay(6.5, 1.5, 0, { sprites: true })!.surface).toBe('block');
  });
});

test.each([0, 1, 2])('canSee is true both ways just when no wall lies between (seed %d)', async (seed) => {
  const random = seeded(seed);
  const plan = randomPlan(random, { cells: '............#D' });
  const engine = await engineOf({ ...plan.level, textures: { ...plan.level.textures, bars: '#fff' } });
  const pairs = many(500, () => [freePlace(random, plan, 0), freePlace(random, plan, 0)]);
  const expected = pairs.map(([from, to]) => plan.segments.every((wall) => crossing(from, to, wall) > 1));
  expect(pairs.map(([from, to]) => engine.canSee(from, to))).toEqual(expected);
  expect(pairs.map(([from, to]) => engine.canSee(to, from))).toEqual(expected);
});

test('a low wall hides what crouches behind it, and a point sees itself', async () => {
  const engine = await start(corridor(',,k,'), { legend: { k: { wall: 'brick', height: 0.4 } } });
  const eye = { x: 1.5, y: 1.5 };
  expect([0.5, 0.25].map((z) => engine.canSee(eye, { x: 4.5, y: 1.5, z }))).toEqual([true, false]);
  expect(engine.canSee(eye, eye)).toBe(true);
});

test('lightAt gives the colour at a point, and floorAt the height', async () => {
  const engine = await start(corridor('.r2#.'), { ambient: 0, legend: { r: { light: '#ff0000' } } });
  engine.lights.add({ x: 5.5, y: 1.5 });
  expect(engine.lightAt(2.5, 1.5)).toEqual({ r: 1, g: 0, b: 0, brightness: 0.3 });
  expect([3.5, 5.5].map((x) => engine.lightAt(x, 1.5).brightness > 0.5)).toEqual([false, true]);
  expect([2.5, 3.5, 4.5, -7].map((x) => engine.floorAt(x, 1.5))).toEqual([0, 0.5, 1, 0]);
});
