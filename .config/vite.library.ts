// The entry points in dist/, with a file for each module, so that users' bundlers keep only what is used.
import { defineConfig } from 'vite';
import { packedWasm } from './packed-wasm.ts';
import { shortNames } from './short-names.ts';
import { ENTRIES, fromRoot, isDependency } from './shared.ts';

export default defineConfig({
  root: fromRoot(''),
  // Left to the bundler, which sees across files, the memory layout's enums become plain numbers.
  oxc: false,
  plugins: [shortNames(), packedWasm],
  build: {
    target: 'es2022',
    minify: false,
    cssMinify: true,
    lib: {
      entry: [...ENTRIES, 'level/color-names-browser'].map((name) => `src/${name}.ts`),
      formats: ['es'],
    },
    rolldownOptions: {
      checks: { bundlerTimings: false },
      external: isDependency,
      output: {
        preserveModules: true,
        preserveModulesRoot: 'src',
        entryFileNames: ({ name }) => `${name.replace(/[?&]/g, '-')}.js`,
      },
    },
  },
});
