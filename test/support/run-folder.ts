// A folder that all the test files of one run share.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';

export function setup(project: TestProject) {
  const folder = mkdtempSync(join(tmpdir(), 'tilecast-run-'));
  const remove = () => rmSync(folder, { recursive: true, force: true });
  project.provide('runFolder', folder);
  // In watch mode, the sources have changed since anything in it was built.
  project.onTestsRerun(remove);
  return remove;
}
