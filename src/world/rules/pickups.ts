import { distanceTo, type Line } from '../../level/sheets';
import { bySerial } from '../collections';
import { about } from '../events';
import type { Scene } from '../scene/scene';
import type { LiveSprite } from '../scene/sprite';
import { Vector } from '../vector';

/** A solid one can only be touched, so a little more than touching counts. */
const MARGIN = 0.01;
/** How far the player reaches above the head and below the feet. */
const STRETCH = 0.3;

/** Gives the player whatever lies along the way of a step. */
export class Pickups {
  private readonly found: LiveSprite[] = [];
  private readonly foot = new Vector();
  private way!: Line;

  constructor(private readonly scene: Scene) {}

  collect(way: Line): void {
    const { player, sprites, events } = this.scene;
    if (!sprites.hasHadPickups) return;
    this.way = way;
    const reach = player.body.radius + sprites.widestRadius + MARGIN + Math.abs(way.dx) + Math.abs(way.dy);
    sprites.visitAround(way, Math.ceil(reach), this.consider);
    if (this.found.length === 0) return;
    for (const sprite of this.found.splice(0).sort(bySerial)) {
      const item = sprite.pickup!;
      player.items.add(item);
      sprite.remove();
      events.raise('pickup', { ...about(sprite), item });
    }
  }

  private readonly consider = (sprite: LiveSprite): void => {
    const { player, rays } = this.scene;
    const { body } = player;
    if (sprite.pickup === undefined) return;
    const foot = sprite.readFoot(this.foot);
    const isLevel = foot.z < body.z + body.height + STRETCH && foot.z + sprite.height > body.z - STRETCH;
    const isNear = isLevel && distanceTo(this.way, foot) < body.radius + sprite.radius + MARGIN;
    if (isNear && !rays.isBarred(body, foot)) this.found.push(sprite);
  };
}
