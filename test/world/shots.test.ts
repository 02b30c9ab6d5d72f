import { leaveMark, type LoadedLevel } from 'tilecast';
import { expect, test } from 'vitest';
import { corridor, hall, play, start, throughJson } from './support';

test('a hit has its normal and its place on the surface', async () => {
  const engine = await start(hall(3));
  expect(engine.castRay(1.5, 1.25, 0, { z: 0.7 })).toMatchObject({
    normal: { x: -1, y: 0, z: 0 },
    u: 0.25,
    v: 0.7,
  });
  expect(engine.castRay(2.5, 1.25, 180, { z: 0.7 })).toMatchObject({ u: expect.closeTo(0.75) });
  expect(engine.castRay(1.5, 1.25, 0, { z: 0.7, slope: -1 })).toMatchObject({
    normal: { x: 0, y: 0, z: 1 },
    u: expect.closeTo(0.2),
    v: 0.25,
  });
});

test('a ray passes the sprites that the game refuses, even on the very spot of one that it wants', async () => {
  const at = (x, id) => ({ x, y: 1.5, texture: 'wood', id });
  const engine = await start(corridor('.....'), {
    sprites: [at(2.5, 'medkit'), at(4, 'enemy'), at(4, 'smoke')],
  });
  const shoot = (sprites) => engine.castRay(1.5, 1.5, 0, { sprites })!;
  expect(shoot(({ id }) => id === 'enemy').thing.id).toBe('enemy');
  expect(shoot(() => false).surface).toBe('block');
  expect(shoot(true).thing.id).toBe('medkit');
});

const wall = (side, more = {}) => ({ walls: [{ x: 3, y: 2, side, texture: 'wood', id: 'door', ...more }] });
const cell = (tile) => ({ cells: [{ x: 3, y: 2, ...tile }] });
const SURFACES: Record<string, Partial<LoadedLevel>> = {
  block: cell({ wall: 'wood' }),
  step: cell({ floorHeight: 0.9 }),
  upper: cell({ ceilingHeight: 0.2, upper: 'wood' }),
  'thin wall': wall('west'),
  'inset thin wall': wall('east', { inset: 0.3 }),
  diagonal: wall('nw-se'),
  'thin door': wall('west', { door: {} }),
  'cell door': cell({ door: { texture: 'wood', axis: 'y' } }),
  poster: {
    ...cell({ wall: 'wood' }),
    decals: (['west', 'east'] as const).map((side) => ({ x: 3, y: 2, side, texture: 'brick' })),
  },
};

/** The colour at the middle of the view, and a little way above and to each side of it. */
function probe(engine) {
  engine.resize(101, 101);
  const { pixels } = engine.render();
  const isMark = (x, y) => pixels[4 * (y * 101 + x) + 1] > 180 && pixels[4 * (y * 101 + x)] === 0;
  return [isMark(50, 50), isMark(50, 35), isMark(35, 50), isMark(65, 50)];
}

test.for(Object.keys(SURFACES))('a mark shows where a ray hit a %s, from both sides', async (name) => {
  for (const [x, angle] of [
    [1.9, 0],
    [5.1, 180],
  ]) {
    const engine = await start(hall(5, 3), { ...SURFACES[name], player: { x, y: 2.3, angle } });
    probe(engine);
    leaveMark(engine, engine.pick(50, 50), '#0f0');
    expect(probe(engine), `from ${x}`).toEqual([true, false, false, false]);
  }
});

test.for([-30, 30])('a mark lies on the floor or ceiling that a ray hit at pitch %d', async (pitch) => {
  const engine = await start(hall(5, 3), { player: { x: 1.5, y: 2.3, pitch } });
  probe(engine);
  leaveMark(engine, engine.pick(50, 50), '#0f0');
  expect(probe(engine)).toEqual([true, false, false, false]);
});

for (const kind of ['slide', 'rise', 'double', 'swing'] as const) {
  const doors = {
    thin: wall('west', { door: { kind } }),
    cell: cell({ id: 'door', door: { texture: 'wood', axis: 'y', kind } }),
  };
  test.for(Object.keys(doors))(
    `a mark on a half open %s door of the kind ${kind} moves with it`,
    async (name) => {
      const engine = await start(hall(5, 3), { ...doors[name], player: { x: 1.9, y: 2.2 } });
      engine.door('door')!.open();
      play(engine, 0.15);
      probe(engine);
      expect(engine.pick(50, 50)!.surface).toBe('door');
      leaveMark(engine, engine.pick(50, 50), '#0f0');
      expect(probe(engine)).toEqual([true, false, false, false]);
      play(engine, 0.5);
      expect(probe(engine)[0]).toBe(false);
    },
  );
}

test('a large mark on a low block does not reach into the air above it', async () => {
  const engine = await start(hall(5, 3), cell({ wall: 'wood', height: 0.5 }));
  const { z, height } = leaveMark(engine, engine.castRay(1.5, 2.5, 0, { z: 0.45 }), '#0f0', {
    size: 0.8,
  })!.spec;
  expect(z! + height!).toBeCloseTo(0.5);
});

test('the oldest marks give way, on walls and floors alike, and a save keeps their order', async () => {
  const engine = await start(hall(5));
  const shoot = (index) =>
    leaveMark(engine, engine.castRay(1.5, 1.5, 5 * index, { slope: -(index % 2) }), '#0f0', { most: 3 });
  const marks = [0, 1, 2, 3].map(shoot);
  engine.restore(throughJson(engine.save()));
  marks.push(shoot(4));
  expect(marks.map((mark) => mark!.removed)).toEqual([true, true, false, false, false]);
});

test('a wide decal spans several cells of a wall', async () => {
  const engine = await start(hall(7, 3), {
    decals: [{ x: 2, y: 0, side: 'south', texture: '#0f0', width: 3.5, offset: 0 }],
  });
  const surfaces = [1.9, 2.1, 3.5, 5.4, 5.6].map((x) => {
    Object.assign(engine.camera, { x, y: 1.5, angle: 270 });
    return [engine.castRay(x, 2, 270, { filter: 'sight' })!.surface, probe(engine)[0]].join();
  });
  expect(surfaces).toEqual(['block,false', 'decal,true', 'decal,true', 'decal,true', 'block,false']);
});
