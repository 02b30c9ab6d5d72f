import { writeFileSync } from 'node:fs';
import { paintSheet } from './artwork.ts';
import { CATALOGUE } from './catalogue.ts';
import { encodePng } from './png.ts';
import { SOUNDS } from './sounds/catalogue.ts';
import { encodeWav, record } from './sounds/recording.ts';

const folder = new URL('../', import.meta.url);

/** Writes a file for each entry of a catalogue, and the table that a level would list them in. */
function publish<T>(
  table: string,
  catalogue: Record<string, T>,
  make: (name: string, entry: T) => [{ src: string }, Uint8Array],
): void {
  const rows = Object.entries(catalogue).map(([name, entry]) => {
    const [spec, bytes] = make(name, entry);
    writeFileSync(new URL(spec.src, folder), bytes);
    return `  "${name}": ${JSON.stringify(spec)}`;
  });
  writeFileSync(new URL(`${table}.json`, folder), `{\n${rows.join(',\n')}\n}\n`);
  console.log(`Made ${rows.length} ${table}.`);
}

publish('sounds', SOUNDS, (name, sound) => {
  const recording = record(name, sound);
  return [recording.spec, encodeWav(recording)];
});

publish('textures', CATALOGUE, (name, artwork) => {
  const sheet = paintSheet(name, artwork);
  return [sheet.spec, encodePng(sheet)];
});
