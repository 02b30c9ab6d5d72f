// The level's declarations, as its JSON Schema gives them. Forms and defaults come from here.
import { levelJsonSchema, type Role } from 'tilecast';
import { cached, isRecord } from './records';
import type { ThingRef } from './things';

/** The parts of JSON Schema that the level's uses. */
export interface Schema {
  type?: string;
  description?: string;
  default?: unknown;
  'x-role'?: Role;
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema | false;
  items?: Schema | Schema[];
  minItems?: number;
  minLength?: number;
  anyOf?: Schema[];
  oneOf?: Schema[];
  enum?: string[];
  pattern?: string;
  minimum?: number;
  maximum?: number;
}

export const LEVEL = levelJsonSchema() as Schema;
const FIELDS = LEVEL.properties!;
export const TILE = FIELDS.legend.additionalProperties as Schema;
export const STOREY = FIELDS.storeys.items as Schema;
export const TEXTURE = optionsOf(FIELDS.textures.additionalProperties as Schema)![1];
export const SOUND = optionsOf(FIELDS.sounds.additionalProperties as Schema)![1];

const START = FIELDS.starts.additionalProperties as Schema;
const NAMED_START: Schema = {
  properties: { name: { type: 'string', description: 'What other levels call it.' }, ...START.properties },
  required: ['name', ...START.required!],
};

export const schemaOf = (list: ThingRef['list']): Schema =>
  list === 'player' ? FIELDS.player : list === 'starts' ? NAMED_START : (FIELDS[list].items as Schema);

export const defaultsOf = cached(({ properties = {} }: Schema) =>
  Object.fromEntries(
    Object.entries(properties).flatMap(([name, field]) =>
      'default' in field ? [[name, field.default]] : [],
    ),
  ),
);

export function optionsOf(schema: Schema): Schema[] | undefined {
  return schema.anyOf ?? schema.oneOf;
}

/** An object's schema with only some of its fields, in that order. */
export function only(schema: Schema, names: readonly string[]): Schema {
  return { ...schema, properties: Object.fromEntries(names.map((name) => [name, schema.properties![name]])) };
}

export function without(schema: Schema, names: readonly string[]): Schema {
  return only(
    schema,
    Object.keys(schema.properties!).filter((name) => !names.includes(name)),
  );
}

/** Whether a value is of a schema's type. */
export function fits({ type }: Schema, value: unknown): boolean {
  if (type === 'array') return Array.isArray(value);
  if (type === 'object') return isRecord(value);
  return type === undefined || typeof value === (type === 'integer' ? 'number' : type);
}
