import {
  amount,
  anything,
  flag,
  item,
  listOf,
  object,
  oneOf,
  optional,
  target,
  text,
  textureName,
  withRole,
} from '../declare';
import { actions } from './actions';
import { cueFields } from './sound';

export const namedFields = {
  /** The name by which switches, actions and code find it. Things may share one, to be switched together. */
  id: optional(withRole('id', text)),
  /** The sounds that it makes, by their names in the level's sounds. An empty name is silence. */
  sound: optional(object(cueFields)),
  /** Any JSON of your own. The engine only hands it back. */
  data: optional(anything),
};

export const switchFields = {
  /** Shown in place of the thing's own texture while the switch is on. */
  texture: optional(textureName),
  /** The ids to toggle each time it is thrown. */
  targets: optional(listOf(target)),
  /** Whether it is on. */
  on: optional(flag, false),
  /** Once it is on, it stays on. */
  once: optional(flag, false),
  /** The item that the player must hold. */
  key: optional(item),
};

export const terminalFields = {
  /** The text on its screen before anything is typed. */
  greeting: optional(text),
  /** The text at the start of the line that is being typed. */
  prompt: optional(text),
};

export const usableFields = {
  ...namedFields,
  /** Whether the player can use it. By default, true when it has a door, push, lift, switch, terminal or onUse. */
  interactive: optional(flag),
  /** Words for a game's prompt to use it. */
  label: optional(text),
  /** What happens when the player uses it. */
  onUse: optional(actions),
  /** Makes it a switch, which each use toggles. */
  switch: optional(object(switchFields)),
  /** Makes it a computer that the player can type on. */
  terminal: optional(object(terminalFields)),
};

export const doorFields = {
  /** How it opens. */
  kind: optional(oneOf('slide', 'double', 'rise', 'swing'), 'slide'),
  /** Whether it is open, or on its way there. */
  open: optional(flag, false),
  /** Whether it is locked. By default, true when it has a key. */
  locked: optional(flag),
  /** The item that unlocks it. */
  key: optional(item),
  /** The time that it takes to open. */
  seconds: optional(amount, 1),
  /** The seconds after which it closes by itself. By default it stays open. */
  autoClose: optional(amount),
};
