import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Command } from 'commander';
import { type Level, parseLevel } from 'tilecast';
import { imagePath, levelPath, soundPath } from '../editor/files/protocol';
import { rewritten } from '../editor/model/references';
import { playerPage } from '../editor/player/page';
import { HAS_SCHEME, locate } from '../load/locate';
import { type ImportFlags, levelCommand, loadOptions, nameOf } from './open';
import { print, printError } from './output';
import { playerScript } from './serve/assets';
import { Changes } from './serve/changes';
import { folderRoutes } from './serve/folder';
import { LinkedLevels } from './serve/linked';
import { LevelMedia, sourcesIn } from './serve/media';
import { portOption, type Routes, send, serve } from './serve/server';
import { sourceReader } from './serve/source';
import { rebase, withMedia } from './sources';

export function playCommand(): Command {
  return levelCommand('play', "play a level or a game's folder in the browser, reloading it when it changes")
    .addOption(portOption())
    .action(play);
}

async function play(file: string, flags: ImportFlags & { port?: number }): Promise<void> {
  const name = nameOf(file);
  const isFolder = (await stat(file).catch(() => undefined))?.isDirectory();
  const routes = await (isFolder ? folderRoutes(file) : levelRoutes(file, flags));
  print(
    `Playing ${name} at ${await serve(routes, `play ${locate(name).href}`, flags.port)}\nPress Ctrl+C to stop.`,
  );
}

async function levelRoutes(file: string, flags: ImportFlags): Promise<Routes> {
  const name = nameOf(file);
  const changes = new Changes();
  const options = await loadOptions(flags);
  const media = new LevelMedia(changes, options);
  const readSource = sourceReader(file, flags, (url) => changes.watch(url));
  const reported = new Set<string>();

  const linked = new LinkedLevels(locate(name), flags, options);

  /** A level as the page should load it. Its paths start at `url`. */
  async function served(level: Level, url: URL, subject: string): Promise<Level> {
    const files = new Set(media.allow(level, url));
    const read = (kind: 'image' | 'sound', src: string): Promise<unknown> =>
      media.read(kind, src).catch((error: Error) => {
        const message = `${subject}: ${src}: cannot be read: ${error.message}.`;
        // A level plays on without a sound.
        if (kind === 'image') throw new Error(message);
        if (!reported.has(message)) printError(message);
        reported.add(message);
      });
    for (const src of sourcesIn(level.textures)) if (files.has(src)) await read('image', src);
    for (const src of sourcesIn(level.sounds)) if (files.has(src)) await read('sound', src);
    const through = (pathOf: typeof imagePath) => (src: string) =>
      files.has(src) ? pathOf(src) : rebase(src, url, url);
    return rewritten('level', withMedia(level, through(imagePath), through(soundPath)), (role, value) => {
      const link = role === 'level' && rebase(value as string, url, new URL('./', url));
      return link ? (HAS_SCHEME.test(link) ? link : levelPath(link)) : value;
    });
  }

  async function current(): Promise<{ level: Level; notes: string[] }> {
    const { level: given, url, notes } = await readSource();
    const level = parseLevel(given, name);
    media.forgetAllBut(new Set(media.allow(level, url)));
    linked.allow(level);
    // By its id, a journey knows the first level again when another leads back to it.
    return { level: await served({ id: basename(name), ...level }, url, name), notes };
  }

  const { notes } = await current();
  if (!flags.quiet) for (const note of notes) printError(`${name}: note: ${note}`);
  const page = playerPage(await playerScript());
  return {
    'GET /': (_, response) => send(response, 'text/html', page),
    'GET /level.json': async (_, response) =>
      send(response, 'application/json', JSON.stringify((await current()).level)),
    async 'GET /level'(_, response, url) {
      const path = url.searchParams.get('src') ?? '';
      const level = await served(
        { id: path, ...parseLevel(await linked.read(path), path) },
        locate(name),
        path,
      );
      send(response, 'application/json', JSON.stringify(level));
    },
    'GET /image': media.route('image'),
    'GET /sound': media.route('sound'),
    'GET /changes': changes.route,
  };
}
