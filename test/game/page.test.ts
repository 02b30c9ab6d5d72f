// The game in Chromium. Time is stepped by hand, so that a slow machine plays the same game.
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.ts';
import { gamepadOn, keyboardOn, takeOverClock, touchOn } from './devices.ts';
import { walkthrough } from './walkthrough.ts';

const open = useBrowser();
const DESKTOP = { viewport: { width: 640, height: 400 } };
const PHONE = { viewport: { width: 640, height: 360 }, hasTouch: true, isMobile: true };

async function openGame(options = DESKTOP) {
  const page = await open('/examples/game/', options);
  await takeOverClock(page);
  return page;
}

const stateOf = (page: Page) => page.locator('.stage').getAttribute('data-state');

test.each([
  ['keyboard and mouse', DESKTOP, keyboardOn],
  ['a gamepad', DESKTOP, gamepadOn],
  ['touch', PHONE, touchOn],
])('the game can be played to its end by %s alone', { timeout: 300_000 }, async (_, options, device) => {
  const page = await openGame(options);
  const player = walkthrough(await device(page));
  for (const chapter of player.chapters) await chapter();
  expect(await page.locator('.ending h2').innerText()).toBe('CASE CLOSED');
  expect(await page.getByRole('button', { name: 'Play again' }).isVisible()).toBe(true);
});

test('being seen loses the game; trying again, or coming back another day, resumes from the save', async () => {
  const page = await openGame();
  const hands = await keyboardOn(page);
  const player = walkthrough(hands);
  await player.fetchKey();
  expect(await page.getByRole('img', { name: 'key' }).isVisible()).toBe(true);
  await player.enterLane();
  await player.standInTheLight();
  expect(await page.locator('.ending h2').innerText()).toBe('CAUGHT');

  const atTheGate = {
    x: expect.closeTo(10.8, 0),
    y: expect.closeTo(16.5, 0),
    goal: expect.stringMatching(/lights/),
  };
  await hands.use();
  expect(await stateOf(page)).toBe('caught');
  await hands.wait(1);
  await page.keyboard.press('Enter');
  await hands.wait(0.1);
  expect(await stateOf(page)).toBe('playing');
  expect(await hands.look()).toMatchObject(atTheGate);

  await page.reload();
  await takeOverClock(page);
  await page.getByRole('button', { name: 'Continue' }).click();
  expect(await hands.look()).toMatchObject(atTheGate);

  await page.keyboard.press('KeyP');
  await page.getByRole('button', { name: 'Start over' }).click();
  await hands.wait(0.1);
  expect(await page.locator('.goal').innerText()).toMatch(/case notes/);
  expect(await page.getByRole('img', { name: 'key' }).isVisible()).toBe(false);
});

test('the mouse looks around, and pausing stops the world', async () => {
  const page = await openGame();
  const hands = await keyboardOn(page);
  const start = await hands.look();
  await page.mouse.down();
  await page.mouse.move(400, 200, { steps: 4 });
  await page.mouse.up();
  await hands.wait(0.1);
  expect((await hands.look()).angle).toBeGreaterThan(start.angle + 10);

  await page.keyboard.press('Escape');
  const paused = await hands.look();
  await hands.forward(5);
  expect([await stateOf(page), await hands.look()]).toEqual(['paused', paused]);
});

test('a click uses what is ahead, but not the click that takes the pointer back after the terminal', async () => {
  const page = await openGame();
  const hands = await keyboardOn(page);
  const panel = page.locator('.tilecast-terminal');
  async function click() {
    await page.mouse.down();
    await page.mouse.up();
    await hands.wait(0.1);
  }
  await page.waitForFunction(`view.input.bindings.use.includes('Mouse0')`);
  await page.evaluate('view.engine.player.set({ x: 23, y: 21.5, angle: 180 })');
  await click();
  expect(await panel.count()).toBe(1);
  await page.waitForFunction(`!view.input.bindings.use.includes('Mouse0')`);
  await hands.enter('exit');
  await click();
  expect([await panel.count(), await stateOf(page)]).toEqual([0, 'playing']);
});

test('a save that is cut short, or is of another level, starts a new game', async () => {
  const page = await openGame();
  for (const text of ['{"wor', '{"world":{"version":1},"guards":[]}']) {
    await page.evaluate((save) => localStorage.setItem('tilecast-second-ledger', save), text);
    await page.reload();
    await takeOverClock(page);
    await page.locator('.title [data-action=play]').click();
    await page.evaluate('view.step(0.1)');
    expect(await page.locator('.goal').innerText()).toMatch(/case notes/);
  }
  expect(await page.locator('.speech').textContent()).toMatch(/starts over/);
});
