import { expect, test } from 'vitest';
import { screenshot } from '../support/browser';
import { html, RED, ROOM, usePages } from './support';

const policy = (rules) => html(`<meta http-equiv="Content-Security-Policy" content="${rules}">`);

const { blank } = usePages({
  '/strict.html': policy("default-src 'self'"),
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
  await expect.poll(async () => (await screenshot(page)).at(160, 100), { timeout: 20_000 }).toEqual(RED);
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
