import { expect, test } from 'vitest';
import { screenshot } from '../support/browser';
import { GREEN, hold, RED, step, usePages } from './support';

const { mounted } = usePages();

/** East of the player is a door, with a red wall behind it. North is a switch, and south a terminal. */
const office = (door = {}) => ({
  version: 1,
  legend: {
    '#': { wall: '#c80000' },
    '.': { floor: '#0000c8' },
    D: { id: 'gate', door: { texture: '#00a000', ...door } },
    S: { wall: '#ffffff', switch: { targets: ['lamp'] } },
    T: { wall: '#808080', terminal: { greeting: '<b>Gate</b> control' } },
  },
  map: ['#S####', '#.D..#', '#T####'],
  player: { x: 1.5, y: 1.5 },
});

const middle = async (page) => (await screenshot(page)).at(160, 100);

async function useFacing(page, angle) {
  await page.focus('canvas');
  await page.evaluate((heading) => (camera.angle = heading), angle);
  await hold(page, 'KeyF', 0.05);
}

async function atTerminal(options = {}) {
  const page = await mounted({ level: office({ locked: true }), loop: false, features: ['saves'] }, options);
  await page.evaluate(() => {
    const unlock = { suggest: ['gate'], run: ([id]) => (engine.door(id).unlock(), 'Unlocked.') };
    window.terminals = attachTerminals(view, { commands: { unlock } });
  });
  await useFacing(page, 90);
  return page;
}

test('a door bars the way until it is used', async () => {
  const page = await mounted({ level: office(), loop: false });
  await page.focus('canvas');
  expect((await hold(page, 'KeyW', 1)).x).toBeLessThan(2.5);
  expect(await middle(page)).toEqual(GREEN);
  await useFacing(page, 0);
  await step(page, 1.2);
  expect(await middle(page)).toEqual(RED);
  expect((await hold(page, 'KeyW', 1)).x).toBeGreaterThan(3);
});

test('a switch turns the light on and off', async () => {
  const lights = [{ id: 'lamp', x: 1.5, y: 1.5, on: false }];
  const page = await mounted({ level: { ...office(), ambient: 0.1, lights }, loop: false });
  await useFacing(page, 270);
  expect((await middle(page))[0]).toBeGreaterThan(120);
  await useFacing(page, 270);
  expect((await middle(page))[0]).toBeLessThan(30);
});

test('a command typed at a terminal unlocks a door, and Esc returns to the game', async () => {
  const page = await atTerminal();
  const standing = await step(page);
  await page.keyboard.type('unlock gate\nwasd');
  expect(await step(page)).toEqual(standing);
  expect(await page.getByRole('log').textContent()).toBe('<b>Gate</b> control\n> unlock gate\nUnlocked.');
  await page.keyboard.press('ArrowUp');
  expect(await page.inputValue('input')).toBe('unlock gate');
  await page.keyboard.press('ArrowDown');
  expect(await page.inputValue('input')).toBe('wasd');
  await page.keyboard.press('Escape');
  expect(await page.locator('input').count()).toBe(0);
  await page.waitForSelector('canvas:focus');
  await useFacing(page, 0);
  await step(page, 1.2);
  expect(await middle(page)).toEqual(RED);
});

test('what is typed shows on the wall, and on no other wall', async () => {
  const page = await atTerminal();
  const ink = () =>
    page.evaluate(() => {
      const { pixels } = engine.render({ camera: { y: 1.1 } });
      return pixels.filter((value, index) => index % 4 === 1 && value > 100).length;
    });
  const before = await ink();
  expect(before).toBeGreaterThan(0);
  await page.keyboard.type('#'.repeat(40));
  expect(await ink()).toBeGreaterThan(2 * before);
  expect(await page.evaluate(() => engine.cells.tile(0, 2).wall)).toBe('#c80000');
});

test('a save made at a terminal restores, and the terminal works again', async () => {
  const page = await atTerminal();
  await page.evaluate(() => {
    const save = JSON.stringify(engine.save());
    engine.load(engine.level);
    engine.restore(JSON.parse(save));
  });
  expect(await page.locator('input').count()).toBe(0);
  await useFacing(page, 90);
  await page.keyboard.type('unlock gate\n');
  expect(await page.evaluate(() => engine.door('gate').locked)).toBe(false);
});

test('with no keyboard, a tap or a gamepad picks a suggested command', async () => {
  const page = await atTerminal({ hasTouch: true });
  await page.getByRole('button', { name: 'help' }).tap();
  expect(await page.getByRole('log').textContent()).toContain('clears the screen');
  await page.evaluate(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    navigator.getGamepads = () => [{ mapping: 'standard', axes: [], buttons }];
    // Left, accept, cancel.
    for (const button of [14, 0, 1]) {
      for (const pressed of [true, false]) {
        buttons[button].pressed = pressed;
        view.step(1 / 60);
      }
    }
  });
  expect(await page.evaluate(() => [engine.door('gate').locked, terminals.active])).toEqual([
    false,
    undefined,
  ]);
});

test('typing goes on after a click on a suggestion or the output, and Tab completes', async () => {
  const page = await atTerminal();
  await page.getByRole('button', { name: 'help' }).click();
  await page.keyboard.type('u');
  await page.getByRole('log').click();
  await page.keyboard.type('n');
  await page.keyboard.press('Tab');
  expect(await page.inputValue('input:focus')).toBe('unlock gate');
  await page.keyboard.press('Enter');
  expect(await page.evaluate(() => engine.door('gate').locked)).toBe(false);
});

test.each([
  [390, 664, 3],
  [750, 342, 11],
])(
  'on a %i×%i phone the panel shows all ten commands, and %i lines of help',
  async (width, height, lines) => {
    const options = { viewport: { width, height }, hasTouch: true, isMobile: true };
    const page = await mounted({ level: office(), loop: false }, options);
    await page.evaluate(() => {
      Object.assign(canvas.style, { width: '100%', aspectRatio: '16/9' });
      const names = ['status', 'lights', 'cameras', 'unlock', 'alarm', 'whoami', 'logout'];
      attachTerminals(view, { commands: Object.fromEntries(names.map((name) => [name, () => name])) });
    });
    await useFacing(page, 90);
    await page.getByRole('button', { name: 'help' }).tap();
    const seen = await page.locator('menu[role] button').evaluateAll(async (buttons) => {
      await frames(3);
      const entries = await new Promise((resolve) => {
        const observer = new IntersectionObserver(resolve);
        for (const button of buttons) observer.observe(button);
      });
      return entries.filter(({ intersectionRatio }) => intersectionRatio > 0.99).length;
    });
    expect([seen, await page.evaluate(() => scrollY)]).toEqual([10, 0]);
    const log = await page.getByRole('log').boundingBox();
    expect(log.y).toBeGreaterThanOrEqual(0);
    expect(log.height).toBeGreaterThanOrEqual(lines * 16);
  },
);

test('the panel lies over the foot of the view, frees the pointer and goes with the view', async () => {
  const page = await mounted({ level: office(), loop: false });
  await page.evaluate(() => {
    canvas.style.margin = '50px 100px';
    attachTerminals(view);
  });
  await page.click('canvas');
  await page.waitForFunction(() => document.pointerLockElement);
  await useFacing(page, 90);
  await page.waitForFunction(() => !document.pointerLockElement);
  const { x, y, width, height } = await page.getByRole('form').boundingBox();
  expect([x, width, y + height]).toEqual([100, 320, 250]);
  await page.evaluate(() => view.destroy());
  expect(await page.getByRole('form').count()).toBe(0);
});
