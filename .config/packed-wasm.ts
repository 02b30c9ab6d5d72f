import { readFileSync } from 'node:fs';
import { gzipAsync } from '@gfx/zopfli';
import type { Plugin } from 'vite';
import { pack } from '../src/kernel/packing.ts';

const INLINED = /\.wasm\?url&inline$/;

/** Compresses each inlined kernel first: once it is base64, a server's own compression does a third worse. */
export const packedWasm: Plugin = {
  name: 'packed-wasm',
  enforce: 'pre',
  async load(id) {
    if (!INLINED.test(id)) return undefined;
    const packed = Buffer.from(await gzipAsync(pack(readFileSync(id.replace(INLINED, '.wasm'))), {}));
    return `export default "data:application/gzip;base64,${packed.toString('base64')}";`;
  },
};
