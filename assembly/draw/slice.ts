/** The rows of one column that show an upright. A `Sampler` fills in all but the first four fields. */
@unmanaged
export class Slice {
  x: i32;
  top: i32;
  rows: i32;
  /** Its first pixel's place in the strips. */
  offset: usize;
  depth: f64;
  /** Its place across one copy of the texture, in `U_BITS` bits, and the column of the mipmap there. */
  u: u32;
  column: i32;
  /** As `shadeRun` takes them. */
  light: u32;
  haze: u32;
  /** Where its texels are stretched: the first and how many, and `edge` and `tall` as stretch.ts takes them. */
  first: i32;
  count: i32;
  edge: u32;
  tall: u32;
  /** In copies of the texture: `v` at its first row, and the change from each row to the next. */
  v: f64;
  perRow: f64;

  get after(): Slice {
    return changetype<Slice>(changetype<usize>(this) + offsetof<Slice>());
  }
}

export const U_BITS = 20;
