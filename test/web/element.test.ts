import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { screenshot } from '../support/browser';
import { GREEN, RED, ROOM, usePages } from './support';

const picture = new PNG({ width: 1, height: 1 });
picture.data.set([...GREEN, 255]);
const withWall = (wall, textures = {}) => ({ ...ROOM, textures, legend: { ...ROOM.legend, '#': { wall } } });

const { blank } = usePages({
  '/green.png': PNG.sync.write(picture),
  '/green.json': JSON.stringify(withWall('paint', { paint: 'green.png' })),
  '/bad.json': JSON.stringify(withWall('<img src=x>')),
  '/grid.csv': '1,1,1\n1,0,1\n1,1,1\n',
});

/** The first element is `window.tag`, and `window.heard` lists the events of all. */
async function show(markup, options = {}) {
  const page = await blank(options);
  await page.evaluate((text) => {
    window.heard = [];
    for (const type of ['load', 'error', 'progress']) {
      const note = ({ loaded, total, message }) =>
        heard.push(message ?? (total ? `${loaded}/${total}` : type));
      document.addEventListener(type, (event) => event.target.localName === 'tile-cast' && note(event), true);
    }
    document.body.innerHTML = text;
    window.tag = document.querySelector('tile-cast');
  }, markup);
  return page;
}

const loads = (page, count = 1) =>
  page.waitForFunction((total) => heard.filter((type) => type === 'load').length === total, count);
const middle = async (page) => {
  const { at, width, height } = await screenshot(page, 'tile-cast');
  return at(width / 2, height / 2);
};

test.each([
  ['width="320" height="240"', 320, 240],
  ['width="320"', 320, 180],
  ['height="90"', 160, 90],
  ['width="50%"', 320, 180],
  ['width="400" height="100" style="width: 200px; height: auto"', 200, 50],
  ['width="1px; display: none" height="tall"', 640, 360],
])('with %s it is sized as a video is', async (attributes, width, height) => {
  const page = await show(`<tile-cast ${attributes}></tile-cast>`);
  const size = () => page.evaluate(() => [tag.offsetWidth, tag.offsetHeight]);
  expect(await size()).toEqual([width, height]);
  await page.evaluate(() => ['width', 'height', 'style'].forEach((name) => tag.removeAttribute(name)));
  expect(await size()).toEqual([640, 360]);
});

test('while loading it shows its poster and a progress bar, then the level', async () => {
  const page = await show('<tile-cast poster="/green.png"></tile-cast>');
  const route = await new Promise((resolve) => {
    void page.route('**/room.json', resolve).then(() => page.evaluate(() => (tag.src = '/room.json')));
  });
  await page.getByRole('progressbar').waitFor();
  await page.locator('img').evaluate((image) => image.decode());
  expect((await screenshot(page, 'tile-cast')).at(20, 20)).toEqual(GREEN);
  expect(await page.evaluate(() => tag.engine)).toBeUndefined();
  await route.continue();
  await loads(page);
  expect(await middle(page)).toEqual(RED);
  expect(await page.evaluate(() => [tag.engine.width, tag.engine.height])).toEqual([640, 360]);
});

test('it reports progress image by image, then load, once', async () => {
  const page = await show('<tile-cast src="/green.json"></tile-cast>');
  await loads(page);
  expect(await middle(page)).toEqual(GREEN);
  expect(await page.evaluate(() => heard)).toEqual(['0/1', '1/1', 'load']);
});

test('an error shows in place as text, and a good src recovers from it', async () => {
  const page = await show('<tile-cast src="/bad.json"></tile-cast>');
  const message =
    '/bad.json: legend["#"].wall: no texture is named "<img src=x>". Add it to "textures", or give a colour such as "#ff8800".';
  expect(await page.getByRole('alert').textContent()).toBe(message);
  expect(await page.evaluate(() => heard)).toEqual([message]);
  await page.evaluate(() => (tag.src = '/room.json'));
  await loads(page);
  expect(await middle(page)).toEqual(RED);
});

test('a bad attribute is named, and mending it starts the level', async () => {
  const page = await show('<tile-cast src="/room.json" resolution="big"></tile-cast>');
  expect(await page.getByRole('alert').textContent()).toMatch(/resolution: expected .* not "big"/);
  await page.evaluate(() => tag.setAttribute('resolution', '320 X 200'));
  await loads(page);
  expect(await page.evaluate(() => [tag.engine.width, tag.engine.height])).toEqual([320, 200]);
});

test('the last src wins, in the same engine; a level or a grid may be given instead', async () => {
  const page = await show('<tile-cast src="/room.json"></tile-cast>');
  await loads(page);
  await page.evaluate(async () => {
    window.first = tag.engine;
    tag.src = '/bad.json';
    await Promise.resolve();
    tag.src = '/green.json';
  });
  await loads(page, 2);
  expect(await middle(page)).toEqual(GREEN);
  await page.evaluate(() => (tag.level = window.ROOM));
  await loads(page, 3);
  expect(await middle(page)).toEqual(RED);
  await page.evaluate(() => (tag.src = '/grid.csv'));
  await loads(page, 4);
  expect(await page.evaluate(() => [tag.engine === first, first.cells.width])).toEqual([true, 3]);
});

test('attributes take effect while it runs, without disturbing the game', async () => {
  const page = await show('<tile-cast src="/room.json" controls fov="60" alt="A hall"></tile-cast>');
  await loads(page);
  await page.getByRole('application', { name: 'A hall' }).focus();
  expect(await page.evaluate(() => tag.engine.camera.fov)).toBe(60);
  const corner = async () => (await screenshot(page, 'tile-cast')).at(600, 30);
  const bare = await corner();
  await page.keyboard.down('KeyS');
  const state = await page.evaluate(async () => {
    tag.engine.camera.fov = 50;
    tag.toggleAttribute('minimap');
    tag.setAttribute('resolution', '90');
    tag.removeAttribute('alt');
    await frames();
    return [tag.engine.width, tag.engine.camera.fov, tag.view.input.held('back')];
  });
  expect(state).toEqual([160, 50, true]);
  expect(await corner()).not.toEqual(bare);
  await page.evaluate(() => {
    tag.toggleAttribute('controls');
    tag.setAttribute('fov', '100');
  });
  await page.getByRole('img', { name: 'Red room' }).waitFor();
  expect(await page.evaluate(() => tag.engine.camera.fov)).toBe(100);
});

test('the button enters and leaves full screen, and the keys go on working', async () => {
  const page = await show('<tile-cast src="/room.json" controls style="width: 200px"></tile-cast>');
  await page.getByRole('button', { name: 'Full screen' }).click();
  await page.waitForFunction(() => document.fullscreenElement === tag && tag.engine.width === innerWidth);
  await page.keyboard.down('KeyW');
  await page.waitForFunction(() => tag.engine.camera.x > 4.6);
  await page.getByRole('button', { name: 'Full screen' }).click();
  await page.waitForFunction(() => tag.engine.width === 200);
});

test('moved, it plays on; removed, even while loading, it lets go; put back, it starts again', async () => {
  const page = await show('<tile-cast src="/room.json"></tile-cast><div></div>');
  await loads(page);
  const states = await page.evaluate(async () => {
    const { engine } = tag;
    document.querySelector('div').append(tag);
    await frames();
    const kept = tag.engine === engine;
    tag.remove();
    await frames();
    document.body.append(tag);
    await Promise.resolve();
    tag.remove();
    await frames(5);
    return [kept, engine.memoryBytes, tag.engine];
  });
  expect(states).toEqual([true, 0, undefined]);
  await page.evaluate(() => document.body.append(tag));
  await loads(page, 2);
  expect(await middle(page)).toEqual(RED);
});

test('of ten on a page all draw, and only the one with focus moves', async () => {
  const one =
    '<tile-cast src="/room.json" controls style="width: 128px; display: inline-block; vertical-align: top"></tile-cast>';
  const page = await show(one.repeat(10));
  await loads(page, 10);
  const { at } = await screenshot(page, 'body');
  for (let index = 0; index < 10; index++) {
    expect(at(64 + 128 * (index % 5), 36 + 72 * Math.floor(index / 5))).toEqual(RED);
  }
  await page.locator('tile-cast').nth(3).focus();
  await page.keyboard.down('KeyW');
  const moved = () =>
    page.$$eval('tile-cast', (all) => all.map(({ engine }) => +(engine.camera.x > 4.5)).join(''));
  await expect.poll(moved).toBe('0001000000');
});

test('after a bad src the error stays, uncovered, and the old level stops, until a load works', async () => {
  const page = await show('<tile-cast src="/room.json" controls></tile-cast>');
  await loads(page);
  await page.evaluate(() => (tag.src = '/bad.json'));
  await page.getByRole('alert').waitFor();
  const passed = await page.evaluate(async () => {
    Object.assign(tag, { alt: 'A hall', minimap: true });
    const { time } = tag.engine;
    await frames(5);
    return tag.engine.time - time;
  });
  expect([passed, await page.getByRole('alert').isVisible()]).toEqual([0, true]);
  expect(await page.getByRole('button').count()).toBe(0);
  await page.evaluate(() => (tag.src = '/green.json'));
  await loads(page, 2);
  await page.getByRole('application', { name: 'A hall' }).waitFor();
  await page.waitForFunction(() => tag.engine.time > 0);
  expect(await middle(page)).toEqual(GREEN);
});

test('the error of a bad attribute stays while others change, and goes when it is mended', async () => {
  const page = await show('<tile-cast src="/room.json"></tile-cast>');
  await loads(page);
  await page.evaluate(() => Object.assign(tag, { fov: 500, alt: 'A hall' }).localName);
  expect(await page.getByRole('alert').textContent()).toMatch(/fov.*500/);
  await page.evaluate(() => (tag.fov = null));
  expect(await page.getByRole('alert').count()).toBe(0);
});

test('every attribute has a property that reflects it, and null removes it without a fetch', async () => {
  const page = await show('<tile-cast></tile-cast>');
  const values = {
    src: '/room.json',
    poster: '/green.png',
    alt: 'A hall',
    resolution: '90',
    backend: 'wasm',
    features: 'saves',
  };
  Object.assign(values, { width: '50%', height: 200, fov: 80, controls: true, minimap: true, muted: true });
  const state = await page.evaluate(async (given) => {
    const names = tag.constructor.observedAttributes;
    await once(Object.assign(tag, given), 'load');
    const read = Object.fromEntries(names.map((name) => [name, tag[name]]));
    const set = tag.attributes.length;
    tag.controls = false;
    const { controls } = tag.view;
    for (const name of names) tag[name] = null;
    await frames(5);
    return { read, set, controls, html: tag.outerHTML, view: tag.view, heard: heard.at(-1) };
  }, values);
  expect(state).toEqual({
    read: values,
    set: 12,
    controls: false,
    html: '<tile-cast></tile-cast>',
    heard: 'load',
  });
});
