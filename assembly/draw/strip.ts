// Columns are drawn into a narrow column-major strip, which stays in cache. This transposes a strip, and lays it
// over the rows that are in the frame already. A pixel of 0 is clear.
import { addUpToFull, dim, FULL_ALPHA, shareOf } from '../color';
import { View } from '../view';
import { FAN_COLUMNS } from './billboards';
import { sharesOf } from './blend';
import { lowBytes, shadeFour } from './shade';

/** What is known of `FAN_COLUMNS` columns together. */
@unmanaged
export class Fan {
  /** No sprite shows beyond this depth. */
  farthest: f64;
  /** The strip has nothing outside these rows. */
  top: i32;
  bottom: i32;
  /** In these rows, every column has an opaque wall. */
  solidTop: i32;
  solidBottom: i32;
  /** Whether any pixel may be neither opaque nor clear. */
  isBlended: bool;

  include(top: i32, bottom: i32): void {
    this.top = min(this.top, top);
    this.bottom = max(this.bottom, bottom);
  }

  get after(): Fan {
    return changetype<Fan>(changetype<usize>(this) + FAN_BYTES);
  }
}

/** Rounded up, since the JavaScript back end cannot read a float that is out of line. */
export const FAN_BYTES: usize = (offsetof<Fan>() + 7) & ~7;

/** Colours are blended by their alpha. Depths and ids replace what is there, unless they are 0. */
export function layStrip(
  view: View,
  frame: usize,
  strip: usize,
  firstFan: Fan,
  left: i32,
  right: i32,
  isColor: bool,
): void {
  const pitch = view.scratch.columnBytes;
  const rowBytes = view.rowBytes;
  let top = view.bottom;
  let bottom = view.top;
  for (let x = left, fan = firstFan; x < right; x += FAN_COLUMNS, fan = fan.after) {
    if (fan.top >= fan.bottom) continue;
    top = min(top, fan.top);
    bottom = max(bottom, fan.bottom);
  }
  for (let y = top; y < bottom; y += 4) {
    for (let x = left, fan = firstFan; x < right; x += FAN_COLUMNS, fan = fan.after) {
      if (y < fan.top || y >= fan.bottom) continue;
      let from = strip + (x - left) * pitch + (y << 2);
      let to = frame + view.offsetOf(x, y);
      const end = to + (min(FAN_COLUMNS, right - x) << 2);
      if (!ASC_FEATURE_SIMD) {
        do {
          for (let row = 0; row < 4; row++)
            layPixel(to + row * rowBytes, load<u32>(from + (row << 2)), isColor);
          from += pitch;
        } while ((to += 4) < end);
      } else if (y >= fan.solidTop && y + 4 <= fan.solidBottom) {
        inline.always(transposeBlock(to, rowBytes, from, pitch));
        inline.always(transposeBlock(to + 16, rowBytes, from + 4 * pitch, pitch));
        inline.always(transposeBlock(to + 32, rowBytes, from + 8 * pitch, pitch));
        inline.always(transposeBlock(to + 48, rowBytes, from + 12 * pitch, pitch));
      } else {
        layBlocks(to, end, rowBytes, from, pitch, isColor && fan.isBlended);
      }
    }
  }
}

function layPixel(to: usize, pixel: u32, isColor: bool): void {
  if (!pixel) return;
  const isOpaque = !isColor || pixel >= FULL_ALPHA;
  store<u32>(
    to,
    isOpaque ? pixel : addUpToFull(pixel, dim(load<u32>(to), 256 - shareOf(pixel))) | FULL_ALPHA,
  );
}

function transposeBlock(to: usize, rowBytes: usize, from: usize, pitch: usize): void {
  const a = v128.load(from);
  const b = v128.load(from + pitch);
  const c = v128.load(from + 2 * pitch);
  const d = v128.load(from + 3 * pitch);
  const upperLeft = v128.shuffle<i32>(a, b, 0, 4, 1, 5);
  const lowerLeft = v128.shuffle<i32>(a, b, 2, 6, 3, 7);
  const upperRight = v128.shuffle<i32>(c, d, 0, 4, 1, 5);
  const lowerRight = v128.shuffle<i32>(c, d, 2, 6, 3, 7);
  v128.store(to, v128.shuffle<i64>(upperLeft, upperRight, 0, 2));
  v128.store(to + rowBytes, v128.shuffle<i64>(upperLeft, upperRight, 1, 3));
  v128.store(to + 2 * rowBytes, v128.shuffle<i64>(lowerLeft, lowerRight, 0, 2));
  v128.store(to + 3 * rowBytes, v128.shuffle<i64>(lowerLeft, lowerRight, 1, 3));
}

/** For blocks of 4×4 that may be partly clear. */
function layBlocks(to: usize, end: usize, rowBytes: usize, from: usize, pitch: usize, blends: bool): void {
  const blocks = memory.data(4 * 64, 16);
  const bytes = end - to;
  let at: usize = 0;
  do inline.always(transposeBlock(blocks + at, 64, from + (at >> 2) * pitch, pitch));
  while ((at += 16) < bytes);
  const low = lowBytes();
  let row = blocks;
  do {
    at = 0;
    do {
      const four = v128.load(row + at);
      const under = v128.load(to + at);
      if (blends) {
        const kept = sharesOf(v128.not(four));
        const mixed = i8x16.add_sat_u(four, shadeFour(under, kept, kept, low));
        v128.store(to + at, v128.or(mixed, i32x4.shl(low, 24)));
      } else {
        v128.store(to + at, v128.or(four, v128.and(under, i32x4.eq(four, i32x4.splat(0)))));
      }
    } while ((at += 16) < bytes);
    to += rowBytes;
  } while ((row += 64) < blocks + 4 * 64);
}
