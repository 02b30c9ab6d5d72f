import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import { checkCommand } from './check';
import { convertCommand } from './convert';
import { editCommand } from './edit';
import { newCommand } from './new';
import { printError } from './output';
import { playCommand } from './play';
import { renderCommand } from './render';

/** Each makes one command, in the order of the help. */
const COMMANDS: (() => Command)[] = [
  newCommand,
  playCommand,
  editCommand,
  checkCommand,
  renderCommand,
  convertCommand,
];

/** Runs a command line and returns its exit code. A failure is a message, never a stack trace. */
export async function run(args: string[]): Promise<number> {
  const program = new Command('tilecast').description(description).version(version).exitOverride();
  for (const command of COMMANDS) program.addCommand(command().exitOverride());
  try {
    await program.parseAsync(args, { from: 'user' });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode;
    printError(error instanceof Error ? error.message : String(error));
    return 1;
  }
}
