// Builds any commit, with that commit's own dependencies and tools.
import { execFileSync, execSync } from 'node:child_process';
import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';

const STEPS = [
  'npm ci --include=dev --ignore-scripts',
  'npm run build',
  'npm prune --omit=dev --ignore-scripts',
];

/** The commit that a hash, a tag or a branch names, if this clone has it. */
export function findCommit(name: string): string | undefined {
  try {
    const args = ['rev-parse', '--short', '--verify', '--end-of-options', `${name}^{commit}`];
    return execFileSync('git', args, { encoding: 'utf8', stdio: 'pipe' }).trim();
  } catch {
    return undefined;
  }
}

/** Gives the path of the built entry point. A commit is built only once. */
export function buildCommit(commit: string): string {
  const folder = resolve('build/commits', commit);
  if (!existsSync(folder)) {
    console.error(`Building ${commit} in ${folder}…`);
    // A build that fails or is stopped must not pass for a whole one.
    const draft = `${folder}.draft`;
    rmSync(draft, { recursive: true, force: true });
    mkdirSync(draft, { recursive: true });
    const input = execFileSync('git', ['archive', commit], { maxBuffer: Infinity });
    execFileSync('tar', ['-xf', '-'], { cwd: draft, input });
    for (const step of STEPS) execSync(step, { cwd: draft, encoding: 'utf8', stdio: 'pipe' });
    renameSync(draft, folder);
  }
  return resolve(folder, 'dist/index.js');
}
