// A post is a run of texels with alpha of 128 or more. A cut-out, such as a fence or most sprites, is drawn post by post,
// which costs nothing for its holes.
import { Scratch } from '../scratch';
import { fillExactly } from './shade';
import { Slice } from './slice';
import { stretchRun } from './stretch';

/** The rows of posts that lie outside their slice would overflow with taller texels than this. */
export const TALLEST_IN_POSTS: u32 = 256 << 16;

/**
 * Lists the indexes at which each post starts and ends. Returns the list's end, or 0 when there are too many posts for
 * that to pay.
 */
export function listPosts(scratch: Scratch, count: i32): usize {
  // Neighbouring columns of a fence mostly have the same holes, and so the same list.
  const masks = scratch.postMasks;
  let changes = count ^ scratch.postTexels;
  let first = 0;
  do {
    const texels = scratch.lit + (first << 2);
    const bits =
      (solidBits(texels) | (solidBits(texels + 64) << 16)) & ((<u32>-1) >>> max(first + 32 - count, 0));
    changes |= bits ^ load<u32>(masks + (first >> 3));
    store<u32>(masks + (first >> 3), bits);
  } while ((first += 32) < count);
  if (!changes) return scratch.postsEnd;

  let list = scratch.posts;
  const limit = list + 32 + (count << 1);
  let above: u32 = 0;
  first = 0;
  do {
    const bits = load<u32>(masks + (first >> 3));
    let ends = bits ^ ((bits << 1) | above);
    above = bits >>> 31;
    for (; ends; ends &= ends - 1, list += 4) store<i32>(list, first + ctz(ends));
  } while ((first += 32) < count);
  store<i32>(list, (scratch.postTexels = count));
  return (scratch.postsEnd = list > limit ? 0 : list + (above << 2));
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
  const edge = <i32>slice.edge - (top + 1) * tall;
  const toRows = listEnd - list;
  listRows(listEnd, list, to, slice.rows, edge, tall);
  do {
    const first = load<i32>(list);
    const end = load<i32>(list, 4);
    const at = load<usize>(list + toRows);
    const stop = load<usize>(list + toRows, 4);
    if (at >= stop) continue;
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

/** Follows a list of indexes with the addresses in a run at which those texels start. */
function listRows(listEnd: usize, list: usize, to: usize, rows: i32, edge: i32, tall: i32): void {
  const bytes = listEnd - list;
  if (ASC_FEATURE_SIMD) {
    const edges = i32x4.splat(edge);
    const talls = i32x4.splat(tall);
    const lasts = i32x4.splat(rows);
    const starts = i32x4.splat(<i32>to);
    do {
      const row = i32x4.shr_s(i32x4.add(i32x4.mul(v128.load(list), talls), edges), 16);
      v128.store(
        list + bytes,
        i32x4.add(i32x4.shl(i32x4.min_s(i32x4.max_s(row, i32x4.splat(0)), lasts), 2), starts),
      );
    } while ((list += 16) < listEnd);
  } else {
    do store<usize>(list + bytes, to + (min(max((edge + load<i32>(list) * tall) >> 16, 0), rows) << 2));
    while ((list += 4) < listEnd);
  }
}
