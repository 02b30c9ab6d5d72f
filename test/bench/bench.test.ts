import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { quantile, summarise } from '../../bench/measure';
import { makeScene } from '../../bench/scenes';
import { formatTable } from '../../bench/table';
import { rivalPainters } from '../../bench/workloads/frames';
import { useBrowser } from '../support/browser.ts';

const open = useBrowser();

test('a timing is the median and half the range between the quartiles', () => {
  expect(quantile([4, 1, 3, 2], 0.5)).toBe(2.5);
  expect(summarise([100, 9, 10, 11, 1])).toMatchObject({ median: 10, spread: 0.1 });
});

test('a table shows missed goals, and the change from a saved run', () => {
  const table = (value: number) => ({
    title: 'T',
    rows: { row: { speed: { value, unit: '×', atLeast: 7 } } },
  });
  expect(formatTable(table(6), table(8))).toContain('6× (goal ≥ 7) [-25%]');
  expect(formatTable(table(8))).not.toContain('goal');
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
