import { expect, test } from 'vitest';
import { screenshot } from '../support/browser';
import { GREEN, RED, SKY, usePages } from './support';

const { mounted } = usePages();

const DOOR = [0xff, 0xb3, 0x47];
const WHITE = [255, 255, 255];

test('the map shows cells, sprites, the player and the direction ray, and the fan on request', async () => {
  // Twenty pixels a cell.
  const page = await mounted({ loop: false });
  await page.evaluate(async () => {
    Object.assign(canvas.style, { width: '240px', height: '220px' });
    engine.sprites.add({ x: 2.5, y: 2.5, texture: '#00a000' });
    window.hide = showMap(view);
    await frames();
  });
  const { at } = await screenshot(page);
  expect([at(10, 10), at(50, 50), at(90, 110)]).toEqual([RED, GREEN, WHITE]);
  expect(Math.min(...at(210, 110))).toBeGreaterThan(150);
  expect(at(230, 110)).toEqual(RED);

  await page.evaluate(() => {
    hide();
    showMap(view, { rays: true });
    view.draw();
  });
  const fan = await screenshot(page);
  expect(fan.at(150, 90)[0]).toBeGreaterThan(at(150, 90)[0] + 50);
  expect(fan.at(110, 50)).toEqual(at(110, 50));
});

test("the map shows the player's storey, with the ground faintly where that has nothing", async () => {
  const page = await mounted({ loop: false });
  await page.evaluate(async () => {
    Object.assign(canvas.style, { width: '240px', height: '220px' });
    const storeys = [{ map: ROOM.map.map((row) => ' '.repeat(row.length)) }];
    const cells = [
      { x: 2, y: 2, storey: 1, wall: '#00a000' },
      { x: 4, y: 5, storey: 1, floor: '#fff' },
    ];
    engine.load({ ...ROOM, storeys, cells });
    showMap(view);
    await frames();
  });
  const below = await screenshot(page);
  await page.evaluate(() => {
    engine.player.set({ storey: 1 });
    view.draw();
  });
  const above = await screenshot(page);
  expect([below.at(10, 10), above.at(50, 50)]).toEqual([RED, GREEN]);
  expect(below.at(50, 50)).not.toEqual(GREEN);
  expect(above.at(10, 10)[0]).toBeLessThan(RED[0] / 2);
});

test('the map draws a door along the axis that it has in the world', async () => {
  const page = await mounted({ loop: false });
  const face = await page.evaluate(async () => {
    Object.assign(canvas.style, { width: '240px', height: '220px' });
    engine.cells.at(2, 2).set({ door: { texture: '#fff' } });
    showMap(view);
    await frames();
    return engine.castRay(1.5, 2.5, 0).face;
  });
  const { at } = await screenshot(page);
  expect([face, at(50, 43), at(50, 57)]).toEqual(['west', DOOR, DOOR]);
});

test('a live texture keeps the look of the one that it replaces, and outlasts a restore', async () => {
  const page = await mounted({ loop: false, features: ['saves'] });
  const outcome = await page.evaluate(() => {
    engine.load({ ...ROOM, ambient: 0, textures: { screen: { src: '#f00', glow: true } } });
    engine.cells.at(11, 5).set({ wall: 'screen' });
    const save = engine.save();
    const context = new OffscreenCanvas(2, 2).getContext('2d');
    context.fillStyle = '#00a000';
    context.fillRect(0, 0, 2, 2);
    const middle = () => [
      ...engine
        .render()
        .pixels.subarray(4 * (100 * 320 + 160))
        .slice(0, 3),
    ];
    liveTexture(view, 'screen', context.canvas);
    const before = middle();
    engine.restore(save);
    return [before, middle()];
  });
  expect(outcome).toEqual([GREEN, GREEN]);
});

test('the depth inset is lighter where things are nearer, and goes when it is stopped', async () => {
  const page = await mounted({ loop: false });
  await page.evaluate(() => {
    window.hide = showDepth(view, { midDepth: 6.5 });
    view.draw();
  });
  // It is 96 by 60 pixels, from 4, 4.
  const { at } = await screenshot(page);
  expect(at(52, 10)).toEqual([0, 0, 0]);
  expect(Math.abs(at(52, 34)[0] - 127.5)).toBeLessThan(1);
  expect(at(52, 60)[0]).toBeGreaterThan(200);
  await page.evaluate(() => {
    hide();
    view.draw();
  });
  expect((await screenshot(page)).at(52, 10)).toEqual(SKY);
});

test.each(['canvas', 'video'])('a wall shows a %s as it changes, until that is stopped', async (kind) => {
  const page = await mounted();
  await page.evaluate(async (isVideo) => {
    const context = document.createElement('canvas').getContext('2d');
    window.color = '#00ff00';
    view.on('afterFrame', () => {
      context.fillStyle = color;
      context.fillRect(0, 0, 300, 150);
    });
    const video = Object.assign(document.createElement('video'), { muted: true });
    if (isVideo) void Object.assign(video, { srcObject: context.canvas.captureStream() }).play();
    window.freeze = liveTexture(view, 'screen', isVideo ? video : context.canvas);
    engine.cells.at(11, 5).set({ wall: 'screen' });
  }, kind === 'video');
  // A video's colours are approximate.
  const shown = async () => (await screenshot(page)).at(160, 100).map((value) => Math.round(value / 255));
  await expect.poll(shown).toEqual([0, 1, 0]);
  await page.evaluate(() => (color = '#ff00ff'));
  await expect.poll(shown).toEqual([1, 0, 1]);
  await page.evaluate(async () => {
    freeze();
    color = '#00ff00';
    await frames(5);
  });
  expect(await shown()).toEqual([1, 0, 1]);
});
