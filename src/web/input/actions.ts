// Turns keys and buttons, which change at any moment, into actions, which change between frames.
import type { Bindings } from '../api';

interface State {
  down: boolean;
  /** What the game was last told. */
  reported: boolean;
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
  /** Forgets the presses of one action, or of all, so that no step sees them. A listener may call this. */
  cancel(only?: string): void;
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
      const state = states.get(action) ?? {
        down: false,
        reported: false,
        waiting: 0,
        on: false,
        wasOn: false,
      };
      const down = !!current[action]?.some((source) => pressed.has(source));
      states.set(action, state);
      if (down && !state.down) state.waiting++;
      state.down = down;
      if (down !== state.reported) report(action, (state.reported = down));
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
    cancel(only) {
      for (const source of only ? (bindings()[only] ?? []) : pressed) pressed.delete(source);
      for (const [action, state] of states) {
        if (!only || action === only) Object.assign(state, { down: false, on: false, waiting: 0 });
      }
      // Other listeners have yet to hear of the press, and must not hear of its end first.
      queueMicrotask(settle);
    },
    sample: () => states.forEach(sample),
    consume: () => states.forEach(consume),
    held: (action) => !!states.get(action)?.on,
  };
}
