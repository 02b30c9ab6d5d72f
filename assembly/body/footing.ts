// Where a body fits among the solids of the cells. On a slope it stands at the height of its centre.
import { PlaneField, SolidField, StackField, StackFlag, Surface } from '../abi';
import { clamp } from '../numbers';
import { cellAt, columnOf, rowOf } from '../scene/grid';
import {
  bottomOf,
  groundOf,
  heightAt,
  kindOf,
  solidAbove,
  stackIs,
  stackOf,
  storeyOf,
  topOf,
} from '../scene/solids';

/** An overlap this small is only touching. */
export const TOUCH: f64 = 1e-7;
/** A slope that ends this near to the height of the next cell runs on into it. */
const SEAM: f64 = 0.02;
/** The largest rise that a body walks up. */
export const STEEPEST: f64 = 1 + TOUCH;

/** An open space is known by the solid `under` it and the one `over` it. */
@unmanaged
export class Footing {
  /** Where it last stood. `z` is its feet. */
  fromX: f64;
  fromY: f64;
  z: f64;
  height: f64;
  stepHeight: f64;
  /** The rise of the ground that it stands on. */
  slope: f64;
  scene: usize;
  /** The cell that it last stood in, which never stops it, and its space there. */
  home: usize;
  homeX: i32;
  homeY: i32;
  homeUnder: usize;
  homeOver: usize;
  /** Any cell of this `StackField.Shape` is as good as its own. -1 for none. */
  shape: i32;
  /** Found by `fitsIn`. */
  under: usize;
  over: usize;

  /** Finds the space that holds a point, and lifts the feet onto its floor if they are below that. */
  enter(x: f64, y: f64, z: f64): void {
    const scene = this.scene;
    this.fromX = x;
    this.fromY = y;
    this.home = cellAt(scene, (this.homeX = columnOf(scene, x)), (this.homeY = rowOf(scene, y)));
    const stack = stackOf(this.home);
    x -= <f64>this.homeX;
    y -= <f64>this.homeY;
    let top: f64 = -Infinity;
    let over = groundOf(stack);
    this.z = z;
    do {
      // A ceiling may lie below its floor.
      if (heightAt(topOf(over), x, y) >= top) {
        top = heightAt(topOf(over), x, y);
        this.homeUnder = over;
        this.z = max(this.z, inline.always(this.floorIn(over, top)));
      }
      over = solidAbove(over);
    } while (heightAt(bottomOf(over), x, y) <= this.z + TOUCH);
    this.homeOver = over;
    this.slope = riseOf(topOf(this.homeUnder));
    const shape = load<i32>(stack, StackField.Shape);
    const isFree = this.z >= top && this.z + this.height <= load<f64>(bottomOf(over));
    this.shape = shape && isFree ? shape : -1;
  }

  /** Its space, counted from the ground up. */
  get space(): i32 {
    return <i32>(this.homeUnder - groundOf(stackOf(this.home))) / SolidField.Bytes;
  }

  isLikeHome(cell: usize): bool {
    return load<i32>(stackOf(cell), StackField.Shape) === this.shape;
  }

  /** Whether it could go on into a cell from where it last stood, at the point of the cell nearest to that. */
  fitsIn(cell: usize, cellX: i32, cellY: i32): bool {
    const stack = stackOf(cell);
    this.under = this.homeUnder;
    this.over = this.homeOver;
    if (stackIs(stack, StackFlag.Outside)) return stack === stackOf(this.home);
    return cell === this.home || this.findSpace(stack, cellX, cellY);
  }

  /** The height at which a solid of a cell bears it. `x` and `y` are its centre, from the corner of that cell. */
  support(cellX: i32, cellY: i32, x: f64, y: f64): f64 {
    const nearX = clamp(x, 0, 1);
    const nearY = clamp(y, 0, 1);
    const top = heightAt(topOf(this.under), nearX, nearY);
    if (cellX === this.homeX && cellY === this.homeY) return this.floorIn(this.under, top);
    // Where its own slope runs on into the cell, its rim does not lift it early.
    const isRunOn = (nearX !== x || nearY !== y) && top <= this.slopeAt(cellX, cellY, nearX, nearY);
    return isRunOn
      ? top - max(this.slopeAt(cellX, cellY, nearX, nearY) - this.slopeAt(cellX, cellY, x, y), 0)
      : top;
  }

  private findSpace(stack: usize, cellX: i32, cellY: i32): bool {
    const x = clamp(this.fromX - <f64>cellX, 0, 1);
    const y = clamp(this.fromY - <f64>cellY, 0, 1);
    const feet = max(this.z + TOUCH, this.slopeAt(cellX, cellY, x, y));
    let under: usize = 0;
    let floor: f64 = -Infinity;
    let over = groundOf(stack);
    // It must step onto all that starts below its head.
    do {
      const top = heightAt(topOf(over), x, y);
      if (top > feet + this.stepHeight) return false;
      if (top >= floor) {
        floor = top;
        under = over;
      }
      over = solidAbove(over);
    } while (heightAt(bottomOf(over), x, y) < max(floor, this.z) + max(this.height - TOUCH, TOUCH));
    this.under = under;
    this.over = over;
    if (floor > feet) {
      const ceiling = heightAt(
        bottomOf(this.homeOver),
        this.fromX - <f64>this.homeX,
        this.fromY - <f64>this.homeY,
      );
      if (floor + this.height > ceiling + TOUCH || kindOf(under) === Surface.Ceiling) return false;
      if (this.isWall(under, floor) || riseOf(topOf(under)) > STEEPEST) return false;
    }
    // A block's faces go on up to a ceiling beside them, and a riser joins two ceilings.
    if (reaches(under, this.homeOver)) return false;
    return kindOf(this.homeUnder) !== Surface.Ceiling || !reaches(this.homeUnder, over);
  }

  /** The height up to which a point of a cell continues the slope that it stands on. -Infinity on level ground. */
  private slopeAt(cellX: i32, cellY: i32, x: f64, y: f64): f64 {
    if (this.slope === 0) return -Infinity;
    return (
      heightAt(topOf(this.homeUnder), x + <f64>(cellX - this.homeX), y + <f64>(cellY - this.homeY)) + SEAM
    );
  }

  /** A body that has been put inside a wall stands at its foot, and can walk out. */
  private floorIn(solid: usize, top: f64): f64 {
    if (this.z + TOUCH >= top) return top;
    if (kindOf(solid) === Surface.Upper) return load<f64>(bottomOf(solid));
    return this.isWall(solid, top) && riseOf(topOf(solid)) === 0 ? load<f64>(solid, SolidField.Foot) : top;
  }

  /** A block of full height is never a step, even from a floor that comes nearly to its top. */
  private isWall(solid: usize, top: f64): bool {
    const height = top - load<f64>(solid, SolidField.Foot);
    const isBlock = kindOf(solid) === Surface.Block && load<bool>(solid, SolidField.Reaches);
    return isBlock && (height >= 1 || height > this.stepHeight + TOUCH);
  }
}

export function riseOf(plane: usize): f64 {
  return abs(load<f64>(plane, PlaneField.Dx) + load<f64>(plane, PlaneField.Dy));
}

/** Whether the sides of a solid go on up to another. */
function reaches(solid: usize, other: usize): bool {
  const isCeiling = kindOf(other) === Surface.Ceiling && storeyOf(other) === storeyOf(solid);
  return isCeiling && load<bool>(solid, SolidField.Reaches) && load<f64>(topOf(other)) < Infinity;
}
