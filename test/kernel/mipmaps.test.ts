import type { LoadedLevel } from 'tilecast';
import { expect, test } from 'vitest';
import { levelOf, paint, snapshot, start } from '../render/support';

const checks = (side: number) =>
  paint(...Array.from({ length: side }, (_, y) => (y % 2 ? 'rb' : 'br').repeat(side / 2)));

/** Red and blue checks, seen from so far that they must blend. */
const PURPLE = '#800080';

const hall = (fields: Partial<LoadedLevel>) =>
  start(levelOf(['........#'], { images: { checks: checks(64) }, ...fields }), { mipmaps: true });

test.each<[string, Partial<LoadedLevel>, string]>([
  ['that nothing showed', {}, 'checks'],
  ['that was only the sky', { sky: 'checks' }, 'checks'],
  ['that was only a layer', { textures: { pile: { layers: ['checks'] } } }, 'checks'],
  ['that is a frame of another', { textures: { film: { frames: ['checks', 'checks'] } } }, 'film'],
])('a texture %s has mipmaps once a wall shows it', async (_, fields, wall) => {
  const engine = await hall(fields);
  engine.cells.at(8, 0).set({ wall });
  expect(snapshot(engine).color(50, 50)).toBe(PURPLE);
});

test('a texture that a wall shows has mipmaps of its new pixels', async () => {
  const engine = await hall({ textures: { sign: '#fff' }, legend: { '#': { wall: 'sign' } } });
  engine.textures.set('sign', checks(64));
  expect(snapshot(engine).color(50, 50)).toBe(PURPLE);
});

test('a sky takes no memory for mipmaps', async () => {
  const level = levelOf([','], { images: { night: checks(1024) }, sky: 'night' });
  const [plain, calm] = [await start(level), await start(level, { mipmaps: true })];
  expect(calm.memoryBytes).toBe(plain.memoryBytes);
});
