// Runs suites in a browser, from a production build of bench/index.html.
import { build, preview } from 'vite';
import { launchChromium, launchFirefox } from '../test/support/launch.ts';
import type { Runner } from './main';
import type { Settings, Suite } from './suites/suite';

declare const suites: Record<string, Suite>;

const LAUNCHERS = { chromium: launchChromium, firefox: launchFirefox };

export type BrowserName = keyof typeof LAUNCHERS;

/** An isolated page gets a finer clock. */
const ISOLATED = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

export async function openBrowser(name: BrowserName): Promise<Runner> {
  const config = { configFile: '.config/vite.bench.ts', mode: 'page' };
  await build(config);
  const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0, headers: ISOLATED } });
  const browser = await LAUNCHERS[name]();
  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
  const [site] = server.resolvedUrls!.local;
  await page.goto(site);
  const run = ([suite, settings]: [string, Settings]): ReturnType<Suite> => suites[suite](settings);
  const names = await page.evaluate(() => Object.keys(suites));
  return {
    platform: `${name} ${browser.version()}`,
    suites: Object.fromEntries(
      names.map((suite): [string, Suite] => [
        suite,
        (settings) => page.evaluate(run, [suite, { ...settings, site }] as [string, Settings]),
      ]),
    ),
    close: () => Promise.all([browser.close(), server.close()]),
  };
}
