// Fetches texels from anywhere. Their offsets are worked out four at a time in a pass of their own, which is
// quicker than taking them out of a vector's lanes.
import { dimBy } from '../color';
import { factorsOf, shadeFour, shadeRun } from './shade';

/** Lights a run evenly. `from` holds its pixels or, unless `middle` is 0, their offsets from that. */
export function lightRun(to: usize, from: usize, middle: usize, bytes: usize, light: u32, haze: u32): void {
  if (middle) gatherRun(to, bytes, from, middle, light, haze);
  else shadeRun(to, from, bytes, light, haze);
}

function gatherRun(to: usize, bytes: usize, list: usize, middle: usize, light: u32, haze: u32): void {
  const end = list + bytes;
  if (ASC_FEATURE_SIMD) {
    const factors = factorsOf(light);
    const hazes = i32x4.splat(haze);
    do {
      const left = twoTexels(middle + load<usize>(list), middle + load<usize>(list, 4));
      const right = twoTexels(middle + load<usize>(list, 8), middle + load<usize>(list, 12));
      v128.store(to, shadeFour(left, right, factors, hazes));
      to += 16;
    } while ((list += 16) < end);
  } else {
    do {
      store<u32>(to, dimBy(load<u32>(middle + load<usize>(list)), light) + haze);
      to += 4;
    } while ((list += 4) < end);
  }
}

/** With a 16-bit lane for each channel. */
export function twoTexels(a: usize, b: usize): v128 {
  return i16x8.extend_low_i8x16_u(v128.load32_lane(b, v128.load32_zero(a), 1));
}
