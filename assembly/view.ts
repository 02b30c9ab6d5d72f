import { Pass, SceneField, ViewField } from './abi';
import { ceilToInt, clamp, greatest } from './numbers';

/** A frame's camera, with what follows from it and the scratch memory that drawing uses. */
@unmanaged
export class View {
  x: f64;
  y: f64;
  z: f64;
  dirX: f64;
  dirY: f64;
  focal: f64;
  perFocal: f64;
  columnFocal: f64;
  perColumn: f64;
  /** Rows in a unit of height, where the fog starts. */
  fogScale: f64;
  /** The row whose centre lies on the horizon. It need not be whole, or on the screen. */
  horizonRow: f64;
  rowLimit: f64;
  rows: i32;
  columns: i32;
  scene: usize;
  /** The `Flats` of the last tile whose floor and ceiling were found to mirror one another. */
  mirroredFlats: i32;
  lastPass: Pass;
  /** Whether the horizon halves the frame. */
  isLevel: bool;
  hasFog: bool;
  /** An f32 a row: the depth at which that row meets a flat one unit below the eye. */
  rowDepths: usize;
  /** Three lists with room for a u32 a row. */
  addresses: usize;
  litTexels: usize;
  layerPixels: usize;

  read(scene: usize, record: usize): void {
    // Whole-number positions and angles send rays exactly through corners and along edges. A nudge,
    // unequal on the two axes, settles every such tie the way that rounding down would.
    this.x = load<f64>(record, ViewField.X) + 3.1e-9;
    this.y = load<f64>(record, ViewField.Y) + 1.7e-9;
    this.z = load<f64>(record, ViewField.Z);
    this.dirX = load<f64>(record, ViewField.DirX);
    this.dirY = load<f64>(record, ViewField.DirY);
    this.focal = load<f64>(record, ViewField.Focal);
    this.perFocal = 1 / this.focal;
    this.columnFocal = load<f64>(record, ViewField.ColumnFocal);
    this.perColumn = 1 / this.columnFocal;
    this.horizonRow = load<f64>(record, ViewField.Horizon) - 0.5;
    this.rows = load<i32>(record, ViewField.Rows);
    this.rowLimit = this.rows;
    this.isLevel = 2 * this.horizonRow + 1 === this.rowLimit;
    this.columns = load<i32>(record, ViewField.Columns);
    this.scene = scene;
    this.mirroredFlats = -1;
    this.lastPass = load<i32>(record, ViewField.Passes);
    this.hasFog = load<f64>(scene, SceneField.FogRate) > 0;
    this.fogScale = this.focal / greatest(load<f64>(scene, SceneField.FogNear), 1e-9);
    for (let row = 0; row < this.rows; row++) {
      store<f32>(this.rowDepths + (row << 2), <f32>(this.focal / (row - this.horizonRow)));
    }
  }

  /** The first row whose centre is at least `offset` rows below the horizon, kept on the screen. */
  rowAt(offset: f64): i32 {
    return ceilToInt(clamp(this.horizonRow + offset, 0, this.rowLimit));
  }

  /** How far right of the view direction a column's ray is, at depth 1. */
  acrossAt(x: i32): f64 {
    return <f64>(2 * x + 1 - this.columns) * 0.5 * this.perColumn;
  }

  /** The first column whose ray is at least that far right, kept on the screen. */
  columnAt(across: f64): i32 {
    return ceilToInt(clamp(across * this.columnFocal + <f64>(this.columns - 1) * 0.5, 0, this.columns));
  }
}
