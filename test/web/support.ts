// A page with the package on `window`, a room to stand in, and ways to wait for frames.
import { readFileSync } from 'node:fs';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { alias, browserAlias, fromRoot } from '../../.config/shared';
import { type Files, useBrowser } from '../support/browser';
import { builtOnce } from '../support/built-once';

export const RED = [200, 0, 0];
export const GREEN = [0, 160, 0];
export const BLUE = [0, 0, 200];
export const SKY = [90, 90, 90];

/** The player looks east at a red wall, 6.5 units away. */
export const ROOM = {
  version: 1,
  name: 'Red room',
  legend: { '#': { wall: '#c80000' }, '.': { floor: '#0000c8' } },
  map: ['############', ...Array(9).fill('#..........#'), '############'],
  sky: '#5a5a5a',
  player: { x: 4.5, y: 5.5, angle: 0 },
};

/** As one file, since a page that fetches each module takes several times as long. */
const built = await builtOnce('globals', (outDir) => ({
  configFile: false,
  resolve: { alias: [...alias, browserAlias] },
  build: {
    outDir,
    minify: false,
    modulePreload: false,
    rolldownOptions: {
      input: fromRoot('test/web/globals.ts'),
      // Without the strict order, Rolldown never starts a module that is both in `import *` and loaded on demand.
      output: { codeSplitting: false, strictExecutionOrder: true, entryFileNames: 'page.mjs' },
    },
  },
}));

export const html = (head = '') =>
  `<!doctype html><meta charset="utf-8">${head}<canvas width="320" height="200"></canvas>` +
  '<script type="module" src="/page.mjs"></script>';

type Options = BrowserContextOptions & { expected?: RegExp; path?: string };

export const FILES: Files = {
  '/page.mjs': `window.ROOM = ${JSON.stringify(ROOM)};${readFileSync(`${built}/page.mjs`, 'utf8')}`,
  '/page.html': html('<meta name="viewport" content="width=device-width"><style>body { margin: 0 }</style>'),
  '/strict.html': html(`<meta http-equiv="Content-Security-Policy" content="default-src 'self'">`),
  '/room.json': JSON.stringify(ROOM),
};

export function usePages(files: Files = {}) {
  const open = useBrowser({ ...FILES, ...files });
  const blank = ({ path = '/page.html', ...options }: Options = {}) =>
    open(path, { viewport: { width: 640, height: 400 }, ...options });

  /** With `window.view` on the canvas, and `camera` and `engine` beside it. */
  async function mounted(mountOptions = {}, options: Options = {}) {
    const page = await blank(options);
    await page.evaluate(async (given) => {
      const view = await mount(canvas, { level: ROOM, ...given });
      Object.assign(window, { view, engine: view.engine, camera: view.engine.camera });
      await frames();
    }, mountOptions);
    return page;
  }
  return { blank, mounted };
}

/** Steps the view by hand, and gives the camera. */
export function step(page: Page, seconds = 0.2) {
  return page.evaluate((total) => {
    for (let frame = 0; frame < Math.round(total * 60); frame++) view.step(1 / 60);
    return { ...view.engine.camera };
  }, seconds);
}

/** Holds a key through some steps and lets the player come to rest. */
export async function hold(page: Page, key: string, seconds = 0.2) {
  await page.keyboard.down(key);
  await step(page, seconds);
  await page.keyboard.up(key);
  return step(page, 0.05);
}

/** Real touches, which scroll the page unless it claims them. Each point is one finger. */
export async function fingers(page: Page) {
  const session = await page.context().newCDPSession(page);
  return async (type, ...points) => {
    const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
    await session.send('Input.dispatchTouchEvent', { type, touchPoints });
    await page.evaluate(() => frames());
  };
}

const TAG = '<tile-cast src="/room.json" controls></tile-cast>';

/** Parents that shrink to fit their content, or give it no size. */
export const LAYOUTS = {
  dialog: `<dialog open>${TAG}</dialog>`,
  'flex row': `<div style="display: flex">${TAG}</div>`,
  'centred flex column': `<div style="display: flex; flex-direction: column; align-items: center">${TAG}</div>`,
  'centred grid': `<div style="display: grid; place-items: center; min-height: 100vh">${TAG}</div>`,
  float: `<div style="float: right">${TAG}</div>`,
  'inline block': `<span style="display: inline-block">${TAG}</span>`,
  'table cell': `<table><tr><td>${TAG}</td></tr></table>`,
  'absolute box': `<div style="position: absolute">${TAG}</div>`,
};
