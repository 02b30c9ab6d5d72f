import { SceneField } from '../abi';
import { cellAt, columnOf, rowOf } from '../scene/grid';

/** A line over the ground. Distances along it count multiples of `dx, dy`, which need not be a unit. */
@unmanaged
export class Ray {
  x: f64;
  y: f64;
  z: f64;
  dx: f64;
  dy: f64;
  range: f64;
  /** The cell that it is in. */
  cellX: i32;
  cellY: i32;
  cell: usize;

  startAt(scene: usize, x: f64, y: f64, z: f64): void {
    this.x = x;
    this.y = y;
    this.z = z;
    this.moveTo(scene, columnOf(scene, x), rowOf(scene, y));
  }

  /** From outside the map, goes on to the cell of the ring from which it enters. False when it never does. */
  skipToMap(scene: usize): bool {
    const width = load<i32>(scene, SceneField.Width);
    const height = load<i32>(scene, SceneField.Height);
    const enterX = entryDistance(this.x, this.dx, width);
    const enter = max(enterX, entryDistance(this.y, this.dy, height));
    if (enter > this.range) return false;
    if (enterX === enter)
      this.moveTo(scene, this.dx < 0 ? width : -1, rowOf(scene, this.y + enter * this.dy));
    else this.moveTo(scene, columnOf(scene, this.x + enter * this.dx), this.dy < 0 ? height : -1);
    return enterX === enter ? <u32>this.cellY < <u32>height : <u32>this.cellX < <u32>width;
  }

  moveTo(scene: usize, cellX: i32, cellY: i32): void {
    this.cellX = cellX;
    this.cellY = cellY;
    this.cell = cellAt(scene, cellX, cellY);
  }
}

/** How far a ray goes on one axis to come within 0 to `size`: -1 when it is there, Infinity for never. */
function entryDistance(origin: f64, direction: f64, size: i32): f64 {
  if (origin < 0) return direction > 0 ? -origin / direction : Infinity;
  if (origin >= size) return direction < 0 ? (size - origin) / direction : Infinity;
  return -1;
}
