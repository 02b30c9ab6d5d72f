// What a visitor does with each example, and what must come of it.
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { screenshot } from '../support/browser.ts';

const PATIENCE = { timeout: 60_000 };

const says = (page: Page, text: RegExp) =>
  expect.poll(() => page.locator('output').textContent(), PATIENCE).toMatch(text);

const picture = async (page: Page) => (await screenshot(page)).data.toString('base64');

async function changesAfter(page: Page, act?: () => Promise<unknown>) {
  const before = await picture(page);
  await act?.();
  await expect.poll(async () => (await picture(page)) !== before, PATIENCE).toBe(true);
}

/** A place on the canvas, from shares of its width and height. */
async function at(page: Page, across, down) {
  const { width, height } = await page.locator('canvas').boundingBox();
  return { position: { x: width * across, y: height * down } };
}

export const TRIALS: Record<string, (page: Page) => Promise<unknown>> = {
  textured: (page) => says(page, /^640×360, simd: \d+\.\d\d ms a frame$/),
  street: (page) => says(page, /^1\d\d sprites, 16 lights/),
  walls: (page) => changesAfter(page, () => page.keyboard.down('KeyW')),
  sprites: (page) => changesAfter(page),
  async lights(page) {
    await says(page, /light here: 0\.\d\d/);
    await changesAfter(page);
  },
  async heights(page) {
    await says(page, /0\.50/);
    await page.keyboard.down('KeyW');
    await says(page, /1\.10/);
  },
  async storeys(page) {
    await says(page, /0\.50/);
    await page.keyboard.down('KeyW');
    await says(page, /1\.75/);
  },
  town: (page) => says(page, /^Storey 0$/),
  async torch(page) {
    await changesAfter(page, () => page.keyboard.press('KeyT'));
    await says(page, /torch is off/);
  },
  async exhibition(page) {
    // The link is noted, and not followed.
    await page.evaluate('HTMLAnchorElement.prototype.click = function () { window.followed = this.href }; 0');
    await page.keyboard.down('KeyW');
    await says(page, /^A still life/);
    await page.keyboard.press('KeyF');
    await expect.poll(() => page.evaluate('window.followed'), PATIENCE).toMatch(/Still_life$/);
  },
  async crawler(page) {
    await page.keyboard.press('KeyW');
    await says(page, /^Cell 2, 3$/);
    await page.keyboard.down('KeyW');
    await says(page, /^Cell 5, 3$/);
    await page.keyboard.up('KeyW');
    await page.keyboard.down('KeyA');
    await says(page, /^Cell 5, 1$/);
  },
  headless: (page) => says(page, /arrived after \d\.\d\d seconds/),
  async doors(page) {
    await page.keyboard.down('KeyW');
    await expect
      .poll(
        async () => {
          const text = await page.locator('output').textContent();
          if (!text) await page.keyboard.press('KeyF');
          return text;
        },
        { ...PATIENCE, interval: 1000 },
      )
      .toMatch(/door is open|the key/);
  },
  async terminal(page) {
    await page.keyboard.press('KeyF');
    await page.getByRole('button', { name: 'light #4f8' }).click();
    await page.getByRole('log').getByText('Done.').waitFor();
    const redOverGreen = async () => {
      const { at: colorAt, width } = await screenshot(page);
      const [red, green] = colorAt(width * 0.1, 10);
      return red / green;
    };
    await expect.poll(redOverGreen, PATIENCE).toBeLessThan(1);
  },
  live: (page) => changesAfter(page),
  depth: (page) => says(page, /middle: (\d+\.\d\d|Infinity)/),
  async picking(page) {
    const place = await at(page, 0.4, 0.6);
    await page.locator('canvas').hover(place);
    await says(page, /^floor at/);
    await page.locator('canvas').click(place);
    await page.locator('canvas').hover(await at(page, 0.41, 0.6));
    await says(page, /^block at/);
  },
  async shooter(page) {
    await page.keyboard.down('Space');
    await says(page, /Kills 1/);
  },
  async paths(page) {
    await page.locator('canvas').click(await at(page, 0.5, 0.8));
    await says(page, /cat has arrived/);
  },
  async saves(page) {
    await page.keyboard.press('KeyL');
    await says(page, /Nothing/);
    const saved = await picture(page);
    await page.keyboard.press('KeyK');
    await changesAfter(page, () => page.keyboard.down('ArrowLeft'));
    await page.keyboard.up('ArrowLeft');
    await page.keyboard.press('KeyL');
    await expect.poll(async () => (await picture(page)) === saved, PATIENCE).toBe(true);
  },
  grid: (page) => says(page, /^Read as: grid/),
  async worker(page) {
    await says(page, /A worker draws this, with the simd back end/);
    await changesAfter(page, () => page.keyboard.down('ArrowLeft'));
  },
};
