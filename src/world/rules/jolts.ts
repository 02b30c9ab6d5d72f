// Knock-back and shake. Each fades by itself, and neither touches `camera`, which belongs to the game.
import type { Rule } from './rule';

/** The share of a jolt that is left after a step, and the least that is kept. */
const FADE = 0.9;
const FAINTEST = 0.01;

export class Jolts implements Rule {
  /** Units a second east and south, then degrees of shake. */
  readonly amounts = [0, 0, 0];

  step(): void {
    const { amounts } = this;
    for (let at = 0; at < 3; at++) amounts[at] = Math.abs(amounts[at]) > FAINTEST ? amounts[at] * FADE : 0;
  }
}
