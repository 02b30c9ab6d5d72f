// One flying sprite's step. It moves along a ray, so that it cannot pass through anything however fast it is.
import { Stop } from './abi';
import type { Probe } from './probe';
import { Vector } from './vector';

/** It stops this far short of a surface, so that its next step starts in the open. */
const GAP = 1e-6;

/** An upright cylinder, with `z` at its foot. */
export interface Cylinder extends Vector {
  radius: number;
  height: number;
}

/** The straight way that a sprite's foot goes in one step. One object serves all sprites, and makes no garbage. */
export class Sweep {
  readonly from = new Vector();
  readonly way = new Vector();
  readonly to = new Vector();
  isStopped = false;
  /** The share of the way that is free. */
  free = 1;

  /** Starts anew, as far as the first wall, floor or ceiling. */
  start(probe: Probe): void {
    this.isStopped = probe.send(this.from, this.way, 1, Stop.Solids, this.way, 0);
    this.free = this.isStopped ? probe.along : 1;
  }

  /** Whether it comes into a body sooner. A body that it is leaving, such as the one that fired it, does not count. */
  meetsBody(body: Cylinder): boolean {
    const { from, way } = this;
    const toX = body.x - from.x;
    const toY = body.y - from.y;
    const square = way.x * way.x + way.y * way.y;
    const nearest = (toX * way.x + toY * way.y) / square;
    const halfChord = Math.sqrt(nearest * nearest - (toX * toX + toY * toY - body.radius ** 2) / square);
    const toFoot = (body.z - GAP - from.z) / way.z;
    const toHead = (body.z + body.height - from.z) / way.z;
    const enters = Math.max(nearest - halfChord, Math.min(toFoot, toHead), 0);
    const isMet = nearest > 0 && enters < Math.min(nearest + halfChord, Math.max(toFoot, toHead), this.free);
    if (isMet) this.free = enters;
    this.isStopped ||= isMet;
    return isMet;
  }

  /** Puts `to` at the end of the free part of the way. Returns whether that is any way at all. */
  advance(): boolean {
    const { from, way, to, free } = this;
    const gap = GAP / Math.sqrt(way.x * way.x + way.y * way.y + way.z * way.z);
    const share = !this.isStopped ? 1 : free < 2 * gap ? 0 : free - gap;
    to.x = from.x + share * way.x;
    to.y = from.y + share * way.y;
    to.z = from.z + share * way.z;
    return share > 0;
  }
}
