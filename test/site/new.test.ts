// A project from `tilecast new`, and the tutorial that builds on it.
import { appendFileSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import type { Browser } from 'playwright-core';
import { checkLevel, loadLevel } from 'tilecast';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { fromRoot } from '../../.config/shared.ts';
import { launchChromium, visit } from '../support/browser.ts';
import { buildCommand } from './projects.ts';

let browser: Browser;
let tilecast: Awaited<ReturnType<typeof buildCommand>>;

beforeAll(async () => {
  tilecast = await buildCommand();
  browser = await launchChromium();
}, 900_000);

afterAll(() => browser?.close());

const SMALL = { viewport: { width: 480, height: 360 } };

/** Plays a new project with `code` added. The test steps the time, and reads what the page says. */
async function begin(name, code = '') {
  expect(tilecast.run('new', name).status).toBe(0);
  appendFileSync(tilecast.at(name, 'main.js'), `${code}\nview.loop = false; window.view = view;`);
  const page = await visit(browser, await tilecast.play(name), SMALL);
  await page.waitForFunction('window.view');
  async function hold(key, seconds) {
    await page.keyboard.down(key);
    await page.evaluate(`view.step(${seconds})`);
    await page.keyboard.up(key);
    // One step with the key up, or the next press would be taken for the same one.
    await page.evaluate('view.step(1 / 60)');
    return page.locator('output').textContent();
  }
  async function walk(x, y) {
    const distance = await page.evaluate(`{
      const { camera } = view.engine;
      camera.angle = (Math.atan2(${y} - camera.y, ${x} - camera.x) * 180) / Math.PI;
      Math.hypot(${x} - camera.x, ${y} - camera.y);
    }`);
    return hold('KeyW', distance / 3);
  }
  async function fetchKey() {
    await walk(2.5, 4.9);
    await walk(2.5, 4.5);
    await hold('KeyF', 1.1);
    await walk(2.5, 2.4);
    return walk(4.5, 1.5);
  }
  async function leave() {
    for (const [x, y] of [
      [2.5, 2.4],
      [2.5, 4.5],
      [5.5, 4.5],
    ])
      await walk(x, y);
    await hold('KeyF', 1.1);
    return walk(7.5, 4.5);
  }
  return { page, hold, fetchKey, leave };
}

describe('a new project', () => {
  test('has a sound level, and only the art and sounds that it uses', async () => {
    expect(tilecast.run('new', 'a/my game').stdout).toContain("tilecast play 'a/my game'");
    const level = await loadLevel(tilecast.at('a/my game/level.json'));
    expect(await checkLevel(level)).toEqual({ errors: [], warnings: [] });
    const used = Object.values({ ...level.textures, ...level.sounds }).map((each) => each.src ?? each);
    const written = readdirSync(tilecast.at('a/my game/art'), { recursive: true }).filter((path) =>
      path.includes('.'),
    );
    expect(new Set(written.map((path) => `art/${path.replace('\\', '/')}`))).toEqual(new Set(used));
  });

  test('can be won', async () => {
    const { fetchKey, leave } = await begin('won');
    expect(await fetchKey()).toBe('You have the key.');
    expect(await leave()).toMatch(/You got out/);
  });

  test('reloads when a file is saved, and shows a mistake on the page', async () => {
    tilecast.run('new', 'edited');
    const page = await visit(browser, await tilecast.play('edited'), { ...SMALL, expected: /bricc/ });
    await page.getByText('Find the key').waitFor();
    const path = tilecast.at('edited/level.json');
    writeFileSync(path, readFileSync(path, 'utf8').replace('"wall": "brick"', '"wall": "bricc"'));
    await page.getByText('Did you mean "brick"?').waitFor();
  });

  test('is served without its hidden files, its packages or what a link leads to', async () => {
    tilecast.run('new', 'served');
    mkdirSync(tilecast.at('served/node_modules'));
    for (const path of ['.env', 'node_modules/a.js', 'my é.txt'])
      writeFileSync(tilecast.at('served', path), 'a');
    symlinkSync(tilecast.at('dist'), tilecast.at('served/link'), 'junction');
    const url = await tilecast.play('served');
    const paths = ['my é.txt', '.env', 'node_modules/a.js', 'link/cli.js'];
    const answers = await Promise.all(paths.map((path) => fetch(url + path)));
    expect(answers.map(({ status }) => status)).toEqual([200, 404, 404, 404]);
  });

  test('replaces no file, and writes nothing when one is in the way', () => {
    mkdirSync(tilecast.at('mine'));
    writeFileSync(tilecast.at('mine/Main.js'), 'precious');
    expect(tilecast.run('new', 'mine')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('holds Main.js'),
    });
    expect(tilecast.run('new', 'mine/Main.js').stderr).toMatch(/^mine\/Main.js: cannot be written/);
    expect(readdirSync(tilecast.at('mine'))).toEqual(['Main.js']);
    expect(tilecast.run('play', 'mine').stderr).toContain('has no index.html');
  });

  test('can start from an example, with its level, art and worker', async () => {
    expect(tilecast.run('new', 'example', '--example', 'worker').stdout).toMatch(
      /edit example.rooms.level.json/,
    );
    const page = await visit(browser, await tilecast.play('example'), SMALL);
    await page.getByText('A worker draws this').waitFor();
  });
});

describe('the tutorial', () => {
  const tutorial = readFileSync(fromRoot('docs/first-game.md'), 'utf8');
  const code = Array.from(tutorial.matchAll(/^```js\r?\n(.*?)^```/gms), ([, text]) => text).join('\n');

  test('makes a game that can be won', async () => {
    const { fetchKey, leave } = await begin('tutorial-won', code);
    await fetchKey();
    expect(await leave()).toMatch(/You got out/);
  });

  test('makes a ghost that gets a player who takes the key and dawdles', async () => {
    const { fetchKey, hold } = await begin('tutorial-lost', code);
    await fetchKey();
    expect(await hold('KeyC', 20)).toMatch(/ghost got you/);
  });
});
