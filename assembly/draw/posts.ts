// A post is a run of texels with alpha of 128 or more. A cut-out, such as a fence or most sprites, is drawn post by post,
// which costs nothing for its holes.
import { fillExactly } from './shade';
import { Slice } from './slice';
import { stretchRun } from './stretch';

/** The rows of posts that lie outside their slice would overflow with taller texels than this. */
export const TALLEST_IN_POSTS: u32 = 256 << 16;

/**
 * Lists the indexes at which each post starts and ends. Returns the list's end, or 0 when there are too many posts for
 * that to pay.
 */
export function listPosts(list: usize, texels: usize, count: i32): usize {
  const limit = list + 32 + (count << 1);
  let above: u32 = 0;
  let first = 0;
  do {
    let bits = solidBits(texels + (first << 2)) | (solidBits(texels + (first << 2) + 64) << 16);
    bits &= (<u32>-1) >>> max(first + 32 - count, 0);
    let ends = bits ^ ((bits << 1) | above);
    above = bits >>> 31;
    for (; ends; ends &= ends - 1, list += 4) store<i32>(list, first + ctz(ends));
  } while ((first += 32) < count);
  store<i32>(list, count);
  return list > limit ? 0 : list + (above << 2);
}

/** The top bits of 16 texels. */
function solidBits(texels: usize): u32 {
  if (ASC_FEATURE_SIMD) {
    const upper = i16x8.narrow_i32x4_s(v128.load(texels), v128.load(texels, 16));
    const lower = i16x8.narrow_i32x4_s(v128.load(texels, 32), v128.load(texels, 48));
    return i8x16.bitmask(i8x16.narrow_i16x8_s(upper, lower));
  }
  let bits: u32 = 0;
  for (let index = 0; index < 16; index++) bits |= (load<u32>(texels + (index << 2)) >>> 31) << index;
  return bits;
}

/** Writes only the posts of a slice, whose first texel has index `top`. */
export function stretchPosts(
  to: usize,
  slice: Slice,
  texels: usize,
  top: i32,
  list: usize,
  listEnd: usize,
): void {
  if (list === listEnd) return;
  const tall = <i32>slice.tall;
  const rows = slice.rows;
  const edge = <i32>slice.edge - (top + 1) * tall;
  do {
    const first = load<i32>(list);
    const end = load<i32>(list, 4);
    const at = to + (max((edge + first * tall) >> 16, 0) << 2);
    const stop = to + (min((edge + end * tall) >> 16, rows) << 2);
    if (<i32>(stop - at) <= 0) continue;
    if (end - first === 1) {
      inline.always(fillExactly(at, stop, load<u32>(texels + (first << 2))));
      continue;
    }
    const shown = max(first, top);
    inline.always(
      stretchRun(to, at, stop, texels + (shown << 2), texels + (end << 2), edge + (shown + 1) * tall, tall),
    );
  } while ((list += 8) < listEnd);
}
