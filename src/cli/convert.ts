import { dirname } from 'node:path';
import type { Command } from 'commander';
import { formatLevel } from 'tilecast';
import { formatProblem } from '../level/errors';
import { locate } from '../load/locate';
import { lossesIn } from './losses';
import { type ImportFlags, levelCommand, levelText, nameOf, openLevel, reader } from './open';
import { isAmong, printError, protectInputs, writeOutput } from './output';
import { rebase, withMedia } from './sources';

interface ConvertFlags extends ImportFlags {
  output: string;
}

export function convertCommand(): Command {
  return levelCommand('convert', 'write a level in any format as a Tilecast level')
    .option('-o, --output <file>', 'where to write it; - is standard output', '-')
    .action(convert);
}

async function convert(file: string, flags: ConvertFlags): Promise<void> {
  const read = reader(file);
  const { level, inputs } = await openLevel(file, flags, read);
  // A Tilecast level may be tidied in place, if that loses nothing.
  const isOwn = level.source?.format === 'tilecast';
  await protectInputs(flags.output, inputs.slice(isOwn ? 1 : 0));
  const losses = isOwn ? lossesIn(await levelText(file, { read, timeout: flags.timeout })) : [];
  for (const loss of losses) printError(formatProblem(nameOf(file), loss));
  if (losses.length > 0 && (await isAmong(flags.output, inputs)))
    throw new Error(
      `${flags.output}: writing over it would lose ${losses[0].what}. Mend that, or choose another output.`,
    );
  const folder = locate(`${dirname(flags.output)}/`);
  const moved = withMedia(level, (src) => rebase(src, locate(level.source!.file!), folder));
  await writeOutput(flags.output, formatLevel(moved));
}
