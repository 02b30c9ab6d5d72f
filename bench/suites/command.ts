// The built package from a cold start, in a process of its own each time.
import { execFileSync, execSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { race, type Workload } from '../measure';
import { mapValues, milliseconds } from '../table';
import type { Suite } from './suite';

const FIRST_FRAME = `
  import { createEngine, loadLevel } from './dist/index.js';
  const engine = await createEngine();
  engine.load(await loadLevel([[1, 1, 1], [1, 0, 1], [1, 1, 1]]));
  engine.render();`;

const node = (...args: string[]): Workload => ({ lap: () => execFileSync(process.execPath, args) });

/** When anything in these folders last changed. */
function newest(...folders: string[]): number {
  const paths = folders
    .filter(existsSync)
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => `${folder}/${name}`),
    );
  return Math.max(...paths.map((path) => statSync(path).mtimeMs));
}

export const command: Suite = async (settings) => {
  if (newest('src', 'assembly') > newest('dist')) execSync('npm run build');
  const street = `${settings.site}street/level.json`;
  const render = (size: string): Workload =>
    node('dist/cli.js', 'render', street, '--size', size, '-o', 'build/bench/street.png');
  const workloads = {
    'Node alone': node('--eval', ''),
    'import, load and draw a frame': node('--input-type=module', '--eval', FIRST_FRAME),
    'tilecast check, street': node('dist/cli.js', 'check', street),
    'tilecast check, town': node('dist/cli.js', 'check', `${settings.site}town/level.json`),
    'tilecast render, street, 360p': render('640x360'),
    'tilecast render, street, 1080p': render('1920x1080'),
  };
  const rows = mapValues(await race(workloads, settings), (timing) => ({ time: milliseconds(timing) }));
  return { title: 'A whole process', rows };
};
