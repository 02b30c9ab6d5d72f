// Takes the examples' thumbnails from the running site, the README's picture from the game's level, and the editor's.
import { createServer } from 'vite';
import { EXAMPLES } from '../examples/gallery/catalogue.ts';
import { buildStreet, buildUpward, LAPTOP } from '../test/editor/driver.ts';
import { launchChromium } from '../test/support/launch.ts';
import { fromRoot } from './shared.ts';
import { photographStreet } from './street-picture.ts';

const server = await createServer({ logLevel: 'error', server: { host: '127.0.0.1', port: 0 } });
const browser = await launchChromium();
try {
  await server.listen();
  await photographStreet(server);

  const page = await browser.newPage({ baseURL: server.resolvedUrls!.local[0] });
  for (const name of Object.keys(EXAMPLES)) {
    await page.goto(`gallery/?example=${name}`);
    await page.addStyleTag({
      content: 'canvas { position: fixed; inset: 0; margin: 0; width: 480px; border-radius: 0 }',
    });
    await page.waitForSelector('[data-running]');
    await page.waitForLoadState('networkidle');
    await page
      .locator('canvas')
      .screenshot({ path: fromRoot(`examples/gallery/pictures/${name}.jpg`), quality: 72 });
  }

  await page.setViewportSize(LAPTOP);
  await page.goto('editor/');
  await page.addStyleTag({ content: '.notice { display: none }' });
  await buildStreet(page);
  await buildUpward(page);
  await page.screenshot({ path: fromRoot('docs/editor.png') });
} finally {
  await Promise.all([browser.close(), server.close()]);
}
