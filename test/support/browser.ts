// Pages in a real Chromium, served from the repository's sources.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { lookup } from 'mrmime';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { PNG } from 'pngjs';
import { createServer, type Plugin } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { alias, browserAlias, fromRoot } from '../../.config/shared.ts';
import { launchChromium } from './launch.ts';

export { launchChromium };

/** By their path on the server, such as `/level.json`. Scripts go through Vite, so they may import 'tilecast'. */
export type Files = Record<string, string | Uint8Array>;

const isScript = (path: string) => path.endsWith('.js');

function supply(files: Files): Plugin {
  return {
    name: 'test-files',
    enforce: 'pre',
    resolveId: (id) => (isScript(id) && id in files ? id : undefined),
    load: (id) => (isScript(id) ? files[id]?.toString() : undefined),
    configureServer({ middlewares }) {
      middlewares.use((request, response, next) => {
        const path = decodeURIComponent(request.url!.split('?')[0]);
        if (path === '/favicon.ico') response.end();
        else if (isScript(path) || !(path in files)) next();
        else response.setHeader('content-type', lookup(path) ?? 'text/plain').end(files[path]);
      });
    },
  };
}

/** Serves the repository and `files` on a loopback port: the minimal example is at `${url}/examples/minimal/`. */
export async function serve(files: Files = {}) {
  const cacheDir = mkdtempSync(join(tmpdir(), 'tilecast-vite-'));
  const server = await createServer({
    configFile: false,
    root: fromRoot(''),
    appType: 'mpa',
    cacheDir,
    logLevel: 'error',
    plugins: [supply(files)],
    resolve: { alias: [...alias, browserAlias] },
    // Dependencies found late would reload a page in the middle of a test.
    optimizeDeps: {
      entries: ['src/*.ts', 'src/editor/**/*.{ts,tsx}', 'examples/**/*.{js,ts}', '!examples/{art,embed}/**'],
    },
    server: { host: '127.0.0.1', port: 0, hmr: false, watch: null },
  });
  await server.listen();
  return {
    url: server.resolvedUrls!.local[0].replace(/\/$/, ''),
    async close() {
      await server.close();
      rmSync(cacheDir, { recursive: true, force: true });
    },
  };
}

/** What a page throws or logs as an error or a warning, as it happens. */
export function complaintsOf(page: Page) {
  const complaints: string[] = [];
  page.on('pageerror', (error) => complaints.push(error.stack ?? error.message));
  page.on('console', (message) => {
    const aboutTheTest = message.text().includes('willReadFrequently');
    if (['error', 'warning'].includes(message.type()) && !aboutTheTest) complaints.push(message.text());
  });
  return complaints;
}

type PageOptions = BrowserContextOptions & { expected?: RegExp };

/** Opens a page that closes with its test, which fails if the page has any complaint that `expected` does not match. */
export async function visit(browser: Browser, url: string, { expected, ...settings }: PageOptions) {
  const context = await browser.newContext(settings);
  const page = await context.newPage();
  const complaints = complaintsOf(page);
  onTestFinished(async () => {
    await context.close();
    expect(complaints.filter((text) => !expected?.test(text))).toEqual([]);
  });
  await page.goto(url);
  return page;
}

/** Gives a test file one browser and one server, and returns a `visit` for paths on it. */
export function useBrowser(files: Files = {}) {
  let browser: Browser;
  let server: Awaited<ReturnType<typeof serve>>;
  beforeAll(async () => {
    browser = await launchChromium();
    server = await serve(files);
  }, 900_000);
  afterAll(() => Promise.all([browser?.close(), server?.close()]));

  return async function open(path: string, options: PageOptions = {}) {
    return visit(browser, path, { baseURL: server.url, ...options });
  };
}

/** What an element looks like on the screen, in device pixels. */
export async function screenshot(page: Page, selector = 'canvas') {
  const { width, height, data } = PNG.sync.read(await page.locator(selector).first().screenshot());
  const at = (x: number, y: number) => {
    const start = (Math.floor(y) * width + Math.floor(x)) * 4;
    return [...data.subarray(start, start + 3)];
  };
  return { width, height, data, at };
}
