import { checkLevel, loadLevel } from 'tilecast';
import { expect, test } from 'vitest';
import { fromRoot } from '../../.config/shared.ts';

const load = (path) => loadLevel(fromRoot(`examples/${path}`));

test.each(['street/level.json', 'gallery/rooms.json'])('%s has no errors and no warnings', async (path) => {
  expect(await checkLevel(await load(path))).toEqual({ errors: [], warnings: [] });
});

test('the street has what the benchmarks say of it', async () => {
  const { sky, legend, walls, sprites, lights } = await load('street/level.json');
  expect(sky).toBeDefined();
  expect(Object.values(legend).some((tile) => tile.upper)).toBe(true);
  expect(walls.some((wall) => wall.texture === 'fence')).toBe(true);
  expect(sprites.length).toBeGreaterThanOrEqual(100);
  expect(lights.filter((light) => light.flicker || light.cycle || light.path)).toHaveLength(16);
});
