import { readFileSync, readdirSync } from 'node:fs';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { paintSheet } from '../../examples/art/generator/artwork.ts';
import { CATALOGUE } from '../../examples/art/generator/catalogue.ts';
import { PALETTE } from '../../examples/art/generator/paint/palette.ts';

const folder = new URL('../../examples/art/', import.meta.url);
const textures = JSON.parse(readFileSync(new URL('textures.json', folder), 'utf8'));
const names = Object.keys(CATALOGUE);
const palette = new Set(PALETTE.map(([red, green, blue]) => (red << 16) | (green << 8) | blue));

function decode(name) {
  return PNG.sync.read(readFileSync(new URL(`${name}.png`, folder)));
}

describe('the committed art', () => {
  test('is one image and one entry of textures.json for each artwork', () => {
    const images = readdirSync(folder).filter((file) => file.endsWith('.png'));
    expect(images.toSorted()).toEqual(names.map((name) => `${name}.png`).toSorted());
    expect(Object.keys(textures)).toEqual(names);
  });

  test.each(names)('%s is what the generator paints, in colours of the palette', (name) => {
    const sheet = paintSheet(name, CATALOGUE[name]);
    const { width, height, data } = decode(name);
    expect([width, height]).toEqual([sheet.width, sheet.height]);
    expect(data.equals(Buffer.from(sheet.pixels.flat())), 'the pixels differ: run `npm run art`').toBe(true);
    expect(textures[name]).toEqual(sheet.spec);

    const strays = new Set();
    for (let at = 0; at < data.length; at += 4) {
      const color = data.readUIntBE(at, 3);
      if (data[at + 3] > 0 && !palette.has(color)) strays.add(color.toString(16));
    }
    expect([...strays]).toEqual([]);
  });

  test.each(['asphalt-wet', 'pavement-wet'])(
    '%s has some puddles, and keeps its colour where it is drier',
    (name) => {
      const alphas = decode(name).data.filter((_, index) => index % 4 === 3);
      const puddles = alphas.filter((alpha) => alpha === 255).length / alphas.length;
      expect(puddles).toBeGreaterThan(0.1);
      expect(puddles).toBeLessThan(0.4);
      expect(alphas.includes(0)).toBe(false);
    },
  );

  test.each(['night-sky', 'day-sky'])('%s has a top row of one colour, to repeat upwards', (name) => {
    const { width, data } = decode(name);
    expect(new Set(Array.from({ length: width }, (_, x) => data.readUInt32BE(4 * x))).size).toBe(1);
  });
});
