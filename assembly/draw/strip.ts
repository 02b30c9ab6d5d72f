// Columns are drawn into a narrow column-major strip, which stays in cache. Before that, the strip takes from the frame
// whatever will show between its walls. After it, the strip goes into the frame whole, with no test of any pixel.
import { Scratch } from '../scratch';
import { View } from '../view';
import { FAN_COLUMNS, fanAt } from './fan';
import { transpose } from './transpose';

/** The rows that move across the whole strip before any below them do. */
const BAND_ROWS = 128;

/** Moves the pixels, depths and ids of the columns from `left` to `right` into the strips, or back into the frame. */
export function moveStrips(view: View, left: i32, right: i32, isLaying: bool): void {
  // The view lists its three planes in a row, and the scratch memory its three strips.
  for (let plane: usize = 0; plane < 12; plane += 4) {
    const frame = load<usize>(changetype<usize>(view) + plane, offsetof<View>('pixels'));
    const strip = load<usize>(changetype<usize>(view.scratch) + plane, offsetof<Scratch>('strip'));
    if (frame) moveStrip(view, frame, strip, left, right, isLaying);
  }
}

/** Neighbouring fans that move the same rows of a band go together, which makes long runs in the frame. */
function moveStrip(view: View, frame: usize, strip: usize, left: i32, right: i32, isLaying: bool): void {
  for (let band = view.top; band < view.bottom; band += BAND_ROWS) {
    let first = left;
    let runTop = 0;
    let runBottom = 0;
    for (let x = left; first < right; x += FAN_COLUMNS) {
      const fan = fanAt(view, x);
      let top = max(fan.top - band, 0) & -4;
      // One turn past the last fan ends the last run.
      let bottom = x < right ? (min(fan.bottom - band, BAND_ROWS) + 3) & -4 : i32.MIN_VALUE;
      if (!isLaying) {
        // What opaque walls will cover need not be fetched.
        if (band + top >= fan.solidTop) top = max(top, (fan.solidBottom - band) & -4);
        if (band + bottom <= fan.solidBottom) bottom = min(bottom, (fan.solidTop - band + 3) & -4);
      }
      if (top === runTop && bottom === runBottom) continue;
      if (runTop < runBottom) {
        moveBlocks(
          view,
          frame + view.offsetOf(first, band + runTop),
          strip + view.scratch.offsetOf(first, band + runTop),
          min(x, right) - first,
          runBottom - runTop,
          isLaying,
        );
      }
      first = x;
      runTop = top;
      runBottom = bottom;
    }
  }
}

/** The columns and rows are rounded up to whole blocks of 4×4. */
function moveBlocks(view: View, frame: usize, strip: usize, columns: i32, rows: i32, isLaying: bool): void {
  const rowBytes = view.rowBytes;
  const columnBytes = view.scratch.columnBytes;
  do {
    const end = frame + (columns << 2);
    let inFrame = frame;
    let inStrip = strip;
    if (isLaying) {
      do {
        inline.always(transposeBlock(inFrame, rowBytes, inStrip, columnBytes));
        inStrip += columnBytes << 2;
      } while ((inFrame += 16) < end);
    } else {
      do {
        inline.always(transposeBlock(inStrip, columnBytes, inFrame, rowBytes));
        inStrip += columnBytes << 2;
      } while ((inFrame += 16) < end);
    }
    frame += rowBytes << 2;
    strip += 16;
  } while ((rows -= 4) > 0);
}

function transposeBlock(to: usize, toPitch: usize, from: usize, fromPitch: usize): void {
  const second = from + fromPitch;
  const third = second + fromPitch;
  inline.always(transpose(to, toPitch, from, second, third, third + fromPitch, 0));
}
