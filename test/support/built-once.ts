import { existsSync, mkdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { lock } from 'proper-lockfile';
import { build, type InlineConfig } from 'vite';
import { inject } from 'vitest';

/** The folder of a build that a run needs only once. Test files run in processes of their own, so one builds while the others wait. */
export async function builtOnce(name: string, configFor: (outDir: string) => InlineConfig) {
  mkdirSync(inject('runFolder'), { recursive: true });
  const folder = join(inject('runFolder'), name);
  // A build can hold up the timer that keeps the lock fresh.
  const unlock = await lock(folder, {
    realpath: false,
    stale: 600_000,
    retries: { retries: 900, factor: 1 },
  });
  try {
    if (!existsSync(folder)) {
      await build({ ...configFor(`${folder}.unfinished`), logLevel: 'error' });
      renameSync(`${folder}.unfinished`, folder);
    }
    return folder;
  } finally {
    await unlock();
  }
}
