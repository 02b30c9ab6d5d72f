import { expect, test } from 'vitest';
import { screenshot } from '../support/browser';
import { GREEN, RED, ROOM, step, usePages } from './support';

const exit = (level) => ({
  x: 5,
  y: 5,
  side: 'east',
  texture: '#fff',
  onUse: [{ do: 'travel', level, start: 'in' }],
});
const GARDEN = { ...ROOM, name: 'Garden', starts: { in: { x: 2.5, y: 2.5 } } };
const { blank, mounted } = usePages({
  '/rooms/hall.json': JSON.stringify({ ...ROOM, decals: [exit('garden.json')] }),
  '/rooms/garden.json': JSON.stringify(GARDEN),
  '/about.html': '<!doctype html><title>About</title>',
});

test('the element goes to another level with no code, and its journey can be restored', async () => {
  const page = await blank();
  await page.evaluate(async () => {
    const tag = Object.assign(document.createElement('tile-cast'), { src: '/rooms/hall.json' });
    await new Promise((loaded) => document.body.appendChild(tag).addEventListener('load', loaded));
    Object.assign(window, { view: tag.view, engine: tag.engine });
    engine.player.items.add('hat');
    engine.use([...engine.decals][0]);
  });
  await page.waitForFunction(() => engine.level.name === 'Garden');
  const after = await page.evaluate(async () => {
    const journey = await view.journey();
    const save = JSON.stringify(journey.save());
    await journey.travel('hall.json');
    await journey.restore(JSON.parse(save));
    return [engine.level.name, engine.camera.x, ...engine.player.items];
  });
  expect(after).toEqual(['Garden', 2.5, 'hat']);
});

test('the key that led to a level does not use what the player faces there', async () => {
  const page = await mounted({ loop: false });
  await page.evaluate(() => canvas.focus());
  await page.keyboard.down('KeyF');
  await page.evaluate(() => {
    engine.load({
      ...engine.level,
      sprites: [{ x: 5.5, y: 5.5, texture: '#fff', onUse: [{ do: 'give', item: 'hat' }] }],
    });
  });
  await step(page);
  expect(await page.evaluate(() => engine.player.items.size)).toBe(0);
  await page.keyboard.up('KeyF');
  await page.keyboard.press('KeyF');
  await step(page);
  expect(await page.evaluate(() => engine.player.items.size)).toBe(1);
});

test('a line of text stays text, and a level that is missing is reported while play goes on', async () => {
  const page = await mounted({}, { expected: /404|attic/ });
  await page.evaluate(() => engine.run({ do: 'say', text: '<b>Hello</b>' }));
  await expect.poll(() => page.getByRole('alert').textContent()).toBe('<b>Hello</b>');
  await page.evaluate(() => engine.run({ do: 'travel', level: 'attic.json' }));
  await expect.poll(() => page.getByRole('alert').textContent()).toMatch(/attic\.json.*404/);
  await page.evaluate(() => view.destroy());
  expect(await page.getByRole('alert').count()).toBe(0);
});

test('a link opens on the visitor’s own key, and is only offered when a trigger asks for it', async () => {
  const page = await mounted({ loop: false });
  await page.evaluate(() => {
    const onUse = [{ do: 'link', url: `${location.origin}/about.html` }];
    engine.sprites.add({ x: 5.5, y: 5.5, texture: '#fff', onUse });
    engine.triggers.add({ x: 4, y: 5, onEnter: onUse });
    canvas.focus();
  });
  await page.keyboard.press('KeyX');
  await step(page);
  await page.getByRole('link').waitFor();
  expect(page.context().pages()).toHaveLength(1);

  const opening = page.context().waitForEvent('page');
  await page.keyboard.press('KeyF');
  await step(page);
  const tab = await opening;
  await tab.waitForURL(/about\.html/);
  expect(await tab.evaluate(() => window.opener)).toBeNull();
  const script = () => engine.run({ do: 'link', url: 'javascript:alert(1)' });
  await expect(page.evaluate(script)).rejects.toThrow(/starts with http/);
});

test('the hand shows with no code, and the pixel hook changes what is shown', async () => {
  const page = await mounted({ level: { ...ROOM, player: { ...ROOM.player, hand: '#00a000' } } });
  await expect.poll(async () => (await screenshot(page)).at(160, 190)).toEqual(GREEN);
  await page.evaluate(async () => {
    view.on('pixels', ({ pixels }) =>
      new Uint32Array(pixels.buffer, pixels.byteOffset, pixels.length / 4).fill(0xff0000c8),
    );
    await frames();
  });
  expect((await screenshot(page)).at(160, 190)).toEqual(RED);
});

test('a map of what was seen leaves out the wall behind the player', async () => {
  const page = await mounted({ loop: false });
  await page.evaluate(async () => {
    Object.assign(canvas.style, { width: '240px', height: '220px' });
    showMap(view, { seen: trackSeen(engine) });
    await frames();
  });
  await step(page, 0.5);
  const { at } = await screenshot(page);
  expect(at(230, 70)).toEqual(RED);
  expect(at(10, 70)).not.toEqual(RED);
});
