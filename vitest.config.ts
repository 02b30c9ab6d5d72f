import { availableParallelism } from 'node:os';
import wasm from 'vite-plugin-wasm';
import { defineConfig } from 'vitest/config';
import { alias } from './.config/shared.ts';

export default defineConfig({
  plugins: [wasm()],
  resolve: { alias },
  test: {
    maxWorkers: Math.max(availableParallelism() - 1, 2),
    include: ['test/**/*.test.ts'],
    globalSetup: 'test/support/run-folder.ts',
    testTimeout: 120_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 60_000 } },
  },
});
