// The player and the sprites, seen alike as upright cylinders, for the rules that must not run into them.
import { Ignore } from '../../kernel/abi';
import { BodyRecord, DEFAULT_BODY } from '../../kernel/bodies';
import { Vector } from '../../kernel/vector';
import type { Point } from '../../level/types';
import type { Point3 } from '../api';
import type { LiveSprite } from '../state/sprite';
import type { State } from '../state/state';
import type { LivePlayer } from './player';

/** A tall sprite still fits under an ordinary ceiling. */
const TALLEST_BODY = 0.7;

/** An overlap this small is only touching. */
export const TOUCH = 1e-6;

/** A move this short takes a body nowhere, but frees its rim from a wall. */
const NUDGE = 1e-9;

/** `z` is its feet. The player has no `sprite`. */
export interface Occupant extends Point3 {
  radius: number;
  height: number;
  isSolid: boolean;
  /** Whether it stands and falls by itself. If not, it keeps its height above the floor of its cell. */
  isBody: boolean;
  sprite?: LiveSprite;
}

export function heightOf(sprite: LiveSprite): number {
  return Math.min(sprite.record!.height, TALLEST_BODY);
}

export function sharesHeights({ z, height }: Occupant, bottom: number, top: number): boolean {
  return z + TOUCH < top && z + height > bottom + TOUCH;
}

/** The point of a cell that is nearest to another point, and `inset` or more from the cell's edges. */
export function nearestIn(cell: Point, { x, y }: Point, inset = 1e-9): Point {
  const within = (at: number, start: number): number =>
    Math.min(Math.max(at, start + inset), start + 1 - inset);
  return { x: within(x, cell.x), y: within(y, cell.y) };
}

export class Occupants {
  private readonly probe: BodyRecord;

  constructor(
    private readonly state: State,
    private readonly player: LivePlayer,
  ) {
    this.probe = new BodyRecord(state.scene);
  }

  /** The player, and at least every sprite that comes within `distance` of a point. */
  around(point: Point, distance: number): Occupant[] {
    const { state } = this;
    const { x, y, z, radius, height } = this.player.takePlace();
    const sprites = state.spritesAround(point, Math.ceil(distance + state.spriteTable.widestRadius));
    return [
      { x, y, z, radius, height, isSolid: true, isBody: true },
      ...sprites.map((sprite): Occupant => {
        const { record, isSolid, isActor: isBody } = sprite;
        const { x, y, z } = record!.readFoot(new Vector());
        const height = isBody ? heightOf(sprite) : record!.height;
        return { x, y, z, radius: record!.radius, height, isSolid, isBody, sprite };
      }),
    ];
  }

  /** Those that are over or under some part of a cell, at any height. */
  over(cell: Point): Occupant[] {
    return this.around(cell, 0).filter((body) => {
      const { x, y } = nearestIn(cell, body);
      return Math.hypot(x - body.x, y - body.y) < body.radius - TOUCH;
    });
  }

  /** A body of its size at a point, with the floor and the ceiling there. There is one at a time. */
  tryAt(occupant: Occupant, { x, y, z }: Point3 = occupant): BodyRecord {
    const { probe } = this;
    probe.radius = occupant.radius;
    probe.height = occupant.height;
    probe.stepHeight = (occupant.sprite ? DEFAULT_BODY : this.player.body).stepHeight;
    probe.ignores = Ignore.Actors | Ignore.Props;
    return probe.standAt(x, y, z);
  }

  /** Moves it to a point, and frees its rim from any wall there. */
  put(occupant: Occupant, point: Point3): void {
    const { sprite } = occupant;
    const place = this.tryAt(occupant, point);
    place.dx = NUDGE;
    if (!place.move()) this.tryAt(occupant, point);
    if (!sprite) return this.player.carryTo(place);
    sprite.record!.place(place);
    this.state.lists.sprite.locomotion!.displaced(sprite);
  }
}
