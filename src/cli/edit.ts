import { existsSync, statSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { basename, extname, join, parse } from 'node:path';
import { json } from 'node:stream/consumers';
import type { Command } from 'commander';
import { type Level, LIMITS } from 'tilecast';
import type { LevelFile } from '../editor/files/protocol';
import { editable } from '../editor/model/read';
import { freeName } from '../editor/model/records';
import { HAS_SCHEME, locate } from '../load/locate';
import { type ImportFlags, levelCommand, nameOf } from './open';
import { print, printError } from './output';
import { editorRoutes } from './serve/assets';
import { Changes } from './serve/changes';
import { LevelImages } from './serve/images';
import { LevelStore } from './serve/level-store';
import { portOption, Refusal, type Routes, send, serve } from './serve/server';
import { sourceReader } from './serve/source';
import { rebase, withSources } from './sources';

/** Where the level is saved, and what it starts as if that is not what the file there holds. */
interface Plan {
  path: string;
  imported?: Level;
  notes: string[];
}

export function editCommand(): Command {
  return levelCommand('edit', 'edit a level in the browser; a new name starts a new level')
    .addOption(portOption())
    .action(edit);
}

async function edit(file: string, flags: ImportFlags & { port?: number }): Promise<void> {
  const { path, imported, notes } = await planFor(file, flags);
  const place = locate(path).href;
  const store = new LevelStore(path);
  const changes = new Changes();
  const images = new LevelImages(changes);
  changes.watch(locate(path));

  async function describe(): Promise<LevelFile> {
    const { text = imported && JSON.stringify(imported), version } = await store.read();
    if (text !== undefined) {
      const level = editable(parseJson(text, path), path);
      images.allow(level, locate(path));
      // What an importer drew itself is better off in files.
      if (text !== JSON.stringify(imported)) store.keepInline(level);
    }
    return { name: basename(path), place, text, version, notes };
  }

  await describe();
  const routes: Routes = {
    ...(await editorRoutes()),
    'GET /file': async (_, response) => send(response, 'application/json', JSON.stringify(await describe())),
    async 'PUT /file'(request, response) {
      const version = request.headers['if-match'];
      if (!version) throw new Refusal(428, 'Give the version that is being replaced, in If-Match.');
      response.setHeader('etag', await store.write(await levelIn(request), version)).end();
    },
    'GET /image': images.route,
    'GET /changes': changes.route,
  };
  const address = await serve(routes, `edit ${place}`, flags.port);
  if (!flags.quiet) for (const note of notes) printError(`${nameOf(file)}: note: ${note}`);
  print(`Editing ${path}${existsSync(path) ? '' : ' (new)'} at ${address}\nPress Ctrl+C to stop.`);
}

async function planFor(file: string, flags: ImportFlags): Promise<Plan> {
  const isPath = file !== '-' && !HAS_SCHEME.test(file);
  const isJson = extname(file).toLowerCase() === '.json';
  const stats = isPath ? statSync(file, { throwIfNoEntry: false }) : undefined;
  if (isPath && !stats && !isJson) {
    if (extname(file) === '' && !/[/\\]$/.test(file)) return planFor(`${file}.json`, flags);
    throw new Error(`${file}: there is no such file. To start a new level, give a name that ends in .json.`);
  }
  if (isPath && isJson && (!stats || (stats.isFile() && stats.size === 0))) return { path: file, notes: [] };

  const { level, url, text, notes } = await sourceReader(file, flags, () => {})();
  if (isPath && text !== undefined) return { path: file, notes };
  const { dir, name } = isPath ? parse(file) : { dir: '', name: 'level' };
  const path = `${freeName(join(dir, name), (stem) => existsSync(`${stem}.json`))}.json`;
  const textures = withSources(level.textures, (src) => rebase(src, url, new URL('./', locate(path))));
  const kept = `Saving writes ${basename(path)}, and leaves ${basename(nameOf(file))} as it is.`;
  const earlier =
    !isJson && parse(path).name !== name
      ? ` If ${name}.json is your earlier work on it, edit that instead.`
      : '';
  return { path, imported: { ...level, textures }, notes: [kept + earlier, ...notes] };
}

function parseJson(text: string, name: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(`${name}: this is not JSON: ${(error as Error).message}.`, { cause: error });
  }
}

async function levelIn(request: IncomingMessage): Promise<Level> {
  // Images come as base64, which is a third larger.
  if (!(Number(request.headers['content-length']) <= LIMITS.fileBytes * 2))
    throw new Refusal(413, `The level and its new images pass the limit of ${LIMITS.fileBytes >> 20} MB.`);
  try {
    return editable(await json(request), 'level');
  } catch (error) {
    throw new Refusal(400, (error as Error).message);
  }
}
