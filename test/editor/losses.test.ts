// Whatever happens to the file, the server or the browser, work is kept and the page tells the truth.
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { drive } from './driver';
import { chooseIn, downloadOf, middleOf, plainPng, useEditor } from './pages';
import { yard } from './support';

const { run, visitOnLaptop, newProject } = useEditor();

const [RED, BLUE] = [
  [255, 0, 0],
  [0, 0, 255],
];
const SERVER_AWAY = /ERR_CONNECTION|ERR_INCOMPLETE|409/;

async function addLight(user, x = 1.5) {
  await user.press('Light');
  await user.click(x, 1.2);
}

test('a tab cannot save into another level that is later served at its address', async () => {
  const other = JSON.stringify({ ...yard(), name: 'other' });
  const { page, user, url, stop, start, read, saved } = await run('edit', yard(), SERVER_AWAY, {
    'b.json': other,
  });
  await addLight(user, 5);
  await stop();
  const { port } = new URL(url);
  const second = await start('edit', 'b.json', '-p', port);
  onTestFinished(second.stop);
  await page.getByText(/now serves b\.json.*safe in this browser/).waitFor();
  await user.press('Save');
  await user.press('Close');
  expect(read('b.json')).toBe(other);

  await second.stop();
  onTestFinished((await start('edit', 'street.json', '-p', port)).stop);
  await page.getByRole('alert').waitFor({ state: 'detached' });
  await user.save();
  expect(saved().lights).toHaveLength(1);
});

test('an image that is retouched after a save shows at once, and later saves keep to its file', async () => {
  const { page, user, saved, write, at } = await run('edit', yard(4, 3));
  await chooseIn(page, 'Add images', { 'paint.png': plainPng(RED) });
  await page.getByText('Added 1 texture.').waitFor();
  await user.click(3.5, 1.5);
  await user.save();
  expect(await middleOf(page)).toEqual(RED);
  const path = saved().textures.paint;
  write(path, plainPng(BLUE));
  await expect.poll(() => middleOf(page)).toEqual(BLUE);

  for (const keys of ['Control+z', 'Control+z', 'Control+y', 'Control+y']) await page.keyboard.press(keys);
  await addLight(user);
  await user.save();
  await addLight(user, 2.5);
  await page.reload();
  await page.getByText('Restored your unsaved work.').waitFor();
  await user.save();
  expect([saved().textures.paint, readdirSync(at('street-images'))]).toEqual([path, ['paint.png']]);
});

test('the same command goes on with the saved work on an imported map, and leaves other levels alone', async () => {
  const unrelated = JSON.stringify(yard());
  const project = newProject({ 'grid.csv': '1,1,1,1\n1,0,0,1\n1,1,1,1\n', 'grid.json': unrelated });
  for (const lights of [1, 2]) {
    const { url, stop } = await project.start('edit', 'grid.csv', '-p', '0');
    onTestFinished(stop);
    const user = drive(await visitOnLaptop(url, SERVER_AWAY));
    await user.ready();
    await addLight(user, lights + 0.2);
    await user.save();
    expect(JSON.parse(project.read('grid-2.json')).lights).toHaveLength(lights);
    await stop();
  }
  expect(project.read('grid.json')).toBe(unrelated);
});

test('a file that is deleted or broken no longer counts as saved, and the level outlives a reload', async () => {
  const { page, user, at, write, saved } = await run('edit', { ...yard(), name: 'mine' }, /412/);
  rmSync(at('street.json'));
  await page.getByText(/no longer on disk/).waitFor();
  await page.getByText('Unsaved', { exact: true }).waitFor();
  await user.save();
  expect(saved().name).toBe('mine');

  write('street.json', '{ "legend": {');
  await page.getByText(/this is not JSON.*safe in this browser/).waitFor();
  await page.reload();
  await page.getByText(/this is not JSON.*safe in this browser/).waitFor();
  await user.press('Save');
  await user.press('Overwrite it');
  await page.getByText('Saved', { exact: true }).waitFor();
  expect(saved().name).toBe('mine');
});

test('Save As goes on with the new file, and leaves the first as it was', async () => {
  const { page, user, read, saved } = await run('edit', yard());
  await addLight(user, 4);
  await user.press('Save as');
  await user.fill('File name', 'night');
  await user.press('Save it');
  await page.getByText('Saved night.json.').waitFor();
  await addLight(user, 6);
  await page.reload();
  await page.getByText('Restored your unsaved work.').waitFor();
  await user.save();
  expect([JSON.parse(read('night.json')).lights.length, saved()]).toEqual([2, yard()]);
});

test('an export holds only the images that show, and a level that cannot load is a problem and no export', async () => {
  const [shown, unused] = [plainPng(RED, 64), plainPng(BLUE)];
  const level = {
    ...yard(),
    textures: { shown: { src: 'shown.png', frames: 3 }, unused: 'private/unused.png' },
    legend: { ...yard().legend, '#': { wall: 'shown' }, u: { wall: 'unused' } },
  };
  const files = { 'shown.png': shown, 'private/unused.png': unused };
  const { page, user, at, read } = await run('edit', level, undefined, files);
  await user.press('Export');
  await page.getByRole('heading', { name: 'The level was not exported' }).waitFor();
  await user.press('Close');
  await user.tab('Problems');
  await page.getByRole('button', { name: /textures “shown”/ }).click();
  await user.fill('Frames', '2');
  await downloadOf(page, 'Export', at('game.html'));
  const holds = (image) => read('game.html').includes(image.toString('base64'));
  expect([holds(shown), holds(unused), read('game.html').includes('private/')]).toEqual([true, false, false]);
});

test('a broken image or a licence among others stops none of the rest, and a tall image keeps its shape', async () => {
  const { page, user, saved } = await run('edit', yard());
  const files = {
    'broken.png': 'not one',
    'LICENSE.txt': 'Free for all.\n',
    'tall.png': plainPng(RED, 32, 48),
  };
  await chooseIn(page, 'Open', files);
  await page.getByText(/broken\.png/).waitFor();
  await user.press('Close');
  await user.save();
  expect(saved().textures.tall.scale).toEqual([expect.closeTo(32 / 48), 1]);
});

test.skipIf(process.platform === 'win32')(
  'on a full disk the file stays whole, and the work can be downloaded',
  async () => {
    const { startWithLittleRoom, read, at } = newProject({ 'big.json': yard(120, 120) });
    const before = read('big.json');
    const { url, stop } = await startWithLittleRoom('edit', 'big.json', '-p', '0');
    onTestFinished(stop);
    const page = await visitOnLaptop(url, /500/);
    const user = drive(page);
    await user.ready();
    await addLight(user, 50);
    await user.press('Save');
    await page.getByText(/big\.json: cannot be written/).waitFor();
    expect([read('big.json'), readdirSync(at(''))]).toEqual([before, ['big.json']]);
    await downloadOf(page, 'Download a copy', at('copy.json'));
    expect(JSON.parse(readFileSync(at('copy.json'), 'utf8')).lights).toHaveLength(1);
    await page.getByText('Unsaved', { exact: true }).waitFor();
  },
);

test('with a full browser store the page says that work is not being kept, and saving still works', async () => {
  const { url, saved } = await run('edit', yard());
  const page = await visitOnLaptop('about:blank', /404/);
  const devtools = await page.context().newCDPSession(page);
  await page.goto(`${url}player.js`);
  await devtools.send('Storage.overrideQuotaForOrigin', { origin: new URL(url).origin, quotaSize: 1 });
  await page.goto(url);
  const user = drive(page);
  await user.ready();
  await addLight(user, 5);
  await page.getByText(/not keeping your unsaved work: its store is full/).waitFor();
  await user.save();
  expect(saved().lights).toHaveLength(1);
});
