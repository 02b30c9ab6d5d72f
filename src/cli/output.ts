import { randomUUID } from 'node:crypto';
import { constants, type Stats } from 'node:fs';
import { access, chmod, chown, mkdir, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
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
    // Renaming would replace even a file that is read-only.
    if (existing) await access(target, constants.W_OK);
    await writeFile(temporary, content, { mode: existing?.mode, flush: true });
    if (existing) await copyPermissions(existing, temporary);
    await rename(temporary, target);
  } catch (error) {
    await rm(temporary, { force: true }).catch(() => undefined);
    throw new Error(`${path}: cannot be written: ${(error as Error).message.split(',')[0]}.`, {
      cause: error,
    });
  }
}

/** A new file has this user's group, and the umask has cut its mode. */
async function copyPermissions({ uid, gid, mode }: Stats, path: string): Promise<void> {
  // Only an administrator may give a file away, and some disks have no owners or modes at all.
  await chown(path, uid, gid)
    .catch(() => chown(path, -1, gid))
    .catch(() => undefined);
  await chmod(path, mode).catch(() => undefined);
}

/** Refuses to write over one of the files that a level was read from. */
export async function protectInputs(output: string, inputs: URL[]): Promise<void> {
  if (await isAmong(output, inputs))
    throw new Error(`${output}: the level is read from this file. Choose another output.`);
}

export async function isAmong(path: string, files: URL[]): Promise<boolean> {
  const [target, ...others] = await Promise.all(
    [path, ...files].map((file) => realpath(file).catch(() => undefined)),
  );
  return target !== undefined && others.includes(target);
}
