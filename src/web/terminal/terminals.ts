import { createNanoEvents } from 'nanoevents';
import type { Engine, Thing } from '../../engine';
import type { Terminal, TerminalEvents, TerminalOptions, Terminals } from './api';
import { createShell } from './shell';

/** Gives every thing with a `terminal` a command line, which opens on `use`. It draws nothing. */
export function createTerminals(engine: Engine, { commands = {} }: TerminalOptions = {}): Terminals {
  const events = createNanoEvents<TerminalEvents>();
  const shells = new Map<Thing, Terminal>();
  let active: Terminal | undefined;

  /** What the terminals showed belongs to a world that is gone. */
  function forget(): void {
    terminals.close();
    shells.clear();
  }

  const terminals: Terminals = {
    get active() {
      return active;
    },
    get(thing) {
      if (shells.has(thing)) return shells.get(thing)!;
      const terminal: Terminal = createShell(engine, thing, {
        commands: () => (typeof commands === 'function' ? commands(thing) : commands),
        changed: () => shells.get(thing) === terminal && events.emit('change', terminal),
        exit() {
          if (active === terminal) terminals.close();
        },
      });
      shells.set(thing, terminal);
      events.emit('change', terminal);
      return terminal;
    },
    open(thing) {
      terminals.close();
      const terminal = (active = terminals.get(thing));
      events.emit('open', terminal);
      return terminal;
    },
    close() {
      const terminal = active;
      active = undefined;
      if (terminal) events.emit('close', terminal);
    },
    on: (type, listener) => events.on(type, listener),
    destroy() {
      forget();
      for (const stop of stops) stop();
      events.events = {};
    },
  };
  const stops = [
    engine.on('terminal', ({ thing }) => terminals.open(thing)),
    engine.on('load', forget),
    engine.on('restore', forget),
  ];
  return terminals;
}
