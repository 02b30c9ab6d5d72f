import type { View } from '../api';
import type { AttachOptions, ScreenOptions, Terminal, Terminals } from './api';
import { openPanel, type Panel } from './panel';
import { createScreen, PHOSPHOR } from './screen';
import { terminalSpec } from './shell';
import { createTerminals } from './terminals';

/** `createTerminals` for a view: each screen is live on its wall, and `use` opens a panel to type in. */
export function attachTerminals(view: View, options: AttachOptions = {}): Terminals {
  const { screen = {}, log = true } = options;
  const terminals = createTerminals(view.engine, options);
  const screens = new WeakMap<Terminal, () => void>();
  let panel: Panel | undefined;
  let wasSuspended = false;

  const lookOf = ({ thing }: Terminal): ScreenOptions =>
    typeof screen === 'function' ? screen(thing) : screen;

  function paint(terminal: Terminal): void {
    if (!screens.has(terminal)) screens.set(terminal, createScreen(terminal, lookOf(terminal)));
    screens.get(terminal)!();
    if (terminal === terminals.active) panel?.refresh();
  }

  terminals.on('change', paint);
  terminals.on('open', (terminal) => {
    wasSuspended = view.input.suspended;
    view.input.suspended = true;
    panel = openPanel(view, terminal, {
      ...PHOSPHOR,
      ...lookOf(terminal),
      log,
      leave: () => terminals.close(),
    });
  });
  terminals.on('close', () => {
    view.input.suspended = wasSuspended;
    panel?.remove();
    panel = undefined;
  });

  const stops = [
    terminals.destroy.bind(terminals),
    view.on('beforeFrame', () => panel?.frame()),
    view.on('destroy', () => terminals.destroy()),
    // A screen wakes as the player comes up to it, so that the others cost nothing in memory or in saves.
    view.engine.on('target', ({ target }) => {
      if (target && terminalSpec(target.thing)) terminals.get(target.thing);
    }),
  ];
  terminals.destroy = () => stops.splice(0).forEach((stop) => stop());
  return terminals;
}
