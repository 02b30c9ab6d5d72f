import {
  angle,
  exactly,
  item,
  listOf,
  object,
  optional,
  required,
  type Spec,
  target,
  text,
  textLike,
  type Type,
  withRole,
} from '../declare';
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

export const travelFields = {
  /** The other level's path from this level's file, or its URL. */
  level: withRole('level', text),
  /** The name of the place in its `starts` where the player arrives. By default, where its player starts. */
  start: optional(withRole('start', text)),
};

export const sayFields = {
  /** A line of text to show to the player. */
  text: required(text),
};

export const linkFields = {
  /** The web address to open in a new tab. It starts with http:// or https://. */
  url: textLike(/^https?:\/\/\S/, 'an address that starts with http:// or https://'),
};

export const playFields = {
  ...targetFields,
  /** A name in the sprite's or the decal's `animations`, or a texture. */
  animation: required(text),
  /** The animation that follows when it has played once. */
  next: optional(text),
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
  travel: travelFields,
  say: sayFields,
  link: linkFields,
  play: playFields,
};

export type Verb = keyof typeof ACTIONS;

export type ActionOf<Name extends Verb> = { do: Name } & Spec<(typeof ACTIONS)[Name]>;

/** Something that the level does by itself. A `target` is an `id`, and means everything that has it. */
export type Action = { [Name in Verb]: ActionOf<Name> }[Verb];

const VERBS = Object.keys(ACTIONS) as Verb[];

const verb = exactly(...VERBS);

const options = [...new Set(Object.values(ACTIONS))].map((fields) =>
  object({ do: exactly(...VERBS.filter((name) => ACTIONS[name] === fields)), ...fields }),
);

const choose = (action: unknown): Type | undefined =>
  options.find(({ entries }) => entries.do.choices!.includes(Object(action).do));

export const actions = listOf({
  sorts: ['object'],
  options,
  choose,
  clean(action: Action, inspection) {
    const option = choose(action);
    return option ? inspection.check(option, action) : inspection.checkAt('do', verb, action.do);
  },
}) as Type<Action[]>;
