// Turns keys and buttons, which change at any moment, into actions, which change between frames.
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
  jump: ['Space', 'Pad3'],
  crouch: ['KeyC', 'Pad1'],
  run: ['ShiftLeft', 'ShiftRight', 'Pad10'],
};

/** A key that the game binds loses its usual action, so that Space can fire without jumping. */
export function withDefaults(bindings: Bindings = {}): Bindings {
  const taken = Object.values(bindings).flat();
  const usual = Object.entries(DEFAULT_BINDINGS).map(([action, sources]) => [
    action,
    sources.filter((source) => !taken.includes(source)),
  ]);
  return { ...Object.fromEntries(usual), ...structuredClone(bindings) };
}

interface State {
  down: boolean;
  /** Presses that no step has seen yet. */
  waiting: number;
  /** What this frame sees, and what the last step saw. */
  on: boolean;
  wasOn: boolean;
}

export interface Actions {
  /** The bound keys and buttons that are down. */
  readonly pressed: ReadonlySet<string>;
  /** Notes that a key or button went down or up. Returns whether anything is bound to it. */
  press(source: string, down: boolean): boolean;
  releaseAll(): void;
  /** Settles what is on for a frame. */
  sample(): void;
  /** Notes that the sample has had its effect. */
  consume: () => void;
  held: (action: string) => boolean;
}

function sample(state: State): void {
  // A waiting press follows a frame of rest, or two quick taps would read as one long one.
  state.on = state.waiting > 0 ? !state.wasOn : state.down;
}

function consume(state: State): void {
  if (state.on && !state.wasOn && state.waiting > 0) state.waiting--;
  state.wasOn = state.on;
}

export function createActions(
  bindings: () => Bindings,
  report: (action: string, down: boolean) => void,
): Actions {
  const pressed = new Set<string>();
  const states = new Map<string, State>();

  function settle(): void {
    const current = bindings();
    for (const action of new Set([...states.keys(), ...Object.keys(current)])) {
      const state = states.get(action) ?? { down: false, waiting: 0, on: false, wasOn: false };
      const down = !!current[action]?.some((source) => pressed.has(source));
      states.set(action, state);
      if (down === state.down) continue;
      state.down = down;
      if (down) state.waiting++;
      report(action, down);
    }
  }

  return {
    pressed,
    press(source, down) {
      const bound = Object.values(bindings()).flat().includes(source);
      if (down && bound) pressed.add(source);
      else pressed.delete(source);
      settle();
      return bound;
    },
    releaseAll() {
      pressed.clear();
      settle();
    },
    sample: () => states.forEach(sample),
    consume: () => states.forEach(consume),
    held: (action) => !!states.get(action)?.on,
  };
}
