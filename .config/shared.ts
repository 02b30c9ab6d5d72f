import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import manifest from '../package.json' with { type: 'json' };
import tsconfig from '../tsconfig.json' with { type: 'json' };

export const fromRoot = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

const plainPath = (path: string): string => path.replaceAll('\\', '/').toLowerCase();

export const isSource = (path: string): boolean => plainPath(path).startsWith(plainPath(fromRoot('src/')));

/** The most that a page may download to play a level, in bytes gzipped. */
export const DOWNLOAD_BUDGET = 70_000;

/** The package's entry points. Each is a file of src/, named in the paths of tsconfig.json. */
export const ENTRIES = Object.values(tsconfig.compilerOptions.paths).map(([path]) => basename(path, '.ts'));

export const isDependency = (id: string): boolean =>
  Object.keys(manifest.dependencies).some((name) => `${id}/`.startsWith(`${name}/`));

/** The examples, the editor and the tests import the package by its public names. */
export const alias = Object.entries(tsconfig.compilerOptions.paths).map(([name, [path]]) => ({
  find: new RegExp(`^${name}$`),
  replacement: fromRoot(path),
}));

/** Does for the sources what the `browser` field of package.json does for the built library. */
export const browserAlias = {
  find: './color-names',
  replacement: fromRoot('src/level/color-names-browser.ts'),
};
