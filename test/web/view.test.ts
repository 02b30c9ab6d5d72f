import { expect, test } from 'vitest';
import { screenshot } from '../support/browser';
import { GREEN, RED, usePages } from './support';

const { blank, mounted } = usePages();

/** The seconds that the world moves on over some frames of the page. */
const timePassing = (page) =>
  page.evaluate(async () => {
    await frames(3);
    const start = engine.time;
    await frames(6);
    return engine.time - start;
  });

test('a frame calls its hooks in order, and a game can steer the player and draw over the view', async () => {
  const page = await mounted({ loop: false });
  expect(await timePassing(page)).toBe(0);
  const calls = await page.evaluate(() => {
    const seen = [];
    view.on('beforeFrame', (seconds, input) => {
      seen.push(`before ${seconds}`);
      input.forward = 1;
    });
    view.on('overlay', (context, { width }) => {
      seen.push(`overlay ${width} ${camera.x > 4.5}`);
      context.fillStyle = '#00a000';
      context.fillRect(150, 90, 20, 20);
    });
    view.on('afterFrame', (seconds) => seen.push(`after ${seconds}`));
    view.step(0.1);
    return seen;
  });
  expect(calls).toEqual(['before 0.1', 'overlay 320 true', 'after 0.1']);
  const { at } = await screenshot(page);
  expect([at(160, 100), at(140, 100)]).toEqual([GREEN, RED]);
});

test('the world stops while paused, off screen or in a hidden tab, and goes on afterwards', async () => {
  const page = await mounted();
  const changes = {
    paused: (on) => (view.paused = on),
    offScreen: (on) => (canvas.style.marginTop = on ? '2000px' : '0'),
    hidden(on) {
      Object.defineProperty(document, 'hidden', { value: on, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    },
  };
  for (const [name, change] of Object.entries(changes)) {
    await page.evaluate(change, true);
    await expect.poll(() => timePassing(page), { message: name }).toBe(0);
    await page.evaluate(change, false);
    await expect.poll(() => timePassing(page), { message: name }).toBeGreaterThan(0);
  }
});

test('after a stall the world does not race to catch up', async () => {
  const page = await mounted();
  const longest = await page.evaluate(async () => {
    let most = 0;
    view.on('beforeFrame', (seconds) => (most = Math.max(most, seconds)));
    await frames();
    for (const end = performance.now() + 400; performance.now() < end;);
    await frames(4);
    return most;
  });
  expect(longest).toBe(0.1);
});

test('with reduced motion the view is a still picture until it is entered', async () => {
  const page = await mounted({}, { reducedMotion: 'reduce' });
  expect(await timePassing(page)).toBe(0);
  expect((await screenshot(page)).at(160, 100)).toEqual(RED);
  await page.keyboard.press('Tab');
  expect(await timePassing(page)).toBeGreaterThan(0);
});

test('a view is labelled by its level, and is a picture when it takes no input', async () => {
  const page = await mounted();
  expect(await page.getByRole('application', { name: 'Red room' }).getAttribute('tabindex')).toBe('0');
  await page.evaluate(() => {
    view.controls = false;
    engine.load({ ...ROOM, name: 'Next room' });
  });
  expect(await page.getByRole('img', { name: 'Next room' }).getAttribute('tabindex')).toBeNull();
});

test('a bad argument or level is refused with its cause, and the canvas is left alone', async () => {
  const page = await blank({ expected: /404/ });
  const [html, ...messages] = await page.evaluate(async () => {
    const attempts = [
      mount(null, { level: ROOM }),
      mount(canvas, { level: ROOM, widht: 3 }),
      mount(canvas, { level: '/missing.json' }),
      mount(canvas, { level: ROOM, width: 9000, height: 9000 }),
    ];
    const results = await Promise.allSettled(attempts);
    return [canvas.outerHTML, ...results.map(({ reason }) => reason.message)];
  });
  expect(html).toBe('<canvas width="320" height="200"></canvas>');
  const causes = [/<canvas>/, /Did you mean "width"/, /missing\.json.*404/, /limit/];
  expect(messages).toEqual(causes.map((cause) => expect.stringMatching(cause)));
});

/** Counts the frames that are asked for over a few of the page's own. */
const framesRequested = (page) =>
  page.evaluate(async () => {
    const request = requestAnimationFrame;
    let count = 0;
    window.requestAnimationFrame = (callback) => (count++, request(callback));
    for (let frame = 0; frame < 4; frame++) await new Promise(request);
    window.requestAnimationFrame = request;
    return count;
  });

test('destroyed twice, or from its own hook, a view stops and leaves the canvas as it was', async () => {
  const page = await mounted({}, { deviceScaleFactor: 2 });
  expect(await framesRequested(page)).toBeGreaterThan(0);
  await page.evaluate(async () => {
    view.on('beforeFrame', () => view.destroy());
    await frames();
    view.destroy();
  });
  expect(await framesRequested(page)).toBe(0);
  expect(await page.evaluate(() => canvas.outerHTML)).toBe('<canvas width="320" height="200"></canvas>');
});

test('aborted while still starting, a mount is quiet and leaves nothing running', async () => {
  const page = await blank();
  const reason = await page.evaluate(async () => {
    const abort = new AbortController();
    const options = { level: '/room.json', signal: abort.signal };
    void mount(canvas, options);
    const watched = mount(canvas, options);
    abort.abort();
    return watched.catch((error) => error.name);
  });
  expect(reason).toBe('AbortError');
  expect(await framesRequested(page)).toBe(0);
});

test('when two views overlap on a canvas, as in StrictMode, the second outlives the first unharmed', async () => {
  const page = await blank({ deviceScaleFactor: 2 });
  await page.evaluate(async () => {
    const [first, second] = await Promise.all([
      mount(canvas, { level: ROOM }),
      mount(canvas, { level: ROOM }),
    ]);
    await frames();
    first.destroy();
    window.view = second;
    await frames();
  });
  const { width, at } = await screenshot(page);
  expect([width, at(320, 200)]).toEqual([640, RED]);
  await page.focus('canvas');
  await page.keyboard.down('KeyW');
  await page.waitForFunction(() => view.engine.camera.x > 4.6);
});

test('200 mounts and destroys leave memory, nodes and listeners flat', async () => {
  const page = await blank({ hasTouch: true });
  const session = await page.context().newCDPSession(page);
  async function after(count) {
    await page.evaluate(async (total) => {
      window.shared ??= new AbortController();
      window.engines ??= [];
      for (let index = 0; index < total; index++) {
        const view = await mount(canvas, { level: ROOM, signal: shared.signal });
        showMinimap(view);
        attachTerminals(view);
        engines.push(new WeakRef(view.engine));
        if (index % 10 === 0) await frames(1);
        view.destroy();
      }
      await frames();
    }, count);
    for (let pass = 0; pass < 3; pass++) await session.send('HeapProfiler.collectGarbage');
    const alive = await page.evaluate(() => engines.filter((each) => each.deref()).length);
    return {
      alive,
      ...(await session.send('Runtime.getHeapUsage')),
      ...(await session.send('Memory.getDOMCounters')),
    };
  }
  const [start, end] = [await after(20), await after(200)];
  expect(end.alive).toBeLessThanOrEqual(1);
  expect([end.nodes, end.jsEventListeners]).toEqual([start.nodes, start.jsEventListeners]);
  // Compiled code accounts for some. One engine that stayed would hold 256 kB in its frame alone.
  expect(end.usedSize - start.usedSize).toBeLessThan(2e6);
  expect(end.backingStorageSize - start.backingStorageSize).toBeLessThan(1e6);
});

test('add-ons may be stopped after their view has been destroyed', async () => {
  const page = await mounted();
  const width = await page.evaluate(() => {
    const stops = [adaptResolution, showDepth, showMap].map((start) => start(view));
    view.destroy();
    for (const stop of stops) stop();
    return canvas.width;
  });
  expect(width).toBe(320);
});

test('destroying the engine ends its view, quietly', async () => {
  const page = await mounted();
  const ends = await page.evaluate(async () => {
    let count = 0;
    view.on('destroy', () => count++);
    engine.destroy();
    await frames(3);
    return count;
  });
  expect(ends).toBe(1);
});
