// The package as it is installed. Each of its parts is built once in a run, when a test first needs it.
import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { lock } from 'proper-lockfile';
import { build, type InlineConfig } from 'vite';
import { inject } from 'vitest';
import { alias, fromRoot } from '../../.config/shared.ts';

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

type Part = keyof typeof PARTS;

/** Test files run in processes of their own, so one builds while the others wait. */
async function builtOnce(part: Part) {
  const dist = join(inject('runFolder'), part);
  // A build can hold up the timer that keeps the lock fresh.
  const unlock = await lock(dist, { realpath: false, stale: 600_000, retries: { retries: 900, factor: 1 } });
  try {
    if (!existsSync(dist)) {
      await build({ ...PARTS[part](`${dist}.unfinished`), logLevel: 'error' });
      renameSync(`${dist}.unfinished`, dist);
    }
    return dist;
  } finally {
    await unlock();
  }
}

/** A new folder, kept until the run ends, that holds the command, the library and these other parts. */
export async function installPackage(...others: Part[]) {
  mkdirSync(inject('runFolder'), { recursive: true });
  const folder = mkdtempSync(join(inject('runFolder'), 'package-'));
  for (const part of ['cli', 'library', ...others] as const)
    cpSync(await builtOnce(part), join(folder, 'dist'), { recursive: true });
  symlinkSync(fromRoot('examples'), join(folder, 'examples'), 'junction');
  const manifest = { name: 'tilecast', type: 'module', exports: './dist/index.js' };
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest));
  return { folder, cli: join(folder, 'dist/cli.js') };
}
