// The demo site: every page under examples/.
import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig, normalizePath, type Plugin } from 'vite';
import wasm from 'vite-plugin-wasm';
import { manual } from './.config/manual.ts';
import { alias, fromRoot } from './.config/shared.ts';
import { standalone } from './.config/standalone.ts';

const root = fromRoot('examples');
// embed/ is a project of its own.
const files = readdirSync(root, { recursive: true, encoding: 'utf8' })
  .map(normalizePath)
  .filter((path) => !path.startsWith('embed/'));
const pages = files.filter((path) => path.endsWith('index.html')).map((path) => `${root}/${path}`);

/** Levels name their images and sounds by relative paths and are fetched as they are, so both keep their places. */
const copyLevels: Plugin = {
  name: 'copy-levels',
  generateBundle() {
    for (const fileName of files.filter((path) => /\.(json|png|jpg|wav)$/.test(path))) {
      this.emitFile({ type: 'asset', fileName, source: readFileSync(`${root}/${fileName}`) });
    }
  },
};

/** Vite would link a stylesheet that pages share after a page's own. As imports, they keep their order. */
const keepStylesInOrder: Plugin = {
  name: 'keep-styles-in-order',
  apply: 'build',
  transformIndexHtml: {
    order: 'pre',
    handler: (html) =>
      html.replace(/<link rel="stylesheet" href="([^"]+)" \/>/g, '<style>@import "./$1";</style>'),
  },
};

export default defineConfig({
  root,
  base: './',
  appType: 'mpa',
  cacheDir: fromRoot('build/vite'),
  plugins: [wasm(), standalone(), copyLevels, keepStylesInOrder, manual],
  // The worker example names the engine as a project from `tilecast new` has it.
  resolve: { alias: [...alias, { find: './tilecast/index.js', replacement: fromRoot('src/index.ts') }] },
  worker: { format: 'es' },
  build: {
    outDir: fromRoot('site'),
    emptyOutDir: true,
    rolldownOptions: { input: pages },
    // The editor carries its starting textures in its script.
    chunkSizeWarningLimit: 1200,
  },
});
