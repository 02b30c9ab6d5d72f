import * as v from 'valibot';
import { angle, item, listOf, optional, required, type Spec, target, type Type } from '../declare';
import { placeFields } from './places';

export const targetFields = {
  /** The id of the things to act on. */
  target: required(target),
};

export const itemFields = {
  /** The name of the item. */
  item: required(item),
};

export const teleportFields = {
  ...placeFields,
  /** The way that the player then faces. By default the player does not turn. */
  angle: optional(angle),
};

/** Each action's `do`, with its other fields. The world has a table of their effects, which must match. */
export const ACTIONS = {
  toggle: targetFields,
  on: targetFields,
  off: targetFields,
  open: targetFields,
  close: targetFields,
  lock: targetFields,
  unlock: targetFields,
  remove: targetFields,
  give: itemFields,
  take: itemFields,
  teleport: teleportFields,
};

export type Verb = keyof typeof ACTIONS;

export type ActionOf<Name extends Verb> = { do: Name } & Spec<(typeof ACTIONS)[Name]>;

/** Something that the level does by itself. A `target` is an `id`, and means everything that has it. */
export type Action = { [Name in Verb]: ActionOf<Name> }[Verb];

const VERBS = Object.keys(ACTIONS) as Verb[];

export const actions = listOf(
  v.variant(
    'do',
    [...new Set(Object.values(ACTIONS))].map((fields) =>
      v.strictObject({ do: v.picklist(VERBS.filter((verb) => ACTIONS[verb] === fields)), ...fields }),
    ),
  ),
) as Type<Action[]>;
