// dist/tilecast.element.js: <tile-cast> and all that a Tilecast level needs, in one file. The importers of
// other formats, and the `wasm` back end, go to dist/on-demand/.
import { defineConfig } from 'vite';
import { selfContained } from './element/self-contained.ts';
import { smallest } from './element/smallest.ts';
import { packedWasm } from './packed-wasm.ts';
import { fromRoot } from './shared.ts';

export default defineConfig({
  root: fromRoot(''),
  oxc: false,
  plugins: [packedWasm, selfContained, smallest],
  build: {
    target: 'es2022',
    emptyOutDir: false,
    lib: { entry: 'src/element.ts', formats: ['es'], fileName: 'tilecast.element' },
    rolldownOptions: {
      checks: { bundlerTimings: false },
      preserveEntrySignatures: 'allow-extension',
      output: { chunkFileNames: 'on-demand/[name]-[hash].js', minify: true, comments: false },
    },
  },
});
