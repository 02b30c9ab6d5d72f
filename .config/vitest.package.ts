import { defineConfig } from 'vitest/config';
import { fromRoot } from './shared.ts';

const built = { find: /^tilecast$/, replacement: fromRoot('dist/index.js') };

export default defineConfig({
  root: fromRoot(''),
  test: {
    projects: [
      {
        test: {
          name: 'package',
          include: ['test/package/*.check.ts'],
          testTimeout: 120_000,
          hookTimeout: 900_000,
          expect: { poll: { timeout: 60_000 } },
        },
      },
      // Packing has built dist/ by now. Its names are shortened, so the world's own tests run against it too.
      {
        resolve: { alias: [built] },
        test: {
          name: 'built',
          include: ['test/world/*.test.ts'],
          testTimeout: 120_000,
          server: { deps: { external: [/\/dist\//] } },
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
});
