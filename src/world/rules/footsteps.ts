// Tells when the player's feet meet the ground.
import type { Cell } from '../api';
import type { LivePlayer } from './player';
import type { Context, Rule } from './rule';

/** Units from one footstep to the next. */
const PACE = 1.2;
/** A slower fall, such as down a stair, is no landing. Units a second. */
const SOFTEST_LANDING = 2;

export class Footsteps implements Rule {
  /** How fast it was falling after the last step. */
  fall = 0;

  constructor(
    private readonly context: Context,
    private readonly player: LivePlayer,
  ) {}

  step(): void {
    const { player, fall } = this;
    const { dx, dy } = player.stride;
    this.fall = 0 - player.body.rise;
    if (!player.onGround) return;
    const before = player.paces | 0;
    player.paces = (player.paces + Math.sqrt(dx * dx + dy * dy) / PACE) % 2;
    if (fall > SOFTEST_LANDING) this.context.events.raise('land', { cell: this.cell, speed: fall });
    else if ((player.paces | 0) !== before && this.context.events.isHeard('footstep')) {
      this.context.events.raise('footstep', { cell: this.cell });
    }
  }

  private get cell(): Cell | undefined {
    const { cells } = this.context.state;
    const { x, y, storey } = this.player.place;
    return cells.has(x, y) ? cells.at(x, y, storey) : undefined;
  }
}
