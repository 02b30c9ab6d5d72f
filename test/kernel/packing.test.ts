import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromRoot } from '../../.config/shared.ts';
import { pack, unpack } from '../../src/kernel/packing';

test('any bytes come back from packing as they were', () => {
  const property = fc.property(fc.uint8Array({ size: 'medium' }), (bytes) => {
    expect(unpack(pack(bytes))).toEqual(bytes);
  });
  fc.assert(property, { seed: 1 });
});

test('the kernel compresses better when it is packed', () => {
  const binary = readFileSync(fromRoot('build/simd.wasm'));
  expect(gzipSync(pack(binary)).length).toBeLessThan(gzipSync(binary).length);
});
