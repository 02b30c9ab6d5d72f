// Fetches texels from anywhere. Addresses are worked out four at a time in a pass of their own, which is
// quicker than taking them out of a vector's lanes.
import { ImageField } from '../abi';
import { dimBy, mix } from '../color';
import { heightOf, widthOf } from '../scene/textures';
import { greenAlphaOf, lowBytes, redBlueOf, shadeFour } from './shade';

/** Fills a run with the lit texels at a list of addresses. */
export function gatherRun(to: usize, bytes: usize, addresses: usize, light: u32, haze: u32): void {
  const end = to + bytes;
  if (ASC_FEATURE_SIMD) {
    const redBlue = redBlueOf(light);
    const greenAlpha = greenAlphaOf(light);
    const hazes = i32x4.splat(haze);
    const low = lowBytes();
    do {
      const left = v128.load32_lane(load<usize>(addresses, 4), v128.load32_zero(load<usize>(addresses)), 1);
      const right = v128.load32_lane(
        load<usize>(addresses, 12),
        v128.load32_zero(load<usize>(addresses, 8)),
        1,
      );
      v128.store(
        to,
        i32x4.add(shadeFour(v128.shuffle<i64>(left, right, 0, 2), redBlue, greenAlpha, low), hazes),
      );
      to += 16;
      addresses += 16;
    } while (to < end);
  } else {
    do {
      store<u32>(to, dimBy(load<u32>(load<usize>(addresses)), light) + haze);
      to += 4;
      addresses += 4;
    } while (to < end);
  }
}

/**
 * Lists the texels along a line through an image. Places in it are phases: fractions of 2³², so that whole copies
 * fall off the top. Four more addresses follow the list, since a run may start anywhere in it.
 */
export function listTexels(
  to: usize,
  bytes: usize,
  texels: usize,
  width: i32,
  height: i32,
  u: u32,
  du: u32,
  v: u32,
  dv: u32,
): void {
  const end = to + bytes;
  if (ASC_FEATURE_SIMD) {
    const lanes = i32x4(0, 1, 2, 3);
    let us = i32x4.add(i32x4.splat(u ^ 0x80000000), i32x4.mul(i32x4.splat(du), lanes));
    let vs = i32x4.add(i32x4.splat(v ^ 0x80000000), i32x4.mul(i32x4.splat(dv), lanes));
    const stepsU = i32x4.splat(du << 2);
    const stepsV = i32x4.splat(dv << 2);
    const widths = i32x4.splat(width << 16);
    const heights = i32x4.splat(height << 16);
    const middlesU = i32x4.splat(width << 15);
    const middlesV = i32x4.splat(height << 15);
    const stridesU = i32x4.splat(height << 18);
    const stridesV = i32x4.splat(4 << 16);
    const bases = i32x4.splat(<i32>texels);
    do {
      // A dot product with 0 in its low half multiplies just the signed high half of each lane.
      const x = i32x4.add(i32x4.dot_i16x8_s(us, widths), middlesU);
      const y = i32x4.add(i32x4.dot_i16x8_s(vs, heights), middlesV);
      v128.store(
        to,
        i32x4.add(i32x4.add(i32x4.dot_i16x8_s(x, stridesU), i32x4.dot_i16x8_s(y, stridesV)), bases),
      );
      us = i32x4.add(us, stepsU);
      vs = i32x4.add(vs, stepsV);
    } while ((to += 16) < end);
    v128.store(to, bases);
  } else {
    do {
      store<usize>(to, texelOf(texels, width, height, u, v));
      u += du;
      v += dv;
    } while ((to += 4) < end);
  }
}

export function texelOf(texels: usize, width: u32, height: u32, u: u32, v: u32): usize {
  return texels + (((((u >>> 16) * width) >>> 16) * height + (((v >>> 16) * height) >>> 16)) << 2);
}

/** Fills a run with unlit texels that blend into one another, along a line through an image. */
export function filterRun(to: usize, bytes: usize, image: usize, u: u32, du: u32, v: u32, dv: u32): void {
  for (const end = to + bytes; to < end; to += 4, u += du, v += dv)
    store<u32>(to, filteredTexel(image, u, v));
}

/** Blends the four texels round a place in an image. */
export function filteredTexel(image: usize, u: u32, v: u32): u32 {
  const width = widthOf(image);
  const height = heightOf(image);
  const x = (((u >>> 16) * width) >>> 8) - 128;
  const y = (((v >>> 16) * height) >>> 8) - 128;
  const left = image + ImageField.Texels + ((wrap((<i32>x) >> 8, width) * height) << 2);
  const right = image + ImageField.Texels + ((wrap(((<i32>x) >> 8) + 1, width) * height) << 2);
  const upper = wrap((<i32>y) >> 8, height) << 2;
  const lower = wrap(((<i32>y) >> 8) + 1, height) << 2;
  const above = mix(load<u32>(left + upper), load<u32>(right + upper), x & 255);
  return mix(above, mix(load<u32>(left + lower), load<u32>(right + lower), x & 255), y & 255);
}

function wrap(index: i32, size: i32): i32 {
  return index < 0 ? size - 1 : index < size ? index : 0;
}
