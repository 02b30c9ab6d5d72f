// The real command and its pages, started as a user would.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { installPackage } from '../support/package.ts';

export async function buildPackage() {
  const { folder, cli } = await installPackage('editor');

  /** A folder of its own with these files, in which commands can be started. */
  function project(files: Record<string, unknown> = {}) {
    const cwd = mkdtempSync(join(folder, 'project-'));
    const at = (path: string) => join(cwd, path);
    function write(path: string, content: unknown) {
      mkdirSync(dirname(at(path)), { recursive: true });
      writeFileSync(
        at(path),
        typeof content === 'string' || content instanceof Uint8Array ? content : JSON.stringify(content),
      );
    }
    for (const [path, content] of Object.entries(files)) write(path, content);

    /** Resolves once the address is printed, and rejects with the command's complaint if it ends instead. */
    async function launch([program, ...args]: string[]) {
      const child = spawn(program, args, { cwd });
      const closed = once(child, 'close');
      let complaint = '';
      child.stderr.on('data', (text) => (complaint += text));
      const [printed] = await Promise.race([once(child.stdout, 'data'), closed]);
      const url = /http:\S+/.exec(`${printed}`)?.[0];
      if (!url) throw new Error(complaint);
      async function stop() {
        child.kill();
        await closed;
      }
      return { url, stop };
    }
    const command = [process.execPath, cli];
    const start = (...args: string[]) => launch([...command, ...args]);
    /** A write stops part-way at a few kilobytes, as it does on a full disk. */
    const startWithLittleRoom = (...args: string[]) =>
      launch(['sh', '-c', 'ulimit -f 8 && exec "$@"', 'sh', ...command, ...args]);
    const read = (path: string) => readFileSync(at(path), 'utf8');
    return { at, write, read, start, startWithLittleRoom };
  }

  return { project };
}
