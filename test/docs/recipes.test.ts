// Each recipe, taken from the manual's text and played.
import { readFileSync } from 'node:fs';
import { checkLevel, createEngine, loadLevel } from 'tilecast';
import { expect, test } from 'vitest';
import { fromRoot } from '../../.config/shared.ts';
import { useBrowser } from '../support/browser.ts';

const read = (path) => readFileSync(fromRoot(path), 'utf8');

const RECIPES = new Map(
  read('docs/recipes.md')
    .split(/^## /m)
    .slice(1)
    .map((section) => [/\w+$/m.exec(section)![0], /^```\w+\r?\n(.*?)^```/ms.exec(section)![1]]),
);

const starter = read('examples/starter/main.js');
const open = useBrowser(
  Object.fromEntries(
    [...RECIPES].flatMap(([name, code]) => [
      [
        `/examples/starter/${name}.html`,
        `<canvas></canvas><output></output><script type="module" src="${name}.js"></script>`,
      ],
      [
        `/examples/starter/${name}.js`,
        `${starter}${code}view.loop = false; Object.assign(window, { view, engine });`,
      ],
    ]),
  ),
);

async function begin(name) {
  const page = await open(`/examples/starter/${name}.html`);
  await page.waitForFunction('window.view');
  async function press(key, seconds = 0.1) {
    await page.keyboard.press(key);
    await page.evaluate(`view.step(${seconds}); view.step(1 / 60)`);
  }
  return { page, press };
}

test('the lift carries the player up, and comes when it is called', async () => {
  const level = await loadLevel(JSON.parse(RECIPES.get('lift')!));
  expect(await checkLevel(level)).toEqual({ errors: [], warnings: [] });
  const engine = await createEngine();
  engine.load(level);
  engine.update(1, { forward: 1 });
  engine.update(2, { use: true });
  expect(engine.camera.z).toBeCloseTo(1.75);

  /** Faces the button, as the lift beside it can be used too. */
  function buttonAimedAt(storey) {
    engine.player.set({ x: 3, y: 1.3, angle: -14, storey });
    return [...engine.sprites].indexOf(engine.target?.thing);
  }
  expect(buttonAimedAt(0)).toBe(0);
  engine.use();
  engine.update(2);
  expect(engine.floorAt(4.5, 1.5)).toBe(0);
  expect(buttonAimedAt(1)).toBe(1);
});

test('the projectile destroys a barrel, and is gone', async () => {
  const { page, press } = await begin('projectile');
  await page.evaluate('engine.player.set({ x: 1.5, y: 6.4, angle: 0 })');
  await press('KeyX', 1);
  expect(await page.evaluate('[...engine.sprites].map(({ spec }) => spec.texture)')).toEqual([
    'key',
    'barrel',
    'tree',
  ]);
});

test('the torch lights what is ahead, until it is switched off', async () => {
  const { page, press } = await begin('torch');
  await page.evaluate('engine.player.set({ x: 3.5, y: 4.2, angle: 180 })');
  const ahead = () => page.evaluate('engine.lightAt(1.2, 4.2, 0.5).brightness');
  const lit = await ahead();
  await press('KeyT');
  expect(await ahead()).toBeLessThan(lit / 2);
});

test('a pause stops the clock, until a click', async () => {
  const { page, press } = await begin('Pausing');
  await press('KeyP');
  const time = await page.evaluate('engine.time');
  expect(await page.evaluate('view.step(1); engine.time')).toBe(time);
  await page.locator('canvas').click();
  expect(await page.evaluate('view.step(1); engine.time')).toBeCloseTo(time + 1, 1);
});

test('a reload continues where the player was', async () => {
  const { page } = await begin('reload');
  await page.evaluate('engine.player.set({ x: 3, y: 2 }); engine.memo.score = 7');
  await page.reload();
  await page.waitForFunction('window.view');
  expect(await page.evaluate('[engine.camera.x, engine.memo.score]')).toEqual([3, 7]);
});
