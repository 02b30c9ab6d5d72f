// The two browsers whose canvases change a PNG most: WebKit applies gamma, and a guarded Firefox gives noise.
import { expect, onTestFinished, test } from 'vitest';
import { serve } from '../support/browser';
import { canOpenDesktop, openDesktop } from '../support/desktop';
import { canProvide, launchFirefox } from '../support/launch';
import { levelOf, PNGS } from './pictures';
import { open } from './support';

const LEVEL = levelOf(Object.keys(PNGS));

async function expectNodesPixels(page) {
  const site = await serve({
    ...Object.fromEntries(Object.entries(PNGS).map(([name, bytes]) => [`/${name}`, bytes])),
    '/pngs.html': `<!doctype html><script>pixels = import('/pngs.js').then((module) => module.pixels)</script>`,
    '/pngs.js': `import { loadLevel } from 'tilecast';
      const { images } = await loadLevel(${JSON.stringify(LEVEL)});
      export const pixels = Object.fromEntries(Object.entries(images).map(([src, { data }]) => [src, data.join()]));`,
  });
  onTestFinished(() => site.close());
  await page.goto(`${site.url}/pngs.html`);
  const inPage = await page.evaluate(() => window.pixels);
  const { images } = await open({ 'level.json': LEVEL, ...PNGS });
  expect(Object.keys(PNGS).filter((name) => inPage[name] !== images[name].data.join())).toEqual([]);
}

test.runIf(canProvide('firefox'))(
  "Firefox, resisting fingerprinting, has Node's pixels for every PNG",
  async () => {
    const browser = await launchFirefox({ 'privacy.resistFingerprinting': true });
    onTestFinished(() => browser.close());
    await expectNodesPixels(await browser.newPage());
  },
);

test.runIf(canOpenDesktop('webkit'))("WebKit has Node's pixels for every PNG", async () => {
  const desktop = await openDesktop('webkit');
  onTestFinished(() => desktop.close());
  await expectNodesPixels(desktop);
});
