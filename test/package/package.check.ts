// The package as its users get it. `npm run test:package` runs this; `npm test` does not.
import { createRequire } from 'node:module';
import { readdirSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { Validator } from '@cfworker/json-schema';
import { PNG } from 'pngjs';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { DOWNLOAD_BUDGET, fromRoot } from '../../.config/shared.ts';
import { EXAMPLES } from '../../examples/gallery/catalogue.ts';
import * as sources from '../../src/index';
import { OTHER_FORMATS } from '../load/other-formats';
import { complaintsOf, screenshot } from '../support/browser';
import { launchChromium, launchFirefox } from '../support/launch';
import { commitWorkingTree, createProject, packTarball, run, serveFolder, serveWithVite } from './project';

const ELEMENT = 'node_modules/tilecast/dist/tilecast.element.js';
const LEAN_ELEMENT = 'node_modules/tilecast/dist/lean/tilecast.element.js';
const SKY = [0x66, 0x99, 0xff];

const scratch = mkdtempSync(join(tmpdir(), 'tilecast-package-'));
const projects = { 'npm pack': join(scratch, 'packed'), 'a git URL': join(scratch, 'cloned') };
let tarball;
let chromium;

beforeAll(async () => {
  const fromGit = async () =>
    createProject(projects['a git URL'], await commitWorkingTree(join(scratch, 'repo')));
  const fromPack = async () => createProject(projects['npm pack'], (tarball = await packTarball(scratch)));
  await Promise.all([fromGit(), fromPack()]);
  chromium = await launchChromium();
});

afterAll(async () => {
  await chromium?.close();
  rmSync(scratch, { recursive: true, force: true });
});

const gzipped = (path) => gzipSync(readFileSync(path)).length;

const scriptBytes = (folder, paths) =>
  paths.filter((path) => path.endsWith('.js')).reduce((sum, path) => sum + gzipped(folder + path), 0);

/** Checks that a page shows the courtyard and that W walks up to its wall. Gives the paths that it fetched. */
async function drawsAndMoves(url, { browser = chromium, expected } = {}) {
  // A phone also fetches the touch controls.
  const page = await browser.newPage({ hasTouch: browser === chromium });
  const complaints = complaintsOf(page);
  const requests = [];
  page.on('request', (request) => requests.push(new URL(request.url())));
  await page.goto(url);

  const overhead = async () => (await screenshot(page)).at(320, 20);
  await expect.poll(overhead).toEqual(SKY);
  await page.focus('canvas');
  await page.keyboard.down('KeyW');
  await expect.poll(overhead).toSatisfy(([red, , blue]) => red > blue);
  await page.close();

  expect(complaints.filter((text) => !expected?.test(text))).toEqual([]);
  expect(requests.filter(({ origin }) => origin !== new URL(url).origin)).toEqual([]);
  return requests.map(({ pathname }) => pathname);
}

describe.each(Object.entries(projects))('installed from %s', (_, project) => {
  test('plain Node and the command render the same PNG', async () => {
    await run(project, 'node render.js');
    await run(project, 'npx --no tilecast check public/level.json');
    await run(project, 'npx --no tilecast render public/level.json -o command.png');
    const [own, command] = ['frame', 'command'].map((name) =>
      PNG.sync.read(readFileSync(`${project}/${name}.png`)),
    );
    expect([...own.data.subarray(320 * 4, 321 * 4)]).toEqual([...SKY, 255]);
    expect(own.data.equals(command.data)).toBe(true);
  });

  test('a script tag draws and moves, and loads no more than the budget', async () => {
    const paths = await drawsAndMoves(`${await serveFolder(project)}/tag.html`);
    expect(paths).toContain(`/${LEAN_ELEMENT}`);
    expect(scriptBytes(project, paths)).toBeLessThanOrEqual(DOWNLOAD_BUDGET);
  });

  test("under Vite's dev server, a page, a StrictMode component and a worker draw and move", async () => {
    const url = await serveWithVite(project);
    for (const page of ['index', 'react', 'worker']) await drawsAndMoves(`${url}/${page}.html`);
  });

  test('a Vite build has no warnings, draws and moves, and loads no more than the budget', async () => {
    expect((await run(project, 'npm run build')).stderr).toBe('');
    const paths = await drawsAndMoves(`${await serveFolder(`${project}/dist`)}/index.html`);
    expect(scriptBytes(`${project}/dist`, paths)).toBeLessThanOrEqual(DOWNLOAD_BUDGET);
  });

  test('an esbuild bundle has no warnings, and draws and moves', async () => {
    expect((await run(project, 'npm run esbuild -- --log-level=warning')).stderr).toBe('');
    await drawsAndMoves(`${await serveFolder(`${project}/public`)}/esbuild.html`);
  });
});

describe('the package', () => {
  const project = projects['npm pack'];

  test('passes publint and arethetypeswrong', async () => {
    await run(fromRoot(''), 'npx publint run --strict', tarball);
    await run(fromRoot(''), 'npx attw --profile esm-only', tarball);
  });

  test('starts a game that runs, and has the files of every example', async () => {
    for (const name of Object.keys(EXAMPLES))
      await run(project, `node node_modules/tilecast/dist/cli.js new example-${name} --example ${name}`);
    await run(project, 'npx --no tilecast new my-game');
    expect((await run(project, 'npx --no tilecast check --strict my-game/level.json')).stdout).toMatch(/ok/);
    const page = await chromium.newPage();
    await page.goto(`${await serveFolder(project)}/my-game/index.html`);
    await page.getByText('Find the key').waitFor();
    await page.close();
  });

  test('has its manual and the stock art', () => {
    const { resolve } = createRequire(`${project}/`);
    expect(readFileSync(resolve('tilecast/art/sounds/rain.wav'))).toEqual(
      readFileSync(fromRoot('examples/art/sounds/rain.wav')),
    );
    expect(readdirSync(`${project}/node_modules/tilecast/docs`)).toEqual(readdirSync(fromRoot('docs')));
  });

  test('has declarations that stand alone and catch a mistake', async () => {
    cpSync(fromRoot('test/package/typed.ts'), `${project}/typed.ts`);
    const options = '--noEmit --strict --module nodenext --target es2022 typed.ts'.split(' ');
    await run(project, 'node', fromRoot('node_modules/typescript/bin/tsc'), ...options);
  });

  test('has a JSON Schema that takes the example levels and refuses a misspelt field', () => {
    const read = (path) => JSON.parse(readFileSync(path, 'utf8'));
    const schema = new Validator(read(`${project}/node_modules/tilecast/dist/level.schema.json`));
    const street = read(fromRoot('examples/street/level.json'));
    expect(schema.validate(street).errors).toEqual([]);
    expect(schema.validate({ ...street, skye: '#000' }).valid).toBe(false);
  });

  test('plays, draws, saves and restores exactly as its sources do', async () => {
    async function play({ createEngine, loadLevel }) {
      const engine = await createEngine({ width: 160, height: 90 });
      engine.load(await loadLevel(fromRoot('examples/game/level.json')));
      for (let step = 0; step < 600; step++)
        engine.update(1 / 30, { forward: 1, turn: Math.sin(step / 40), use: step % 9 === 0 });
      const save = JSON.stringify(engine.save());
      engine.restore(JSON.parse(save));
      return [save, Buffer.from(engine.render().pixels).toString('base64')];
    }
    const built = await import(pathToFileURL(`${project}/node_modules/tilecast/dist/index.js`).href);
    expect(await play(built)).toEqual(await play(sources));
  });

  test('opens a GIF through its own dependencies', async () => {
    const level = { version: 1, textures: { a: 'a.gif' }, legend: { '.': {} }, map: ['.'] };
    writeFileSync(`${project}/a.gif`, OTHER_FORMATS['cut-out.gif']);
    writeFileSync(`${project}/gif.json`, JSON.stringify(level));
    expect((await run(project, 'npx --no tilecast check gif.json')).stdout).toBe('gif.json: ok.\n');
  });

  test("runs the element's one file under default-src 'self'", async () => {
    const page = `<!doctype html><script type="module" src="one.js"></script>
      <link rel="stylesheet" href="one.css"><tile-cast src="level.json" controls></tile-cast>`;
    writeFileSync(`${project}/public/one.html`, page);
    writeFileSync(`${project}/public/one.css`, 'tile-cast { width: 640px }');
    cpSync(`${project}/${ELEMENT}`, `${project}/public/one.js`);
    const url = await serveFolder(`${project}/public`, { 'content-security-policy': "default-src 'self'" });
    await drawsAndMoves(`${url}/one.html`, { expected: /WebAssembly/ });
  });

  test.each([ELEMENT, LEAN_ELEMENT])('%s plays a sound under a strict policy', async (script) => {
    cpSync(fromRoot('examples/art/sounds/rain.wav'), `${project}/public/rain.wav`);
    const level = { version: 1, legend: { '.': {} }, map: ['.'], sounds: { rain: 'rain.wav' } };
    writeFileSync(`${project}/public/rain.json`, JSON.stringify(level));
    const html = `<script type="module" src="${script}"></script><tile-cast src="public/rain.json" controls></tile-cast>`;
    writeFileSync(`${project}/rain.html`, html);
    const url = await serveFolder(project, {
      'content-security-policy': "default-src 'self' 'wasm-unsafe-eval'",
    });
    const page = await chromium.newPage();
    await page.goto(`${url}/rain.html`);
    await page.getByRole('button', { name: 'Mute' }).waitFor();
    await page.locator('canvas').click();
    expect(
      await page.$eval('tile-cast', ({ audio }) => audio.ready.then(() => audio.play('rain').playing)),
    ).toBe(true);
  });

  test("opens a Tiled map with the element's one file alone, and with the lean element", async () => {
    const layer = '<layer name="Walls" width="2" height="1"><data encoding="csv">1,0</data></layer>';
    const tileset = `<tileset firstgid="1" name="brick" tilewidth="64" tileheight="64" tilecount="1" columns="1">
      <image source="brick.png" width="64" height="64"/></tileset>`;
    const map = `<map orientation="orthogonal" width="2" height="1" tilewidth="64" tileheight="64">${tileset}${layer}</map>`;
    writeFileSync(`${project}/public/map.tmx`, map);
    cpSync(`${project}/${ELEMENT}`, `${project}/alone.js`);
    const url = await serveFolder(project);
    async function outcome(script) {
      writeFileSync(
        `${project}/tiled.html`,
        `<script type="module" src="${script}"></script><tile-cast></tile-cast>`,
      );
      const page = await chromium.newPage();
      await page.goto(`${url}/tiled.html`);
      return page.$eval(
        'tile-cast',
        (tag) =>
          new Promise((resolve) => {
            tag.addEventListener('load', () => resolve(tag.engine.level.source.format));
            tag.addEventListener('error', ({ message }) => resolve(message));
            tag.src = 'public/map.tmx';
          }),
      );
    }
    expect(await outcome(LEAN_ELEMENT)).toBe('tiled');
    expect(await outcome('alone.js')).toBe('tiled');
  });

  test('saves in the one file, and in the lean element once it has that feature', async () => {
    const url = await serveFolder(project);
    async function outcome(script, features = '') {
      const html = `<script type="module" src="${script}"></script><tile-cast features="${features}"></tile-cast>`;
      writeFileSync(`${project}/saving.html`, html);
      const page = await chromium.newPage();
      await page.goto(`${url}/saving.html`);
      return page.$eval('tile-cast', async (tag) => {
        tag.level = { legend: { '.': { floor: 'teal' } }, map: ['...'] };
        await new Promise((resolve) => tag.addEventListener('load', resolve));
        const { engine } = tag;
        try {
          engine.sprites.add({ x: 0.5, y: 0.5, texture: 'red' }).walkTo({ x: 2.5, y: 0.5 });
          return engine.restore(engine.save());
        } catch ({ code }) {
          return code;
        }
      });
    }
    expect(await outcome(ELEMENT)).toEqual({ dropped: [] });
    expect(await outcome(LEAN_ELEMENT, 'saves')).toEqual({ dropped: [] });
    expect(await outcome(LEAN_ELEMENT)).toBe('state');
  });

  test('runs the element in Firefox', async () => {
    const browser = await launchFirefox();
    onTestFinished(() => browser.close());
    await drawsAndMoves(`${await serveFolder(project)}/tag.html`, { browser });
  });
});
