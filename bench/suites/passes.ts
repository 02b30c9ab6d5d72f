// The kernel's raw exports, as vite-plugin-wasm gives them, stopped after each pass.
import * as exports from '../../build/simd.wasm';
import type { KernelExports } from '../../src/kernel/exports';
import { makeScene } from '../scenes';
import type { Row } from '../table';
import { SIZES } from '../workloads/frames';
import { timePasses } from '../workloads/passes';
import type { Suite } from './suite';

export const passes: Suite = async (settings) => {
  const binary = { backend: 'simd' as const, instantiate: () => exports as unknown as KernelExports };
  const rows: Record<string, Row> = {};
  for (const name of ['rooms', 'street'] as const) {
    const scene = await makeScene(name, settings);
    for (const size of ['360p', '1080p'] as const) {
      rows[`${name}, ${size}`] = await timePasses(scene, SIZES[size], settings, binary);
    }
  }
  return { title: 'Where a frame’s time goes', rows };
};
