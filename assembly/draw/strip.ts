// The only code that knows the frame's layout. Columns are drawn into a narrow column-major strip, which
// stays in cache, and then turned into the rows that a canvas wants.
import { ViewField } from '../abi';

/** Six cache lines of each row. Narrower strips visit each page of a large frame too many times. */
export const STRIP_COLUMNS = 96;

export const FULL_ALPHA: u32 = 0xff000000;

/**
 * The bytes from one column of a strip to the next, with 16 pixels or more for runs to overshoot into.
 * An odd number of cache lines spreads the columns over the cache.
 */
export function columnBytes(rows: i32): usize {
  return (((rows + 31) >> 4) | 1) << 6;
}

/** Copies `columns` columns of a strip to the frame at `to`, setting the bits of `mask` in every pixel. */
export function transpose(
  to: usize,
  rowBytes: usize,
  strip: usize,
  columns: i32,
  rows: i32,
  mask: u32,
): void {
  const pitch = columnBytes(rows);
  const stripEnd = strip + (rows << 2);
  let done = 0;
  if (ASC_FEATURE_SIMD) {
    done = columns & ~3;
    const masks = i32x4.splat(mask);
    let top = strip;
    let row = to;
    if (done)
      do {
        const end = row + (done << 2);
        let from = top;
        let at = row;
        do {
          inline.always(transposeBlock(at, rowBytes, from, pitch, masks));
          from += pitch << 2;
          at += 16;
        } while (at < end);
        top += 16;
        row += rowBytes << 2;
      } while (top < stripEnd);
  }
  if (done === columns) return;
  for (let top = strip, row = to; top < stripEnd; top += 4, row += rowBytes) {
    for (let x = done; x < columns; x++) store<u32>(row + (x << 2), load<u32>(top + x * pitch) | mask);
  }
}

function transposeBlock(to: usize, rowBytes: usize, from: usize, pitch: usize, masks: v128): void {
  const a = v128.load(from);
  const b = v128.load(from + pitch);
  const c = v128.load(from + 2 * pitch);
  const d = v128.load(from + 3 * pitch);
  const upperLeft = v128.shuffle<i32>(a, b, 0, 4, 1, 5);
  const lowerLeft = v128.shuffle<i32>(a, b, 2, 6, 3, 7);
  const upperRight = v128.shuffle<i32>(c, d, 0, 4, 1, 5);
  const lowerRight = v128.shuffle<i32>(c, d, 2, 6, 3, 7);
  v128.store(to, v128.or(v128.shuffle<i64>(upperLeft, upperRight, 0, 2), masks));
  v128.store(to + rowBytes, v128.or(v128.shuffle<i64>(upperLeft, upperRight, 1, 3), masks));
  v128.store(to + 2 * rowBytes, v128.or(v128.shuffle<i64>(lowerLeft, lowerRight, 0, 2), masks));
  v128.store(to + 3 * rowBytes, v128.or(v128.shuffle<i64>(lowerLeft, lowerRight, 1, 3), masks));
}

/** Stretches the rows of a finished frame to `width` pixels, in place, for a view with fewer rays than that. */
export function widen(record: usize, frame: usize, width: i32): void {
  const columns = load<i32>(record, ViewField.Columns);
  // Working backwards, nothing is written before it has been read.
  for (let row = load<i32>(record, ViewField.Rows) - 1; row >= 0; row--) {
    let from = frame + ((row * columns + columns - 1) << 2);
    let to = frame + ((row * width + width - 1) << 2);
    // Twice the distance from the ray's left edge to the pixel's centre, in 1 / `columns` of a pixel.
    let lead = 2 * width - columns;
    for (let x = width; x > 0; x--, to -= 4) {
      store<u32>(to, load<u32>(from));
      lead -= 2 * columns;
      if (lead < 0) {
        lead += 2 * width;
        from -= 4;
      }
    }
  }
}
