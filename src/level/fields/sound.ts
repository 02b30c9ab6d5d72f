import { either, listOf, optional, required, share, size, text, withRole } from '../declare';
import { source } from './texture';

const soundName = withRole('sound', text);

export const soundFields = {
  /** A sound file's path from the level file, or its URL. */
  src: required(source),
  /** Its loudness, from 0 to 1. */
  volume: optional(share, 1),
  /** The distance at which it has faded to nothing. */
  range: optional(size, 20),
  /** How far its pitch may stray each time that it is played. With 0.1, footsteps do not sound all alike. */
  vary: optional(share, 0),
};

export const cueFields = {
  /** Played when a door starts to open. */
  open: optional(soundName),
  /** Played when a door has shut. */
  close: optional(soundName),
  /** Played when a door or a switch refuses the player. */
  refused: optional(soundName),
  /** Played when a switch is thrown. */
  switch: optional(soundName),
  /** Played when the player picks it up. */
  pickup: optional(soundName),
  /** Played when the player uses it. */
  use: optional(soundName),
  /** Played when the player comes into a trigger. */
  enter: optional(soundName),
  /** Repeats while a lift or a secret wall moves. */
  move: optional(soundName),
  /** Repeats from a thing's place while the thing is there and is switched on. Cells do not play it. */
  loop: optional(soundName),
  /** The player's footsteps on this floor. */
  step: optional(soundName),
  /** Repeats all round the player while they are in this cell or trigger. It may be a list. */
  ambience: optional(either(soundName, listOf(soundName))),
  /** The same, and chosen apart from the ambience. */
  music: optional(soundName),
};
