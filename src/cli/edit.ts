import { existsSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { basename } from 'node:path';
import { json } from 'node:stream/consumers';
import type { Command } from 'commander';
import { type Level, LIMITS } from 'tilecast';
import type { LevelFile } from '../editor/files/protocol';
import { editable } from '../editor/model/read';
import { locate } from '../load/locate';
import { type ImportFlags, levelCommand, nameOf } from './open';
import { print, printError } from './output';
import { editorRoutes } from './serve/assets';
import { Changes } from './serve/changes';
import { destinationOf } from './serve/destination';
import { LevelImages } from './serve/images';
import { LevelStore } from './serve/level-store';
import { lossOnSaving } from './serve/loss';
import { portOption, Refusal, type Routes, send, serve } from './serve/server';

export function editCommand(): Command {
  return levelCommand('edit', 'edit a level in the browser; a new name starts a new level')
    .addOption(portOption())
    .action(edit);
}

async function edit(file: string, flags: ImportFlags & { port?: number }): Promise<void> {
  const { path, imported, notes } = await destinationOf(file, flags);
  const place = locate(path).href;
  const store = new LevelStore(path);
  const changes = new Changes();
  const images = new LevelImages(changes);
  changes.watch(locate(path));

  async function describe(): Promise<LevelFile> {
    const { text: saved, version } = await store.read();
    const text = saved ?? (imported && JSON.stringify(imported));
    if (text !== undefined) {
      const level = editable(saved ? parseWhole(saved, path) : imported, path);
      images.allow(level, locate(path));
      // What an importer drew itself is better off in files.
      if (saved) store.keepInline(level);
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

/** The file may have changed, since the start, into one that cannot be written back. */
function parseWhole(text: string, name: string): unknown {
  const loss = lossOnSaving(text);
  if (loss)
    throw new Error(`${name}: saving would lose ${loss}. Take it out, or start again to edit a copy.`);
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
