// Runs suites in a browser, from a production build of bench/index.html.
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import type { Browser } from 'playwright-core';
import { build, preview } from 'vite';
import { launchChromium, launchFirefox } from '../test/support/launch.ts';
import { openScreen } from '../test/support/screen.ts';
import { launchWebKit } from '../test/support/webkit.ts';
import type { Outcome } from './in-page';
import type { Rival } from './library';
import type { Runner } from './main';

interface Tab {
  version: string;
  goto(url: string): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  close(): Promise<unknown>;
}

async function headless(browser: Browser): Promise<Tab> {
  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
  return {
    version: browser.version(),
    goto: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    close: () => browser.close(),
  };
}

async function webkit(): Promise<Tab> {
  const screen = await openScreen();
  const tab = await launchWebKit(screen.env).catch((error: unknown) => {
    screen.close();
    throw error;
  });
  return { ...tab, close: () => tab.close().finally(screen.close) };
}

export const BROWSERS = {
  chromium: async () => headless(await launchChromium()),
  firefox: async () => headless(await launchFirefox()),
  webkit,
} satisfies Record<string, () => Promise<Tab>>;

export type BrowserName = keyof typeof BROWSERS;

const CONFIG = { configFile: '.config/vite.bench.ts', mode: 'page' };
/** An isolated page gets a finer clock. */
const ISOLATED = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};
const POLL_MS = 2000;

async function buildPage(rival: Rival | undefined): Promise<void> {
  const input = { page: resolve('bench/index.html'), ...(rival && { rival: fileURLToPath(rival.url) }) };
  const output = { entryFileNames: '[name].js' };
  await build({
    ...CONFIG,
    build: { rolldownOptions: { input, output, preserveEntrySignatures: 'strict' } },
  });
}

export async function openBrowser(name: BrowserName, rival: Rival | undefined): Promise<Runner> {
  await buildPage(rival);
  const tab = await BROWSERS[name]();
  const server = await preview({ ...CONFIG, preview: { host: '127.0.0.1', port: 0, headers: ISOLATED } });
  const [site] = server.resolvedUrls!.local;
  const served = (one?: Rival): Rival | undefined => one && { ...one, url: `${site}rival.js` };
  return {
    platform: `${name} ${tab.version}`,
    async run(suite, { against, release, ...others }) {
      const settings = { ...others, site, against: served(against), release: served(release) };
      await tab.goto(`${site}?${new URLSearchParams({ suite, settings: JSON.stringify(settings) })}`);
      for (;;) {
        await sleep(POLL_MS);
        // As text, since some drivers sort an object's keys.
        const { tables, failure } = JSON.parse(
          String(await tab.evaluate('JSON.stringify(window.outcome ?? {})')),
        ) as Outcome;
        if (failure) throw new Error(failure);
        if (tables) return tables;
      }
    },
    close: () => Promise.all([tab.close(), server.close()]),
  };
}
