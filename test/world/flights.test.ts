import { expect, test } from 'vitest';
import { corridor, frameOf, hall, listen, play, seeded, start, STEP, throughJson } from './support';

const spark = { texture: '#ff0', width: 0.1, height: 0.1, z: 0.5 };

function collisions(engine) {
  const heard = [];
  engine.on('collide', (event) => heard.push(event));
  return heard;
}

test('a thrown sprite follows a parabola, lands once and lies still', async () => {
  const engine = await start(hall(20, 3, ','));
  const heard = collisions(engine);
  const ball = engine.sprites.add({ ...spark, x: 2, y: 2.5, velocity: { x: 4, z: 3 }, gravity: 10 });
  play(engine, 0.5);
  expect(ball.x).toBeCloseTo(4);
  expect(ball.spec.z).toBeCloseTo(0.5 + 3 * 0.5 - 5 * 0.5 ** 2);
  expect(ball.spec.velocity!.z).toBeCloseTo(-2);
  play(engine, 2);
  expect(heard).toHaveLength(1);
  expect([heard[0].thing === ball, heard[0].hit.normal]).toEqual([true, { x: 0, y: 0, z: 1 }]);
  expect(ball.x).toBeCloseTo(2 + (4 * (3 + Math.sqrt(19))) / 10, 2);
  expect(ball.spec.z).toBeCloseTo(0);
});

test.for([1, 50, 5000])('a sprite at %d units a second does not pass a thin wall', async (speed) => {
  const engine = await start(corridor('......'), { walls: [{ x: 4, y: 1, side: 'west', texture: 'bars' }] });
  const heard = collisions(engine);
  const shot = engine.sprites.add({ ...spark, x: 2.1, y: 1.5, velocity: { x: speed } });
  play(engine, 3);
  expect(heard.map(({ hit }) => [hit.surface, hit.point.x])).toEqual([['wall', expect.closeTo(4)]]);
  expect(heard[0].velocity).toEqual({ x: speed, y: 0, z: 0 });
  expect(shot.x).toBeLessThan(4);
});

test('a projectile keeps its height over a pit', async () => {
  const engine = await start(corridor('..vv.'), { legend: { v: { floor: '#111', floorHeight: -2 } } });
  const heard = collisions(engine);
  const shot = engine.sprites.add({ ...spark, x: 2, y: 1.5, velocity: { x: 2 } });
  play(engine, 1);
  expect(shot.spec.z).toBeCloseTo(2.5);
  shot.set({ tint: 'red' });
  play(engine, 2);
  expect(heard[0].hit.point).toEqual({ x: expect.closeTo(6), y: 1.5, z: expect.closeTo(0.5) });
});

test('a projectile leaves its shooter, and hits an actor that runs at it', async () => {
  const random = seeded(1);
  for (let round = 0; round < 20; round++) {
    const engine = await start(hall(12, 3));
    const heard = collisions(engine);
    engine.sprites.add({ x: 3, y: 2.5, texture: 'wood', solid: true });
    engine.sprites.add({ x: 4, y: 2.5, texture: 'wood', pickup: 'medkit' });
    const runner = engine.sprites.add({ x: 9 + random(), y: 2.5, texture: 'wood', radius: 0.2 });
    runner.walkTo({ x: 4, y: 2.5 }, { speed: 6 });
    engine.sprites.add({ ...spark, x: 3, y: 2.5, velocity: { x: 3 + 9 * random() } });
    play(engine, 1);
    expect(heard.map(({ hit }) => hit.thing === runner)).toEqual([true]);
  }
});

test('only a sprite with hitsPlayer is stopped by the player', async () => {
  const engine = await start(corridor('....'));
  const heard = collisions(engine);
  for (const hitsPlayer of [false, true]) {
    engine.sprites.add({ ...spark, x: 4, y: 1.5, velocity: { x: -8 }, hitsPlayer });
  }
  play(engine, 1);
  expect(heard.map(({ hit }) => [hit.surface, hit.point.x])).toEqual([
    ['player', expect.closeTo(1.75)],
    ['block', expect.closeTo(1)],
  ]);
});

test('a sprite goes when its lifetime is over, whatever else is set meanwhile', async () => {
  const engine = await start(hall(3));
  const smoke = engine.sprites.add({ ...spark, x: 2, y: 2, lifetime: 1 });
  play(engine, 0.5);
  smoke.set({ opacity: 0.5 });
  play(engine, 0.5 - STEP);
  expect(smoke.removed).toBe(false);
  play(engine, STEP);
  expect(smoke.removed).toBe(true);
});

test('a save in mid-flight has the same future, in another engine and at another frame rate', async () => {
  const random = seeded(2);
  const map = ['########', '#..12..#', '#..31..#', '#......#', '########'];
  const sprites = Array.from({ length: 60 }, () => ({
    ...spark,
    x: 1.2 + random(),
    y: 1.2 + 2 * random(),
    velocity: { x: 6 * random(), y: 2 * random() - 1, z: 3 * random() },
    gravity: 6,
    lifetime: 3 * random(),
  }));
  const [one, other] = [await start(map, { sprites }), await start(map, { sprites })];
  play(one, 0.4);
  other.restore(throughJson(one.save()));
  const heard = [listen(one, 'collide'), listen(other, 'collide')];
  play(one, 1);
  play(other, 1, {}, 144);
  expect(heard[0].length).toBeGreaterThan(20);
  expect(heard[1]).toEqual(heard[0]);
  expect([...other.sprites].map(({ spec }) => spec)).toEqual([...one.sprites].map(({ spec }) => spec));
  expect(frameOf(other)).toBe(frameOf(one));
});
