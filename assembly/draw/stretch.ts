// Spreads lit texels down a run. `tall` is their height and `edge` the row at which the second one starts, both
// in 65536ths of a row.
import { fillRun } from './shade';
import { Slice } from './slice';

export const ONE_ROW: f64 = 65536;

/** No frame has more rows than this. */
export const TALLEST: f64 = 16384 * ONE_ROW;

/**
 * Fills the pixels from `at` to `end` of the run that starts at `to`, and no others. Every texel is written as tall as
 * the tallest, so no loop's length varies. The next one mends the excess.
 */
export function stretchRun(
  to: usize,
  at: usize,
  end: usize,
  texels: usize,
  texelsEnd: usize,
  edge: u32,
  tall: u32,
): void {
  // Rounding down may reach one texel too far.
  const kept = load<u32>(texelsEnd);
  store<u32>(texelsEnd, load<u32>(texelsEnd - 4));
  const longest = rowAt(0, tall + 0xffff);
  if (ASC_FEATURE_SIMD) {
    const a = v128.load(end);
    const b = v128.load(end, 16);
    const c = v128.load(end, 32);
    const d = v128.load(end, 48);
    if (longest <= 16) {
      do {
        v128.store(at, v128.load32_splat(texels));
        v128.store(rowAt(to, edge), v128.load32_splat(texels, 4));
        v128.store(rowAt(to, (edge += tall)), v128.load32_splat(texels, 8));
        v128.store(rowAt(to, (edge += tall)), v128.load32_splat(texels, 12));
        at = rowAt(to, (edge += tall));
        edge += tall;
        texels += 16;
      } while (at < end);
    } else {
      do {
        const four = v128.load32_splat(texels);
        v128.store(at, four);
        v128.store(at, four, 16);
        if (longest > 32) {
          const stop = min(at + longest, end);
          do {
            v128.store(at, four, 32);
            v128.store(at, four, 48);
          } while ((at += 32) + 32 < stop);
        }
        at = rowAt(to, edge);
        edge += tall;
        texels += 4;
      } while (at < end);
    }
    v128.store(end, a);
    v128.store(end, b, 16);
    v128.store(end, c, 32);
    v128.store(end, d, 48);
  } else {
    do {
      fillRun(at, min(longest, end - at), load<u32>(texels));
      at = rowAt(to, edge);
      edge += tall;
      texels += 4;
    } while (at < end);
  }
  store<u32>(texelsEnd, kept);
}

/**
 * A post is a run of texels with alpha of 128 or more. This lists the addresses at which each starts and ends. Returns
 * the list's end, or 0 when there are too many posts for that to pay.
 */
export function listPosts(list: usize, texels: usize, count: i32): usize {
  const limit = list + 32 + (count << 1);
  let above: u32 = 0;
  // The texels after the last count as holes, which ends any post.
  for (; count >= 0; count -= 32, texels += 128) {
    let bits: u32 = 0;
    let index = 0;
    if (ASC_FEATURE_SIMD) {
      do bits |= i32x4.bitmask(v128.load(texels + (index << 2))) << index;
      while ((index += 4) < 32);
    } else {
      do bits |= (load<u32>(texels + (index << 2)) >>> 31) << index;
      while (++index < 32);
    }
    if (count < 32) bits &= (1 << count) - 1;
    let ends = bits ^ ((bits << 1) | above);
    above = bits >>> 31;
    for (; ends; ends &= ends - 1, list += 4) store<usize>(list, texels + (ctz(ends) << 2));
  }
  return list > limit ? 0 : list;
}

/** For a cut-out, such as a fence: writes only the posts of a slice whose first texel is at `texels`. */
export function stretchPosts(to: usize, slice: Slice, texels: usize, list: usize, listEnd: usize): void {
  const tall = slice.tall;
  const edge = slice.edge - tall;
  const end = to + (slice.rows << 2);
  const texelsEnd = texels + (slice.count << 2);
  for (; list < listEnd; list += 8) {
    const first = max(load<usize>(list), texels);
    const last = min(load<usize>(list, 4), texelsEnd);
    const head = edge + ((first - texels) >>> 2) * tall;
    const at = rowAt(to, max<i32>(head, 0));
    const stop = min(rowAt(to, edge + ((last - texels) >>> 2) * tall), end);
    if (first >= last || at >= stop) continue;
    if (last - first === 4) inline.always(fillExactly(at, stop, load<u32>(first)));
    else stretchRun(to, at, stop, first, last, head + tall, tall);
  }
}

function rowAt(run: usize, edge: u32): usize {
  return run + ((edge >>> 16) << 2);
}

/** Stores that overlap cover any length with few branches. */
export function fillExactly(at: usize, end: usize, value: u32): void {
  if (!ASC_FEATURE_SIMD) {
    fillRun(at, end - at, value);
  } else if (end - at < 16) {
    store<u32>(at, value);
    store<u32>(at + (((end - at) >>> 3) << 2), value);
    store<u32>(end - 4, value);
  } else {
    const four = i32x4.splat(value);
    const last = end - 16;
    do {
      v128.store(at, four);
      at += 16;
    } while (at < last);
    v128.store(last, four);
  }
}
