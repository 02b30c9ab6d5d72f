import { type Command, CommanderError } from 'commander';
import {
  checkLevel,
  type CheckResult,
  type Finding,
  type Level,
  loadLevel,
  type LoadOptions,
  TilecastError,
} from 'tilecast';
import { formatProblem } from '../level/errors';
import { Files } from '../load/files';
import { parseJson } from '../load/json';
import { locate } from '../load/locate';
import { type ImportFlags, levelCommand, nameOf, openLevel, reader } from './open';
import { print, printError } from './output';

interface CheckFlags extends ImportFlags {
  strict?: boolean;
  json?: boolean;
}

export function checkCommand(): Command {
  return levelCommand('check', 'list what is wrong with a level, and what is likely a mistake')
    .option('--strict', 'fail on warnings too')
    .option('--json', 'print the errors and warnings as JSON')
    .action(check);
}

async function check(file: string, flags: CheckFlags): Promise<void> {
  const name = nameOf(file);
  const { errors, warnings } = await examine(file, flags);
  if (flags.json) print(JSON.stringify({ errors, warnings }, undefined, 2));
  else {
    // An error from a file that the level refers to names its own place.
    for (const error of errors)
      printError(error.path.length > 0 ? formatProblem(name, error) : withName(name, error));
    for (const warning of warnings) print(formatProblem(`${name}: warning`, warning));
    print(
      `${name}: ${errors.length + warnings.length > 0 ? `${counted(errors, 'error')}, ${counted(warnings, 'warning')}` : 'ok'}.`,
    );
  }
  if (errors.length > 0 || (flags.strict && warnings.length > 0))
    throw new CommanderError(1, 'tilecast.check', '');
}

async function examine(file: string, flags: CheckFlags): Promise<CheckResult> {
  const read = reader(file);
  try {
    return await checkLevel((await openLevel(file, flags, read)).level);
  } catch (error) {
    if (!(error instanceof TilecastError)) throw error;
    const all = error.code === 'level' ? await allErrors(nameOf(file), { read }) : [];
    const errors =
      error.code === 'image'
        ? [...error.problems]
        : error.message.split('\n').map((message) => ({ path: [], message }));
    return { errors: all.length > 0 ? all : errors, warnings: [] };
  }
}

/** Loading stops at the first stage that fails. For a level of our own, this goes on through the others. */
async function allErrors(name: string, options: LoadOptions): Promise<Finding[]> {
  const url = locate(name);
  const level = await new Files(url, options)
    .text(url, name)
    .then((text) => parseJson(text, name) as Level | undefined)
    .catch(() => undefined);
  if (!level?.legend && !level?.map) return [];
  const { errors } = await checkLevel(level);
  const faulty = new Set(errors.flatMap(({ path }) => (path[0] === 'textures' ? [path[1]] : [])));
  const sound = Object.entries(level.textures ?? {}).filter(([key]) => !faulty.has(key));
  const textures = Object.fromEntries(
    sound.map(([key, texture]) => [
      key,
      Object(texture).src ?? (typeof texture === 'string' ? texture : '#000'),
    ]),
  );
  const missing = await loadLevel(
    { version: 1, textures, legend: { '.': {} }, map: ['.'] },
    { base: url },
  ).then(
    () => [],
    (error: TilecastError) => (error.code === 'level' ? [] : error.problems),
  );
  return [...errors, ...missing];
}

function withName(name: string, { message }: Finding): string {
  return message.startsWith(`${name}:`) ? message : `${name}: ${message}`;
}

function counted(findings: Finding[], noun: string): string {
  return `${findings.length} ${noun}${findings.length === 1 ? '' : 's'}`;
}
