// <tile-cast> for a script tag. dist/tilecast.element.js has everything in one file; with `--mode lean`,
// dist/lean/ has it in parts that load when they are needed.
import { defineConfig } from 'vite';
import { browserBundle } from './browser-bundle.ts';
import { plainExports } from './plain-exports.ts';
import { shortNames } from './short-names.ts';

export default defineConfig(({ mode }) =>
  browserBundle({
    plugins: [shortNames(), mode === 'lean' && plainExports()],
    build: {
      outDir: mode === 'lean' ? 'dist/lean' : 'dist',
      lib: {
        entry: mode === 'lean' ? 'src/element.ts' : 'src/element-whole.ts',
        formats: ['es'],
        fileName: 'tilecast.element',
      },
      rolldownOptions: {
        // The script spells out the name of each part, so the names are short.
        output: { codeSplitting: mode === 'lean', chunkFileNames: '[hash:6].js' },
      },
    },
  }),
);
