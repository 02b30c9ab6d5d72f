import type { Port } from './controls';

export function listenToKeyboard({ listen, actions, isFresh }: Port): void {
  listen('keydown', (event) => {
    const { code } = event;
    // macOS sends no keyup for keys that are let go under Command.
    if (event.metaKey) return actions.releaseAll();
    // Tab and shortcuts stay the browser's, unless the game has bound the modifier itself.
    const shortcut =
      (event.ctrlKey || event.altKey) && !/Control|Alt/.test([code, ...actions.pressed].join());
    if (code === 'Tab' || shortcut) return;
    // A key that was down before the view had focus is not a press.
    const down = event.repeat ? actions.pressed.has(code) : isFresh(event);
    if (actions.press(code, down)) event.preventDefault();
  });
  listen('keyup', ({ code }) => actions.press(code, false));
}
