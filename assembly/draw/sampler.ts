// Finds the texels and the light for the slices of an upright. Doing this for many slices before any is drawn lets
// the processor overlap their divisions.
import { ImageField, Opacity, TextureFlag } from '../abi';
import { Polygon, Varies } from '../cast/polygon';
import { dim, dimBy, FULL_ALPHA } from '../color';
import { tileLightAt } from '../light/tiles';
import { clamp, floorToInt, least, roundToInt, TINY, toPhase } from '../numbers';
import { heightOf, textureIs, widthOf } from '../scene/textures';
import { View } from '../view';
import { fogAt, hazeOf } from './shade';
import { Slice, U_BITS } from './slice';
import { ONE_ROW, TALLEST } from './stretch';

/** With more texels than this to a pixel, the next mipmap is used. */
const MOST_TEXELS: f64 = 1.5;

/** With more texels than this to a row, fetching them for each pixel is quicker than stretching each. */
const DENSE: f64 = 1;

/** A wall at a slant averages up to this many columns of texels, rather than blur its rows with a smaller mipmap. */
const MOST_TAPS: f64 = 4;

/** With this many texels in a unit, smooth light may be worked out for each texel instead of each pixel. */
const FINE: f64 = 30;

/** Added to `v`, it gives a row on the edge between two texels to the lower, in spite of rounding. */
const ON_EDGE: f64 = 1e-10;

/** What neighbouring slices have in common. */
@unmanaged
export class Sampler {
  /** The depths at which the rest holds. */
  nearest: f64;
  farthest: f64;
  /** The mipmap, and how many of its columns are averaged. */
  image: usize;
  taps: i32;
  opacity: Opacity;
  /** Whether texels are fetched for each pixel, rather than stretched. */
  isDense: bool;
  /** Smooth light is worked out for each texel or, where they are too coarse, for each pixel. */
  isLitAtCentres: bool;
  isLitByPixel: bool;

  /** The loops over the slices read the rest from memory, or V8 would work them out again in each turn. */
  w: f64;
  wx: f64;
  /** `u` is `(uw + x * uwx) * depth + startU`, kept from `leastU` to `mostU`. */
  uw: f64;
  uwx: f64;
  startU: f64;
  leastU: f64;
  mostU: f64;
  eyeV: f64;
  perRowAtOne: f64;
  height: f64;
  width: i32;

  /** Fills in the slices from the first on, for as long as they are sampled alike. Returns the one after them. */
  project(view: View, upright: Polygon, slice: Slice, end: Slice): Slice {
    this.w = upright.w;
    this.wx = upright.wx;
    let x = <f64>slice.x;
    let depth = 1 / this.wAt(x);
    this.choose(view, upright, depth);
    const startU = (upright.u - floor(upright.u)) * <f64>(1 << U_BITS);
    const lengthU = upright.du * <f64>(1 << U_BITS);
    this.uw = upright.along * lengthU;
    this.uwx = upright.alongX * lengthU;
    this.startU = startU - 0.5;
    this.leastU = startU + min(lengthU, 0);
    this.mostU = startU + max(lengthU, 0) - 1;
    this.eyeV = upright.v - floor(upright.v) + ON_EDGE;
    this.perRowAtOne = upright.repeats * view.perFocal;
    this.width = widthOf(this.image);
    this.height = <f64>heightToStretch(this.image);
    // Two short loops overlap more of their turns than one long one would.
    const first = slice;
    while (true) {
      const exactU = (this.uw + this.uwx * x) * depth + this.startU;
      const u = roundToInt(clamp(exactU, this.leastU, this.mostU)) & ((1 << U_BITS) - 1);
      slice.u = u;
      slice.column = (u * this.width) >>> U_BITS;
      slice.depth = depth;
      slice.perRow = this.perRowAtOne * depth;
      if ((slice = slice.after) === end) break;
      if (slice.upright !== upright) break;
      depth = 1 / this.wAt((x = slice.x));
      if (depth <= this.nearest) break;
      if (depth > this.farthest) break;
    }
    this.findRows(view, first, slice);
    shade(view, upright, first, slice);
    return slice;
  }

  private findRows(view: View, slice: Slice, end: Slice): void {
    const height = this.height;
    do {
      const perRow = slice.perRow;
      const v = (slice.v = this.eyeV + (slice.top - view.horizonRow) * perRow);
      if (this.isDense) {
        slice.edge = toPhase(v);
        slice.tall = toPhase(perRow);
      } else {
        const start = floor(v * height);
        const hidden = v * height - start;
        const tall = ONE_ROW / (perRow * height + TINY);
        slice.first = roundToInt(start);
        slice.count = floorToInt(hidden + perRow * height * (slice.rows - 1)) + 1;
        slice.tall = floorToInt(least(tall, TALLEST));
        slice.edge = max(floorToInt(least(tall - hidden * tall, TALLEST)), 1) + 0xffff;
      }
    } while ((slice = slice.after) !== end);
  }

  private wAt(x: f64): f64 {
    return abs(this.w + this.wx * x) + 1e-12;
  }

  /** Takes the mipmap and the taps for a depth. */
  private choose(view: View, upright: Polygon, depth: f64): void {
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
    if (taps < mostTaps) farthest = min(farthest, wideDepth);
    this.taps = taps;
    this.image = image;

    let opacity = upright.isLayer ? load<i32>(image, ImageField.Opacity) | Opacity.Holes : Opacity.Opaque;
    const isFiltered = textureIs(upright.texture, TextureFlag.Smooth);
    if (opacity && (upright.light < FULL_ALPHA || upright.adds || isFiltered)) opacity |= Opacity.Translucent;
    this.opacity = opacity;
    const height = heightToStretch(image);
    const denseDepth = isFiltered ? 0 : DENSE / (perRow * height);
    this.isDense = depth > denseDepth;
    this.nearest = this.isDense ? max(nearest, denseDepth) : nearest;
    this.farthest = this.isDense ? farthest : min(farthest, denseDepth);
    const isFine = min(upright.repeats * height, abs(upright.du) * widthOf(image)) >= FINE;
    this.isLitAtCentres = upright.varies === Varies.Smoothly && isFine;
    this.isLitByPixel = upright.varies === Varies.Smoothly && !isFine;
  }
}

/** An image that is one texel tall is drawn as one endless texel, and not as many copies. */
function heightToStretch(image: usize): i32 {
  return heightOf(image) > 1 ? heightOf(image) : 0;
}

/** An opaque wall takes its alpha from the haze, and none from its texels. */
function shade(view: View, upright: Polygon, slice: Slice, end: Slice): void {
  const texture = upright.texture;
  const isByColumn = upright.varies === Varies.ByColumn;
  let light: u32 = 0;
  let haze: u32 = 0;
  let lastFog: u32 = -1;
  do {
    const depth = slice.depth;
    const fog = inline.always(fogAt(view, texture, depth));
    if (i32(fog !== lastFog) | i32(isByColumn)) {
      light = upright.light;
      if (isByColumn) {
        const before = depth - 1e-6;
        const x = view.x + before * (view.rayX + view.rayStepX * slice.x);
        const y = view.y + before * (view.rayY + view.rayStepY * slice.x);
        light = dimBy(tileLightAt(view.scene, upright.cell, upright.space, x, y) | FULL_ALPHA, light);
      }
      light = dim(light, 256 - fog) | (upright.isLayer ? light & FULL_ALPHA : 0);
      haze = upright.adds ? 0 : hazeOf(view, fog) | (upright.isLayer ? 0 : FULL_ALPHA);
      lastFog = fog;
    }
    slice.light = light;
    slice.haze = haze;
  } while ((slice = slice.after) !== end);
}
