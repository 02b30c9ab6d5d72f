// dist/editor/: the page of `tilecast edit`, and player.js for `tilecast play` and for exports.
import { defineConfig } from 'vite';
import { alias, fromRoot } from './shared.ts';
import { standalone } from './standalone.ts';

export default defineConfig({
  root: fromRoot('src/editor'),
  base: './',
  plugins: [standalone()],
  resolve: { alias },
  worker: { format: 'es' },
  build: {
    outDir: fromRoot('dist/editor'),
    emptyOutDir: true,
    license: { fileName: 'THIRD-PARTY-LICENSES.md' },
    // The stock art is inside it.
    chunkSizeWarningLimit: 1500,
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
});
