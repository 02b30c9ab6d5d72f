// The command interpreter. It needs no page.
import type { Engine, Thing } from '../../engine';
import { didYouMean } from '../../level/errors';
import type { TerminalSpec } from '../../level/types';
import type { Command, Commands, Terminal } from './api';

const SCROLLBACK = 200;

interface Host {
  commands: () => Commands;
  changed: () => void;
  exit: () => void;
}

export function terminalSpec({ spec }: Thing): TerminalSpec | undefined {
  return 'terminal' in spec ? spec.terminal : undefined;
}

/** Splits at spaces, but not inside quotes: straight ones, or the curly ones that phones type. */
function splitWords(line: string): string[] {
  const words = line.matchAll(/["“]([^"”]*)["”]?|['‘]([^'’]*)['’]?|\S+/g);
  return Array.from(words, ([whole, double, single]) => double ?? single ?? whole);
}

export function createShell(engine: Engine, thing: Thing, host: Host): Terminal {
  const { greeting, prompt = '> ' } = terminalSpec(thing) ?? {};
  const history: string[] = [];
  let lines = greeting?.split(/\r\n?|\n/) ?? [];
  let draft = '';
  let queue = Promise.resolve();

  const builtIn: Commands = {
    help: { help: 'lists the commands', run: help },
    clear: { help: 'clears the screen', run: () => terminal.clear() },
    exit: { help: 'leaves', run: host.exit },
  };

  /** The game's commands first; they may replace ours. */
  function commands(): Map<string, Command> {
    const own = host.commands();
    const entries = Object.entries({ ...own, ...builtIn, ...own });
    return new Map(entries.map(([name, run]) => [name.toLowerCase(), 'run' in run ? run : { run }]));
  }

  const listed = (): [string, Command][] => [...commands()].filter(([, { hidden }]) => !hidden);

  function help(): string {
    const width = Math.max(...listed().map(([name]) => name.length));
    return listed()
      .map(([name, command]) => `${name.padEnd(width)}  ${command.help ?? ''}`.trimEnd())
      .join('\n');
  }

  async function execute(line: string): Promise<void> {
    terminal.print(terminal.prompt + line);
    const [name, ...args] = splitWords(line);
    if (name === undefined) return;
    try {
      const command = commands().get(name.toLowerCase());
      const known = listed().map(([each]) => each);
      const output = command
        ? await command.run(args, terminal)
        : `${name}: no such command.${didYouMean(name, known) || ' Try "help".'}`;
      if (typeof output === 'string') terminal.print(output);
    } catch (error) {
      terminal.print(`${name}: ${error instanceof Error ? error.message : String(error)}`);
    }
  }

  const terminal: Terminal = {
    engine,
    thing,
    prompt,
    history,
    get lines() {
      return lines;
    },
    get draft() {
      return draft;
    },
    set draft(text) {
      draft = text;
      host.changed();
    },
    suggestions() {
      const all = listed().flatMap(([name, { suggest = [] }]) => {
        const args = typeof suggest === 'function' ? suggest(terminal) : suggest;
        return args.length > 0 ? args.map((text) => `${name} ${text}`) : [name];
      });
      return all.filter((line) => line.toLowerCase().startsWith(draft.trimStart().toLowerCase()));
    },
    run(line) {
      if (line.trim() && line !== history.at(-1) && history.push(line) > SCROLLBACK) history.shift();
      terminal.draft = '';
      return (queue = queue.then(() => execute(line)));
    },
    print(text) {
      lines = [...lines, ...text.split(/\r\n?|\n/)].slice(-SCROLLBACK);
      host.changed();
    },
    clear() {
      lines = [];
      host.changed();
    },
  };
  return terminal;
}
