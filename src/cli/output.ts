import { randomUUID } from 'node:crypto';
import { mkdir, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';

/** A level's text may hold control characters, which a terminal would obey. */
function printable(text: string): string {
  return text.replace(
    /(?!\n)\p{Cc}/gu,
    (character) => `\\x${character.charCodeAt(0).toString(16).padStart(2, '0')}`,
  );
}

export function print(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}

export function printError(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

/** Writes a file whole or not at all. `-` is the standard output. */
export async function writeOutput(path: string, content: string | Uint8Array): Promise<void> {
  if (path === '-') return void process.stdout.write(content);
  const existing = await stat(path).catch(() => undefined);
  if (existing?.isDirectory()) throw new Error(`${path}: this is a folder. Name a file to write.`);
  // A device or a pipe cannot be replaced.
  if (existing && !existing.isFile()) return writeFile(path, content);
  const target = existing ? await realpath(path) : path;
  const temporary = join(dirname(target), `.${basename(target).slice(0, 64)}.${randomUUID()}`);
  try {
    await mkdir(dirname(target), { recursive: true });
    await writeFile(temporary, content, { mode: existing?.mode, flush: true });
    await rename(temporary, target);
  } catch (error) {
    await rm(temporary, { force: true }).catch(() => undefined);
    throw new Error(`${path}: cannot be written: ${(error as Error).message.split(',')[0]}.`, {
      cause: error,
    });
  }
}

/** Refuses to write over one of the files that a level was read from. */
export async function protectInputs(output: string, inputs: URL[]): Promise<void> {
  const target = await realpath(output).catch(() => undefined);
  if (!target) return;
  const paths = await Promise.all(inputs.map((url) => realpath(url).catch(() => undefined)));
  if (paths.includes(target))
    throw new Error(`${output}: the level is read from this file. Choose another output.`);
}
