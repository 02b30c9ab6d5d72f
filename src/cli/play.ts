import type { Command } from 'commander';
import { type Level, parseLevel } from 'tilecast';
import { imagePath } from '../editor/files/protocol';
import { playerPage } from '../editor/player/page';
import { locate } from '../load/locate';
import { type ImportFlags, levelCommand, loadOptions, nameOf } from './open';
import { print, printError } from './output';
import { playerScript } from './serve/assets';
import { Changes } from './serve/changes';
import { LevelImages } from './serve/images';
import { portOption, type Routes, send, serve } from './serve/server';
import { sourceReader } from './serve/source';
import { rebase, withSources } from './sources';

export function playCommand(): Command {
  return levelCommand('play', 'play a level in the browser, reloading it when it changes')
    .addOption(portOption())
    .action(play);
}

async function play(file: string, flags: ImportFlags & { port?: number }): Promise<void> {
  const name = nameOf(file);
  const changes = new Changes();
  const images = new LevelImages(changes, await loadOptions(flags));
  const readSource = sourceReader(file, flags, (url) => changes.watch(url));

  /** The level as the page should load it. */
  async function current(): Promise<{ level: Level; notes: string[] }> {
    const { level: given, url, notes } = await readSource();
    const level = parseLevel(given, name);
    const files = new Set(images.allow(level, url));
    images.forgetAllBut(files);
    for (const src of files) {
      await images.read(src).catch((error: Error) => {
        throw new Error(`${name}: ${src}: cannot be read: ${error.message}.`);
      });
    }
    const textures = withSources(level.textures, (src) =>
      files.has(src) ? imagePath(src) : rebase(src, url, url),
    );
    return { level: { ...level, textures }, notes };
  }

  const { notes } = await current();
  if (!flags.quiet) for (const note of notes) printError(`${name}: note: ${note}`);
  const page = playerPage(await playerScript());
  const routes: Routes = {
    'GET /': (_, response) => send(response, 'text/html', page),
    'GET /level.json': async (_, response) =>
      send(response, 'application/json', JSON.stringify((await current()).level)),
    'GET /image': images.route,
    'GET /changes': changes.route,
  };
  print(
    `Playing ${name} at ${await serve(routes, `play ${locate(name).href}`, flags.port)}\nPress Ctrl+C to stop.`,
  );
}
