// Fetches texels from anywhere. Their offsets are worked out four at a time in a pass of their own, which is
// quicker than taking them out of a vector's lanes.
import { dimBy } from '../color';
import { isSolidTexel } from '../scene/textures';
import { factorsOf, shadeFour, shadeRun } from './shade';

/** Lights a run evenly. `from` holds its pixels or, unless `middle` is 0, their offsets from that. */
export function lightRun(to: usize, from: usize, middle: usize, bytes: usize, light: u32, haze: u32): void {
  if (middle) inline.always(gatherRun(to, bytes, from, middle, light, haze, false));
  else shadeRun(to, from, bytes, light, haze);
}

/** With `isCutOut`, only solid texels are written. Callers inline it with a constant for that. */
export function gatherRun(
  to: usize,
  bytes: usize,
  list: usize,
  middle: usize,
  light: u32,
  haze: u32,
  isCutOut: bool,
): void {
  const end = list + bytes;
  if (ASC_FEATURE_SIMD) {
    const factors = factorsOf(light);
    const hazes = i32x4.splat(haze);
    do {
      const left = twoTexels(middle + load<usize>(list), middle + load<usize>(list, 4));
      const right = twoTexels(middle + load<usize>(list, 8), middle + load<usize>(list, 12));
      const four = shadeFour(left, right, factors, hazes);
      v128.store(to, isCutOut ? v128.bitselect(four, v128.load(to), i32x4.shr_s(four, 31)) : four);
      to += 16;
    } while ((list += 16) < end);
  } else {
    do {
      const pixel = dimBy(load<u32>(middle + load<usize>(list)), light) + haze;
      if (!isCutOut || isSolidTexel(pixel)) store<u32>(to, pixel);
      to += 4;
    } while ((list += 4) < end);
  }
}

/** With a 16-bit lane for each channel. */
export function twoTexels(a: usize, b: usize): v128 {
  return i16x8.extend_low_i8x16_u(v128.load32_lane(b, v128.load32_zero(a), 1));
}
