// `tilecast new` and `tilecast play`, built as the package has them.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { onTestFinished } from 'vitest';
import { fromRoot } from '../../.config/shared.ts';

export async function buildCommand() {
  const folder = mkdtempSync(join(tmpdir(), 'tilecast-new-'));
  const at = (...path: string[]) => join(folder, ...path);
  for (const [config, outDir] of Object.entries({ cli: at('dist'), browser: at('dist/browser') }))
    await build({ configFile: fromRoot(`.config/vite.${config}.ts`), logLevel: 'error', build: { outDir } });
  symlinkSync(fromRoot('examples'), at('examples'), 'junction');
  const manifest = { name: 'tilecast', type: 'module', exports: './dist/browser/index.js' };
  writeFileSync(at('package.json'), JSON.stringify(manifest));

  return {
    at,
    run: (...args: string[]) =>
      spawnSync(process.execPath, ['dist/cli.js', ...args], { cwd: folder, encoding: 'utf8' }),
    /** The address at which a project is served, until the test ends. */
    async play(project: string) {
      const child = spawn(process.execPath, ['dist/cli.js', 'play', project, '-p', '0'], { cwd: folder });
      onTestFinished(() => void child.kill());
      const [printed] = await Promise.race([once(child.stdout, 'data'), once(child.stderr, 'data')]);
      return /http:\S+/.exec(`${printed}`)?.[0] ?? Promise.reject(new Error(`${printed}`));
    },
    remove: () => rmSync(folder, { recursive: true }),
  };
}
