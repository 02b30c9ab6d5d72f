import { readFileSync, readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { SOUNDS } from '../../examples/art/generator/sounds/catalogue.ts';
import { encodeWav, record } from '../../examples/art/generator/sounds/recording.ts';

const folder = new URL('../../examples/art/', import.meta.url);
const table = JSON.parse(readFileSync(new URL('sounds.json', folder), 'utf8'));
const names = Object.keys(SOUNDS);

describe('the committed sounds', () => {
  test('are one file and one entry of sounds.json for each sound', () => {
    expect(readdirSync(new URL('sounds', folder)).toSorted()).toEqual(
      names.map((name) => `${name}.wav`).toSorted(),
    );
    expect(Object.keys(table)).toEqual(names);
  });

  test.each(names)('%s is what the generator makes, with no offset and no click at its ends', (name) => {
    const recording = record(name, SOUNDS[name]);
    const file = readFileSync(new URL(recording.spec.src, folder));
    expect(file.equals(encodeWav(recording)), 'the samples differ: run `npm run art`').toBe(true);
    expect(table[name]).toEqual(recording.spec);

    const samples = Array.from(recording.samples, (sample) => sample / 32768);
    const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
    expect(Math.abs(mean(samples))).toBeLessThan(0.01);
    const largestStep = samples
      .slice(1)
      .reduce((most, sample, index) => Math.max(most, Math.abs(sample - samples[index])), 0);
    expect(Math.abs(samples[0] - samples.at(-1)!)).toBeLessThan(
      SOUNDS[name].loop ? 1.05 * largestStep : 0.01,
    );
  });
});
