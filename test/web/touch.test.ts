import { expect, test } from 'vitest';
import { fingers, html, ROOM, step, usePages } from './support';

const TAG = '<tile-cast src="/room.json" controls></tile-cast>';
const LONG = `${TAG}<div style="height: 3000px"></div>`;
const page = (body) =>
  html('<meta name="viewport" content="width=device-width">').replace(/<canvas.*canvas>/, body);
const style = (rules) => `<style>body { margin: 0 } ${rules}</style>`;

const PAGES = {
  '/plain.html': page(style('') + LONG),
  '/scrolling-body.html': page(style('html, body { height: 100%; overflow-x: hidden }') + LONG),
  '/article.html': page(`${style('article { height: 100vh; overflow: auto }')}<article>${LONG}</article>`),
  '/sticky-header.html': page(
    `${style('header { position: fixed; z-index: 1; width: 100%; height: 60px }')}<header></header>${LONG}`,
  ),
  '/framed.html': page(
    `${style('iframe { width: 100%; aspect-ratio: 16/9; border: 0 }')}<iframe src="/inner.html"></iframe>` +
      '<div style="height: 3000px"></div>',
  ),
};
const { blank, mounted } = usePages({ ...PAGES, '/inner.html': page(style('') + TAG) });

const TOUCH = { hasTouch: true, isMobile: true };
const labels = (tab) => tab.getByRole('button').allTextContents();

test.each(Object.keys(PAGES))('in %s a swipe scrolls, except between a tap and Leave', async (path) => {
  // The view is taller than this screen.
  const tab = await blank({ ...TOUCH, path, viewport: { width: 844, height: 340 } });
  const frame = tab.frames().at(-1)!;
  const tag = frame.locator('tile-cast');
  await frame.waitForFunction(() => document.querySelector('tile-cast').engine);
  const touch = await fingers(tab);
  const top = async () => (await tag.boundingBox())!.y;
  const walked = () => tag.evaluate(({ engine }) => engine.camera.x > 4.5);
  async function swipe(whileDown) {
    await touch('touchStart', [200, 250]);
    for (const y of [220, 190]) await touch('touchMove', [200, y]);
    await whileDown();
    // Unlike lifting the finger, this starts no fling.
    await touch('touchCancel');
  }

  await swipe(() => expect.poll(top).toBeLessThan(-20));
  expect(await walked()).toBe(false);

  await tab.touchscreen.tap(200, 200);
  const leave = frame.getByRole('button', { name: 'Leave' });
  await leave.waitFor();
  const before = await top();
  await swipe(() => expect.poll(walked).toBe(true));
  expect(await top()).toBe(before);

  const use = (await frame.getByRole('button', { name: 'Use' }).boundingBox())!;
  expect(use.y + use.height).toBeLessThan(340);
  const { x, y } = (await leave.boundingBox())!;
  expect(y).toBeGreaterThanOrEqual(path.includes('header') ? 60 : 0);
  await tab.touchscreen.tap(x + 20, y + 10);
  await leave.waitFor({ state: 'detached' });
  await swipe(() => expect.poll(top).toBeLessThan(before - 20));
});

test('with touch-action: none the first fingers play: one walks, one looks, and the button uses', async () => {
  const tab = await mounted({ loop: false }, TOUCH);
  await tab.evaluate(() => (canvas.style.touchAction = 'none'));
  const touch = await fingers(tab);
  await touch('touchStart', [60, 140], [240, 30]);
  await touch('touchMove', [60, 80], [280, 30]);
  const { x, angle } = await step(tab);
  expect(x).toBeGreaterThan(4.8);
  expect(angle).toBeCloseTo(15);
  await touch('touchEnd');
  await step(tab, 0.05);
  expect(await step(tab)).toEqual(await step(tab));

  await tab.evaluate(() => {
    const onUse = [{ do: 'give', item: 'it' }];
    engine.sprites.add({ x: camera.x + 1, y: camera.y + 0.25, texture: '#fff', onUse });
  });
  await tab.touchscreen.tap(278, 158);
  await step(tab);
  expect(await tab.evaluate(() => [...engine.player.items, document.pointerLockElement])).toEqual([
    'it',
    null,
  ]);
});

test('the buttons show as soon as play starts, with Jump only where the level allows it', async () => {
  const tab = await mounted({ bindings: { fire: ['Touch:Fire'] }, loop: false }, TOUCH);
  expect(await labels(tab)).toEqual([]);
  await tab.focus('canvas');
  expect(await labels(tab)).toEqual(['Use', 'Fire', 'Jump', 'Crouch', 'Run', '✕ Leave']);
  await tab.getByRole('button', { name: 'Jump' }).tap();
  expect((await step(tab)).z).toBeGreaterThan(0.6);
  await tab.evaluate((room) => engine.load({ ...room, player: { ...room.player, jumpHeight: 0 } }), ROOM);
  await tab.getByRole('button', { name: 'Jump' }).waitFor({ state: 'detached' });
  await tab.keyboard.press('KeyW');
  await tab.getByRole('button', { name: 'Use' }).waitFor({ state: 'detached' });
});

test('every tap points once, and no drag or button does', async () => {
  const tab = await mounted({ loop: false }, TOUCH);
  await tab.evaluate(() => {
    window.heard = [];
    view.on('point', ({ x, y }) => heard.push([x, y]));
  });
  const touch = await fingers(tab);
  for (const x of [50, 60, 250]) await tab.touchscreen.tap(x, 30);
  await touch('touchStart', [250, 30]);
  for (const x of [290, 250]) await touch('touchMove', [x, 30]);
  await touch('touchEnd');
  await tab.getByRole('button', { name: 'Use' }).tap();
  expect(await tab.evaluate(() => heard)).toEqual([50, 60, 250].map((x) => [x, 30]));
});

test('a button that opens a menu does not press what appears under the finger', async () => {
  const tab = await mounted({ bindings: { pause: ['Touch:Pause'] } }, TOUCH);
  await tab.evaluate(() => {
    window.clicks = 0;
    view.on('action', (_, down) => {
      if (!down) return;
      view.paused = true;
      const menu = document.body.appendChild(document.createElement('button'));
      menu.style.cssText = 'position: fixed; inset: 0; width: 100%; z-index: 1';
      menu.onclick = () => clicks++;
      menu.focus();
    });
    canvas.focus();
  });
  const { x, y } = (await tab.getByRole('button', { name: 'Pause' }).boundingBox())!;
  const touch = await fingers(tab);
  await touch('touchStart', [x + 20, y + 20]);
  await touch('touchEnd');
  expect(await tab.evaluate(() => frames(5).then(() => [view.paused, clicks]))).toEqual([true, 0]);
  await tab.touchscreen.tap(x + 20, y + 20);
  await tab.waitForFunction(() => clicks === 1);
});

test('the controls show and work over a canvas that is itself full screen', async () => {
  const tab = await mounted({}, TOUCH);
  await tab.evaluate(() => canvas.addEventListener('click', () => canvas.requestFullscreen()));
  await tab.touchscreen.tap(60, 60);
  await tab.waitForFunction(() => document.querySelector(':popover-open')?.offsetWidth === innerWidth);
  await tab.touchscreen.tap(320, 24);
  await tab.waitForFunction(() => !document.fullscreenElement && document.activeElement !== canvas);
});
