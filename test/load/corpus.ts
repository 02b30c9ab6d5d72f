// Tries a folder of other people's levels and images: `npm run test:corpus -- FOLDER [FRAMES]`.
// Every level must open, stand its player in an open cell, survive conversion and draw; every PNG must
// decode as another decoder has it. With FRAMES, each level's first view is written into that folder.
import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PNG } from 'pngjs';
import type * as Tilecast from 'tilecast';
import { createServer } from 'vite';
import { alias } from '../../.config/shared.ts';

const LEVELS = /\.(?:tmx|tmj|ldtk|ldtkl|cub|csv|tsv)$|(?:^|\/)grid\/(?!.*licen[cs]e)/i;
const FAIR_REFUSALS = /the map is empty|only orthogonal maps/;

const [folder, frames] = process.argv.slice(2);
if (!folder) throw new Error('Name the folder to try.');

// The kernel is imported the way Vite does it, so the sources go through Vite.
const vite = await createServer({
  configFile: false,
  resolve: { alias },
  optimizeDeps: { noDiscovery: true },
  server: { middlewareMode: true, ws: false, watch: null },
});
const tilecast = (await vite.ssrLoadModule('tilecast')) as typeof Tilecast;
const { checkLevel, createEngine, formatLevel, loadLevel } = tilecast;
const engine = await createEngine({ width: 640, height: 360 });

async function tryLevel(path: string, name: string) {
  const level = await loadLevel(path, { root: folder });
  assert.deepEqual((await checkLevel(level)).errors, []);
  engine.load(level);
  assert.equal(
    engine.cells.tile(engine.camera.x, engine.camera.y)!.wall,
    undefined,
    'the player is in a block',
  );
  const { width, height, pixels } = engine.render();
  const data = Buffer.from(pixels);
  engine.load(await loadLevel(JSON.parse(formatLevel(level)), { base: pathToFileURL(path), root: folder }));
  assert.ok(data.equals(Buffer.from(engine.render().pixels)), 'the converted level looks different');
  if (frames)
    writeFileSync(
      join(frames, `${name.replaceAll('/', '_')}.png`),
      PNG.sync.write({ width, height, data } as PNG),
    );
}

async function tryImage(path: string) {
  const src = pathToFileURL(path).href;
  const { images } = await loadLevel(
    { version: 1, textures: { src }, legend: { '.': {} }, map: ['.'] },
    { root: folder },
  );
  const expected = PNG.sync
    .read(readFileSync(path))
    .data.map((value, at, all) => (all[at | 3] === 0 ? 0 : value));
  assert.ok(Buffer.from(images[src].data).equals(expected), 'its pixels differ');
}

if (frames) mkdirSync(frames, { recursive: true });
const counts = { levels: 0, images: 0, refused: 0, failed: 0 };
for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
  const path = join(entry.parentPath, entry.name);
  const name = relative(folder, path).replaceAll('\\', '/');
  const kind = /\.png$/i.test(name) ? 'images' : LEVELS.test(name) ? 'levels' : undefined;
  if (!kind || !entry.isFile()) continue;
  try {
    await (kind === 'images' ? tryImage(path) : tryLevel(path, name));
    counts[kind]++;
  } catch (error) {
    const outcome = FAIR_REFUSALS.test(`${error as Error}`) ? 'refused' : 'failed';
    counts[outcome]++;
    console.log(`${outcome}: ${name}: ${(error as Error).message}`);
  }
}
await vite.close();
console.log(counts);
process.exitCode = counts.failed > 0 || counts.levels === 0 ? 1 : 0;
