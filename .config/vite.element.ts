// dist/tilecast.element.js: <tile-cast> and all that a Tilecast level needs, in one file. The importers of
// other formats, and the `wasm` back end, go to dist/on-demand/.
import { minify } from 'terser';
import { defineConfig, type Plugin } from 'vite';
import { packedWasm } from './packed-wasm.ts';
import { fromRoot } from './shared.ts';

/** What the library loads when it is needed, but the one file must have with it. */
const AT_HAND = /import\(('[^']*\/(?:scalar\.js|touch|decode-node)')\)/g;

const selfContained: Plugin = {
  name: 'self-contained',
  enforce: 'pre',
  load: (id) => (id.endsWith('/decode-node.ts') ? 'export let decodeInNode;' : undefined),
  transform(code) {
    let imports = '';
    const body = code.replace(AT_HAND, (_, path: string, offset: number) => {
      imports += `import * as atHand${offset} from ${path};`;
      return `atHand${offset}`;
    });
    return imports ? imports + body : undefined;
  },
};

const smallest: Plugin = {
  name: 'smallest',
  enforce: 'pre',
  // Valibot is one module. With a copy for the importers, the parts that only they use stay out of the file.
  async resolveId(source, importer) {
    if (source !== 'valibot' || !importer?.includes('/src/load/')) return undefined;
    return `${(await this.resolve(source, importer))!.id}?importers`;
  },
  async generateBundle(_, bundle) {
    const file = bundle['tilecast.element.js'];
    if (file.type === 'chunk') file.code = (await minify(file.code, { module: true, ecma: 2020 })).code!;
  },
};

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
