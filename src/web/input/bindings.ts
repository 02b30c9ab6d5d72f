// Which keys and buttons press which actions, and which names can be bound at all.
import { byName, listOf, textLike } from '../../level/declare';
import { validate } from '../../level/validate';
import type { Bindings } from '../api';

export const DEFAULT_BINDINGS: Readonly<Bindings> = {
  forward: ['KeyW', 'ArrowUp', 'Pad12'],
  back: ['KeyS', 'ArrowDown', 'Pad13'],
  strafeLeft: ['KeyA'],
  strafeRight: ['KeyD'],
  turnLeft: ['KeyQ', 'ArrowLeft', 'Pad14'],
  turnRight: ['KeyE', 'ArrowRight', 'Pad15'],
  lookUp: ['PageUp'],
  lookDown: ['PageDown'],
  use: ['KeyF', 'Enter', 'Pad0', 'Touch:Use'],
  jump: ['Space', 'Pad3', 'Touch:Jump'],
  crouch: ['KeyC', 'Pad1', 'Touch:Crouch'],
  run: ['ShiftLeft', 'ShiftRight', 'Pad10', 'Touch:Run'],
};

/** The values of `KeyboardEvent.code`, less Tab and Meta, which stay the browser's; then the other devices. */
const SOURCE =
  /^(Key[A-Z]|(Digit|Numpad|Lang)\d|F[12]?\d|(Arrow|Shift|Control|Alt|Bracket)(Left|Right)|(Arrow|Page|Wheel)(Up|Down)|(Numpad|Intl|Media|Audio|Browser|Launch)[A-Z]\w+|Back(space|quote|slash)|(Caps|Num|Scroll)Lock|Space|Enter|Escape|Comma|Period|Slash|Semicolon|Quote|Minus|Equal|Home|End|Insert|Delete|Pause|PrintScreen|ContextMenu|(Non)?Convert|KanaMode|Mouse[0-4]|Pad([12]?\d|3[01])|Touch:.+)$/;

const EXPECTED =
  'a KeyboardEvent.code other than Tab or Meta ("KeyW", "Digit1"), or a name like "Mouse0", "WheelUp", "Pad0" or "Touch:Fire"';

export const bindingsSchema = byName(listOf(textLike(SOURCE, EXPECTED)));

const check = (bindings: Bindings): Bindings => validate(bindingsSchema, bindings, 'bindings');

/** Refuses a name that cannot work, now and whenever an action's list is replaced. */
export function guarded(bindings: Bindings): Bindings {
  check(bindings);
  return new Proxy(bindings, {
    set: (target, action, sources) => !!Object.assign(target, check({ [action]: sources })),
  });
}

/** A key that the game binds loses its usual action, so that Space can fire without jumping. */
export function withDefaults(bindings: Bindings = {}): Bindings {
  const taken = Object.values(bindings).flat();
  const usual = Object.entries(DEFAULT_BINDINGS).map(([action, sources]) => [
    action,
    sources.filter((source) => !taken.includes(source)),
  ]);
  return { ...Object.fromEntries(usual), ...check(bindings) };
}
