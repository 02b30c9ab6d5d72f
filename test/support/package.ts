// The package as it is installed. Each of its parts is built once in a run, when a test first needs it.
import { cpSync, mkdirSync, mkdtempSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { InlineConfig } from 'vite';
import { inject } from 'vitest';
import { alias, fromRoot } from '../../.config/shared.ts';
import { builtOnce } from './built-once.ts';

const configured = (name: string, outDir: string): InlineConfig => ({
  configFile: fromRoot(`.config/vite.${name}.ts`),
  build: { outDir },
});

const PARTS = {
  library: (outDir: string): InlineConfig => ({
    configFile: false,
    root: fromRoot(''),
    resolve: { alias },
    build: { outDir, lib: { entry: fromRoot('src/index.ts'), formats: ['es'], fileName: 'index' } },
  }),
  cli: (dist: string) => configured('cli', dist),
  editor: (dist: string) => configured('editor', join(dist, 'editor')),
  browser: (dist: string) => configured('browser', join(dist, 'browser')),
};

/** A new folder, kept until the run ends, that holds the command, the library and these other parts. */
export async function installPackage(...others: (keyof typeof PARTS)[]) {
  mkdirSync(inject('runFolder'), { recursive: true });
  const folder = mkdtempSync(join(inject('runFolder'), 'package-'));
  for (const part of ['cli', 'library', ...others] as const)
    cpSync(await builtOnce(part, PARTS[part]), join(folder, 'dist'), { recursive: true });
  symlinkSync(fromRoot('examples'), join(folder, 'examples'), 'junction');
  const manifest = { name: 'tilecast', type: 'module', exports: './dist/index.js' };
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest));
  return { folder, cli: join(folder, 'dist/cli.js') };
}
