import { existsSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { dirname } from 'node:path';
import { json } from 'node:stream/consumers';
import type { Command } from 'commander';
import { type Level, LIMITS } from 'tilecast';
import type { LevelQuery } from '../editor/files/protocol';
import { editable } from '../editor/model/read';
import { locate } from '../load/locate';
import { type ImportFlags, levelCommand, loadOptions, nameOf } from './open';
import { print, printError } from './output';
import { editorRoutes } from './serve/assets';
import { Changes } from './serve/changes';
import { destinationOf } from './serve/destination';
import { LinkedLevels } from './serve/linked';
import { LevelMedia } from './serve/media';
import { portOption, Refusal, type Route, type Routes, send, serve } from './serve/server';
import { Workshop } from './serve/workshop';

export function editCommand(): Command {
  return levelCommand('edit', 'edit a level in the browser; a new name starts a new level')
    .addOption(portOption())
    .action(edit);
}

async function edit(file: string, flags: ImportFlags & { port?: number }): Promise<void> {
  const destination = await destinationOf(file, flags);
  const { path, notes } = destination;
  const changes = new Changes();
  const options = { ...(await loadOptions(flags)), base: dirname(path) };
  const media = new LevelMedia(changes, options);
  const workshop = new Workshop(destination, media, new LinkedLevels(locate(path), flags, options), changes);
  const { fault } = await workshop.describe();
  if (fault) throw new Error(fault);

  /** A route that answers in JSON, and only to a page of this level. */
  const answering =
    (answer: (query: LevelQuery, request: IncomingMessage) => Promise<unknown>): Route =>
    async (request, response, url) => {
      const query: LevelQuery = Object.fromEntries(url.searchParams);
      workshop.admit(query);
      send(response, 'application/json', JSON.stringify(await answer(query, request)));
    };
  const admitting =
    (route: Route): Route =>
    (request, response, url) => {
      workshop.admit(Object.fromEntries(url.searchParams));
      return route(request, response, url);
    };
  const routes: Routes = {
    ...(await editorRoutes()),
    'GET /file': answering((query) => workshop.describe(query.file)),
    'PUT /file': answering(async (query, request) => {
      const version = request.headers['if-match'];
      if (!version || !query.from)
        throw new Refusal(
          428,
          'A save must name its level, and the version that it replaces. Reload the page.',
        );
      return workshop.write(await levelIn(request), version, query.file);
    }),
    'GET /level': answering(({ src = '' }) => workshop.linkedLevel(src)),
    'GET /levels': answering(() => workshop.neighbours()),
    'GET /image': admitting(media.route('image')),
    'GET /sound': admitting(media.route('sound')),
    'GET /changes': changes.route,
  };
  const address = await serve(routes, `edit ${workshop.place}`, flags.port);
  if (!flags.quiet) for (const note of notes) printError(`${nameOf(file)}: note: ${note}`);
  print(`Editing ${path}${existsSync(path) ? '' : ' (new)'} at ${address}\nPress Ctrl+C to stop.`);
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
