// Spreads lit texels down a run. `tall` is their height and `edge` the row at which the second one starts, both
// in 65536ths of a row.
import { fillRun } from './shade';

export const ONE_ROW: f64 = 65536;

/** No frame has more rows than this. */
export const TALLEST: f64 = 16384 * ONE_ROW;

/** Every texel is written as tall as the tallest, so no loop's length varies. The next one mends the excess. */
export function stretchRun(to: usize, bytes: usize, texels: usize, count: i32, edge: u32, tall: u32): void {
  // Rounding down may reach one texel too far.
  const beyond = texels + (count << 2);
  const kept = load<u32>(beyond);
  store<u32>(beyond, load<u32>(beyond - 4));
  const end = to + bytes;
  const longest = rowAt(0, tall + 0xffff);
  let at = to;
  if (ASC_FEATURE_SIMD && longest <= 16) {
    do {
      v128.store(at, v128.load32_splat(texels));
      v128.store(rowAt(to, edge), v128.load32_splat(texels, 4));
      v128.store(rowAt(to, (edge += tall)), v128.load32_splat(texels, 8));
      v128.store(rowAt(to, (edge += tall)), v128.load32_splat(texels, 12));
      at = rowAt(to, (edge += tall));
      edge += tall;
      texels += 16;
    } while (at < end);
  } else if (ASC_FEATURE_SIMD && longest <= 64) {
    do {
      const four = v128.load32_splat(texels);
      v128.store(at, four);
      v128.store(at, four, 16);
      if (longest > 32) {
        v128.store(at, four, 32);
        v128.store(at, four, 48);
      }
      at = rowAt(to, edge);
      edge += tall;
      texels += 4;
    } while (at < end);
  } else {
    do {
      fillRun(at, min(longest, end - at), load<u32>(texels));
      at = rowAt(to, edge);
      edge += tall;
      texels += 4;
    } while (at < end);
  }
  store<u32>(beyond, kept);
}

/** Lists the addresses of the texels with alpha of 128 or more. Returns the list's end, or 0 for more than `most`. */
export function listSolids(list: usize, texels: usize, count: i32, most: i32): usize {
  const limit = list + (most << 2);
  for (let first = 0; first < count; first += 32, texels += 128) {
    const length = min(count - first, 32);
    let bits: u32 = 0;
    let index = 0;
    if (ASC_FEATURE_SIMD) {
      do bits |= i32x4.bitmask(v128.load(texels + (index << 2))) << index;
      while ((index += 4) < length);
    } else {
      do bits |= (load<u32>(texels + (index << 2)) >>> 31) << index;
      while (++index < length);
    }
    bits &= (<u32>-1) >>> (32 - length);
    if (list + (popcnt(bits) << 2) > limit) return 0;
    for (; bits; bits &= bits - 1, list += 4) store<usize>(list, texels + (ctz(bits) << 2));
  }
  return list;
}

/** For a column that is mostly holes, such as a fence: writes only the listed texels, and not a pixel beyond them. */
export function stretchSolids(
  to: usize,
  bytes: usize,
  texels: usize,
  count: i32,
  list: usize,
  listEnd: usize,
  edge: u32,
  tall: u32,
): void {
  const end = to + bytes;
  for (; list < listEnd; list += 4) {
    const index = (load<usize>(list) - texels) >>> 2;
    if (index >= <usize>count) continue;
    const foot = edge + index * tall;
    const at = rowAt(to, max<i32>(foot - tall, 0));
    const next = min(rowAt(to, foot), end);
    if (at < next) fillExactly(at, next, load<u32>(load<usize>(list)));
  }
}

function rowAt(run: usize, edge: u32): usize {
  return run + ((edge >>> 16) << 2);
}

/** Stores that overlap cover any length with few branches. */
function fillExactly(at: usize, end: usize, value: u32): void {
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
