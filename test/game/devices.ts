// Hands for the walkthrough, one pair for each device. Each starts the game from its title.
import type { Page } from 'playwright-core';
import { type Hands, observe, TURNING_SPEED } from './walkthrough.ts';

export async function takeOverClock(page: Page) {
  await page.evaluate(`import('/examples/game/main.ts').then(({ view, game }) => {
    Object.assign(window, { view, game });
    view.loop = false;
    // The rules do not depend on the picture, and a small one is quick.
    view.configure({ maxPixels: 160 * 100 });
  })`);
}

function eyesOn(page: Page) {
  return {
    look: () => page.evaluate(`(${observe.toString()})(game)`),
    wait: (seconds) => page.evaluate(`view.step(${seconds})`),
  };
}

export async function keyboardOn(page: Page): Promise<Hands> {
  const { look, wait } = eyesOn(page);
  async function hold(key, seconds) {
    await page.keyboard.down(key);
    await wait(seconds);
    await page.keyboard.up(key);
    // The game must see a key up before the next press counts.
    await wait(0.02);
  }
  await page.getByRole('button', { name: 'Play' }).click();
  return {
    look,
    wait,
    forward: (seconds) => hold('KeyW', seconds),
    turn: (degrees) => hold(degrees < 0 ? 'ArrowLeft' : 'ArrowRight', Math.abs(degrees) / TURNING_SPEED),
    use: () => hold('KeyF', 0.05),
    async enter(line) {
      await page.keyboard.type(line);
      await page.keyboard.press('Enter');
    },
  };
}

/** Chromium cannot emulate a gamepad, so this one stands behind `navigator.getGamepads`. */
export async function gamepadOn(page: Page): Promise<Hands> {
  const { look, wait } = eyesOn(page);
  await page.evaluate(`
    window.pad = { mapping: 'standard', axes: [0, 0, 0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [pad];
    dispatchEvent(new Event('gamepadconnected'));
    view.step(0.02);
  `);
  const tilt = (axis, value, seconds) =>
    page.evaluate(`pad.axes[${axis}] = ${value}; view.step(${seconds}); pad.axes[${axis}] = 0`);
  const press = (button) =>
    page.evaluate(
      `for (const on of [true, false]) { pad.buttons[${button}].pressed = on; view.step(0.02); }`,
    );
  await press(0);
  return {
    look,
    wait,
    forward: (seconds) => tilt(1, -1, seconds),
    turn: (degrees) => tilt(2, Math.sign(degrees), Math.abs(degrees) / TURNING_SPEED),
    use: () => press(0),
    async enter(line) {
      const chosen = page.locator('button:focus', { hasText: line });
      for (let presses = 0; presses < 20 && (await chosen.count()) === 0; presses++) await press(15);
      await press(0);
    },
  };
}

export async function touchOn(page: Page): Promise<Hands> {
  const { look, wait } = eyesOn(page);
  const { width, height } = page.viewportSize()!;
  const browser = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => browser.send('Input.dispatchTouchEvent', { type, touchPoints });
  const DEGREES_A_PIXEL = 0.375;

  async function drag(from, to, seconds) {
    await touch('touchStart', from);
    await touch('touchMove', to);
    await wait(seconds);
    await touch('touchEnd');
  }

  await page.getByRole('button', { name: 'Play' }).tap();
  return {
    look,
    wait,
    forward: (seconds) => drag({ x: 70, y: height - 60 }, { x: 70, y: height - 140 }, seconds),
    async turn(degrees) {
      // A long turn takes several swipes on a narrow screen.
      const swipes = Math.ceil(Math.abs(degrees) / DEGREES_A_PIXEL / (width / 2 - 20));
      const [x, y] = [degrees < 0 ? width - 10 : width / 2 + 10, height * 0.3];
      for (let swipe = 0; swipe < swipes; swipe++)
        await drag({ x, y }, { x: x + degrees / swipes / DEGREES_A_PIXEL, y }, 0.02);
    },
    async use() {
      await page.locator('.prompt').tap();
      await wait(0.05);
    },
    enter: (line) => page.getByRole('button', { name: line }).tap(),
  };
}
