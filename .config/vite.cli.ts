// dist/cli.js. It imports the engine by the package's own name, so that the kernel ships once.
import { defineConfig } from 'vite';
import { fromRoot } from './shared.ts';

export default defineConfig({
  ssr: { noExternal: true },
  build: {
    ssr: fromRoot('src/cli/main.ts'),
    target: 'node20',
    outDir: fromRoot('dist'),
    emptyOutDir: false,
    license: { fileName: 'THIRD-PARTY-LICENSES.cli.md' },
    rolldownOptions: {
      external: [/^tilecast(?:\/|$)/],
      output: { entryFileNames: 'cli.js', codeSplitting: false },
    },
  },
});
