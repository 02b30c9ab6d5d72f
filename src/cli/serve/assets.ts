// The pages that ship beside the command, in dist/editor.
import { readdir, readFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { lookup } from 'mrmime';
import { type Routes, send } from './server';

const folder = (): string => join(fileURLToPath(import.meta.url), '../editor');

export function playerScript(): Promise<string> {
  return readFile(join(folder(), 'player.js'), 'utf8');
}

/** A route for each file, so that no path is ever made from a request. */
export async function editorRoutes(): Promise<Routes> {
  const routes: Routes = {};
  for (const entry of await readdir(folder(), { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const path = join(entry.parentPath, entry.name);
    const name = relative(folder(), path)
      .replaceAll(sep, '/')
      .replace(/^index\.html$/, '');
    routes[`GET /${name}`] = async (_, response) =>
      send(response, lookup(path) ?? 'text/plain', await readFile(path));
  }
  return routes;
}
