// What an upright's columns have in common, worked out once rather than for each.
import { ImageField, Opacity, TextureFlag } from '../abi';
import { take } from '../arena';
import { Polygon, Varies } from '../cast/polygon';
import { dim, FULL_ALPHA } from '../color';
import { clamp, roundToInt } from '../numbers';
import { heightOf, textureIs, widthOf } from '../scene/textures';
import { View } from '../view';
import { hazeOf } from './shade';
import { ONE_ROW } from './stretch';

/** With more texels than this to a pixel, the next mipmap is used. */
const MOST_TEXELS: f64 = 1.5;

/** With more texels than this to a row, fetching them for each pixel is quicker than stretching each. */
const DENSE: f64 = 0.6;

/** A wall at a slant averages up to this many columns of texels, rather than blur its rows with a smaller mipmap. */
const MOST_TAPS: f64 = 4;

/** With this many texels in a unit, smooth light may be worked out for each texel instead of each pixel. */
const FINE: f64 = 30;

/** Added to `v`, it gives a row on the edge between two texels to the lower, in spite of rounding. */
export const ON_EDGE: f64 = 1e-10;

/** `u` counts these parts of a copy of the texture. */
export const U_BITS = 20;

@unmanaged
export class Sampler {
  /** Across the texture, a column is at `(across + x * acrossX) * depth + uStart`, kept between the two ends. */
  across: f64;
  acrossX: f64;
  uStart: f64;
  leastU: f64;
  mostU: f64;
  /** The depths at which the rest holds. */
  nearest: f64;
  farthest: f64;
  /** The mipmap, and how many of its columns are averaged. */
  image: usize;
  width: i32;
  height: i32;
  taps: i32;
  /** Texels down at eye level, and in each row at depth 1. */
  v: f64;
  step: f64;
  /** A texel's height at depth 1, in the units of `stretchRun`. */
  tall: f64;
  /** Beyond this depth, texels are fetched for each pixel. */
  denseDepth: f64;
  opacity: Opacity;
  /** Whether smooth light must be worked out for each pixel, since the texels are too coarse. */
  isLitByPixel: bool;

  /** The column that is being drawn: its place in the image, in texels with `U_BITS` of fraction, its light and its fog. */
  x: i32;
  u: u32;
  light: u32;
  fog: u32;

  /** Neighbouring columns mostly show the same texels, so the last lit ones are kept here. */
  lit: usize;
  capacity: i32;
  /** Their column, or -1, their light and fog, and their place in the repeating column. */
  litColumn: i32;
  litLight: u32;
  litFog: u32;
  litFirst: i32;
  litEnd: i32;
  /** Where the solid ones are listed, or 0 when there are too many for that to pay. */
  solids: usize;
  solidsEnd: usize;

  static of(upright: Polygon): Sampler {
    const sampler = changetype<Sampler>(take(offsetof<Sampler>()));
    const scale = <f64>(1 << U_BITS);
    const start = (upright.u - floor(upright.u)) * scale;
    const width = upright.du * scale;
    sampler.across = upright.along * width;
    sampler.acrossX = upright.alongX * width;
    sampler.uStart = start - 0.5;
    sampler.leastU = start + min(width, 0);
    sampler.mostU = start + max(width, 0) - 1;
    sampler.farthest = -1;
    sampler.capacity = 0;
    sampler.light = upright.light;
    upright.sampler = changetype<usize>(sampler);
    return sampler;
  }

  /** The place across one copy of the texture, in `U_BITS` bits. */
  uAt(x: i32, depth: f64): u32 {
    const u = (this.across + this.acrossX * x) * depth + this.uStart;
    return roundToInt(clamp(u, this.leastU, this.mostU)) & ((1 << U_BITS) - 1);
  }

  /** An opaque wall takes its alpha from the haze, and none from its texels. */
  foggedLight(upright: Polygon): u32 {
    return dim(this.light, 256 - this.fog) | (upright.isLayer ? this.light & FULL_ALPHA : 0);
  }

  haze(view: View, upright: Polygon): u32 {
    return upright.adds ? 0 : hazeOf(view, this.fog) | (upright.isLayer ? 0 : FULL_ALPHA);
  }

  /** Takes the mipmap and the taps for a depth. */
  choose(view: View, upright: Polygon, depth: f64): void {
    let image = upright.image;
    const perRow = upright.repeats * view.perFocal;
    const mostTaps = upright.isLayer ? 1 : MOST_TAPS;
    // Texels get denser down a column in step with depth, and across the columns with its square.
    let tallDepth = MOST_TEXELS / (perRow * heightOf(image));
    let wideDepth = sqrt(MOST_TEXELS / (upright.squeeze * widthOf(image)));
    let nearest: f64 = 0;
    let farthest: f64 = Infinity;
    while (load<usize>(image, ImageField.Smaller)) {
      farthest = min(tallDepth, wideDepth * sqrt(mostTaps));
      if (depth <= farthest) break;
      nearest = farthest;
      farthest = Infinity;
      tallDepth *= 2;
      wideDepth *= Math.SQRT2;
      image = load<usize>(image, ImageField.Smaller);
    }
    let taps = 1;
    for (; taps < mostTaps && depth > wideDepth; taps <<= 1, wideDepth *= Math.SQRT2) {
      nearest = max(nearest, wideDepth);
    }
    this.nearest = nearest;
    this.farthest = taps < mostTaps ? min(farthest, wideDepth) : farthest;
    this.taps = taps;
    this.image = image;
    this.litColumn = -1;

    const width = (this.width = widthOf(image));
    const height = (this.height = heightOf(image));
    this.v = height > 1 ? (upright.v - floor(upright.v) + ON_EDGE) * height : 0.5;
    this.step = height > 1 ? perRow * height : 1e-30;
    this.tall = ONE_ROW / this.step;
    let opacity = upright.isLayer ? load<i32>(image, ImageField.Opacity) | Opacity.Holes : Opacity.Opaque;
    const isFiltered = textureIs(upright.texture, TextureFlag.Smooth);
    if (opacity && (upright.light < FULL_ALPHA || upright.adds || isFiltered)) opacity |= Opacity.Translucent;
    this.opacity = opacity;
    this.denseDepth = isFiltered ? 0 : (opacity === Opacity.Holes ? MOST_TEXELS : DENSE) / this.step;
    const isFine = height > 1 && upright.repeats * height >= FINE && abs(upright.du) * width >= FINE;
    this.isLitByPixel = upright.varies === Varies.Smoothly && !isFine;
  }
}
