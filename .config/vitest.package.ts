import { defineConfig } from 'vitest/config';
import { fromRoot } from './shared.ts';

export default defineConfig({
  root: fromRoot(''),
  test: {
    include: ['test/package/*.check.ts'],
    testTimeout: 120_000,
    hookTimeout: 900_000,
    expect: { poll: { timeout: 60_000 } },
  },
});
