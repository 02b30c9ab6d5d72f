import { mergeConfig, type UserConfig } from 'vite';
import { packedWasm } from './packed-wasm.ts';
import { browserAlias, fromRoot } from './shared.ts';
import { NODE_ONLY, withoutModules } from './without-modules.ts';

/** Completes the settings of a build that a browser loads as it is: minified, with its libraries inside. */
export const browserBundle = (own: UserConfig): UserConfig =>
  mergeConfig(own, {
    root: fromRoot(''),
    oxc: false,
    plugins: [packedWasm, withoutModules(NODE_ONLY)],
    resolve: { alias: [browserAlias] },
    build: {
      target: 'es2022',
      emptyOutDir: false,
      license: { fileName: 'THIRD-PARTY-LICENSES.md' },
      rolldownOptions: {
        checks: { bundlerTimings: false },
        preserveEntrySignatures: 'allow-extension',
        output: { minify: true, comments: false, topLevelVar: false },
      },
    },
  } satisfies UserConfig);
