// What every command shares: the LEVEL argument, the import options, and opening it with them.
import { Command } from 'commander';
import { type ImportOptions, type LoadedLevel, loadLevel, type LoadOptions } from 'tilecast';
import { LIMITS } from '../level/limits';
import { Files } from '../load/files';
import { parseJson } from '../load/json';
import { locate, resolve } from '../load/locate';
import { LAYER_ROLES } from '../load/options';
import { objectionTo } from '../load/reach';
import { readText } from '../load/text';
import { layerArgument, numberArgument } from './arguments';
import { printError } from './output';
import { withSources } from './sources';

export interface ImportFlags extends Pick<
  LoadOptions,
  'swapAxes' | 'columns' | 'player' | 'level' | 'root' | 'network' | 'timeout'
> {
  legend?: string;
  layer?: ImportOptions['layers'];
  quiet?: boolean;
}

export interface OpenedLevel {
  level: LoadedLevel;
  /** Every file that was read, the level's own first. */
  inputs: URL[];
}

/** A command that takes a level in any format. Its action gets the level's path, then its `ImportFlags`. */
export function levelCommand(name: string, description: string): Command {
  return new Command(name)
    .description(description)
    .argument(
      '<level>',
      'a Tilecast level, Tiled map, LDtk project, .cub scene, grid or image: a path, a URL, or - for standard input',
    )
    .optionsGroup('Import options:')
    .option('--legend <json>', "what a grid's values mean: JSON, or a JSON file")
    .option('--swap-axes', 'read a grid as grid[x][y]')
    .option('--columns <count>', 'the cells in a row, for a grid that is one flat list', numberArgument)
    .option('--player <value>', 'the grid value that marks the start')
    .option(
      '--layer <name=role>',
      `a Tiled or LDtk layer's role, repeatable: ${LAYER_ROLES.join(', ')}`,
      layerArgument,
    )
    .option('--level <name>', 'an LDtk level, or one of several grids: its name, or its index from 0')
    .option('-q, --quiet', 'do not report what the importer assumed')
    .optionsGroup('What the level may read:')
    .option('--root <folder>', 'a folder whose files it may read, besides those below its own root')
    .option('--network', 'let a level on disk download files')
    .option('--timeout <seconds>', 'how long each download may take (default: 30)', numberArgument)
    .optionsGroup('Options:');
}

/** The options of `loadLevel` that the flags stand for. */
export async function loadOptions({ legend, layer, ...flags }: ImportFlags): Promise<LoadOptions> {
  return { ...flags, layers: layer, ...(legend !== undefined && (await readLegend(legend, flags))) };
}

/** Loads a level and reports what was assumed. */
export async function openLevel(
  file: string,
  flags: ImportFlags,
  read: LoadOptions['read'] = reader(file),
): Promise<OpenedLevel> {
  const inputs: URL[] = [];
  const level = await loadLevel(nameOf(file), {
    ...(await loadOptions(flags)),
    read: (url) => {
      inputs.push(url);
      return read(url);
    },
  });
  if (flags.legend !== undefined) inputs.push(locate(flags.legend));
  if (!flags.quiet) for (const note of level.source.notes) printError(`${nameOf(file)}: note: ${note}`);
  return { level, inputs };
}

/** The level's own file, as it was typed. */
export function levelText(file: string, options: LoadOptions): Promise<string> {
  const name = nameOf(file);
  const url = locate(name);
  return readText(new Files(url, options), url, name);
}

export function nameOf(file: string): string {
  return file === '-' ? '(standard input)' : file;
}

/** Supplies the standard input in the level's place when that is `-`, however often it is asked. */
export function reader(file: string): NonNullable<LoadOptions['read']> {
  let input: Promise<Uint8Array> | undefined;
  return (url) =>
    file === '-' && url.href === locate(nameOf(file)).href ? (input ??= readInput()) : undefined;
}

/** Stops just past the limit, for the loader to refuse. */
async function readInput(): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    if ((size += chunk.length) > LIMITS.fileBytes) break;
  }
  return Buffer.concat(chunks);
}

/** Whether `--legend` was given JSON itself, rather than a file. */
export const isInline = (legend: string): boolean => legend.trimStart().startsWith('{');

/** A legend alone, or anything with `legend` and `textures`, such as a level. */
async function readLegend(argument: string, options: LoadOptions): Promise<ImportOptions> {
  const url = locate(isInline(argument) ? './' : argument);
  const name = isInline(argument) ? '--legend' : argument;
  const value = Object(
    parseJson(isInline(argument) ? argument : await readText(new Files(url, options), url, name), name),
  );
  if (!value.legend) return { legend: value };
  const textures = withSources(value.textures, (src) => {
    const image = resolve(src, url);
    // A file may be a stranger's level, so it has a root like any other.
    const objection = !isInline(argument) && objectionTo(image, url, options);
    if (objection) throw new Error(`${name}: ${src}: cannot be read: ${objection}.`);
    return image.href;
  });
  return { legend: value.legend, textures };
}
