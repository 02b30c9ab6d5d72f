import { SceneField, ViewField } from './abi';
import { take } from './arena';
import { Column, Polygon } from './cast/polygon';
import { ceilWithin, TINY } from './numbers';
import { Scratch } from './scratch';

/** A camera and the part of a frame that it fills. A mirror shows a view of its own. */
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
  /** The row whose centre lies on the horizon. It need not be whole, or on the screen. */
  horizonRow: f64;
  /** Column 0's ray, one unit of depth long, and the change from each column's to the next. */
  rayX: f64;
  rayY: f64;
  rayStepX: f64;
  rayStepY: f64;
  /** The columns in a unit along each axis, at depth 1. */
  perStepX: f64;
  perStepY: f64;
  /** The draw distance. */
  range: f64;
  /** Only what is above `floorZ`, and where `x * frontX + y * frontY > front`, is in front of the mirror. */
  floorZ: f64;
  frontX: f64;
  frontY: f64;
  front: f64;
  isReflection: bool;
  hasFog: bool;
  isSmooth: bool;
  /** Whether the eye is where the player's light is. */
  isAtEyeLight: bool;
  scene: usize;
  scratch: Scratch;
  /** The size of the whole frame. */
  width: i32;
  height: i32;
  /** The columns and rows that this view draws. */
  first: i32;
  end: i32;
  top: i32;
  bottom: i32;
  /** Where column 0 of row 0 is, or would be. `depths` and `ids` are 0 when they are not wanted. */
  pixels: usize;
  depths: usize;
  ids: usize;
  rowBytes: i32;
  /** The sum of any two rows that are as far above the horizon as below it, or -1 where none are to be paired. */
  twinRows: i32;
  /** The cell that holds the eye, and the stack that it is seen to have. */
  home: usize;
  homeStack: usize;
  /** Where column 0's `Column` is, or would be. */
  columns: usize;
  /** A hash table of the level flats, so that all floors of one height are one polygon. */
  flats: usize;
  sky: Polygon;
  nothing: Polygon;
  /** The first of a list. */
  mirrors: Polygon | null;

  static read(scene: usize, record: usize): View {
    const view = changetype<View>(take(offsetof<View>()));
    memory.fill(changetype<usize>(view), 0, offsetof<View>());
    view.scene = scene;
    // Whole-number positions and angles send rays exactly through corners and along edges. A nudge,
    // unequal on the two axes, settles every such tie the way that rounding down would.
    view.x = load<f64>(record, ViewField.X) + 3.1e-9;
    view.y = load<f64>(record, ViewField.Y) + 1.7e-9;
    view.z = load<f64>(record, ViewField.Z);
    view.focal = load<f64>(record, ViewField.Focal);
    view.perFocal = 1 / view.focal;
    view.columnFocal = load<f64>(record, ViewField.ColumnFocal);
    view.horizonRow = load<f64>(record, ViewField.Horizon) - 0.5;
    view.range = load<f64>(scene, SceneField.DrawDistance);
    view.floorZ = view.front = -Infinity;
    view.hasFog = load<f64>(scene, SceneField.FogRate) > 0;
    view.isSmooth = load<i32>(scene, SceneField.IsSmooth) !== 0;
    view.end = view.width = load<i32>(record, ViewField.Columns);
    view.bottom = view.height = load<i32>(record, ViewField.Rows);
    view.pixels = load<usize>(record, ViewField.Pixels);
    view.depths = load<usize>(record, ViewField.Depths);
    view.ids = load<usize>(record, ViewField.Ids);
    view.rowBytes = view.width << 2;
    view.twinRows = 2 * view.horizonRow === view.height - 1 && !view.ids ? view.height - 1 : -1;
    view.aim(load<f64>(record, ViewField.DirX), load<f64>(record, ViewField.DirY));
    return view;
  }

  aim(dirX: f64, dirY: f64): void {
    this.dirX = dirX;
    this.dirY = dirY;
    this.rayStepX = -dirY / this.columnFocal;
    this.rayStepY = dirX / this.columnFocal;
    this.perStepX = 1 / (abs(this.rayStepX) + TINY);
    this.perStepY = 1 / (abs(this.rayStepY) + TINY);
    this.rayX = dirX - this.middle * this.rayStepX;
    this.rayY = dirY - this.middle * this.rayStepY;
  }

  /** The column whose ray is the view direction. It need not be whole. */
  get middle(): f64 {
    return <f64>(this.width - 1) * 0.5;
  }

  column(x: i32): Column {
    return changetype<Column>(this.columns + x * offsetof<Column>());
  }

  /** The bytes from the start of the frame to a pixel. */
  offsetOf(x: i32, y: i32): usize {
    return y * this.rowBytes + (x << 2);
  }

  /** The first row whose centre is at least `offset` rows below the horizon, kept within the view. */
  rowAt(offset: f64): i32 {
    return ceilWithin(this.horizonRow + offset, this.top, this.bottom);
  }

  /** The first column whose ray is at least that far right at depth 1, kept within the view. */
  columnAt(right: f64): i32 {
    return ceilWithin(right * this.columnFocal + this.middle, this.first, this.end);
  }

  isBehindMirror(x: f64, y: f64): bool {
    return x * this.frontX + y * this.frontY <= this.front;
  }
}
