// dist/index.js, element.js and terminal.js: a file for each module, so that users' bundlers keep only what is used.
import { defineConfig } from 'vite';
import { packedWasm } from './packed-wasm.ts';
import { fromRoot } from './shared.ts';

export default defineConfig({
  root: fromRoot(''),
  // Left to the bundler, which sees across files, the memory layout's enums become plain numbers.
  oxc: false,
  plugins: [packedWasm],
  build: {
    target: 'es2022',
    minify: false,
    cssMinify: true,
    license: { fileName: 'THIRD-PARTY-LICENSES.md' },
    lib: { entry: ['src/index.ts', 'src/element.ts', 'src/terminal.ts'], formats: ['es'] },
    rolldownOptions: {
      checks: { bundlerTimings: false },
      output: {
        preserveModules: true,
        preserveModulesRoot: 'src',
        // npm leaves out any folder called node_modules.
        entryFileNames: ({ name }) => `${name.replaceAll('node_modules', 'vendor').replace(/[?&]/g, '-')}.js`,
      },
    },
  },
});
