// The demo site: every page under examples/.
import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig, normalizePath, type Plugin } from 'vite';
import wasm from 'vite-plugin-wasm';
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

export default defineConfig({
  root,
  base: './',
  appType: 'mpa',
  cacheDir: fromRoot('build/vite'),
  plugins: [wasm(), standalone(), copyLevels],
  resolve: { alias },
  worker: { format: 'es' },
  build: {
    outDir: fromRoot('site'),
    emptyOutDir: true,
    rolldownOptions: { input: pages },
    // The editor carries its starting textures in its script.
    chunkSizeWarningLimit: 800,
  },
});
