// dist/tilecast.element.js: <tile-cast> and all that it needs, in one file.
import { defineConfig } from 'vite';
import { fromRoot } from './shared.ts';

export default defineConfig({
  root: fromRoot(''),
  build: {
    target: 'es2022',
    emptyOutDir: false,
    lib: { entry: 'src/element.ts', formats: ['es'], fileName: 'tilecast.element' },
    rolldownOptions: { output: { codeSplitting: false, minify: true, comments: false } },
  },
  plugins: [
    {
      name: 'without-node-decoders',
      load: (id) => (id.endsWith('/decode-node.ts') ? 'export let decodeInNode;' : undefined),
    },
  ],
});
