// Spreads lit texels, each more than a pixel tall, down a run. `tall` is their height and `edge` the row at
// which the second one starts, both in 65536ths of a row.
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

/** Writes only the texels with alpha of 128 or more, and not a pixel beyond them. */
export function stretchSolidRun(to: usize, bytes: usize, texels: usize, edge: u32, tall: u32): void {
  const end = to + bytes;
  let at = to;
  do {
    const texel = load<i32>(texels);
    const next = rowAt(to, edge);
    if (texel < 0) fillExactly(at, min(next, end), texel);
    at = next;
    edge += tall;
    texels += 4;
  } while (at < end);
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
