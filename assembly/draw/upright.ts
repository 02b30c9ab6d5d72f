// Walls, sprites and the sky: a column of the screen shows one column of texels, at one depth.
import { ImageField, Opacity, SceneField, TextureField } from '../abi';
import { dim, Span, SpanKind } from '../cast/span';
import { ceilToInt, clamp, floorToInt, fraction, least, TINY } from '../numbers';
import { heightOf, texelColumn } from '../scene/textures';
import { View } from '../view';
import { layOver } from './blend';
import { gatherRun } from './gather';
import { fogAt, shadeRun } from './shade';
import { ONE_ROW, stretchRun, stretchSolidRun, TALLEST } from './stretch';

/** With more texels than this to a row, fetching them for each pixel is quicker than stretching each. */
const DENSE: f64 = 0.6;

/** Draws rows `top` to `bottom` of an upright span into a column, heeding the kinds of alpha in `opacity`. */
export function drawUpright(
  view: View,
  pixels: usize,
  span: Span,
  image: usize,
  top: i32,
  bottom: i32,
  opacity: Opacity,
): void {
  const perRow = span.repeats * span.depth * view.perFocal;
  while (load<usize>(image, ImageField.Smaller) && perRow * heightOf(image) > 1.5) {
    image = load<usize>(image, ImageField.Smaller);
  }
  const height = heightOf(image);
  const texels = texelColumn(image, span.u);
  const v = fraction(span.v + (top - view.horizonRow) * perRow);
  const step = height > 1 ? perRow * height : 0;
  const fog = view.hasFog && span.kind !== SpanKind.Sky ? fogAt(view, span.depth) : 0;
  const light = dim(span.light | load<u32>(span.texture, TextureField.Glow), 256 - fog);
  const haze = dim(load<u32>(view.scene, SceneField.FogColor), fog);
  const to = pixels + (top << 2);
  const bytes = <usize>((bottom - top) << 2);
  const run = opacity ? view.layerPixels : to;

  if (step > DENSE) {
    listTexels(view.addresses, bytes, texels, height, toFixed(v), toFixed(fraction(perRow)));
    gatherRun(run, bytes, view.addresses, light, haze);
  } else {
    // Light each texel once, and then stretch it.
    const lit = view.litTexels;
    const start = v * height;
    const passed = start - floor(start);
    const count = floorToInt(passed + step * (bottom - top - 1) + 1e-6) + 1;
    lightTexels(lit, count, texels, height, floorToInt(start), light, haze);
    // Rounding down gives a row on a texel's top edge to that texel. It may reach one texel too far.
    store<u32>(lit + (count << 2), load<u32>(lit + (count << 2) - 4));
    const exactlyTall = ONE_ROW / (step + TINY);
    const tall = floorToInt(least(exactlyTall, TALLEST));
    const edge = floorToInt(clamp((1 - passed) * exactlyTall, 1, TALLEST)) + 0xffff;
    if (opacity === Opacity.Holes) return stretchSolidRun(to, bytes, lit, edge, tall);
    stretchRun(run, bytes, lit, edge, tall);
  }
  if (opacity) layOver(to, run, bytes, opacity);
}

/** Lights `count` texels of a column that repeats, from its `first` on. */
function lightTexels(
  to: usize,
  count: i32,
  texels: usize,
  height: i32,
  first: i32,
  light: u32,
  haze: u32,
): void {
  do {
    const untilRepeat = min(count, height - first);
    shadeRun(to, texels + (first << 2), untilRepeat << 2, light, haze);
    to += untilRepeat << 2;
    count -= untilRepeat;
    first = 0;
  } while (count);
}

/** A fraction in 32 bits, so that whole copies of a texture fall off the top. */
function toFixed(value: f64): u32 {
  return ceilToInt(value * 2147483648.0) << 1;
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
