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
  const saving = page.waitForEvent('download', { timeout: 0 });
  await page.getByText('Save the results').click({ timeout: 0 });
  const results = JSON.parse(readFileSync(await (await saving).path(), 'utf8'));
  expect(Object.keys(results.timings)).toEqual(['simd', 'wasm', 'js', 'baseline']);
  expect(Object.keys(results.passes)).toHaveLength(5);
  const pictures = await page.$$eval('.picture canvas', (all) =>
    all.map((canvas) => (canvas as HTMLCanvasElement).toDataURL()),
  );
  expect(pictures.map((picture) => picture === pictures[0])).toEqual([true, true, true, false]);

  await page.getByLabel('Scene').selectOption('street');
  await page.getByText('It cannot draw this scene.').waitFor();
});
