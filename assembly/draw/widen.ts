import { ViewField } from '../abi';
import { take } from '../arena';

/** A factor and an addend that turn the place of a word into those of its four bytes. */
const LANE_BYTES = memory.data<i32>([0x01010101, 0x03020100]);

/** Stretches the rows of a finished frame to `width` pixels, in place, for a view with fewer rays than that. */
export function widen(record: usize, frame: usize, width: i32): void {
  const columns = load<i32>(record, ViewField.Columns);
  // For each pixel, the place in a row of the ray that its centre lies in.
  const rays = take(width << 2);
  for (let x = 0; x < width; x++) store<usize>(rays + (x << 2), (((2 * x + 1) * columns) / (2 * width)) << 2);
  // Working backwards, nothing is written before it has been read.
  for (let row = load<i32>(record, ViewField.Rows) - 1; row >= 0; row--) {
    const from = frame + ((row * columns) << 2);
    const to = frame + ((row * width) << 2);
    let at = width << 2;
    if (ASC_FEATURE_SIMD) {
      // Four pixels in a row come from no more than four rays in a row.
      for (; at >= 16;) {
        const list = rays + (at -= 16);
        const places = i32x4.sub(v128.load(list), v128.load32_splat(list));
        const bytes = i32x4.add(
          i32x4.mul(places, v128.load32_splat(LANE_BYTES)),
          v128.load32_splat(LANE_BYTES, 4),
        );
        v128.store(to + at, v128.swizzle(v128.load(from + load<usize>(list)), bytes));
      }
    }
    while ((at -= 4) >= 0) store<u32>(to + at, load<u32>(from + load<usize>(rays + at)));
  }
}
