import { expect, test } from 'vitest';
import { hold, step, usePages } from './support';

const { mounted } = usePages();

/** Stepped by hand, so that nothing depends on the machine's speed. */
async function focused(mountOptions = {}, options = {}) {
  const page = await mounted({ loop: false, ...mountOptions }, options);
  await page.focus('canvas');
  return page;
}

const locked = (page) => page.evaluate(() => document.pointerLockElement === canvas);
const listen = (page) =>
  page.evaluate(() => {
    window.heard = [];
    view.on('action', (...event) => heard.push(event.join()));
  });
const nudge = (page, ...deltas) =>
  page.evaluate((all) => {
    for (const movementX of all) document.dispatchEvent(new MouseEvent('mousemove', { movementX }));
    return camera.angle;
  }, deltas);

test('each default key moves or turns the player its own way', async () => {
  const page = await focused();
  const effects = {
    KeyW: ['x', 1],
    ArrowUp: ['x', 1],
    KeyS: ['x', -1],
    ArrowDown: ['x', -1],
    KeyD: ['y', 1],
    KeyA: ['y', -1],
    KeyE: ['angle', 1],
    ArrowRight: ['angle', 1],
    KeyQ: ['angle', -1],
    ArrowLeft: ['angle', -1],
    PageUp: ['pitch', 1],
    PageDown: ['pitch', -1],
  };
  const start = { x: 4.5, y: 5.5, angle: 0, pitch: 0 };
  for (const [key, [field, sign]] of Object.entries(effects)) {
    await page.evaluate((pose) => Object.assign(camera, pose), start);
    const end = await hold(page, key);
    const changes = Object.keys(start).map((name) => [name, ((end[name] - start[name] + 540) % 360) - 180]);
    const moved = changes.filter(([, by]) => Math.abs(by) > 0.01).map(([name, by]) => [name, Math.sign(by)]);
    expect(moved, key).toEqual([[field, sign]]);
  }
});

test('on AZERTY the key in the place of W walks, and the one that types W does not', async () => {
  const page = await focused();
  const session = await page.context().newCDPSession(page);
  await session.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyZ', key: 'w' });
  expect((await step(page)).x).toBe(4.5);
  await session.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyW', key: 'z' });
  expect((await step(page)).x).toBeGreaterThan(4.8);
});

test('keys can be rebound, at the start and while running, and a game can add actions', async () => {
  const page = await focused({ bindings: { forward: ['KeyI'], fire: ['KeyX'] } });
  expect((await hold(page, 'KeyW')).x).toBe(4.5);
  const { x } = await hold(page, 'KeyI');
  expect(x).toBeGreaterThan(4.8);
  await page.evaluate(() => (view.input.bindings.back = ['KeyK']));
  await listen(page);
  expect((await hold(page, 'KeyK')).x).toBeLessThan(x);
  await page.keyboard.press('KeyX');
  expect(await page.evaluate(() => heard)).toEqual(['back,true', 'back,false', 'fire,true', 'fire,false']);
});

test('a key that a game binds loses its usual action, and the other keys keep it', async () => {
  const page = await focused({ bindings: { fire: ['KeyW'] } });
  expect((await hold(page, 'KeyW')).x).toBe(4.5);
  expect((await hold(page, 'ArrowUp')).x).toBeGreaterThan(4.8);
});

test('two taps between frames, even frames shorter than a step, use a thing twice', async () => {
  const page = await focused();
  await page.evaluate(() => {
    engine.sprites.add({ x: 5.5, y: 5.5, texture: '#fff', interactive: true });
    window.uses = 0;
    engine.on('use', () => uses++);
  });
  await page.keyboard.press('KeyF');
  await page.keyboard.press('KeyF');
  await page.evaluate(() => Array.from({ length: 100 }, () => view.step(1 / 500)));
  expect(await page.evaluate(() => uses)).toBe(2);
});

test("the page's own input gets its keys, Tab passes through, and a held key stops with the focus", async () => {
  const page = await focused();
  await page.evaluate(() => document.body.append(document.createElement('input')));
  await page.keyboard.down('KeyW');
  await step(page);
  await page.keyboard.press('Tab');
  const stopped = await step(page, 0.05);
  await page.keyboard.type('wasd f');
  expect(await page.inputValue('input:focus')).toBe('wasd f');
  expect(await step(page)).toEqual(stopped);
  await page.keyboard.press('Shift+Tab');
  expect(await page.evaluate(() => document.activeElement === canvas)).toBe(true);
  expect(await step(page)).toEqual(stopped);
});

test('bound keys do not scroll the page, and shortcuts and other keys stay its own', async () => {
  const page = await focused();
  await page.evaluate(() => {
    window.taken = [];
    addEventListener('keydown', (event) => event.defaultPrevented && taken.push(event.code));
  });
  for (const key of ['Space', 'ArrowDown', 'Control+KeyC', 'Meta+KeyA', 'KeyP'])
    await page.keyboard.press(key);
  expect(await page.evaluate(() => taken)).toEqual(['Space', 'ArrowDown']);
});

test('with controls off, or suspended, nothing moves the player', async () => {
  const page = await focused();
  await page.evaluate(() => (view.input.suspended = true));
  expect((await hold(page, 'KeyW')).x).toBe(4.5);
  await page.evaluate(() => {
    view.input.suspended = view.controls = false;
  });
  await page.click('canvas');
  expect((await hold(page, 'KeyW')).x).toBe(4.5);
  expect(await locked(page)).toBe(false);
});

test('a click locks the pointer, the mouse turns, and one huge stray delta is ignored', async () => {
  const page = await focused();
  await page.click('canvas');
  await page.waitForFunction(() => document.pointerLockElement === canvas);
  const start = await nudge(page, 0, 0);
  expect((await nudge(page, 60, 40)) - start).toBeCloseTo(15);
  expect((await nudge(page, 3000, 0)) - start).toBeCloseTo(15);
  // A real flick builds up.
  expect((await nudge(page, 100, 300, 600)) - start).toBeCloseTo(165);
  await page.evaluate(() => view.destroy());
  await page.waitForFunction(() => !document.pointerLockElement);
});

test('when the pointer lock is refused, as just after Esc, dragging looks around', async () => {
  const page = await focused();
  await page.evaluate(() => {
    canvas.requestPointerLock = () => Promise.reject(new DOMException('Too soon', 'SecurityError'));
  });
  await page.mouse.move(100, 100);
  await page.mouse.down();
  await page.mouse.move(200, 80, { steps: 4 });
  await page.mouse.up();
  await page.mouse.move(20, 20);
  const { angle, pitch } = await step(page);
  expect(angle).toBeCloseTo(15);
  expect(pitch).toBeCloseTo(3);
});

test('a gamepad walks, turns and jumps, but not by drift and not without focus', async () => {
  const page = await mounted({ loop: false });
  await page.evaluate(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    window.pad = { mapping: 'standard', axes: [0, -1, 0, 0], buttons };
    navigator.getGamepads = () => [null, pad];
  });
  expect((await step(page)).x).toBe(4.5);
  await page.focus('canvas');
  expect((await step(page)).x).toBeGreaterThan(4.8);
  await page.evaluate(() => (pad.axes = [0.1, -0.1, 0.15, 0]));
  expect(await step(page)).toEqual(await step(page));
  await page.evaluate(() => {
    pad.axes = [0, 0, 1, 0];
    pad.buttons[3].pressed = true;
  });
  const { angle, z } = await step(page);
  expect(angle).toBeGreaterThan(20);
  expect(z).toBeGreaterThan(0.6);
});

test('the wheel can be bound, and a stream from a trackpad counts as a few notches', async () => {
  const page = await focused({ bindings: { next: ['WheelDown'], last: ['WheelUp'] } });
  await listen(page);
  await page.mouse.move(100, 100);
  for (const by of [120, -120]) await page.mouse.wheel(0, by);
  await page.waitForFunction(() => heard.length === 4);
  expect(await page.evaluate(() => heard)).toEqual(['next,true', 'next,false', 'last,true', 'last,false']);
  const notches = await page.evaluate(() => {
    const events = Array.from({ length: 20 }, () => new WheelEvent('wheel', { deltaY: 5 }));
    for (const event of events) canvas.dispatchEvent(event);
    return (heard.length - 4) / 2;
  });
  expect(notches).toBe(2);
});

test('a name that can never fire is refused, wherever it is given', async () => {
  const page = await focused();
  const messages = await page.evaluate(async () => {
    const attempts = [
      () => mount(canvas, { level: ROOM, bindings: { slot: ['1'] } }),
      () => (view.input.bindings = { map: ['KeyM', 'Tab'] }),
      () => (view.input.bindings.fire = ['keyf']),
    ];
    const results = await Promise.allSettled(attempts.map(async (attempt) => attempt()));
    return results.map(({ reason }) => reason.message);
  });
  const causes = [/slot\[0\].*"Digit1".*not "1"/, /map\[1\].*not "Tab"/, /fire\[0\].*not "keyf"/];
  expect(messages).toEqual(causes.map((cause) => expect.stringMatching(cause)));
  expect((await hold(page, 'KeyW')).x).toBeGreaterThan(4.8);
});

test('scrolled off the screen, a view leaves the keys to the page', async () => {
  const page = await focused();
  await page.evaluate(() => {
    document.body.style.height = '9000px';
    scrollTo(0, 500);
  });
  await page.waitForFunction(() => document.activeElement !== canvas);
  await page.keyboard.press('Space');
  await page.waitForFunction(() => scrollY > 600);
});

test('a pause frees the pointer and reports only the action that ends it', async () => {
  const page = await focused({ bindings: { fire: ['Mouse0', 'KeyX'], pause: ['KeyP'] } });
  await page.click('canvas');
  await page.waitForFunction(() => document.pointerLockElement);
  await page.evaluate(() => void (view.paused = true));
  await page.waitForFunction(() => !document.pointerLockElement);
  await listen(page);
  await page.click('canvas');
  for (const key of ['KeyX', 'KeyF', 'KeyP']) await page.keyboard.press(key);
  expect(await page.evaluate(() => heard)).toEqual(['pause,true', 'pause,false']);
  expect(await locked(page)).toBe(false);
});

test.each([
  ['paused', "addEventListener('keydown', resume)"],
  ['paused', "addEventListener('keydown', resume, true)"],
  ['paused', "view.input.whilePaused = ['use']; view.on('action', resume)"],
  ['input.suspended', "view.on('action', resume)"],
])('the key that ends %s by `%s` does not use what is ahead, and the next does', async (flag, wiring) => {
  const page = await focused();
  await page.evaluate(`
    engine.sprites.add({ x: 5.5, y: 5.5, texture: '#fff', interactive: true });
    window.uses = 0;
    engine.on('use', () => uses++);
    view.${flag} = true;
    window.resume = () => (view.${flag} = false);
    ${wiring};`);
  await hold(page, 'Enter');
  expect(await page.evaluate(`[view.${flag}, uses]`)).toEqual([false, 0]);
  await hold(page, 'Enter');
  expect(await page.evaluate(() => uses)).toBe(1);
});

test('a click points at what is under it, and a drag to look does not', async () => {
  const page = await focused();
  await page.evaluate(() => {
    view.input.pointerLock = false;
    window.heard = [];
    view.on('point', ({ x, y, hit }) => heard.push([x, y, hit.surface]));
    canvas.onclick = () => heard.push('click');
  });
  await page.mouse.move(100, 100);
  await page.mouse.down();
  for (const x of [160, 100]) await page.mouse.move(x, 100);
  await page.mouse.up();
  await page.mouse.click(160, 190);
  expect(await page.evaluate(() => heard)).toEqual([[160, 190, 'floor'], 'click']);
});
