// Gives the player whatever lies along the way of a step.
import { Vector } from '../../kernel/vector';
import { distanceTo } from '../../level/panels';
import { byOwner } from '../collections';
import { about } from '../events';
import type { LiveSprite } from '../state/sprite';
import type { AnyThing } from '../state/state';
import type { LivePlayer } from './player';
import type { Rays } from './rays';
import type { Context, Rule } from './rule';

/** A solid one can only be touched, so a little more than touching counts. */
const MARGIN = 0.01;
/** How far above the head and below the feet the player picks things up. */
const VERTICAL_MARGIN = 0.3;

export class Pickups implements Rule {
  private readonly found: LiveSprite[] = [];
  private readonly foot = new Vector();
  private hasHadAny = false;

  constructor(
    private readonly context: Context,
    private readonly player: LivePlayer,
    private readonly rays: Rays,
  ) {}

  follow(thing: AnyThing): void {
    this.hasHadAny ||= thing.kind === 'sprite' && thing.fields.pickup !== undefined;
  }

  step(): void {
    if (!this.hasHadAny) return;
    const { spriteTable } = this.context.state;
    const { body, stride, items } = this.player;
    const distance =
      body.radius + spriteTable.widestRadius + MARGIN + Math.abs(stride.dx) + Math.abs(stride.dy);
    spriteTable.visitAround(stride, Math.ceil(distance), this.consider);
    if (this.found.length === 0) return;
    for (const sprite of this.found.splice(0).sort(byOwner)) {
      const item = sprite.fields.pickup!;
      const event = { ...about(sprite), item };
      if (this.context.hooks.canPickUp?.(event) === false) continue;
      items.add(item);
      sprite.remove();
      this.context.events.raise('pickup', event);
    }
  }

  private readonly consider = (owner: number): void => {
    const sprite = this.context.state.owners.get(owner) as LiveSprite;
    if (sprite.fields.pickup === undefined) return;
    const { body, stride } = this.player;
    const record = sprite.record!;
    const foot = record.readFoot(this.foot);
    // The margin would reach through a floor.
    const margin = sprite.storey === this.player.storey ? VERTICAL_MARGIN : 0;
    const isLevel = foot.z < body.z + body.height + margin && foot.z + record.height > body.z - margin;
    const isNear = isLevel && distanceTo(stride, foot) < body.radius + record.radius + MARGIN;
    if (isNear && !this.rays.isBarred(this.player.place, sprite.place)) this.found.push(sprite);
  };
}
