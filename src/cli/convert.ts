import { dirname } from 'node:path';
import type { Command } from 'commander';
import { formatLevel } from 'tilecast';
import { locate } from '../load/locate';
import { type ImportFlags, levelCommand, openLevel } from './open';
import { protectInputs, writeOutput } from './output';
import { rebase, withSources } from './sources';

interface ConvertFlags extends ImportFlags {
  output: string;
}

export function convertCommand(): Command {
  return levelCommand('convert', 'write a level in any format as a Tilecast level')
    .option('-o, --output <file>', 'where to write it; - is standard output', '-')
    .action(convert);
}

async function convert(file: string, flags: ConvertFlags): Promise<void> {
  const { level, inputs } = await openLevel(file, flags);
  // A Tilecast level may be tidied in place.
  await protectInputs(flags.output, inputs.slice(level.source?.format === 'tilecast' ? 1 : 0));
  const folder = locate(`${dirname(flags.output)}/`);
  const textures = withSources(level.textures, (src) => rebase(src, locate(level.source!.file!), folder));
  await writeOutput(flags.output, formatLevel({ ...level, textures }));
}
