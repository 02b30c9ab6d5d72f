import { expect, test } from 'vitest';
import { screenshot, useBrowser } from '../support/browser';

const open = useBrowser();

test('the minimal example draws red walls under grey, answers to keys and switches to the map', async () => {
  const page = await open('/examples/minimal/');
  await page.waitForSelector('canvas:focus');
  const first = await screenshot(page);
  expect([first.width, first.height]).toEqual([800, 600]);
  expect(first.at(400, 5)).toEqual([80, 80, 80]);
  expect(first.at(400, 595)).toEqual([0, 0, 180]);
  const horizon = Array.from({ length: 790 }, (_, x) => first.at(x + 5, 300));
  expect(new Set(horizon.map(([red]) => red)).size).toBe(2);
  expect(horizon.every(([red, green, blue]) => red > 0 && green + blue === 0)).toBe(true);
  // 160 rays make columns five pixels wide.
  for (let x = 5; x < 795; x++) expect(first.at(x, 220)).toEqual(first.at(x - (x % 5), 220));

  // Walking on brings the triangle of blocks up past this row.
  await page.keyboard.down('KeyW');
  await expect.poll(async () => (await screenshot(page)).at(400, 100)[2]).toBe(0);
  await page.keyboard.up('KeyW');

  await page.keyboard.press('KeyM');
  const cell = async (x, y) => (await screenshot(page)).at(100 + 60 * x + 8, 60 * y + 8);
  await expect.poll(() => cell(0, 9)).toEqual([180, 0, 0]);
  expect(await cell(4, 2)).toEqual([180, 0, 0]);
  expect((await cell(7, 7))[0]).toBeLessThan(30);
});
