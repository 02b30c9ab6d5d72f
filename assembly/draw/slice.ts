import { Polygon } from '../cast/polygon';
import { Scratch, STRIP_COLUMNS } from '../scratch';

/** The rows of one column that show an upright. A `Sampler` fills in all but the first five fields. */
@unmanaged
export class Slice {
  upright: Polygon;
  x: i32;
  top: i32;
  rows: i32;
  /** Its first pixel's place in the strips. */
  offset: usize;
  /** Its place across one copy of the texture, in `U_BITS` bits, and the column of the mipmap there. */
  u: u32;
  column: i32;
  /** As `shadeRun` takes them. */
  light: u32;
  haze: u32;
  /** Where its texels are stretched: the first and how many, and `edge` and `tall` as stretch.ts takes them. Where they are dense, the last two are `v` and `perRow` as phases. */
  first: i32;
  count: i32;
  edge: u32;
  tall: u32;
  depth: f64;
  /** In copies of the texture: `v` at its first row, and the change from each row to the next. */
  v: f64;
  perRow: f64;

  get after(): Slice {
    return changetype<Slice>(changetype<usize>(this) + offsetof<Slice>());
  }
}

export const U_BITS = 20;

/** Slices wait here, a column of the strip after another, so that those of one upright share their set-up. */
const BATCH = memory.data(STRIP_COLUMNS * offsetof<Slice>(), 64);
export const FIRST_SLICE = changetype<Slice>(BATCH);
export const END_OF_BATCH = changetype<Slice>(BATCH + STRIP_COLUMNS * offsetof<Slice>());

/** Fills in a slice, and returns the room for the next. One with no rows is not kept. */
export function addSlice(
  slice: Slice,
  scratch: Scratch,
  upright: Polygon,
  x: i32,
  top: i32,
  bottom: i32,
): Slice {
  slice.upright = upright;
  slice.x = x;
  slice.top = top;
  slice.rows = bottom - top;
  slice.offset = scratch.offsetOf(x, top);
  return select<Slice>(slice.after, slice, top < bottom);
}
