import { readFileSync } from 'node:fs';
import { Validator } from '@cfworker/json-schema';
import { levelJsonSchema } from 'tilecast';
import { expect, test } from 'vitest';

const schema = levelJsonSchema();

/** Every field's name, and every word that a field may hold. */
function wordsOf(part: unknown): string[] {
  if (typeof part !== 'object' || part === null) return [];
  const { properties = {}, enum: choices = [] } = part as { properties?: object; enum?: string[] };
  return [...Object.keys(properties), ...choices, ...Object.values(part).flatMap(wordsOf)];
}

test('the JSON Schema asks for a legend and a map, and refuses unknown fields', () => {
  expect(schema).toMatchObject({
    required: ['legend', 'map'],
    additionalProperties: false,
    properties: {
      map: { items: { type: ['string', 'array'] } },
      walls: { items: { required: ['x', 'y', 'side', 'texture'], additionalProperties: false } },
    },
  });
});

test('the manual names every field and word of the format', () => {
  const manual = ['level-format', 'sound']
    .map((page) => readFileSync(new URL(`../../docs/${page}.md`, import.meta.url), 'utf8'))
    .join();
  const words = new Set(wordsOf(schema));
  expect(words).toContain('nw-se');
  expect([...words].filter((word) => !manual.includes(`\`${word}\``))).toEqual([]);
});

test('every field has its help, and its default and role where it has them', () => {
  const unexplained = (part: unknown): string[] => {
    if (typeof part !== 'object' || part === null) return [];
    const fields = Object.entries((part as { properties?: object }).properties ?? {});
    const own = fields.filter(([name, field]) => name !== 'do' && !field.description).map(([name]) => name);
    return [...own, ...Object.values(part).flatMap(unexplained)];
  };
  expect(unexplained(schema)).toEqual([]);
  expect(JSON.parse(JSON.stringify(schema)).properties.lights.items.properties).toMatchObject({
    x: { 'x-role': 'place' },
    z: { default: 0.5, description: expect.stringMatching(/height above the floor/) },
    angle: { 'x-role': 'angle' },
    color: { 'x-role': 'color' },
    attach: { 'x-role': 'target' },
  });
});

test('the JSON Schema asks a light for a place or for what carries it', () => {
  const validator = new Validator(levelJsonSchema());
  const isValid = (light) => validator.validate({ legend: { '.': {} }, map: ['.'], lights: [light] }).valid;
  expect([{ x: 0, y: 0 }, { attach: 'player' }, { x: 0 }].map(isValid)).toEqual([true, true, false]);
});
