// A user's project outside the checkout: examples/embed, with the package installed in it.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify, stripVTControlCharacters } from 'node:util';
import { lookup } from 'mrmime';
import { onTestFinished } from 'vitest';
import { fromRoot } from '../../.config/shared.ts';

/** Without what npm and Vitest set for this repository's own run. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_local)|NODE_ENV|VITEST)/.test(name),
  ),
);

/** Runs a command line whose words have no spaces, then `args`. A failure says all that it printed. */
export async function run(cwd: string, line: string, ...args: string[]) {
  const [command, ...words] = line.split(' ');
  try {
    return await promisify(execFile)(command, [...words, ...args], { cwd, env });
  } catch (error) {
    throw new Error(`${error.message}${error.stdout}`);
  }
}

export async function packTarball(folder: string) {
  const { stdout } = await run(fromRoot(''), 'npm pack --silent --pack-destination', folder);
  return join(folder, stdout.trim().split('\n').at(-1)!);
}

/** The URL of a repository that holds the working tree, so that uncommitted work is checked too. */
export async function commitWorkingTree(folder: string) {
  const { stdout } = await run(fromRoot(''), 'git ls-files -z --cached --others --exclude-standard');
  for (const path of stdout.split('\0')) {
    if (path && existsSync(fromRoot(path))) cpSync(fromRoot(path), join(folder, path));
  }
  await run(folder, 'git init -q');
  await run(folder, 'git add -A');
  await run(folder, 'git -c user.name=check -c user.email= -c commit.gpgsign=false commit -qnm check');
  return `git+${pathToFileURL(folder).href}`;
}

export async function createProject(folder: string, source: string) {
  cpSync(fromRoot('examples/embed'), folder, { recursive: true });
  await run(folder, 'npm install --include=dev --prefer-offline --no-audit --no-fund', source);
}

/** Serves a folder, with no headers but `headers` and the type, until the test ends. */
export async function serveFolder(folder: string, headers = {}) {
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url!, 'http://localhost');
    const path = join(folder, pathname);
    if (pathname === '/favicon.ico') response.end();
    else if (!statSync(path, { throwIfNoEntry: false })?.isFile()) response.writeHead(404).end();
    else
      response
        .writeHead(200, { 'content-type': lookup(path) ?? 'text/plain', ...headers })
        .end(readFileSync(path));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/** Runs the project's own Vite until the test ends. */
export function serveWithVite(folder: string) {
  const args = ['node_modules/vite/bin/vite.js', '--host', '127.0.0.1', '--port', '0'];
  return new Promise<string>((resolve, reject) => {
    const vite = execFile(process.execPath, args, { cwd: folder, env }, reject);
    onTestFinished(() => void vite.kill());
    vite.stdout!.on('data', (text) => {
      const url = /http:\/\/127\.0\.0\.1:\d+/.exec(stripVTControlCharacters(text));
      if (url) resolve(url[0]);
    });
  });
}
