import { minify } from 'terser';
import type { Plugin } from 'vite';
import { compileTarget, toJavaScript } from '../compilers.mjs';

const COMPACT_KERNEL = 'build/element/scalar.wasm';

/** Keeps the element's file within its budget. */
export const smallest: Plugin = {
  name: 'smallest',
  enforce: 'pre',

  // Valibot is one module. With a copy for the importers, the parts that only they use stay out of the file.
  async resolveId(source, importer) {
    if (source !== 'valibot' || !importer?.includes('/src/load/')) return undefined;
    return `${(await this.resolve(source, importer))!.id}?importers`;
  },

  // Every page downloads the `js` back end and few run it, so here it gives a little speed for size.
  async load(id) {
    if (!id.endsWith('/build/scalar.js')) return undefined;
    await compileTarget('wasm', `--shrinkLevel 1 --outFile ${COMPACT_KERNEL}`);
    return toJavaScript(COMPACT_KERNEL);
  },

  async generateBundle(_, bundle) {
    const file = bundle['tilecast.element.js'];
    if (file.type === 'chunk') file.code = (await minify(file.code, { module: true, ecma: 2020 })).code!;
  },
};
