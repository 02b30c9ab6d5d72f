import type { Engine, Thing } from '../../engine';

/** Returns the text to print, if any. Throwing prints the error's message. */
export type Run = (args: string[], terminal: Terminal) => string | void | Promise<string | void>;

export interface Command {
  run: Run;
  /** Its line in `help`. */
  help?: string;
  /** Keeps it out of `help` and the suggestions. */
  hidden?: boolean;
  /** Arguments to offer, for players with no keyboard. */
  suggest?: string[] | ((terminal: Terminal) => string[]);
}

export type Commands = Record<string, Command | Run>;

/** One wall computer. */
export interface Terminal {
  readonly engine: Engine;
  readonly thing: Thing;
  prompt: string;
  /** What is typed but not yet entered. */
  draft: string;
  /** What it has printed, oldest first. */
  readonly lines: readonly string[];
  /** What was entered, oldest first. */
  readonly history: readonly string[];
  /** Whole command lines that start with the draft. */
  suggestions(): string[];
  /** Enters a line, as if typed. Lines run one after another. */
  run(line: string): Promise<void>;
  print(text: string): void;
  clear(): void;
}

export interface TerminalEvents {
  open(terminal: Terminal): void;
  close(terminal: Terminal): void;
  /** Its text changed. */
  change(terminal: Terminal): void;
}

export interface Terminals {
  /** The one that the player is at. */
  readonly active: Terminal | undefined;
  get(thing: Thing): Terminal;
  /** Puts the player at one, as `use` does. */
  open(thing: Thing): Terminal;
  close(): void;
  /** Listens until the returned function is called. */
  on<Type extends keyof TerminalEvents>(type: Type, listener: TerminalEvents[Type]): () => void;
  destroy(): void;
}

export interface TerminalOptions {
  /** Added to `help`, `clear` and `exit`. A function gives each terminal its own. */
  commands?: Commands | ((thing: Thing) => Commands);
}

export interface ScreenOptions {
  /** The part of the thing's own texture that is the screen: x, y, width and height in pixels. Default: all. */
  rect?: [number, number, number, number];
  /** Characters in a line. Default 32. */
  columns?: number;
  /** CSS colours. Default green on black. */
  color?: string;
  background?: string;
  /** Shows the whole texture at full brightness. Default: true without a `rect`. */
  glow?: boolean;
}

export interface AttachOptions extends TerminalOptions {
  screen?: ScreenOptions | ((thing: Thing) => ScreenOptions);
  /** False shows the output on the wall alone, and to screen readers. Default true. */
  log?: boolean;
}
