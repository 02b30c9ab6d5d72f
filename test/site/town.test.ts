import { checkLevel, createEngine, type Engine, loadLevel } from 'tilecast';
import { expect, test } from 'vitest';
import { fromRoot } from '../../.config/shared.ts';

const level = await loadLevel(fromRoot('examples/town/level.json'));

async function town(): Promise<Engine> {
  const engine = await createEngine({ width: 32, height: 18 });
  engine.load(level);
  return engine;
}

/** Steers the player through points, as with the keys, and gives the height of its feet at the last. */
function walk(engine: Engine, ...points: [number, number][]): number {
  const { camera } = engine;
  for (const [x, y] of points) {
    for (let steps = 0; Math.hypot(x - camera.x, y - camera.y) > 0.06; steps++) {
      if (steps > 600)
        throw new Error(`The player is held at ${camera.x}, ${camera.y} on the way to ${x}, ${y}.`);
      camera.angle = (Math.atan2(y - camera.y, x - camera.x) * 180) / Math.PI;
      engine.update(1 / 60, { forward: 1 });
    }
  }
  engine.update(0.5);
  return camera.z - 0.5;
}

function use(engine: Engine, seconds: number): void {
  engine.update(seconds, { use: true });
  engine.update(0.1);
}

test('the town has no errors and no warnings', async () => {
  expect(await checkLevel(level)).toEqual({ errors: [], warnings: [] });
});

test('the player goes in at the door, upstairs, over the bridge, down the ramp and under the bridge', async () => {
  const engine = await town();
  walk(engine, [3.5, 7.5], [3.5, 6.4]);
  use(engine, 1.5);
  expect(walk(engine, [3.5, 3.5], [2.5, 3.5], [2.5, 2.5], [5.5, 2.5], [6.5, 3.5], [6.5, 4.6])).toBeCloseTo(
    1.25,
  );
  expect(engine.canSee({ x: 2.5, y: 4.5, z: 1.75 }, { x: 2.5, y: 8.5, z: 1.75 })).toBe(true);
  use(engine, 1.5);
  expect([walk(engine, [6.5, 8.5]), engine.player.storey]).toEqual([expect.closeTo(1.25), 1]);
  expect(walk(engine, [6.5, 10.5], [2.5, 10.5], [1.5, 8], [6.5, 8])).toBeCloseTo(0);
});

test('the player rides the lift, climbs the pitched roof, jumps down and calls the lift back', async () => {
  const engine = await town();
  walk(engine, [13.5, 7.5], [13.5, 5.5]);
  use(engine, 3);
  expect(walk(engine, [12.5, 5.6], [7.5, 5.6], [6.5, 3.5])).toBeCloseTo(3.51);
  expect(walk(engine, [2.5, 3.5], [2.5, 7.5], [12.8, 7.5], [12.8, 6.5])).toBeCloseTo(0.05);
  use(engine, 3);
  expect(engine.floorAt(13.5, 5.5)).toBe(0);
});

test('an actor under the bridge finds its way to the upstairs room', async () => {
  const engine = await town();
  const actor = engine.sprites.add({ x: 7, y: 8, texture: 'docker' });
  expect(actor.walkTo({ x: 4.5, y: 4.5, storey: 1 }, { speed: 3 })).toBe(true);
  engine.update(12);
  expect(actor.spec).toMatchObject({ x: expect.closeTo(4.5), y: expect.closeTo(4.5), z: 0, storey: 1 });
});
