// Walls, sprites and the sky: a column of the screen shows one column of texels, at one depth.
import { ImageField, TextureField } from '../abi';
import { dim, Span } from '../cast/span';
import { floorToInt, fraction } from '../numbers';
import { heightOf, texelColumn } from '../scene/textures';
import { View } from '../view';
import { gatherRun } from './gather';
import { fillRun, fogAt, greenAlphaOf, hazeRun, redBlueOf, shadeOne, shadeRun } from './shade';

/** Draws rows `top` to `bottom` of an upright span, showing `image`, into a column of pixels. */
export function drawUpright(
  view: View,
  pixels: usize,
  span: Span,
  image: usize,
  top: i32,
  bottom: i32,
): void {
  const perRow = span.repeats * span.depth * view.perFocal;
  while (perRow * heightOf(image) > 1.5 && load<usize>(image, ImageField.Smaller)) {
    image = load<usize>(image, ImageField.Smaller);
  }
  const fog = fogAt(view, span.depth);
  const light = dim(span.light | load<u32>(span.texture, TextureField.Glow), 256 - fog);
  const v = span.v + (top - view.horizonRow) * perRow;
  drawTexels(
    view,
    pixels + (top << 2),
    bottom - top,
    texelColumn(image, span.u),
    heightOf(image),
    v,
    perRow,
    light,
    fog,
  );
}

/** Fills `rows` pixels from a repeating column of `height` texels. `v` and `perRow` count copies of it. */
export function drawTexels(
  view: View,
  to: usize,
  rows: i32,
  texels: usize,
  height: i32,
  v: f64,
  perRow: f64,
  light: u32,
  fog: u32,
): void {
  const bytes = <usize>(rows << 2);
  const step = perRow * height;
  if (step > 1 && height > 1) {
    listTexels(view.addresses, bytes, texels, height, toFixed(v), toFixed(perRow));
    gatherRun(to, bytes, view.addresses, light);
    if (fog) hazeRun(view, to, bytes, fog);
    return;
  }

  // Texels are at least a pixel tall, so light each one once and then stretch them.
  const start = fraction(v) * height;
  let first = floorToInt(start);
  const count = height > 1 ? floorToInt(start - first + step * (rows - 1)) + 1 : 1;
  const bits = clz(count) - 1;
  const one = <f64>(1 << bits);
  const position = floorToInt((start - first) * one);
  if (count === 1) {
    fillRun(to, bytes, shadeOne(load<u32>(texels + (first << 2)), redBlueOf(light), greenAlphaOf(light)));
    if (fog) hazeRun(view, to, bytes, fog);
    return;
  }
  for (let done = 0; done < count; first = 0) {
    const untilRepeat = min(count - done, height - first);
    shadeRun(view.litTexels + (done << 2), texels + (first << 2), untilRepeat << 2, light);
    done += untilRepeat;
  }
  if (fog) hazeRun(view, view.litTexels, count << 2, fog);
  stretchRun(to, bytes, view.litTexels, position, floorToInt(step * one), bits);
}

/** The fraction of a number in 32 bits, so that whole copies of a texture fall off the top. */
function toFixed(value: f64): u32 {
  return floorToInt(fraction(value) * 2147483648.0) << 1;
}

function listTexels(to: usize, bytes: usize, texels: usize, height: i32, v: u32, step: u32): void {
  if (ASC_FEATURE_SIMD) {
    const bases = i32x4.splat(<i32>texels);
    const heights = i32x4.splat(height);
    const steps = i32x4.splat(step << 2);
    let vs = i32x4(v, v + step, v + 2 * step, v + 3 * step);
    const end = to + bytes;
    do {
      const indices = i32x4.shr_u(i32x4.mul(i32x4.shr_u(vs, 12), heights), 20);
      v128.store(to, i32x4.add(bases, i32x4.shl(indices, 2)));
      to += 16;
      vs = i32x4.add(vs, steps);
    } while (to < end);
  } else {
    const end = to + bytes;
    do {
      store<usize>(to, texels + ((((v >>> 12) * <u32>height) >>> 20) << 2));
      to += 4;
      v += step;
    } while (to < end);
  }
}

const LANE_NUMBERS = memory.data<i32>([0, 1, 2, 3], 16);

/**
 * Pixel `n` becomes texel `(position + n * step) >> bits`, where `step` is a texel at most.
 *
 * Four pixels then show no more than the four texels from the first one's on, so one load and one swizzle
 * serve them. Each lane is a fixed number of whole texels ahead of the first, plus one when the first
 * lane's fraction is large enough to carry.
 */
function stretchRun(to: usize, bytes: usize, texels: usize, position: u32, step: u32, bits: u32): void {
  if (ASC_FEATURE_SIMD) {
    const ahead = i32x4.mul(v128.load(LANE_NUMBERS), i32x4.splat(step));
    const oneTexel = i32x4.splat(0x04040404);
    const wholeTexels = i32x4.add(i32x4.mul(i32x4.shr_u(ahead, bits), oneTexel), i32x4.splat(0x03020100));
    // Fractions fill their lanes, with the top bit flipped so that a signed comparison orders them.
    const carriesAbove = v128.xor(i32x4.shl(ahead, 32 - bits), i32x4.splat(i32.MAX_VALUE));
    const fractionStep = i32x4.splat((step << 2) << (32 - bits));
    let fractions = i32x4.splat((position << (32 - bits)) ^ i32.MIN_VALUE);
    const end = to + bytes;
    do {
      const picks = i32x4.add(wholeTexels, v128.and(i32x4.gt_s(fractions, carriesAbove), oneTexel));
      v128.store(to, i8x16.swizzle(v128.load(texels + ((position >>> bits) << 2)), picks));
      fractions = i32x4.add(fractions, fractionStep);
      to += 16;
      position += step << 2;
    } while (to < end);
  } else {
    const end = to + bytes;
    do {
      store<u32>(to, load<u32>(texels + ((position >>> bits) << 2)));
      to += 4;
      position += step;
    } while (to < end);
  }
}
