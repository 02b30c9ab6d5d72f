// <tile-cast> for a script tag. dist/tilecast.element.js has everything in one file; with `--mode lean`,
// dist/lean/ has it in parts that load when they are needed.
import { defineConfig } from 'vite';
import { packedWasm } from './packed-wasm.ts';
import { shortNames } from './short-names.ts';
import { fromRoot } from './shared.ts';
import { NODE_ONLY, withoutModules } from './without-modules.ts';

export default defineConfig(({ mode }) => ({
  root: fromRoot(''),
  oxc: false,
  plugins: [shortNames(), packedWasm, withoutModules(NODE_ONLY)],
  build: {
    target: 'es2022',
    outDir: mode === 'lean' ? 'dist/lean' : 'dist',
    emptyOutDir: false,
    license: { fileName: 'THIRD-PARTY-LICENSES.md' },
    lib: { entry: 'src/element.ts', formats: ['es'], fileName: 'tilecast.element' },
    rolldownOptions: {
      checks: { bundlerTimings: false },
      preserveEntrySignatures: 'allow-extension',
      output: { codeSplitting: mode === 'lean', minify: true, comments: false },
    },
  },
}));
