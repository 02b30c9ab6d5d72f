import type { Command } from 'commander';
import { type Level, parseLevel } from 'tilecast';
import { imagePath, soundPath } from '../editor/files/protocol';
import { playerPage } from '../editor/player/page';
import { locate } from '../load/locate';
import { type ImportFlags, levelCommand, loadOptions, nameOf } from './open';
import { print, printError } from './output';
import { playerScript } from './serve/assets';
import { Changes } from './serve/changes';
import { LevelMedia, sourcesIn } from './serve/media';
import { portOption, type Routes, send, serve } from './serve/server';
import { sourceReader } from './serve/source';
import { rebase, withMedia } from './sources';

export function playCommand(): Command {
  return levelCommand('play', 'play a level in the browser, reloading it when it changes')
    .addOption(portOption())
    .action(play);
}

async function play(file: string, flags: ImportFlags & { port?: number }): Promise<void> {
  const name = nameOf(file);
  const changes = new Changes();
  const media = new LevelMedia(changes, await loadOptions(flags));
  const readSource = sourceReader(file, flags, (url) => changes.watch(url));
  const reported = new Set<string>();

  /** The level as the page should load it. */
  async function current(): Promise<{ level: Level; notes: string[] }> {
    const { level: given, url, notes } = await readSource();
    const level = parseLevel(given, name);
    const files = new Set(media.allow(level, url));
    media.forgetAllBut(files);
    const read = (kind: 'image' | 'sound', src: string): Promise<unknown> =>
      media.read(kind, src).catch((error: Error) => {
        const message = `${name}: ${src}: cannot be read: ${error.message}.`;
        // A level plays on without a sound.
        if (kind === 'image') throw new Error(message);
        if (!reported.has(message)) printError(message);
        reported.add(message);
      });
    for (const src of sourcesIn(level.textures)) if (files.has(src)) await read('image', src);
    for (const src of sourcesIn(level.sounds)) if (files.has(src)) await read('sound', src);
    const served = (pathOf: typeof imagePath) => (src: string) =>
      files.has(src) ? pathOf(src) : rebase(src, url, url);
    return { level: withMedia(level, served(imagePath), served(soundPath)), notes };
  }

  const { notes } = await current();
  if (!flags.quiet) for (const note of notes) printError(`${name}: note: ${note}`);
  const page = playerPage(await playerScript());
  const routes: Routes = {
    'GET /': (_, response) => send(response, 'text/html', page),
    'GET /level.json': async (_, response) =>
      send(response, 'application/json', JSON.stringify((await current()).level)),
    'GET /image': media.route('image'),
    'GET /sound': media.route('sound'),
    'GET /changes': changes.route,
  };
  print(
    `Playing ${name} at ${await serve(routes, `play ${locate(name).href}`, flags.port)}\nPress Ctrl+C to stop.`,
  );
}
