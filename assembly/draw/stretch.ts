// Spreads lit texels down a run. `tall` is their height and `edge` the row at which the second one starts, both
// in 65536ths of a row.
import { fillRun } from './shade';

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
    // The last texels run over as many as 16 pixels.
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
    } else if (longest <= 32) {
      do {
        fillEight(at, v128.load32_splat(texels));
        fillEight(rowAt(to, edge), v128.load32_splat(texels, 4));
        at = rowAt(to, (edge += tall));
        edge += tall;
        texels += 8;
      } while (at < end);
    } else {
      do {
        const four = v128.load32_splat(texels);
        const stop = min(at + longest, end);
        do {
          fillEight(at, four);
          fillEight(at + 32, four);
        } while ((at += 64) < stop);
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

function rowAt(run: usize, edge: u32): usize {
  return run + ((edge >>> 16) << 2);
}

function fillEight(at: usize, four: v128): void {
  v128.store(at, four);
  v128.store(at, four, 16);
}
