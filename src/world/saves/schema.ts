// The shape of a save. A change that older saves do not fit needs a new version, and a migration.
import {
  anything,
  between,
  byName,
  coordinate,
  exactly,
  fieldsNamed,
  finite,
  flag,
  listOf,
  object,
  optional,
  type Spec,
  text,
  tuple,
  type Type,
  whole,
} from '../../level/declare';
import { LIMITS } from '../../level/limits';
import { KIND_NAMES, textureSchema } from '../../level/schema';
import type { Rule } from '../rules/rule';
import { changesSchema } from './changes';

export const SAVE_VERSION = 2;

const count = whole(0, Number.MAX_SAFE_INTEGER);
const side = whole(1, LIMITS.textureSide);
const ruleParts = byName(anything);

const thingFields = {
  kind: exactly('cell', ...KIND_NAMES),
  /** For one of the level's own: its keys, the most telling first. */
  keys: optional(listOf(text)),
  /** For one that a game added: how many it had added before, and what tells it from another of that number. */
  added: optional(tuple(count, text)),
  removed: optional(flag),
  changes: optional(changesSchema),
  rules: optional(ruleParts),
};

const textureSave = object({
  name: text,
  texture: textureSchema,
  /** For a texture that was given as pixels. `data` is RGBA bytes in base64, which a live one lacks. */
  image: optional(object({ width: side, height: side, data: optional(text) })),
});

const likeness = object({
  id: optional(text),
  name: optional(text),
  walls: listOf(count),
  things: listOf(count),
});

const saveFields = {
  version: exactly(SAVE_VERSION),
  /** What the level was like. */
  level: likeness,
  /** A fingerprint of the rest of the save. */
  check: text,
  steps: count,
  camera: object({
    ...fieldsNamed(['x', 'y', 'z'], coordinate),
    angle: finite,
    pitch: between(-89.99, 89.99),
    fov: between(0.01, 179.99),
  }),
  /** The one that `camera.fov` was seen through. */
  lens: between(0.1, 10),
  environment: changesSchema,
  textures: listOf(textureSave),
  /** How many of each kind a game had added. */
  added: object(fieldsNamed(KIND_NAMES, optional(count))),
  things: listOf(object(thingFields)),
  rules: ruleParts,
};

export type SaveFile = Spec<typeof saveFields>;
export type SavedThing = SaveFile['things'][0];

/** With each rule's own parts. */
export function saveSchemaOf(rules: Map<string, Rule>): Type<SaveFile> {
  const parts = (scope: 'thingPart' | 'worldPart'): Type<Record<string, unknown>> =>
    object(
      Object.fromEntries(
        [...rules].flatMap(([name, rule]) => (rule[scope] ? [[name, optional(rule[scope].schema)]] : [])),
      ),
    );
  const things = listOf(object({ ...thingFields, rules: optional(parts('thingPart')) }));
  return object({ ...saveFields, things, rules: parts('worldPart') });
}
