// The built site, served as plain files from a sub-path.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { build, createServer, preview, type PreviewServer } from 'vite';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { fromRoot } from '../../.config/shared.ts';
import { EXAMPLES } from '../../examples/gallery/catalogue.ts';
import { complaintsOf, launchChromium, screenshot } from '../support/browser.ts';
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
    await page.getByText('Left thumb walks').waitFor();
    await page.touchscreen.tap(360 - 42, 640 - 112);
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
    const page = await open('', {}, (await live.listen()).resolvedUrls!.local[0]);
    await page.getByText(/[\d.]+ ms a frame/).waitFor({ timeout: 100_000 });
  });
});

test.each(['game/', 'tag/', 'editor/'])('%s draws its level from the sub-path', async (path) => {
  await expectPicture(await open(path, { viewport: { width: 1200, height: 700 } }));
});

describe('the gallery', () => {
  test('lists every example, and each has a trial', () => {
    const files = readdirSync(fromRoot('examples/gallery/code')).filter((file) => !file.includes('.thread.'));
    const names = files.map((file) => file.replace('.ts', '')).sort();
    expect(Object.keys(EXAMPLES).sort()).toEqual(names);
    expect(Object.keys(TRIALS).sort()).toEqual(names);
  });

  test.each(Object.keys(EXAMPLES))(
    '%s shows its own code, within a screenful, and does what it says',
    async (name) => {
      const page = await open(`gallery/?example=${name}`);
      await page.locator(`[data-running=${name}]`).waitFor();
      const source = readFileSync(fromRoot(`examples/gallery/code/${name}.ts`), 'utf8').trimEnd();
      expect(await page.locator('pre').first().textContent()).toBe(source);
      expect(source.split('\n').length).toBeLessThanOrEqual(45);
      await expectPicture(page);
      await page.locator('canvas').focus();
      await TRIALS[name](page);
    },
  );
});
