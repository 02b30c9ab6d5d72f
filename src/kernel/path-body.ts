import type { Point } from '../level/types';
import { type Approach, BodyField } from './abi';
import { BodyRecord } from './bodies';

/** A body that tries out the steps of a path. */
export class PathBody extends BodyRecord {
  /** The open space of its cell that `move` or `approach` left it in, counted from the ground up. */
  get space(): number {
    return this.scene.kernel.int(this.address + BodyField.Space);
  }

  /** How it would get from one point to another close by. */
  approach(from: Point & { z: number }, to: Point): Approach {
    this.x = from.x;
    this.y = from.y;
    this.z = from.z;
    this.dx = to.x - from.x;
    this.dy = to.y - from.y;
    this.write();
    return this.scene.kernel.call.approach(this.scene.address, this.address);
  }

  /** Finds where it can walk to from the middle of a cell, for `exit` to tell. Call `write` first. */
  findExits(x: number, y: number, space: number): void {
    this.scene.kernel.call.exits(this.scene.address, this.address, x, y, space);
  }

  /** The space that it comes to in one of the 3×3 cells, or -1. */
  exit(index: number): number {
    return this.scene.kernel.int(this.address + BodyField.Exits + 4 * index);
  }
}
