// What validation runs. It all follows from `fields/`; references.ts checks what spans several fields.
import { object, type ObjectType, type Type } from './declare';
import { environmentFields, levelFields, playerFields, texture } from './fields/level';
import { decalFields, lightFields, spriteFields, triggerFields, wallFields } from './fields/things';
import { tileFields } from './fields/tile';
import type * as T from './types';

export { between, coordinate, finite, fov, whole } from './declare';

export const textureSchema: Type<T.Texture> = texture;
export const tileSchema = object(tileFields);
export const wallSchema = object(wallFields);
export const decalSchema = object(decalFields);
export const spriteSchema = object(spriteFields);
export const lightSchema = object(lightFields);
export const triggerSchema = object(triggerFields);
export const playerSchema = object(playerFields);
export const environmentSchema = object(environmentFields);
export const levelSchema: ObjectType<T.Level> = object(levelFields);

/** The one table of the kinds of thing that a level lists. A kind's list is named by its plural. */
export const KINDS: { [Name in T.Kind]: ObjectType<T.Specs[Name]> } = {
  wall: wallSchema,
  decal: decalSchema,
  sprite: spriteSchema,
  light: lightSchema,
  trigger: triggerSchema,
};

export const KIND_NAMES = Object.keys(KINDS) as T.Kind[];

export function specsOf<Name extends T.Kind>(level: T.Level, kind: Name): T.Specs[Name][] {
  return (level[`${kind as T.Kind}s`] ?? []) as never;
}
