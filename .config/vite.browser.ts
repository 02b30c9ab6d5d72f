// dist/browser: every entry point with its libraries inside, for a page that has an import map and no bundler.
import { browserBundle } from './browser-bundle.ts';
import { ENTRIES } from './shared.ts';

export default browserBundle({
  build: {
    outDir: 'dist/browser',
    lib: { entry: ENTRIES.map((name) => `src/${name}.ts`), formats: ['es'] },
  },
});
