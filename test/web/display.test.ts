import { expect, test } from 'vitest';
import { screenshot } from '../support/browser';
import { BLUE, RED, SKY, usePages } from './support';

const { mounted } = usePages();

const restyle = (page, style) =>
  page.evaluate(async (given) => {
    Object.assign(canvas.style, given);
    await frames(3);
    return { width: engine.width, height: engine.height, fov: camera.fov };
  }, style);

test('the canvas shows exactly the frame that the engine renders', async () => {
  const page = await mounted();
  const { data, at } = await screenshot(page);
  expect([at(160, 5), at(160, 100), at(160, 195)]).toEqual([SKY, RED, BLUE]);
  const frame = await page.evaluate(() =>
    btoa(Array.from(engine.render().pixels, (byte) => String.fromCharCode(byte)).join('')),
  );
  expect(data.equals(Buffer.from(frame, 'base64'))).toBe(true);
});

test("the frame follows the canvas's size and pixel ratio, and an unstyled canvas keeps its size", async () => {
  const page = await mounted({}, { deviceScaleFactor: 2 });
  expect(await restyle(page, {})).toMatchObject({ width: 640, height: 400 });
  expect(await page.locator('canvas').boundingBox()).toMatchObject({ width: 320, height: 200 });
  expect(await restyle(page, { width: '480px' })).toMatchObject({ width: 960, height: 600 });
  const session = await page.context().newCDPSession(page);
  const metrics = { width: 640, height: 400, deviceScaleFactor: 1.5, mobile: false };
  await session.send('Emulation.setDeviceMetricsOverride', metrics);
  await page.waitForFunction(() => engine.width === 720);
  await page.evaluate(() => (canvas.height = 100));
  await page.waitForFunction(() => engine.height === 225);
});

test.each([
  ['a limit on pixels', { maxPixels: 100 * 63 }],
  ['a fixed frame', { width: 80, height: 50 }],
])('at a pixel ratio of 1.25, with %s, every pixel is as wide as the next', async (_, options) => {
  const page = await mounted(options, { deviceScaleFactor: 1.25 });
  const columns = await page.evaluate(async () => {
    view.on('overlay', (context, { width, height }) => {
      for (let x = 0; x < width; x++) {
        context.fillStyle = x % 2 ? '#fff' : '#000';
        context.fillRect(x, 0, 1, height);
      }
    });
    await frames();
    return engine.width;
  });
  const { at, width } = await screenshot(page);
  const row = Array.from({ length: width }, (_, x) => at(x, 50)[0]);
  expect(row).toEqual(row.map((_, x) => (Math.floor((x * columns) / 400) % 2) * 255));
});

test('a fixed frame keeps its shape in a canvas of another, and pointers map into it', async () => {
  const page = await mounted({ width: 100, height: 100 });
  expect(await restyle(page, { width: '400px', height: '200px' })).toEqual({
    width: 100,
    height: 100,
    fov: 80,
  });
  const { at } = await screenshot(page);
  expect([at(95, 5), at(105, 5), at(295, 195), at(305, 195)]).toEqual([
    [255, 255, 255],
    SKY,
    BLUE,
    [255, 255, 255],
  ]);
  expect(await page.evaluate(() => view.toFrame({ clientX: 150, clientY: 200 }))).toEqual({ x: 25, y: 100 });
});

test('upright, the field of view spans the height; very wide, it grows; and it comes back', async () => {
  const page = await mounted();
  const vertical = ({ width, height, fov }) =>
    (Math.atan((Math.tan((fov * Math.PI) / 360) * height) / width) * 360) / Math.PI;
  expect(vertical(await restyle(page, { width: '200px', height: '400px' }))).toBeCloseTo(80);
  const wide = await restyle(page, { width: '640px', height: '180px' });
  expect(wide.fov).toBeGreaterThan(95);
  expect(vertical(wide)).toBeGreaterThan(35);
  expect((await restyle(page, { width: '320px', height: '200px' })).fov).toBeCloseTo(80);
});

test('a save from a canvas of one shape has the right field of view on another', async () => {
  const page = await mounted({ features: ['saves'] });
  await page.evaluate(() => (camera.fov = 60));
  const upright = await restyle(page, { width: '200px', height: '400px' });
  const save = await page.evaluate(() => engine.save());
  const restoredFov = () => page.evaluate((saved) => (engine.restore(saved), camera.fov), save);
  expect(await restoredFov()).toBe(upright.fov);
  await restyle(page, { width: '320px', height: '200px' });
  expect(await restoredFov()).toBeCloseTo(60);
});

test.each([{ display: 'none' }, { width: '0', height: '0' }])(
  'a canvas styled %o mounts without error, and draws once it shows',
  async (hidden) => {
    const page = await mounted();
    await restyle(page, hidden);
    await page.evaluate(async () => {
      view.destroy();
      window.engine = (await mount(canvas, { level: ROOM })).engine;
      await frames();
    });
    expect(await restyle(page, { display: '', width: '200px', height: '150px' })).toMatchObject({
      width: 200,
    });
    expect((await screenshot(page)).at(100, 75)).toEqual(RED);
  },
);

test("the picture survives growth of the engine's memory, a resize and a new level", async () => {
  const page = await mounted();
  const growth = await page.evaluate(async () => {
    const before = engine.memoryBytes;
    engine.textures.set('large', new ImageData(1024, 1024));
    engine.cells.at(11, 5).set({ wall: '#00a000' });
    await frames();
    return engine.memoryBytes - before;
  });
  expect(growth).toBeGreaterThan(0);
  expect((await screenshot(page)).at(160, 100)).toEqual([0, 160, 0]);
  await page.evaluate(async () => {
    engine.resize(160, 100);
    engine.load(ROOM);
    await frames();
  });
  expect((await screenshot(page)).at(160, 100)).toEqual(RED);
  expect(await page.evaluate(() => engine.width)).toBe(160);
});

test('an adaptive resolution coarsens when frames are slow and returns when they are quick', async () => {
  const page = await mounted({ loop: false });
  const widths = await page.evaluate(() => {
    // A clock by which a frame takes `cost` milliseconds at full size, and less in proportion to its area.
    let [now, cost] = [0, 0];
    performance.now = () => now;
    view.on('overlay', (_, { width, height }) => (now += (cost * width * height) / 64000));
    adaptResolution(view, { minPixels: 80 * 50 });
    return [5, 30, 30, 1000, 2].map((each) => {
      cost = each;
      for (let frame = 0; frame < 90; frame++) view.step(1 / 60);
      return engine.width;
    });
  });
  expect(widths).toEqual([320, 160, 160, 80, 320]);
});
