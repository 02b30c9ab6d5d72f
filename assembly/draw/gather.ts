// Fetches texels from anywhere. Addresses are worked out four at a time in a pass of their own, which is
// quicker than taking them out of a vector's lanes.
import { greenAlphaOf, lowBytes, redBlueOf, shadeFour, shadeOne } from './shade';

/** Fills a run with the lit texels at a list of addresses. */
export function gatherRun(to: usize, bytes: usize, addresses: usize, light: u32): void {
  if (ASC_FEATURE_SIMD) {
    const redBlue = i32x4.splat(redBlueOf(light));
    const greenAlpha = i32x4.splat(greenAlphaOf(light));
    const low = lowBytes();
    const end = to + bytes;
    do {
      let texels = v128.load32_zero(load<usize>(addresses));
      texels = v128.load32_lane(load<usize>(addresses, 4), texels, 1);
      texels = v128.load32_lane(load<usize>(addresses, 8), texels, 2);
      texels = v128.load32_lane(load<usize>(addresses, 12), texels, 3);
      v128.store(to, shadeFour(texels, redBlue, greenAlpha, low));
      to += 16;
      addresses += 16;
    } while (to < end);
  } else {
    const redBlue = redBlueOf(light);
    const greenAlpha = greenAlphaOf(light);
    const end = to + bytes;
    do {
      store<u32>(to, shadeOne(load<u32>(load<usize>(addresses)), redBlue, greenAlpha));
      to += 4;
      addresses += 4;
    } while (to < end);
  }
}
