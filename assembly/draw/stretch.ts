// Spreads lit texels down a run. `tall` is their height and `edge` the row at which the second one starts, both
// in 65536ths of a row.
import { fillRun } from './shade';

export const ONE_ROW: f64 = 65536;

/** No frame has more rows than this. */
export const TALLEST: f64 = 16384 * ONE_ROW;

/** Every texel is written as tall as the tallest, so no loop's length varies. The next one mends the excess. */
export function stretchRun(to: usize, bytes: usize, texels: usize, edge: u32, tall: u32): void {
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
  } else if (ASC_FEATURE_SIMD && longest <= 32) {
    do {
      const four = v128.load32_splat(texels);
      v128.store(at, four);
      v128.store(at, four, 16);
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
}

/** A bit for each of the first `count` texels, up to 32, that has alpha of 128 or more. */
export function solidBits(texels: usize, count: i32): u32 {
  let bits: u32 = 0;
  let index = 0;
  if (ASC_FEATURE_SIMD) {
    do bits |= i32x4.bitmask(v128.load(texels + (index << 2))) << index;
    while ((index += 4) < count);
  } else {
    do bits |= (load<u32>(texels + (index << 2)) >>> 31) << index;
    while (++index < count);
  }
  return bits & ((<u32>-1) >>> (32 - count));
}

/** Writes only the texels that have their bit set, and not a pixel beyond them. Texel 0 has `edge` as its foot. */
export function stretchSolidRun(
  to: usize,
  bytes: usize,
  texels: usize,
  bits: u32,
  edge: u32,
  tall: u32,
): void {
  const end = to + bytes;
  for (; bits; bits &= bits - 1) {
    const index = ctz(bits);
    const foot = edge + index * tall;
    const at = rowAt(to, max<i32>(foot - tall, 0));
    const next = min(rowAt(to, foot), end);
    if (at < next) fillExactly(at, next, load<u32>(texels + (index << 2)));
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
