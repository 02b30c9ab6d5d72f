// npm run bench -- --help
import { cpus } from 'node:os';
import { pathToFileURL } from 'node:url';
import { Command, InvalidArgumentError, Option } from 'commander';
import { type BrowserName, BROWSERS, openBrowser } from './browser';
import { buildCommit, findCommit } from './commit';
import type { Rival } from './library';
import { command } from './suites/command';
import { costs } from './suites/costs';
import { FIRST_RELEASE } from './suites/goals';
import { BROWSER_SUITES, PORTABLE_SUITES } from './suites';
import { memory } from './suites/memory';
import { passes } from './suites/passes';
import type { Settings, Suite } from './suites/suite';
import { formatTable } from './table';

export interface Runner {
  platform: string;
  run: (suite: string, settings: Settings) => ReturnType<Suite>;
  close?: () => Promise<unknown>;
}

interface Options {
  seed: number;
  rounds: number;
  cpu?: boolean;
  browser?: BrowserName;
  against?: string;
}

const NODE_SUITES: Record<string, Suite> = { ...PORTABLE_SUITES, passes, costs, memory, command };
const NODE: Runner = {
  platform: `Node ${process.versions.node}`,
  run: (suite, settings) => NODE_SUITES[suite](settings),
};

const listed = (suites: object): string => Object.keys(suites).join(', ');

function count(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number above 0.');
  return Number(text);
}

function build(name: string): Rival {
  const commit =
    findCommit(name) ?? program.error(`This clone has no commit "${name}". Give another with --against.`);
  return { commit, url: pathToFileURL(buildCommit(commit)).href };
}

const program: Command = new Command('npm run bench --')
  .argument('[suites...]', `in Node: ${listed(NODE_SUITES)}; in a browser: ${listed(BROWSER_SUITES)}`)
  .option('--seed <number>', 'makes the scenes and the poses', count, 1)
  .option('--rounds <number>', 'timed turns for each rival', count, 5)
  .option('--against <commit>', 'build that commit, and race it in the same run')
  .addOption(new Option('--browser <name>', 'run there, not in Node').choices(Object.keys(BROWSERS)))
  .addOption(new Option('--cpu', 'count CPU time, for a busy machine').conflicts('browser'))
  .parse();

const { seed, rounds, cpu, browser, against } = program.opts<Options>();
const suites = browser ? BROWSER_SUITES : NODE_SUITES;
const names = program.args.length > 0 ? program.args : Object.keys(suites);
const unknown = names.find((name) => !Object.hasOwn(suites, name));
if (unknown) program.error(`${browser ?? 'Node'} has no suite "${unknown}". It has ${listed(suites)}.`);

const rival = against || names.includes('goals') ? build(against ?? FIRST_RELEASE) : undefined;
const settings = { seed, rounds, cpu, site: 'examples/', [against ? 'against' : 'release']: rival };
const { platform, run, close } = browser ? await openBrowser(browser, rival) : NODE;
try {
  console.log(`${platform}, ${cpus()[0].model}, seed ${seed}.`);
  console.log(`Medians of ${rounds} rounds${cpu ? ' of CPU time' : ''}. A goal is met (✓) or missed (✗).`);
  if (against) console.log(`In square brackets: how many times as fast as ${rival!.commit} a figure is.`);
  for (const name of names) {
    for (const table of [await run(name, settings)].flat()) console.log(`\n${formatTable(table)}`);
  }
} finally {
  await close?.();
}
