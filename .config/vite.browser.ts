// dist/browser: every entry point with its libraries inside, for a page that has an import map and no bundler.
import { defineConfig } from 'vite';
import { packedWasm } from './packed-wasm.ts';
import { ENTRIES, fromRoot } from './shared.ts';
import { NODE_ONLY, withoutModules } from './without-modules.ts';

export default defineConfig({
  root: fromRoot(''),
  oxc: false,
  plugins: [packedWasm, withoutModules(NODE_ONLY)],
  build: {
    target: 'es2022',
    outDir: 'dist/browser',
    emptyOutDir: false,
    license: { fileName: 'THIRD-PARTY-LICENSES.md' },
    lib: { entry: ENTRIES.map((name) => `src/${name}.ts`), formats: ['es'] },
    rolldownOptions: {
      checks: { bundlerTimings: false },
      preserveEntrySignatures: 'allow-extension',
      output: { minify: true, comments: false },
    },
  },
});
