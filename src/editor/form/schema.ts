// The level's JSON Schema, from which every form is made.
import { levelJsonSchema } from 'tilecast';
import { isRecord } from '../model/records';
import type { ThingRef } from '../model/things';

/** The parts of JSON Schema that the level's uses. */
export interface Schema {
  type?: string;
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
export const TEXTURE = optionsOf(FIELDS.textures.additionalProperties as Schema)![1];

export const schemaOf = (list: ThingRef['list']): Schema =>
  list === 'player' ? FIELDS.player : (FIELDS[list].items as Schema);

export function optionsOf(schema: Schema): Schema[] | undefined {
  return schema.anyOf ?? schema.oneOf;
}

/** An object's schema with only some of its fields, in that order. */
export function only(schema: Schema, names: readonly string[]): Schema {
  return { ...schema, properties: Object.fromEntries(names.map((name) => [name, schema.properties![name]])) };
}

export function without(schema: Schema, names: string[]): Schema {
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
