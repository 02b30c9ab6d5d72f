// The demo site: every page under examples/.
import { readdirSync } from 'node:fs';
import { defineConfig } from 'vite';
import wasm from 'vite-plugin-wasm';
import { alias, fromRoot } from './.config/shared.ts';

const root = fromRoot('examples');
const pages = readdirSync(root, { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('index.html'))
  .map((path) => `${root}/${path}`);

export default defineConfig({
  root,
  base: './',
  cacheDir: fromRoot('build/vite'),
  plugins: [wasm()],
  resolve: { alias },
  build: { outDir: fromRoot('site'), emptyOutDir: true, rolldownOptions: { input: pages } },
});
