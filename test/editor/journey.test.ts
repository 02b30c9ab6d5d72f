import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { PNG } from 'pngjs';
import { checkLevel, formatLevel, loadLevel } from 'tilecast';
import { build, loadConfigFromFile, preview } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { fromRoot } from '../../.config/shared.ts';
import { ROOM, SHEET, tiledMap, tileLayer, TILESET } from '../load/support';
import { buildStreet, drive } from './driver';
import { chooseIn, downloadOf, middleOf, useEditor } from './pages';
import { EVERYTHING, yard } from './support';

const { run, visitOnLaptop, newProject } = useEditor();

test('a newcomer builds a lit street with a door, a switch and a fence, saves, reopens, plays and exports it', async () => {
  const { page, user, at, saved, read } = await run('edit');
  const dark = await user.brightness();
  await user.drag(4.5, 4.5, 10.5, 10.5);
  await user.press('Door');
  await user.click(4.5, 8.5);
  await user.press('Thin wall');
  await user.drag(13, 3, 17, 3);
  await user.press('Light');
  await user.click(3, 7.5);
  const lit = await user.brightness();
  expect(lit[0]).toBeGreaterThan(dark[0] + 10);
  await user.press('Switch');
  await user.click(3.9, 7.5);
  await user.click(4.5, 8.5);
  await user.click(3, 7.5);

  await user.save();
  const text = read('street.json');
  for (let step = 0; step < 7; step++) await page.keyboard.press('Control+z');
  await page.keyboard.press('Escape');
  expect(await user.brightness()).toEqual(dark);
  for (let step = 0; step < 7; step++) await page.keyboard.press('Control+Shift+z');
  const finished = await user.brightness();
  await user.save();
  expect(read('street.json')).toBe(text);
  expect(saved().walls).toHaveLength(4);
  expect(saved().decals[0].switch.targets).toEqual(['door', 'light']);
  expect(await checkLevel(await loadLevel(at('street.json')))).toEqual({ errors: [], warnings: [] });

  await page.reload();
  await user.ready();
  await expect.poll(() => user.brightness()).toEqual(finished);
  await page.keyboard.press('p');
  await page.getByRole('button', { name: 'Stop' }).waitFor();
  const [before] = await user.brightness();
  await page.keyboard.down('w');
  await expect
    .poll(async () => (await page.keyboard.press('f'), (await user.brightness())[0]))
    .toBeGreaterThan(before * 1.4);
  await page.keyboard.up('w');
  await page.keyboard.press('p');
  await page.getByText('Saved', { exact: true }).waitFor();

  await downloadOf(page, 'Export', at('elsewhere/game.html'));
  const game = await visitOnLaptop('about:blank');
  const requests: string[] = [];
  game.on('request', (request) => requests.push(request.url()));
  await game.goto(pathToFileURL(at('elsewhere/game.html')).href);
  await expect.poll(async () => (await middleOf(game))[0]).toBeGreaterThan(20);
  expect(requests).toHaveLength(1);
});

test('the steps of the guide make a level with no problems, which the editor follows on disk', async () => {
  const { page, user, at, saved, write } = await run('edit');
  await buildStreet(page);
  await user.save();
  expect(await checkLevel(await loadLevel(at('street.json')))).toEqual({ errors: [], warnings: [] });
  expect([saved().walls.length, saved().lights.length, saved().decals[0].switch.targets.length]).toEqual([
    10, 3, 2,
  ]);

  write('street.json', { ...saved(), legend: { ...saved().legend, '.': { floor: 'bricc' } } });
  await user.tab('Problems');
  await page.getByRole('button', { name: /no texture is named "bricc"/ }).click();
  await user.press('Floor: bricc');
  await page.getByLabel('Find a texture').fill('grass');
  await page.keyboard.press('Enter');
  await user.save();
  expect((await loadLevel(at('street.json'))).legend['.']).toEqual({ floor: 'grass' });
});

test('a surface in the view is painted by a click, and shows in the next frame', async () => {
  const { page, user, saved } = await run('edit', { ...yard(4, 3), sky: '#000' });
  await user.press('Brush');
  await user.press('Wall: brick');
  await page.getByLabel('plain colour').fill('#0000ff');
  await user.view.click();
  await user.frame();
  expect(await middleOf(page)).toEqual([0, 0, 255]);
  await user.press('Select');
  await user.view.click();
  await page.getByRole('heading', { name: 'Block at 3, 1' }).waitFor();
  await user.save();
  expect(saved().legend[saved().map[1][3]]).toEqual({ wall: '#a00', faces: { west: '#0000ff' } });
});

test('unsaved work survives a reload and a closed tab, and a changed file is not overwritten unasked', async () => {
  const { page, user, url, write, saved } = await run('edit', yard(), /412/);
  await user.press('Light');
  await user.click(5.5, 5.5);
  await page.reload();
  await page.getByText('Restored your unsaved work.').waitFor();
  const next = await page.context().newPage();
  await page.close();
  write('street.json', { ...yard(), name: 'theirs' });
  await next.goto(url);
  await next.getByText('Restored your unsaved work.').waitFor();
  await drive(next).press('Save');
  await drive(next).press('Cancel');
  expect(saved().name).toBe('theirs');
  await drive(next).press('Save');
  await drive(next).press('Overwrite it');
  await expect.poll(() => saved().lights).toHaveLength(1);
});

test('forms edit any field, refuse bad values and keep all the rest', async () => {
  const { page, user, saved, read } = await run('edit', EVERYTHING);
  await user.save();
  await expect.poll(() => read('street.json')).toBe(formatLevel(EVERYTHING));
  await user.click(2.5, 2.5);
  await user.fill('Radius', '1000');
  await user.fill('Intensity', '3');
  await page.getByLabel('Add a field to the lights').selectOption('data');
  await user.fill('Data', '{"watts": 60}');
  await user.tab('Level');
  await user.fill('Far', '25');
  await user.save();
  const lights = [{ ...EVERYTHING.lights![0], intensity: 3, data: { watts: 60 } }];
  expect(saved()).toEqual({ ...EVERYTHING, lights, fog: { ...EVERYTHING.fog, far: 25 } });
});

test('a problem leads to its place, and names in a level stay text', async () => {
  const markup = '</script><img src=x onerror="document.title=1"><!--';
  const level = {
    ...yard(),
    name: markup,
    textures: { [markup]: '#0f0' },
    sprites: [{ x: 8.5, y: 6.5, texture: markup, switch: { targets: [markup] } }],
  };
  const { page, user, at } = await run('edit', level);
  await user.tab('Problems');
  await page.getByRole('button', { name: /nothing has the id/ }).click();
  expect(await page.getByLabel('Targets 1', { exact: true }).inputValue()).toBe(markup);
  await user.frame();
  expect(await middleOf(page)).toEqual([0, 255, 0]);
  await user.press('Delete');
  await user.tab('Problems');
  await page.getByText('No problems.').waitFor();
  await downloadOf(page, 'Export', at('game.html'));
  const game = await visitOnLaptop(pathToFileURL(at('game.html')).href);
  await expect.poll(() => game.title()).toBe(markup);
  expect((await page.locator('img').count()) + (await game.locator('img').count())).toBe(0);
});

test('a level with fields of the wrong type is mended, and then shows', async () => {
  const player = { x: 1.5, y: 1.5, angle: 'east', pitch: 500 };
  const { page, user } = await run('edit', { ...yard(4, 3), player, triggers: [{ x: 2, y: 1, width: '1' }] });
  await user.tab('Problems');
  await page.getByRole('button', { name: /trigger at/ }).click();
  await user.frame();
  await user.press('Delete');
  await user.click(1.5, 1.5);
  await user.fill('Angle', '0');
  await user.fill('Pitch', '0');
  await user.tab('Problems');
  await page.getByText('No problems.').waitFor();
  expect((await user.brightness())[0]).toBeGreaterThan(20);
});

test('the keyboard alone draws a room, and every control has a name', async () => {
  const { page, user, saved } = await run('edit', yard());
  await user.plan.focus();
  for (const key of 'o ArrowRight Enter ArrowRight ArrowRight ArrowDown ArrowDown Enter'.split(' '))
    await page.keyboard.press(key);
  await user.save();
  expect(saved().map.slice(1, 4)).toEqual(['#.%%%......#', '#.%,%......#', '#.%%%......#']);
  const unnamed = /- (button|textbox|combobox|checkbox|spinbutton|tab|application)(?! ")\b/;
  expect(await page.locator('body').ariaSnapshot()).not.toMatch(unnamed);
});

test('two fingers pan and zoom the plan, and paint nothing', async () => {
  const { page, user } = await run('edit', yard());
  await user.press('Brush');
  const devtools = await page.context().newCDPSession(page);
  const box = (await user.plan.boundingBox())!;
  const touch = (type, ...across: number[]) =>
    devtools.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: across.map((x, id) => ({ id, x: box.x + x, y: box.y + 200 })),
    });
  async function under(pixel: number) {
    await user.frame();
    const [left, , zoom] = (await user.plan.getAttribute('data-viewport'))!.split(',').map(Number);
    return { x: left + pixel / zoom, zoom };
  }
  const before = await under(300);
  await touch('touchStart', 300);
  await touch('touchStart', 300, 360);
  await touch('touchMove', 320, 440);
  await touch('touchEnd');
  await expect
    .poll(() => under(320))
    .toEqual({ x: expect.closeTo(before.x), zoom: expect.closeTo(before.zoom * 2) });
  expect(await page.getByRole('button', { name: 'Undo', exact: true }).isDisabled()).toBe(true);
});

test('an image whose path is typed in shows once the level is saved', async () => {
  const level = { ...yard(), textures: { a: 'gone.png' } };
  const { page, user, write } = await run('edit', level, /404/);
  write('here.png', SHEET);
  await user.tab('Problems');
  await page.getByRole('button', { name: /gone\.png: cannot be read: there is no such file/ }).click();
  await user.fill('Src', 'here.png');
  await user.tab('Problems');
  await page.getByText(/here\.png: cannot be read: .*Save/).waitFor();
  await user.save();
  await page.getByText('No problems.').waitFor();
});

test('opening a level asks for its images, and brings them along', async () => {
  const { page, user, saved, at } = await run('edit');
  const level = { ...yard(), textures: { a: '../art/100% #1.png' } };
  await chooseIn(page, 'Open', { 'other.json': JSON.stringify(level) });
  await chooseIn(page, 'Choose them…', { '100% #1.png': SHEET });
  await user.press('Replace');
  await page.getByText('Opened other.json').waitFor();
  await user.save();
  expect(readFileSync(at(saved().textures.a))).toEqual(Buffer.from(SHEET));
});

test('opening refuses what it would misread: one image for two of its name, or text that is not UTF-8', async () => {
  const { page, user } = await run('edit');
  const level = { ...yard(), textures: { a: 'walls/1.png', b: 'floors/1.png' } };
  await chooseIn(page, 'Open', { 'other.json': JSON.stringify(level), '1.png': SHEET });
  await page.getByText('two files named 1.png').waitFor();
  await user.press('Close');
  const latin = Buffer.from(JSON.stringify({ ...yard(), name: 'Café' }), 'latin1');
  await chooseIn(page, 'Open', { 'other.json': latin });
  await page.getByText('this is not UTF-8 text').waitFor();
});

test('a sheet is sliced into textures', async () => {
  const { page, user, saved, at } = await run('edit', yard());
  const sheet = new PNG({ width: 32, height: 16 });
  sheet.data.forEach((_, byte) => (sheet.data[byte] = byte % 128 < 64 ? 255 : [0, 0, 255, 255][byte % 4]));
  await chooseIn(page, 'Add images', { 'tiles.png': PNG.sync.write(sheet) });
  await user.press('Slice into 2');
  await user.press('tiles-2');
  await user.click(5.5, 5.5);
  await user.save();
  expect(saved().legend[saved().map[5][5]].wall).toBe('tiles-2');
  const { width, data } = PNG.sync.read(readFileSync(at(saved().textures['tiles-2'])));
  expect([width, ...data.subarray(0, 4)]).toEqual([16, 0, 0, 255, 255]);
});

test('the static page works from a sub-path: it opens a Tiled map, and saves one file with its images inside', async () => {
  const { at } = newProject();
  const { config } = (await loadConfigFromFile(
    { command: 'build', mode: 'production' },
    fromRoot('vite.config.ts'),
  ))!;
  await build({
    ...config,
    configFile: false,
    logLevel: 'error',
    // Of the whole site, only the editor's page is built.
    plugins: config.plugins!.filter((plugin) => Object(plugin).name !== 'manual'),
    build: {
      outDir: at('site/some/path'),
      rolldownOptions: { input: fromRoot('examples/editor/index.html') },
    },
  });
  const server = await preview({
    configFile: false,
    logLevel: 'error',
    build: { outDir: at('site') },
    preview: { host: '127.0.0.1', port: 0 },
  });
  onTestFinished(() => server.close());
  const page = await visitOnLaptop(`${server.resolvedUrls!.local[0]}some/path/editor/`);
  const user = drive(page);
  await user.press('Example');
  await page.getByText('Opened level.json').waitFor();

  const map = tiledMap([tileLayer('Walls', ROOM)], { tilesets: [{ ...TILESET, image: '../art/sheet.png' }] });
  await chooseIn(page, 'Open', { 'room.tmj': JSON.stringify(map) });
  await chooseIn(page, 'Choose them…', { 'sheet.png': SHEET });
  await page.getByText('Opened room.tmj').waitFor();
  await user.press('Light');
  await user.click(1.5, 1.5);
  await user.press('New');
  await user.press('Cancel');
  await page.reload();
  await downloadOf(page, 'Save', at('room.json'));
  const level = await loadLevel(at('room.json'));
  expect([level.map.length, level.lights!.length]).toEqual([ROOM.length, 1]);
  expect(Object.keys(level.images).length).toBeGreaterThan(0);
  await downloadOf(page, 'Export', at('room.html'));
});

test('play shows each change to the file, and a fault in it until that is mended', async () => {
  const walled = (wall) => ({ ...yard(4, 3), legend: { '#': { wall }, '.': {} } });
  const { page, write } = await run('play', walled('#f00'), /500/);
  await expect.poll(() => middleOf(page)).toEqual([255, 0, 0]);
  write('street.json', walled('bricc'));
  await page.getByText('no texture is named "bricc"').waitFor();
  write('street.json', walled('#00f'));
  await expect.poll(() => middleOf(page)).toEqual([0, 0, 255]);
  expect(await page.getByRole('alert').isVisible()).toBe(false);
});
