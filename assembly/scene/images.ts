// What is worked out once from an image's texels: its kinds of alpha, the colours of its edges, and its mipmaps.
import { ImageField, Opacity } from '../abi';
import { FULL_ALPHA } from '../color';
import { forgetPairs } from './pairs';
import { heightOf, widthOf } from './textures';

/** Follows the host's writing of the texels. */
export function surveyImage(image: usize): void {
  if (ASC_FEATURE_SIMD) forgetPairs();
  const texels = image + ImageField.Texels;
  const end = texels + ((widthOf(image) * heightOf(image)) << 2);
  let opacity: i32 = Opacity.Opaque;
  for (let at = skipOpaque(texels, end); at < end; at += 4) {
    const alpha = load<u8>(at, 3);
    if (alpha < 255) opacity |= alpha ? Opacity.Translucent : Opacity.Holes;
  }
  store<i32>(image, opacity, ImageField.Opacity);

  const stride = heightOf(image) << 2;
  for (let channel: usize = 0; channel < 3; channel++) {
    let above = widthOf(image) >> 1;
    let below = above;
    for (let at = texels + channel; at < end; at += stride) {
      above += load<u8>(at);
      below += load<u8>(at + stride - 4);
    }
    store<u8>(image + channel, above / widthOf(image), ImageField.Above);
    store<u8>(image + channel, below / widthOf(image), ImageField.Below);
  }
}

/** Passes over whole vectors of opaque texels. */
function skipOpaque(at: usize, end: usize): usize {
  if (ASC_FEATURE_SIMD) {
    while (at < end && i32x4.all_true(i32x4.ge_u(v128.load(at), i32x4.splat(FULL_ALPHA)))) at += 16;
  }
  return at;
}

/** Makes `half` the next mipmap of `image`. Each of its texels is the average of four. */
export function shrinkImage(image: usize, half: usize): void {
  const stride = heightOf(image) << 2;
  const right = widthOf(image) > 1 ? stride : 0;
  const below = stride > 4 ? 4 : 0;
  const isOpaque = load<i32>(image, ImageField.Opacity) === Opacity.Opaque;
  let to = half + ImageField.Texels;
  for (let x = 0; x < widthOf(half); x++) {
    let from = image + ImageField.Texels + 2 * x * stride;
    const end = to + (heightOf(half) << 2);
    if (ASC_FEATURE_SIMD && isOpaque)
      for (; to + 4 < end; to += 8, from += 16) v128.store64_lane(to, averageTwo(from, from + right), 0);
    for (; to < end; to += 4, from += 8) {
      const beside = from + right;
      store<u32>(
        to,
        average(load<u32>(from), load<u32>(from + below), load<u32>(beside), load<u32>(beside + below)),
      );
    }
  }
  store<usize>(image, half, ImageField.Smaller);
  if (!isOpaque) surveyImage(half);
}

/** What `average` gives for two squares of opaque texels, one above the other. */
function averageTwo(left: usize, right: usize): v128 {
  const upper = i16x8.add(v128.load8x8_u(left), v128.load8x8_u(right));
  const lower = i16x8.add(v128.load8x8_u(left, 8), v128.load8x8_u(right, 8));
  const sums = i16x8.add(v128.shuffle<i64>(upper, lower, 0, 2), v128.shuffle<i64>(upper, lower, 1, 3));
  const means = i16x8.avgr_u(i16x8.shr_u(sums, 1), i16x8.splat(0));
  return i8x16.narrow_i16x8_u(means, means);
}

/** Weighted by alpha, so that holes lend no colour. */
function average(a: u32, b: u32, c: u32, d: u32): u32 {
  const alphas = (a >>> 24) + (b >>> 24) + (c >>> 24) + (d >>> 24);
  let texel = ((alphas + 2) >>> 2) << 24;
  if (alphas === 4 * 255 || alphas === 0) {
    // With equal weights, red and blue can be summed in one word.
    const redBlue = (a & 0xff00ff) + (b & 0xff00ff) + (c & 0xff00ff) + (d & 0xff00ff) + 0x20002;
    const green = (a & 0xff00) + (b & 0xff00) + (c & 0xff00) + (d & 0xff00) + 0x200;
    return texel | ((redBlue >>> 2) & 0xff00ff) | ((green >>> 2) & 0xff00);
  }
  const weights = alphas + 4;
  for (let shift: u32 = 0; shift < 24; shift += 8) {
    const sum = weighted(a, shift) + weighted(b, shift) + weighted(c, shift) + weighted(d, shift);
    texel |= ((sum + (weights >>> 1)) / weights) << shift;
  }
  return texel;
}

function weighted(texel: u32, shift: u32): u32 {
  return ((texel >>> shift) & 255) * ((texel >>> 24) + 1);
}
