// The game in Chromium. Time is stepped by hand, so that a slow machine plays the same game.
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.ts';
import { gamepadOn, keyboardOn, takeOverClock, touchOn } from './devices.ts';
import { walkthrough } from './walkthrough.ts';

const open = useBrowser();
const DESKTOP = { viewport: { width: 640, height: 400 } };
const phone = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });
const [UPRIGHT, SIDEWAYS] = [phone(320, 568), phone(568, 320)];
const PHONES = [
  ['held upright', UPRIGHT],
  ['held sideways', SIDEWAYS],
];

async function openGame(options = DESKTOP) {
  const page = await open('/examples/game/', options);
  await takeOverClock(page);
  return page;
}

async function reloadAndContinue(page: Page, press = 'click') {
  await page.reload();
  await takeOverClock(page);
  await page.getByRole('button', { name: 'Continue' })[press]();
  await page.evaluate('view.step(0.02)');
}

/** Stands the player somewhere, for a test that has no need to walk there. */
const standAt = (page: Page, place) =>
  page.evaluate(`view.engine.player.set(${JSON.stringify({ storey: 0, ...place })}); view.step(0.1)`);
const AT_THE_NOTES = { x: 16, y: 6.5, angle: 0 };
const AT_THE_FUSE_BOX = { x: 25.5, y: 5.9, angle: 270 };
const AT_THE_TERMINAL = { x: 23, y: 21.5, storey: 1, angle: 180 };

const isOn = (page: Page, light) => page.evaluate(`view.engine.lights.get('${light}').spec.on ?? true`);
const stateOf = (page: Page) => page.locator('.stage').getAttribute('data-state');

test.each([
  ['keyboard and mouse', DESKTOP, keyboardOn],
  ['a gamepad', DESKTOP, gamepadOn],
  ['touch, on a phone held upright', UPRIGHT, touchOn],
  ['touch, on a phone held sideways', SIDEWAYS, touchOn],
])('the game can be played to its end by %s', { timeout: 300_000 }, async (_, options, device) => {
  const page = await openGame(options);
  const player = walkthrough(await device(page));
  for (const chapter of player.chapters) await chapter();
  expect(await page.getByRole('heading').innerText()).toBe('CASE CLOSED');
  expect(await page.getByRole('link', { name: 'Make your own game' }).getAttribute('href')).toMatch(
    /\/examples\/#start$/,
  );
});

test('being seen loses the game, and trying again or reloading goes on from the last refuge', async () => {
  const page = await openGame();
  const hands = await keyboardOn(page);
  const player = walkthrough(hands);
  const inTheLane = { x: 16.5, y: 16.2, outcome: undefined };
  await page.evaluate(`view.engine.player.items.add('key')`);
  await standAt(page, { x: 16.5, y: 16 });
  await player.standInTheLight();
  expect(await page.getByRole('heading').innerText()).toBe('CAUGHT');

  await hands.use();
  expect(await stateOf(page)).toBe('caught');
  await hands.wait(1);
  await page.keyboard.press('Enter');
  await hands.wait(0.1);
  expect(await hands.look()).toMatchObject(inTheLane);

  await player.standInTheLight();
  await reloadAndContinue(page);
  expect(await hands.look()).toMatchObject(inTheLane);
  expect(await page.getByRole('img', { name: 'key' }).isVisible()).toBe(true);
});

test('a reload at the terminal keeps the place, the password, the login and the lights', async () => {
  const page = await openGame();
  const hands = await keyboardOn(page);
  await page.evaluate(`view.engine.use(view.engine.sprites.get('cat'))`);
  await standAt(page, AT_THE_TERMINAL);
  await hands.use();
  for (const line of ['login biscuit', 'lights off']) await hands.enter(line);
  const { x, y, z, angle } = await hands.look();

  await reloadAndContinue(page);
  expect(await hands.look()).toMatchObject({ x, y, z, angle });
  expect(await isOn(page, 'hall-lamps')).toBe(false);
  await hands.use();
  expect(await page.getByRole('button', { name: 'login biscuit' }).isVisible()).toBe(true);
  await hands.enter('open vault');
  expect(await page.evaluate(`view.engine.door('vault').locked`)).toBe(false);
});

test('a reload halfway up the fire escape goes on from that stair, with the torch still lit', async () => {
  const page = await openGame();
  const hands = await keyboardOn(page);
  await standAt(page, { x: 19.5, y: 14.5, angle: 270 });
  await page.keyboard.press('KeyT');
  await hands.forward(1.9);
  await hands.wait(0.5);
  const { y, z } = await hands.look();
  expect(z).toBeGreaterThan(2);
  await reloadAndContinue(page);
  expect(await hands.look()).toMatchObject({ y: expect.closeTo(y), z: expect.closeTo(z) });
  expect(await isOn(page, 'torch')).toBe(true);
});

test('Enter resumes from a pause or from the title, and does not also use what is ahead', async () => {
  const page = await openGame();
  const hands = await keyboardOn(page);
  await standAt(page, AT_THE_FUSE_BOX);
  await hands.use();
  await page.keyboard.press('KeyP');
  for (const from of ['paused', 'title']) {
    expect(await stateOf(page)).toBe(from);
    await page.keyboard.down('Enter');
    await hands.wait(0.2);
    await page.keyboard.up('Enter');
    expect([await stateOf(page), await isOn(page, 'floodlights')]).toEqual(['playing', false]);
    await page.reload();
    await takeOverClock(page);
  }
});

test('a paused tab does not write over the progress of another', async () => {
  const first = await openGame();
  await keyboardOn(first);
  await first.keyboard.press('KeyP');
  const second = await first.context().newPage();
  await second.goto(first.url());
  await reloadAndContinue(second);
  await standAt(second, AT_THE_NOTES);
  await second.evaluate('view.engine.use(); view.step(0.1)');
  await reloadAndContinue(first);
  expect(await first.locator('.goal').innerText()).toMatch(/lane key/);
});

test.each(PHONES)('on a phone %s, Pause stays paused, and erasing asks first', async (_, options) => {
  const page = await openGame(options);
  expect(await page.getByRole('button', { name: 'Torch' }).isVisible()).toBe(false);
  const hands = await touchOn(page);
  const tap = (name) => page.getByRole('button', { name }).tap();
  await standAt(page, AT_THE_NOTES);
  await hands.use();

  const { x, y } = await page.getByRole('button', { name: 'Pause' }).boundingBox();
  for (let taps = 0; taps < 2; taps++) await page.touchscreen.tap(x + 20, y + 20);
  await hands.wait(0.5);
  expect(await page.getByRole('heading').innerText()).toBe('PAUSED');
  expect(await page.locator('.paused').innerText()).toMatch(/Walk\s+Left thumb/);

  await tap('Start over');
  await tap('Keep it');
  await reloadAndContinue(page, 'tap');
  expect((await hands.look()).goal).toMatch(/lane key/);

  await tap('Pause');
  await tap('Start over');
  await tap('Erase it');
  await hands.wait(0.1);
  expect((await hands.look()).goal).toMatch(/case notes/);
});

test.each(PHONES)('on a phone %s, speech covers neither the marker nor the prompt', async (_, options) => {
  const page = await openGame(options);
  const hands = await touchOn(page);
  await standAt(page, AT_THE_NOTES);
  await hands.use();
  const [speech, marker, prompt] = await Promise.all(
    ['.speech', '.marker', '.prompt'].map((part) =>
      page.locator(part).evaluate((it) => it.getBoundingClientRect().toJSON()),
    ),
  );
  expect(await page.locator('.speech').textContent()).toMatch(/second ledger/);
  expect(marker.top + 10 < speech.top || marker.top - 10 > speech.bottom).toBe(true);
  expect(prompt.bottom <= speech.top || prompt.top >= speech.bottom).toBe(true);
});

test('the marker lies on the office door, and says so when the goal is behind a wall', async () => {
  const page = await openGame();
  const hands = await keyboardOn(page);
  await standAt(page, { x: 9, y: 5.5, angle: 45 });
  const { x, y } = await page.locator('.marker').evaluate((it) => it.getBoundingClientRect().toJSON());
  const marked = `view.toFrame({ clientX: ${x}, clientY: ${y} })`;
  expect(await page.evaluate(`view.engine.pick(${marked}.x, ${marked}.y).thing.spec.label`)).toBe(
    'your office',
  );
  expect(await page.getByText('out of sight').isVisible()).toBe(false);

  await standAt(page, { x: 17, y: 16, angle: 270 });
  await hands.wait(0.1);
  expect(await page.getByText('out of sight').isVisible()).toBe(true);
});

test('the controls stay on show until the first goal is met, and the pause screen lists them', async () => {
  const page = await openGame();
  const hands = await keyboardOn(page);
  const shown = () => page.locator('.controls:visible').allInnerTexts();
  await hands.wait(25);
  expect(await shown()).toEqual([expect.stringMatching(/Torch\s+T/)]);
  await standAt(page, AT_THE_NOTES);
  await hands.use();
  expect(await shown()).toEqual([]);
  await page.keyboard.press('KeyP');
  expect(await shown()).toEqual([expect.stringMatching(/Torch\s+T/)]);
});

test('the street has its looping sounds once the game begins, and walking makes footsteps', async () => {
  const page = await openGame();
  await page.evaluate(`
    window.heard = { loops: 0, others: 0 };
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...given) {
      heard[this.loop ? 'loops' : 'others']++;
      start.apply(this, given);
    };
  `);
  const hands = await keyboardOn(page);
  async function pace() {
    await standAt(page, { x: 8.5, y: 11.5, angle: 90 });
    await hands.forward(1);
    const { loops, others } = await page.evaluate('heard');
    return loops >= 3 && others > 0;
  }
  await expect.poll(pace, { timeout: 60_000 }).toBe(true);
});

test('a level that fails to load is reported, with a way to try again', async () => {
  const page = await open('/examples/game/', { ...DESKTOP, expected: /level\.json|404/ });
  await page.route('**/level.json', (route) => route.fulfill({ status: 404 }));
  await page.reload();
  expect(await page.getByRole('alert').innerText()).toMatch(/could not start.*level\.json/s);
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Try again' }).click();
  await page.getByRole('button', { name: 'Play' }).waitFor();
});

test('the mouse looks around, pausing stops the world, and Esc resumes after a click on the menu', async () => {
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

  await page.getByRole('button', { name: 'Mute' }).click();
  await page.keyboard.press('Escape');
  expect(await stateOf(page)).toBe('playing');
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
  await standAt(page, AT_THE_TERMINAL);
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
    // A game in play would save itself as the page goes.
    await page.reload();
    await page.evaluate((save) => localStorage.setItem('tilecast-second-ledger', save), text);
    await page.reload();
    await takeOverClock(page);
    await page.locator('.title [data-action=play]').click();
    await page.evaluate('view.step(0.1)');
    expect(await page.locator('.goal').innerText()).toMatch(/case notes/);
  }
  expect(await page.locator('.speech').textContent()).toMatch(/starts over/);
});
