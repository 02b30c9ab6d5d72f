/// <reference types="vite/client" />
import { toJsonSchema } from '@valibot/to-json-schema';
import type { Fields, Type } from './declare';
import { row } from './fields/level';
import { levelSchema } from './schema';

/**
 * The level file's JSON Schema. It knows a level's shape, but not whether its names refer to anything.
 * Each field has a `description`, its `default` if it has one, and an `x-role` if it refers to something.
 */
export function levelJsonSchema(): object {
  const help = helpTexts();
  const notes = (type: Type): object => ({
    description: help.get(type),
    default: (type as { usual?: unknown }).usual,
    'x-role': type.role,
    pattern: type.role === 'color' ? '^(#[0-9a-fA-F]{3,8}|[a-zA-Z]+(\\(.*\\))?)$' : undefined,
  });
  const annotated = (schema: unknown, type: Type): object => ({
    ...(schema as object),
    ...JSON.parse(JSON.stringify(notes(type))),
  });
  const schema = toJsonSchema(levelSchema, {
    typeMode: 'output',
    ignoreActions: ['to_lower_case', 'check'],
    overrideSchema: ({ valibotSchema, jsonSchema }) => {
      if (valibotSchema === row) {
        return { type: ['string', 'array'], items: { type: ['string', 'number', 'null'] } } as never;
      }
      // The converter hands over a piped type only in pieces, so each container annotates what it holds.
      const { entries = {}, wrapped, item, value, options = [] } = valibotSchema as Holder;
      const { properties, items, anyOf } = jsonSchema;
      for (const name in entries) properties![name] = annotated(properties![name], entries[name]);
      if (value) jsonSchema.additionalProperties = annotated(jsonSchema.additionalProperties, value);
      if (item) jsonSchema.items = annotated(items, item);
      anyOf?.forEach((option, index) => options[index] && (anyOf[index] = annotated(option, options[index])));
      return wrapped ? annotated(jsonSchema, wrapped) : jsonSchema;
    },
  });
  return { title: 'Tilecast level', ...schema };
}

interface Holder {
  entries?: Fields;
  wrapped?: Type;
  item?: Type;
  value?: Type;
  options?: Type[];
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
