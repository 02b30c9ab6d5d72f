// `tilecast new` and `tilecast play`, built as the package has them.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { installPackage } from '../support/package.ts';

export async function buildCommand() {
  const { folder, cli } = await installPackage('browser');
  const at = (...path: string[]) => join(folder, ...path);

  return {
    at,
    run: (...args: string[]) =>
      spawnSync(process.execPath, [cli, ...args], { cwd: folder, encoding: 'utf8' }),
    /** The address at which a project is served, until the test ends. */
    async play(project: string) {
      const child = spawn(process.execPath, [cli, 'play', project, '-p', '0'], { cwd: folder });
      onTestFinished(() => void child.kill());
      const [printed] = await Promise.race([once(child.stdout, 'data'), once(child.stderr, 'data')]);
      return /http:\S+/.exec(`${printed}`)?.[0] ?? Promise.reject(new Error(`${printed}`));
    },
  };
}
