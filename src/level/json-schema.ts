/// <reference types="vite/client" />
import type { Fields, Type } from './declare';
import { row } from './fields/level';
import { levelSchema } from './schema';

const DRAFT = 'http://json-schema.org/draft-07/schema#';
const COLOR = '^(#[0-9a-fA-F]{3,8}|[a-zA-Z]+(\\(.*\\))?)$';

/**
 * The level file's JSON Schema. It knows a level's shape, but not whether its names refer to anything.
 * Each field has a `description`, its `default` if it has one, and an `x-role` if it refers to something.
 */
export function levelJsonSchema(): object {
  const schema = describe(levelSchema, helpTexts());
  // By way of JSON, which leaves out what is undefined.
  return JSON.parse(JSON.stringify({ title: 'Tilecast level', ...schema, $schema: DRAFT }));
}

function describe(type: Type & { usual?: unknown }, help: Map<Type, string>): object {
  return {
    ...shapeOf(type, (inner) => describe(inner, help)),
    description: help.get(type),
    default: type.fillsIn ? type.choices?.[0] : type.usual,
    'x-role': type.role,
  };
}

function shapeOf(type: Type, inner: (type: Type) => object): object {
  const { sorts, options, choices, entries, item, items, least, most, pattern } = type;
  if (type === row) return { type: sorts, items: { type: ['string', 'number', 'null'] } };
  if (options) return { [sorts!.length > 1 ? 'anyOf' : 'oneOf']: options.map(inner) };
  if (choices)
    return typeof choices[0] === 'string' ? { enum: choices, type: 'string' } : { const: choices[0] };
  if (entries) {
    const names = Object.keys(entries);
    const needed = names.filter((name) => !entries[name].isOptional && !entries[name].fillsIn);
    const waivable = needed.filter((name) => entries[name].unless);
    return {
      type: 'object',
      properties: Object.fromEntries(names.map((name) => [name, inner(entries[name])])),
      required: needed.filter((name) => !waivable.includes(name)),
      anyOf: waivable[0] && [{ required: waivable }, { required: [entries[waivable[0]].unless] }],
      additionalProperties: false,
    };
  }
  if (items)
    return { type: 'array', items: items.map(inner), minItems: items.length, additionalItems: false };
  switch (sorts?.[0]) {
    case 'object':
      return { type: 'object', additionalProperties: inner(item!) };
    case 'array':
      return {
        type: 'array',
        items: inner(item!),
        minItems: least || undefined,
        maxItems: most! < Infinity ? most : undefined,
      };
    case 'number':
      return { type: type.isWhole ? 'integer' : 'number', minimum: least, maximum: most };
    case 'string':
      return {
        type: 'string',
        minLength: least,
        pattern: type.role === 'color' ? COLOR : (pattern as RegExp)?.source,
      };
    default:
      return { type: sorts?.[0] };
  }
}

/** Each field's help is the comment on its declaration, read from the source so that no page downloads it. */
function helpTexts(): Map<Type, string> {
  const sources = import.meta.glob<string>('./fields/*.ts', {
    eager: true,
    query: '?raw',
    import: 'default',
  });
  const modules = import.meta.glob<Record<string, Fields>>('./fields/*.ts', { eager: true });
  const help = new Map<Type, string>();
  for (const [file, source] of Object.entries(sources)) {
    for (const [, group, body] of source.matchAll(/^export const (\w+) = {$(.*?)^}/gms)) {
      for (const [, text, name] of body.matchAll(/\/\*\* (.*) \*\/\s+([\w$]+):/g)) {
        help.set(modules[file][group][name], text);
      }
    }
  }
  return help;
}
