// npm run bench -- --help
import { readFileSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { Command, InvalidArgumentError, Option } from 'commander';
import { type BrowserName, openBrowser } from './browser';
import { costs } from './suites/costs';
import { command } from './suites/command';
import { features, frames, scaling } from './suites/drawing';
import { memory } from './suites/memory';
import { passes } from './suites/passes';
import { loading, world } from './suites/rules';
import type { Suite } from './suites/suite';
import { formatTable, type Table } from './table';

export interface Runner {
  platform: string;
  suites: Record<string, Suite>;
  close?: () => Promise<unknown>;
}

interface Options {
  seed: number;
  rounds: number;
  browser?: BrowserName;
  save?: string;
  compare?: string;
}

interface Run {
  machine: string;
  seed: number;
  tables: Record<string, Table>;
}

const NODE: Runner = {
  platform: `Node ${process.versions.node}`,
  suites: { frames, passes, features, scaling, world, costs, loading, memory, command },
};

function count(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number above 0.');
  return Number(text);
}

const program = new Command('npm run bench --')
  .argument(
    '[suites...]',
    `${Object.keys(NODE.suites).join(', ')}; in a browser, page and sound too (default: all)`,
  )
  .option('--seed <number>', 'makes the scenes and the poses', count, 1)
  .option('--rounds <number>', 'timed turns for each rival', count, 5)
  .addOption(new Option('--browser <name>', 'run there, not in Node').choices(['chromium', 'firefox']))
  .option('--save <file>', 'write the results as JSON')
  .option('--compare <file>', 'show the change from saved results')
  .parse();

const { seed, rounds, browser, save, compare } = program.opts<Options>();
const saved = compare ? (JSON.parse(readFileSync(compare, 'utf8')) as Run) : undefined;
const { platform, suites, close } = browser ? await openBrowser(browser) : NODE;
try {
  const unknown = program.args.find((name) => !(name in suites));
  if (unknown)
    program.error(`${platform} has no suite "${unknown}". It has ${Object.keys(suites).join(', ')}.`);
  const run: Run = { machine: `${platform}, ${cpus()[0].model}`, seed, tables: {} };
  console.log(`${run.machine}, seed ${seed}. Medians of ${rounds} rounds; a goal shows where it is missed.`);
  if (saved) console.log(`In brackets: the change from ${saved.machine}, seed ${saved.seed}.`);
  for (const name of program.args.length > 0 ? program.args : Object.keys(suites)) {
    run.tables[name] = await suites[name]({ seed, rounds, site: 'examples/' });
    console.log(`\n${formatTable(run.tables[name], saved?.tables[name])}`);
  }
  if (save) writeFileSync(save, `${JSON.stringify(run, undefined, 2)}\n`);
} finally {
  await close?.();
}
