// The built site, served as plain files from a sub-path.
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { build, createServer, preview, type PreviewServer } from 'vite';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { fromRoot } from '../../.config/shared.ts';
import { EXAMPLES } from '../../examples/gallery/catalogue.ts';
import { serveFolder } from '../package/project.ts';
import { complaintsOf, launchChromium, screenshot, visit } from '../support/browser.ts';
import { buildCommand } from './projects.ts';
import { TRIALS } from './trials.ts';

const outDir = mkdtempSync(join(tmpdir(), 'tilecast-site-'));
const LOOPBACK = { host: '127.0.0.1', port: 0 };
let browser: Browser;
let server: PreviewServer;
let home: string;

beforeAll(async () => {
  await build({ configFile: fromRoot('vite.config.ts'), logLevel: 'error', build: { outDir } });
  server = await preview({
    configFile: false,
    appType: 'mpa',
    base: '/any/sub-path/',
    build: { outDir },
    preview: LOOPBACK,
  });
  home = server.resolvedUrls!.local[0];
  browser = await launchChromium();
}, 900_000);

afterAll(async () => {
  await Promise.all([browser?.close(), server?.close()]);
  rmSync(outDir, { recursive: true, force: true });
});

/** The test fails if the page complains, or asks for anything that is not in the site. */
async function open(path, options = {}, site = home) {
  const page = await browser.newPage({ viewport: { width: 900, height: 600 }, ...options });
  const complaints = complaintsOf(page);
  page.on('request', (request) => {
    const url = request.url();
    if (!url.startsWith(site) && !/^(data|blob):/.test(url)) complaints.push(`Asked for ${url}`);
  });
  onTestFinished(async () => {
    await page.close();
    expect(complaints).toEqual([]);
  });
  await page.goto(site + path);
  return page;
}

async function expectPicture(page: Page) {
  const colors = async () =>
    new Set(new Uint32Array(Uint8Array.from((await screenshot(page)).data).buffer)).size;
  await expect.poll(colors, { timeout: 60_000 }).toBeGreaterThan(100);
}

async function expectSearch(page: Page) {
  await page.getByRole('button', { name: 'Search the manual' }).click();
  await page.getByRole('searchbox').fill('autoClose');
  await page.getByRole('dialog').getByRole('link', { name: 'Doors: DoorSpec' }).click();
  await page.waitForURL('**/manual/level-format.html#doors-doorspec');
  await page.getByRole('heading', { name: 'The level format', level: 1 }).waitFor();
}

describe('the front page', () => {
  test('runs the game at once, and hands it over on a click', async () => {
    const page = await open('');
    await page.getByText(/[\d.]+ ms a frame/).waitFor();
    await page.getByRole('button', { name: 'Play the detective game' }).click();
    await page.getByText('Read the case notes in your office').waitFor();
    await expectPicture(page);
  });

  test('has no broken link or picture', async () => {
    const page = await open('');
    await page.locator('#gallery a').first().waitFor();
    const addresses = await page.$$eval('a, img', (all) => all.map((each) => each.href ?? each.src));
    expect(addresses).toEqual(expect.arrayContaining([`${home}editor/`, `${home}lab/`]));
    const broken = [];
    for (const address of new Set(addresses)) if (!(await fetch(address)).ok) broken.push(address);
    expect(broken).toEqual([]);
  });

  test('fits a phone, plays there, and scrolls again after a pause', async () => {
    const page = await open('', { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true });
    await page.getByRole('button', { name: 'Play the detective game' }).tap();
    await page.getByRole('button', { name: 'Pause' }).tap();
    await page.getByRole('button', { name: 'Save and leave' }).tap();
    await page.getByRole('button', { name: 'Continue the case' }).waitFor();
    expect(
      await page.evaluate(() => [document.documentElement.scrollWidth, document.activeElement.localName]),
    ).toEqual([360, 'body']);
  });

  test('runs from the sources too, as `npm start` serves them', async () => {
    const cacheDir = join(outDir, 'cache');
    const live = await createServer({
      configFile: fromRoot('vite.config.ts'),
      cacheDir,
      logLevel: 'error',
      server: { ...LOOPBACK, watch: null },
    });
    onTestFinished(() => live.close());
    const site = (await live.listen()).resolvedUrls!.local[0];
    const page = await open('', {}, site);
    await page.getByText(/[\d.]+ ms a frame/).waitFor({ timeout: 100_000 });
    await expectSearch(await open('manual/', {}, site));

    // Stylesheets in another order would show in sizes and places.
    const styles = async (path, from) =>
      (await open(path, { javaScriptEnabled: false }, from)).$$eval('h1, .masthead, main, pre', (all) =>
        all.map((each) => ['font', 'position', 'padding'].map((name) => getComputedStyle(each)[name]).join()),
      );
    for (const path of ['', 'game/', 'gallery/', 'lab/', 'manual/'])
      expect(await styles(path, home), path).toEqual(await styles(path, site));
  });
});

test.each(['game/', 'starter/', 'tag/', 'editor/'])('%s draws its level from the sub-path', async (path) => {
  await expectPicture(await open(path, { viewport: { width: 1200, height: 700 } }));
});

describe('the manual', () => {
  test('has a search that leads to a heading', async () => expectSearch(await open('manual/api.html')));

  test('has every page of docs/, fits a phone, and has no broken link or picture', async () => {
    const page = await open('manual/', { viewport: { width: 360, height: 640 } });
    const pages = await page.$$eval('aside nav a:not(.section)', (all) => all.map((each) => each.href));
    const written = readdirSync(fromRoot('docs')).filter((name) => name.endsWith('.md'));
    expect(pages).toEqual(
      expect.arrayContaining(written.map((name) => `${home}manual/${name.slice(0, -2)}html`)),
    );
    const [places, links] = [new Set(), new Set<string>()];
    for (const address of pages) {
      await page.goto(address);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), address).toBe(360);
      for (const id of await page.$$eval('[id]', (all) => all.map(({ id }) => id)))
        places.add(`${address}#${id}`);
      for (const link of await page.$$eval('main a[href]', (all) => all.map(({ href }) => href)))
        links.add(link);
      places.add(address);
    }
    expect([...links].filter((link) => link.startsWith(home) && !places.has(link))).toEqual([]);
  });
});

describe('the gallery', () => {
  let tilecast: Awaited<ReturnType<typeof buildCommand>>;
  beforeAll(async () => {
    tilecast = await buildCommand();
    tilecast.run('new', 'fresh');
    // So that an example has only the art that its page offers.
    rmSync(tilecast.at('fresh/art'), { recursive: true });
  });

  /** Does as the page says: pastes its code into a fresh project, and saves each file that it lists. */
  async function copyToProject(page: Page, folder) {
    cpSync(tilecast.at('fresh'), folder, { recursive: true });
    for (const shown of await page.locator('details:has(pre code)').all())
      writeFileSync(
        join(folder, await shown.locator('summary span').textContent()),
        await shown.locator('code').textContent(),
      );
    const offered = await page.$$eval('.files a', (all) => all.map((each) => [each.textContent, each.href]));
    for (const [path, address] of offered) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), new Uint8Array(await (await fetch(address)).arrayBuffer()));
    }
  }

  test('lists every example, and each has a trial', () => {
    const files = readdirSync(fromRoot('examples/gallery/code')).filter((file) => !file.includes('.thread.'));
    const names = files.map((file) => file.replace('.js', '')).sort();
    expect(Object.keys(EXAMPLES).sort()).toEqual(names);
    expect(Object.keys(TRIALS).sort()).toEqual(names);
  });

  test.each(Object.keys(EXAMPLES))(
    '%s runs, and does what it says when copied to a project',
    async (name) => {
      const shown = await open(`gallery/?example=${name}`);
      await shown.locator(`[data-running=${name}]`).waitFor();
      const source = readFileSync(fromRoot(`examples/gallery/code/${name}.js`), 'utf8').trimEnd();
      expect(await shown.locator('pre').first().textContent()).toBe(source);
      await copyToProject(shown, tilecast.at(name));
      await shown.close();

      const project = await serveFolder(tilecast.at(name));
      const page = await open('index.html', { viewport: { width: 480, height: 340 } }, `${project}/`);
      await expectPicture(page);
      await page.locator('canvas').focus();
      await TRIALS[name](page);
    },
  );

  test('says so when a level fails to load', async () => {
    const page = await visit(browser, 'about:blank', { expected: /404/ });
    await page.route('**/art/planks.png', (route) => route.fulfill({ status: 404 }));
    for (const name of ['textured', 'worker']) {
      await page.goto(`${home}gallery/?example=${name}`);
      await page.locator('.result').getByText('planks.png').waitFor();
    }
  });
});
