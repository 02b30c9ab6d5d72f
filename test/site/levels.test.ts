import { checkLevel, createEngine, loadLevel } from 'tilecast';
import { expect, test } from 'vitest';
import { fromRoot } from '../../.config/shared.ts';

const load = (path) => loadLevel(fromRoot(`examples/${path}`));

test.each(['shooter/depot.json', 'shooter/vault.json', 'street/level.json', 'rooms/level.json'])(
  '%s has no errors and no warnings',
  async (path) => {
    expect(await checkLevel(await load(path))).toEqual({ errors: [], warnings: [] });
  },
);

test('the street has what the benchmarks say of it', async () => {
  const { sky, legend, walls, sprites, lights } = await load('street/level.json');
  expect(sky).toBeDefined();
  expect(Object.values(legend).some((tile) => tile.upper)).toBe(true);
  expect(walls.some((wall) => wall.texture === 'fence')).toBe(true);
  expect(sprites.length).toBeGreaterThanOrEqual(100);
  expect(lights.filter((light) => light.flicker || light.cycle || light.path)).toHaveLength(16);
});

test("no tower shows from inside the street's hall", async () => {
  const engine = await createEngine();
  engine.load(await load('street/level.json'));
  const seen = new Set();
  for (let angle = 0; angle < 360; angle += 5) {
    const hit = engine.castRay(16.5, 6.5, angle, { z: 2 });
    seen.add(hit.thing.spec.wall ?? hit.thing.spec.upper);
  }
  expect([...seen]).toEqual(['panelling']);
});
