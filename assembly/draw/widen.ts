import { ViewField } from '../abi';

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
