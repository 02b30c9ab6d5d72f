import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { quantile, summarise } from '../../bench/measure';
import { makeScene } from '../../bench/scenes';
import { formatFigure } from '../../bench/table';
import { rivalPainters } from '../../bench/workloads/frames';
import { useBrowser } from '../support/browser.ts';

const open = useBrowser();

test('a timing is the median and half the range between the quartiles', () => {
  expect(quantile([4, 1, 3, 2], 0.5)).toBe(2.5);
  expect(summarise([100, 9, 10, 11, 1])).toMatchObject({ median: 10, spread: 0.1 });
});

test('a figure shows its goal, whether it is met, and its speed against another commit', () => {
  expect(formatFigure({ value: 6, unit: '×', atLeast: 7 })).toBe('6.00× (≥ 7 ✗)');
  expect(formatFigure({ value: 8.126, unit: 'ms', speedUp: 1.5, atMost: 10 })).toBe(
    '8.13 ms [1.50×] (≤ 10 ✓)',
  );
});

test('a time too short for any clock reads as 0', () => {
  expect(formatFigure({ value: 4.85e-13, unit: 'ms' })).toBe('0 ms');
});

test('the baseline and the engine draw the same view of the rooms', async () => {
  const scene = await makeScene('rooms', { seed: 1, site: '' });
  const { simd, baseline } = await rivalPainters(scene, { width: 160, height: 90 });
  // The baseline leaves north and south faces as bright as the others, so compare hues.
  const redness = (pixels: Uint8ClampedArray, at: number) =>
    pixels[at] / (pixels[at] + pixels[at + 1] + pixels[at + 2]);
  let alike = 0;
  for (let pose = 0; pose < 20; pose++) {
    const [ours, theirs] = [simd.draw(pose), baseline.draw(pose)];
    for (let at = 0; at < ours.length; at += 4)
      alike += +(Math.abs(redness(ours, at) - redness(theirs, at)) < 0.015);
  }
  expect(alike / (20 * 160 * 90)).toBeGreaterThan(0.95);
});

test('the lab times four rivals, saves JSON, and says when the baseline cannot draw a scene', async () => {
  const page = await open('/examples/lab/');
  await page.getByRole('button', { name: 'Run' }).click();
  const saving = page.waitForEvent('download', { timeout: 0 });
  await page.getByText('Save the results').click({ timeout: 0 });
  const results = JSON.parse(readFileSync(await (await saving).path(), 'utf8'));
  expect(Object.keys(results.timings)).toEqual(['simd', 'wasm', 'js', 'baseline']);
  expect(Object.keys(results.passes)).toHaveLength(4);
  const pictures = await page.$$eval('.picture canvas', (all) =>
    all.map((canvas) => (canvas as HTMLCanvasElement).toDataURL()),
  );
  expect(pictures.map((picture) => picture === pictures[0])).toEqual([true, true, true, false]);

  expect(await page.locator('.u-legend').innerText()).toContain('Scalar WebAssembly');

  await page.getByLabel('Scene').selectOption('street');
  await page.getByRole('button', { name: 'Run' }).click();
  await page.getByText('It cannot draw this scene.').waitFor();
});

test('the lab waits to be started, can be stopped, and keeps its choices in its address', async () => {
  const page = await open('/examples/lab/?scene=town&size=nonsense&seed=7');
  const choices = () =>
    Promise.all(['Scene', 'Resolution', 'Seed'].map((name) => page.getByLabel(name).inputValue()));
  expect(await choices()).toEqual(['town', '360p', '7']);
  await page.getByLabel('Scene').selectOption('maze, 24×24');
  await page.getByLabel('Resolution').selectOption('720p');
  await page.reload();
  expect(await choices()).toEqual(['maze, 24×24', '720p', '7']);
  expect(await page.getByLabel('Progress').isVisible()).toBe(false);

  await page.getByRole('button', { name: 'Run' }).click();
  await page.getByRole('button', { name: 'Stop' }).click();
  await page.getByRole('button', { name: 'Run' }).waitFor();
  expect(await page.locator('.time').count()).toBe(0);
  expect(await page.getByRole('alert').innerText()).toBe('');
});
