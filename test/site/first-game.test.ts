// The tutorial's files, taken from its text and played.
import { readFileSync } from 'node:fs';
import { checkLevel, loadLevel } from 'tilecast';
import { transformWithOxc } from 'vite';
import { expect, test } from 'vitest';
import { fromRoot } from '../../.config/shared.ts';
import { useBrowser } from '../support/browser.ts';

const tutorial = readFileSync(fromRoot('docs/first-game.md'), 'utf8');
const blocks = (language) =>
  Array.from(
    tutorial.matchAll(new RegExp(`^\`\`\`${language}\r?\n(.*?)^\`\`\``, 'gms')),
    ([, text]) => text,
  ).join('\n');

const { code } = await transformWithOxc(blocks('ts'), 'main.ts');
const open = useBrowser({
  '/cellar/index.html': blocks('html').replace('main.ts', 'main.js'),
  '/cellar/level.json': blocks('json'),
  '/cellar/main.js': `${code}\nview.loop = false; window.view = view;`,
});

async function begin() {
  const page = await open('/cellar/index.html');
  await page.waitForFunction('window.view');
  return async function hold(key, seconds) {
    await page.keyboard.down(key);
    await page.evaluate(`view.step(${seconds})`);
    await page.keyboard.up(key);
    return page.locator('output').textContent();
  };
}

test('its level has no errors and no warnings', async () => {
  expect(await checkLevel(await loadLevel(JSON.parse(blocks('json'))))).toEqual({ errors: [], warnings: [] });
});

test('the player can fetch the key, open the door and get out', async () => {
  const hold = await begin();
  expect(await hold('KeyW', 5 / 3)).toBe('You have the key.');
  await hold('KeyD', 2 / 3);
  await hold('KeyF', 1.1);
  expect(await hold('KeyW', 0.6)).toMatch(/You got out/);
});

test('the ghost gets a player who takes the key and dawdles', async () => {
  const hold = await begin();
  expect(await hold('KeyW', 15)).toMatch(/ghost got you/);
});
