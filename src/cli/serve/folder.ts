// A game's own folder, served as a web host would serve it. Its pages reload when a file changes.
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { lookup } from 'mrmime';
import { Changes } from './changes';
import { type Route, type Routes, send } from './server';

/** No file has this path, since names that start with a dot are not served. */
const CHANGES = '/.changes';

/** The first message only says that the page has connected. */
const RELOAD = `<script>{
  const changes = new EventSource('${CHANGES}');
  changes.onmessage = () => (changes.onmessage = () => location.reload());
}</script>`;

/** Leaves out hidden files, installed packages and links, which may lead out of the folder. */
async function filesIn(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true });
  const found = entries
    .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
    .map(async (entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? filesIn(path) : entry.isFile() ? [path] : [];
    });
  return (await Promise.all(found)).flat();
}

/** A route for each file, so that no path is ever made from a request. Loading a page lists the files again. */
export async function folderRoutes(folder: string): Promise<Routes> {
  const changes = new Changes();
  const routes: Routes = {};
  const root = pathToFileURL(join(folder, '/')).pathname;

  const routeTo =
    (path: string): Route =>
    async (_, response) => {
      const type = lookup(path) ?? 'application/octet-stream';
      const bytes = await readFile(path);
      changes.watch(pathToFileURL(path));
      if (type !== 'text/html') return send(response, type, bytes);
      await list();
      send(response, type, `${bytes.toString()}${RELOAD}`);
    };

  async function list(): Promise<void> {
    const paths = await filesIn(folder);
    for (const key of Object.keys(routes)) delete routes[key];
    routes[`GET ${CHANGES}`] = changes.route;
    for (const path of paths) {
      const key = `GET /${pathToFileURL(path).pathname.slice(root.length)}`;
      routes[key] = routes[key.replace(/\/index\.html$/, '/')] = routeTo(path);
    }
  }

  await list();
  if (!routes['GET /'])
    throw new Error(
      `${folder}: this folder has no index.html. Name a level, or start a game with "tilecast new".`,
    );
  return routes;
}
