// Fetches texels from anywhere. Addresses are worked out four at a time in a pass of their own, which is
// quicker than taking them out of a vector's lanes.
import { greenAlphaOf, litTexel, lowBytes, redBlueOf, shadeFour } from './shade';

/** Fills a run with the lit texels at a list of addresses. */
export function gatherRun(to: usize, bytes: usize, addresses: usize, light: u32, haze: u32): void {
  const end = to + bytes;
  if (ASC_FEATURE_SIMD) {
    const redBlue = i32x4.splat(redBlueOf(light));
    const greenAlpha = i32x4.splat(greenAlphaOf(light));
    const hazes = i32x4.splat(haze);
    const low = lowBytes();
    do {
      const four = fourTexels(
        load<usize>(addresses),
        load<usize>(addresses, 4),
        load<usize>(addresses, 8),
        load<usize>(addresses, 12),
      );
      v128.store(to, i32x4.add(shadeFour(four, redBlue, greenAlpha, low), hazes));
      to += 16;
      addresses += 16;
    } while (to < end);
  } else {
    do {
      store<u32>(to, litTexel(load<usize>(addresses), light) + haze);
      to += 4;
      addresses += 4;
    } while (to < end);
  }
}

/** Also fills the run that ends at `mirror`, upwards, from the texels that lie `apart` from those. */
export function gatherMirrored(
  to: usize,
  mirror: usize,
  bytes: usize,
  addresses: usize,
  apart: usize,
  light: u32,
): void {
  const end = to + bytes;
  if (ASC_FEATURE_SIMD) {
    const redBlue = i32x4.splat(redBlueOf(light));
    const greenAlpha = i32x4.splat(greenAlphaOf(light));
    const low = lowBytes();
    do {
      const a = load<usize>(addresses);
      const b = load<usize>(addresses, 4);
      const c = load<usize>(addresses, 8);
      const d = load<usize>(addresses, 12);
      const backwards = fourTexels(d + apart, c + apart, b + apart, a + apart);
      v128.store(to, shadeFour(fourTexels(a, b, c, d), redBlue, greenAlpha, low));
      v128.store((mirror -= 16), shadeFour(backwards, redBlue, greenAlpha, low));
      to += 16;
      addresses += 16;
    } while (to < end);
  } else {
    do {
      const address = load<usize>(addresses);
      store<u32>(to, litTexel(address, light));
      store<u32>((mirror -= 4), litTexel(address + apart, light));
      to += 4;
      addresses += 4;
    } while (to < end);
  }
}

function fourTexels(a: usize, b: usize, c: usize, d: usize): v128 {
  const first = v128.load32_lane(b, v128.load32_zero(a), 1);
  return v128.shuffle<i64>(first, v128.load32_lane(d, v128.load32_zero(c), 1), 0, 2);
}
