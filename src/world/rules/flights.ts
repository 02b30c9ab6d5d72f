// Sprites that fly, fall or expire: projectiles and particles.
import { Sweep } from '../../kernel/flight';
import { Vector } from '../../kernel/vector';
import { coordinate } from '../../level/declare';
import type { Point } from '../../level/types';
import type { Hit, Point3 } from '../api';
import { SLACK, STEP, STEPS_A_SECOND } from '../clock';
import { about } from '../events';
import { type Flight, LiveSprite } from '../state/sprite';
import type { AnyThing, State } from '../state/state';
import { ActiveList } from './active-list';
import { specInMotion } from './motion';
import type { LivePlayer } from './player';
import { describeHit, pointAlong, type Rays } from './rays';
import type { Context, Rule, SavePart } from './rule';

/** One that has flown this far off is removed, while a save can still hold its place. */
const LOST = 1e5;

/** A class, so that V8 keeps its fractions in place. */
class LiveFlight extends Vector implements Flight {
  gravity = 0;
  steps = 0;
  isNew = true;
}

export class Flights implements Rule {
  private readonly active = new ActiveList<LiveSprite>((sprite) => this.fly(sprite));
  private readonly sweep = new Sweep();
  private readonly body = Object.assign(new Vector(), { radius: 0.5, height: 0.5 });
  private flier!: LiveSprite;
  private struck: LiveSprite | 'player' | undefined;

  /** Its absolute height, which its height above the floor would not give back to the last bit. */
  readonly thingPart: SavePart<AnyThing, number> = {
    schema: coordinate,
    save: (thing) => (thing as LiveSprite).flight && (thing as LiveSprite).record!.readFoot(this.body).z,
    restore: (thing, z) => {
      if (z !== undefined) (thing as LiveSprite).record?.place({ x: thing.x, y: thing.y, z });
    },
  };

  constructor(
    private readonly context: Context,
    private readonly player: LivePlayer,
    private readonly rays: Rays,
  ) {
    context.state.lists.sprite.specInMotion = specInMotion;
  }

  follow(sprite: AnyThing): void {
    if (sprite.kind !== 'sprite') return;
    const { velocity, gravity = 0, lifetime = Infinity, hidden } = sprite.fields;
    const isFlying = !sprite.removed && !hidden && (velocity || gravity || lifetime < Infinity);
    const { x = 0, y = 0, z = 0 } = velocity ?? {};
    const steps = Math.ceil(lifetime * STEPS_A_SECOND - SLACK);
    sprite.flight = isFlying ? Object.assign(new LiveFlight(), { x, y, z, gravity, steps }) : undefined;
    if (isFlying) this.active.add(sprite);
    else this.active.delete(sprite);
  }

  step(): void {
    this.active.step();
  }

  private fly(sprite: LiveSprite): boolean {
    const flight = sprite.flight!;
    const { sweep, player } = this;
    const { from, way } = sweep;
    const { state, events } = this.context;
    if (flight.isNew) sprite.touch();
    flight.isNew = false;
    sprite.record!.readFoot(from);
    const isThrown = flight.x !== 0 || flight.y !== 0 || flight.z !== 0;
    if (isThrown || flight.gravity !== 0) {
      way.x = flight.x * STEP;
      way.y = flight.y * STEP;
      way.z = (flight.z - (flight.gravity * STEP) / 2) * STEP;
      flight.z -= flight.gravity * STEP;
      sweep.start(this.rays.probe);
      const reach = Math.ceil(state.spriteTable.widestRadius + Math.abs(way.x) + Math.abs(way.y));
      this.flier = sprite;
      this.struck = undefined;
      state.spriteTable.visitAround(from, reach, this.consider, true);
      if (sprite.fields.hitsPlayer && sweep.meetsBody(player.body)) this.struck = 'player';
      const { isStopped } = sweep;
      const hasMoved = sweep.advance();
      sprite.record!.place(sweep.to);
      // One that lies on the floor meets it in every step, which is no news.
      if (isStopped && (isThrown || hasMoved) && events.isHeard('collide')) this.announce(sprite);
      if (isStopped) flight.x = flight.y = flight.z = 0;
    }
    if (--flight.steps > 0 && Math.abs(from.x) + Math.abs(from.y) + Math.abs(from.z) < LOST) return true;
    sprite.remove();
    return false;
  }

  private readonly consider = (owner: number): void => {
    const other = this.context.state.owners.get(owner) as LiveSprite;
    const { body } = this;
    const record = other.record!;
    record.readFoot(body);
    body.radius = record.radius;
    body.height = record.height;
    if (other !== this.flier && this.sweep.meetsBody(body)) this.struck = other;
  };

  private announce(sprite: LiveSprite): void {
    const { struck, rays, sweep } = this;
    const { x, y, z } = sprite.flight!;
    const hit = struck
      ? hitOnBody(
          this.context.state,
          sweep.from,
          sweep.way,
          sweep.free,
          struck === 'player' ? this.player.body : struck,
        )
      : rays.lastHit(sweep.from, sweep.way);
    this.context.events.raise('collide', { ...about(sprite), hit, velocity: { x, y, z } });
  }
}

/** A hit on the side of a sprite's body, or of the player's. */
function hitOnBody({ cells }: State, from: Point3, direction: Point3, along: number, body: Point): Hit {
  const point = pointAlong(from, direction, along);
  const length = Math.hypot(point.x - body.x, point.y - body.y);
  const [x, y] = [(point.x - body.x) / length, (point.y - body.y) / length];
  const face = Math.abs(x) > Math.abs(y) ? (x < 0 ? 'west' : 'east') : y < 0 ? 'north' : 'south';
  const isSprite = body instanceof LiveSprite;
  const within = (at: number, size: number): number => Math.min(Math.max(at, 0), size - 1);
  const thing = isSprite ? body : cells.at(within(body.x, cells.width), within(body.y, cells.height));
  return describeHit(thing, from, {
    point,
    normal: { x, y, z: 0 },
    face,
    surface: isSprite ? 'sprite' : 'player',
  });
}
