// Reworking, storeys, sounds and linked levels, as a user meets them in the page.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { checkLevel, loadLevel } from 'tilecast';
import { expect, onTestFinished, test } from 'vitest';
import { ROOM, SHEET, tiledMap, tileLayer, TILESET } from '../load/support';
import { canProvide, launchFirefox } from '../support/launch';
import { buildStreet, drive, LAPTOP } from './driver';
import { downloadOf, middleOf, plainPng, useEditor } from './pages';
import { WORKS, yard } from './support';

const { run, visitOnLaptop, newProject } = useEditor();

const NO_PROBLEMS = { errors: [], warnings: [] };

test('a duplicate floats until a click, and a mixed area says so', async () => {
  const { page, user, saved } = await run('edit', WORKS);
  await user.drag(1.5, 1.5, 5.5, 4.5);
  await page.getByRole('button', { name: 'Wall: mixed' }).waitFor();
  await user.press('Duplicate');
  await user.press('Turn right');
  await page.getByText('Saved', { exact: true }).waitFor();
  await user.click(10, 8.5);
  await user.save();
  expect(saved().map.slice(0, 5)).toEqual(WORKS.map.slice(0, 5));
  expect(saved().decals[WORKS.decals!.length]).toMatchObject({
    x: 7,
    y: 7,
    side: 'east',
    switch: { targets: ['gate-2', 'lamp-2'] },
  });
});

test('the recipes make an indoor level with a key, a teleport and an upper floor, and no problems', async () => {
  const { page, user, at, saved } = await run('edit');
  await user.press('Indoors');
  await user.press('Sprite');
  await user.press('key');
  await user.click(3.5, 4.5);
  await user.press('Select');
  await user.click(7.5, 6.5);
  await page.getByLabel('Pick key').selectOption('key');
  await user.press('Stairs');
  await user.drag(13.5, 3.5, 16.5, 3.5);
  await user.press('Storey 1');
  await user.press('Room');
  await user.drag(11.5, 1.5, 20.5, 11.5);
  await user.press('Teleport');
  await user.click(18.5, 9.5);
  await user.press('Storey 0');
  await user.click(2.5, 7.5);
  await user.save();
  expect(saved().triggers).toEqual([
    { x: 18, y: 9, storey: 1, onEnter: [{ do: 'teleport', x: 2.5, y: 7.5 }] },
  ]);
  expect(await checkLevel(await loadLevel(at('street.json')))).toEqual(NO_PROBLEMS);

  await user.tab('Things');
  await page.getByLabel('Find a thing').fill('key');
  await page.getByRole('button', { name: /^door needs key/ }).click();
  await page.getByRole('heading', { name: 'Door at 7, 6' }).waitFor();
  await user.tab('Things');
  await user.press('Hide sprites on the plan');
  await user.click(3.5, 4.5);
  await page.getByRole('heading', { name: 'Cell at 3, 4' }).waitFor();
});

test('an exit takes two clicks, and Play, the command play and an export all follow it, with its sounds', async () => {
  const chime = readFileSync(new URL('../../examples/art/sounds/switch.wav', import.meta.url));
  const cellar = {
    ...yard(4, 3),
    textures: { blue: 'art/blue.png' },
    sounds: { chime: 'art/chime.wav' },
    sound: { step: 'chime' },
    legend: { '#': { wall: '#f00' }, '.': {}, b: { wall: 'blue' } },
    map: ['####', 'b..#', '####'],
    starts: { back: { x: 1.5, y: 1.5, angle: 180 } },
  };
  const files = { 'cellar.json': cellar, 'art/blue.png': plainPng([0, 0, 255]), 'art/chime.wav': chime };
  const { page, user, at, read, saved, start } = await run('edit', yard(5, 3), undefined, files);
  await user.press('Exit');
  await user.click(2.5, 1.5);
  await user.press('cellar.json › back');
  await page.getByLabel('Add a field to the triggers').selectOption('sound');
  await user.press('Ambience: –');
  await user.press('Play rain');
  await page.getByRole('button', { name: 'Stop rain' }).waitFor();
  await user.press('rain');
  await page.getByRole('button', { name: 'Ambience: rain' }).waitFor();
  await user.save();
  expect(saved().sounds.rain.src).toBe('street-sounds/rain.wav');
  await downloadOf(page, 'Export', at('elsewhere/game.html'));
  for (const sound of [chime, readFileSync(at('street-sounds/rain.wav'))])
    expect(read('elsewhere/game.html').includes(sound.toString('base64'))).toBe(true);

  async function walkThrough(game) {
    await game.bringToFront();
    async function walkOn() {
      // A key that went down before the game was ready does not count.
      await game.keyboard.up('w');
      await game.keyboard.down('w');
      return middleOf(game);
    }
    await expect.poll(walkOn).toEqual([0, 0, 255]);
    await game.close();
  }
  await user.press('Play');
  await walkThrough(page);
  await walkThrough(await visitOnLaptop(pathToFileURL(at('elsewhere/game.html')).href));
  const played = await start('play', 'street.json', '-p', '0');
  onTestFinished(played.stop);
  await walkThrough(await visitOnLaptop(played.url));
});

test('the palette has the tiles of an imported map that it does not use', async () => {
  const map = tiledMap([tileLayer('Walls', ROOM)], { tilesets: [{ ...TILESET, image: 'sheet.png' }] });
  const { start, read } = newProject({ 'room.tmj': map, 'sheet.png': SHEET });
  const { url, stop } = await start('edit', 'room.tmj', '-p', '0');
  onTestFinished(stop);
  const page = await visitOnLaptop(url);
  const user = drive(page);
  await user.tab('Tileset');
  await user.press(`${TILESET.name}/1`);
  await user.click(1.5, 1.5);
  await user.save();
  const { textures, legend, map: rows } = JSON.parse(read('room.json'));
  expect(textures[legend[rows[1][1]].wall]).toEqual({
    src: 'sheet.png',
    rect: [TILESET.tilewidth, 0, TILESET.tilewidth, TILESET.tileheight],
  });
});

test('an animated texture plays in its panel', async () => {
  const textures = { blink: { frames: ['#f00', '#00f'] } };
  const { page } = await run('edit', { ...yard(), textures });
  await page.getByRole('button', { name: 'blink', exact: true }).dblclick();
  const middle = () =>
    page
      .getByRole('img', { name: 'blink, playing' })
      .evaluate((canvas: HTMLCanvasElement) => [...canvas.getContext('2d')!.getImageData(64, 64, 1, 1).data]);
  await expect.poll(middle).toEqual([255, 0, 0, 255]);
  await expect.poll(middle).toEqual([0, 0, 255, 255]);
});

test.runIf(canProvide('firefox'))(
  'in Firefox the guide’s street is built, copied, kept through a reload and saved',
  async () => {
    const { start, at, read } = newProject();
    const { url, stop } = await start('edit', 'street.json', '-p', '0');
    const firefox = await launchFirefox();
    onTestFinished(() => firefox.close().then(stop));
    const page = await firefox.newPage({ viewport: LAPTOP });
    const errors: Error[] = [];
    page.on('pageerror', (error) => errors.push(error));
    await page.goto(url);
    await buildStreet(page);
    const user = drive(page);
    await user.press('Select');
    await user.drag(6.5, 1.5, 12.5, 5.5);
    await user.press('Duplicate');
    await user.click(17.5, 3.5);
    await page.reload();
    await page.getByText('Restored your unsaved work.').waitFor();
    await user.save();
    expect((await user.brightness())[0]).toBeGreaterThan(10);
    expect(JSON.parse(read('street.json')).decals[1].switch.targets).toEqual(['door-2', 'light-2']);
    expect([errors, await checkLevel(await loadLevel(at('street.json')))]).toEqual([[], NO_PROBLEMS]);
  },
  900_000,
);
