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
import { parseJson } from '../load/json';
import { locate } from '../load/locate';
import { lossesIn } from './losses';
import { type ImportFlags, levelCommand, levelText, nameOf, openLevel, reader } from './open';
import { print, printError } from './output';
import { soundFileWarnings } from './sound-files';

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
  const { root, network, timeout } = flags;
  const options = { read: reader(file), root, network, timeout };
  try {
    const { level } = await openLevel(file, flags, options.read);
    const result = await checkLevel(level);
    result.warnings.push(...(await soundFileWarnings(level, options)));
    return level.source?.format === 'tilecast' ? withLosses(result, await levelText(file, options)) : result;
  } catch (error) {
    if (!(error instanceof TilecastError)) throw error;
    const all = error.code === 'level' ? await allErrors(file, options) : [];
    const errors =
      error.code === 'image'
        ? [...error.problems]
        : error.message.split('\n').map((message) => ({ path: [], message }));
    return { errors: all.length > 0 ? all : errors, warnings: [] };
  }
}

/** Adds the faults that only the level's text shows. */
function withLosses(result: CheckResult, text: string): CheckResult {
  const [errors, warnings] = [[...result.errors], [...result.warnings]];
  for (const { path, message, isError } of lossesIn(text))
    (isError ? errors : warnings).push({ path, message });
  return { errors, warnings };
}

/** Loading stops at the first stage that fails. For a level of our own, this goes on through the others. */
async function allErrors(file: string, options: LoadOptions): Promise<Finding[]> {
  const name = nameOf(file);
  let text: string, level: Level | undefined;
  try {
    text = await levelText(file, options);
    level = parseJson(text, name) as Level | undefined;
  } catch {
    return [];
  }
  if (!level?.legend && !level?.version) return [];
  const { errors } = withLosses(await checkLevel(level), text);
  const faulty = new Set(errors.flatMap(({ path }) => (path[0] === 'textures' ? [path[1]] : [])));
  const sound = Object.entries(level.textures ?? {}).filter(([key]) => !faulty.has(key));
  const textures = Object.fromEntries(
    sound.map(([key, texture]) => [
      key,
      Object(texture).src ?? (typeof texture === 'string' ? texture : '#000'),
    ]),
  );
  // A level of nothing but those textures stands in the file's place, so that it has the same root.
  const standIn = Buffer.from(JSON.stringify({ version: 1, textures, legend: { '.': {} }, map: ['.'] }));
  const read = (url: URL): Buffer | undefined => (url.href === locate(name).href ? standIn : undefined);
  const missing = await loadLevel(name, { ...options, read }).then(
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
