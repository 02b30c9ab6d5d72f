import { expect, test } from 'vitest';
import { screenshot } from '../support/browser';
import { fingers, html, RED, ROOM, usePages } from './support';

const policy = (rules) => html(`<meta http-equiv="Content-Security-Policy" content="${rules}">`);

const { blank } = usePages({
  '/wasm.html': policy("default-src 'self'; script-src 'self' 'wasm-unsafe-eval'"),
  '/worker.js': `
    import { createEngine, loadLevel } from 'tilecast';
    onmessage = async ({ data: canvas }) => {
      const engine = await createEngine({ width: canvas.width, height: canvas.height });
      engine.load(await loadLevel('/room.json'));
      const { pixels, width } = engine.render();
      canvas.getContext('2d').putImageData(new ImageData(pixels, width), 0, 0);
      postMessage(engine.backend);
    };
    postMessage('ready');`,
  '/player.js': `
    import { createEngine, loadLevel, receiveInput } from 'tilecast';
    const engine = await createEngine();
    engine.load(await loadLevel('/room.json'));
    engine.sprites.add({ x: 5.5, y: 5.5, texture: '#fff', interactive: true });
    const input = receiveInput(engine);
    let uses = 0;
    engine.on('use', () => uses++);
    addEventListener('message', ({ data }) => {
      if (data !== 'step') return;
      for (let frame = 0; frame < 12; frame++) engine.update(1 / 60, input);
      postMessage({ ...engine.camera, uses });
    });
    postMessage('ready');`,
});

test.each([
  ['/strict.html', 'js'],
  ['/wasm.html', 'simd'],
])('under the policy of %s the element is styled and runs on %s', async (path, backend) => {
  const page = await blank({ path, expected: backend === 'js' ? /WebAssembly/ : undefined });
  const chosen = await page.evaluate(async () => {
    const tag = Object.assign(document.createElement('tile-cast'), { src: '/room.json' });
    canvas.replaceWith(tag);
    await once(tag, 'load');
    return tag.engine.backend;
  });
  expect(chosen).toBe(backend);
  const { width, height, at } = await screenshot(page, 'tile-cast');
  expect([width, height, at(312, 175)]).toEqual([624, 351, RED]);
});

test('a browser that compiles WebAssembly but refuses a synchronous instance falls back to js', async () => {
  const page = await blank();
  const backend = await page.evaluate(async () => {
    // As Chrome before 115 does.
    WebAssembly.Instance = function () {
      throw new RangeError('WebAssembly.Instance is disallowed on the main thread');
    };
    return (await mount(canvas, { level: window.ROOM })).engine.backend;
  });
  expect(backend).toBe('js');
  expect((await screenshot(page)).at(160, 100)).toEqual(RED);
});

test('asking for SIMD where WebAssembly is forbidden says so', async () => {
  const page = await blank({ path: '/strict.html', expected: /WebAssembly/ });
  const message = await page.evaluate(() =>
    createEngine({ backend: 'simd' }).catch((error) => error.message),
  );
  expect(message).toMatch(/simd back end cannot run here.*Content Security/is);
});

test('the engine draws from a worker onto an OffscreenCanvas', async () => {
  const page = await blank();
  const backend = await page.evaluate(async () => {
    const worker = new Worker('/worker.js', { type: 'module' });
    await once(worker, 'message');
    const offscreen = canvas.transferControlToOffscreen();
    worker.postMessage(offscreen, [offscreen]);
    return (await once(worker, 'message')).data;
  });
  expect(backend).toBe('simd');
  await expect.poll(async () => (await screenshot(page)).at(160, 100)).toEqual(RED);
});

test('a worker gets every short press, stops turning when the focus leaves, and follows a finger', async () => {
  const page = await blank({ hasTouch: true });
  await page.evaluate(async () => {
    document.body.append(document.createElement('input'));
    window.worker = new Worker('/player.js', { type: 'module' });
    await once(worker, 'message');
    await sendInput(canvas, worker);
  });
  const step = () =>
    page.evaluate(async () => {
      await frames(4);
      worker.postMessage('step', []);
      return (await once(worker, 'message')).data;
    });
  await page.keyboard.press('Tab');
  await page.keyboard.press('KeyF');
  expect((await step()).uses).toBe(1);
  await page.keyboard.down('ArrowRight');
  expect((await step()).angle).toBeGreaterThan(20);
  await page.keyboard.press('Tab');
  const stopped = await step();
  expect(await step()).toEqual(stopped);

  await page.touchscreen.tap(60, 60);
  const touch = await fingers(page);
  await touch('touchStart', [60, 140], [240, 30]);
  await touch('touchMove', [60, 80], [280, 30]);
  const { y, angle } = await step();
  expect(y).toBeGreaterThan(5.7);
  expect(angle - stopped.angle).toBeCloseTo(15);
});

test('every entry point can be imported on a server, and mount says what it lacks', async () => {
  const [{ mount }, element, terminal] = await Promise.all([
    import('tilecast'),
    import('tilecast/element'),
    import('tilecast/terminal'),
  ]);
  expect([element.TileCastElement, terminal.attachTerminals]).toEqual(Array(2).fill(expect.any(Function)));
  await expect(mount({}, { level: ROOM })).rejects.toThrow('expected a <canvas>');
});
