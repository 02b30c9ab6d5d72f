// Walls and sprites: a column of the screen shows one column of texels, at one depth.
import { ImageField, Opacity, TextureFlag } from '../abi';
import { Polygon, Varies } from '../cast/polygon';
import { dim, dimBy, FULL_ALPHA } from '../color';
import { tileLightAt } from '../light/tiles';
import { clamp, floorToInt, fraction, greatest, least, TINY, toPhase } from '../numbers';
import { SAME } from '../scene/panels';
import { heightOf, mipmapOf, textureIs, widthOf } from '../scene/textures';
import { Scratch } from '../scratch';
import { View } from '../view';
import { layOver } from './blend';
import { lightColumn } from './column-light';
import { averagedColumn, filterColumn } from './column-texels';
import { gatherRun, listTexels } from './gather';
import { fogAt, hazeOf, shadeRun } from './shade';
import { ONE_ROW, solidBits, stretchRun, stretchSolidRun, TALLEST } from './stretch';

/** With more texels than this to a row, fetching them for each pixel is quicker than stretching each. */
const DENSE: f64 = 0.6;

/** With more texels than this to a pixel, the next mipmap is used. */
const MOST_TEXELS: f64 = 1.5;

/** A wall at a slant averages up to this many columns of texels, rather than blur its rows with a smaller mipmap. */
const MOST_TAPS: f64 = 4;

/** With this many texels in a unit, smooth light may be worked out for each texel instead of each pixel. */
const FINE: f64 = 30;

/** Draws rows `top` to `bottom` of an upright into the strip's column for column `x` of the view. */
export function drawUpright(
  view: View,
  scratch: Scratch,
  pixels: usize,
  upright: Polygon,
  x: i32,
  top: i32,
  bottom: i32,
): void {
  const depth = depthOf(upright, x);
  const along = alongOf(upright, x, depth);
  const perRow = upright.repeats * depth * view.perFocal;
  const perColumn = upright.squeeze * depth * depth;
  let image = upright.image;
  const across = perColumn * widthOf(image) * (upright.isLayer ? 1 : 1 / MOST_TAPS);
  image = mipmapOf(image, greatest(perRow * heightOf(image), across), MOST_TEXELS);
  const width = widthOf(image);
  const height = heightOf(image);
  const u = fraction(upright.u + along * upright.du) * width;
  const v = vOf(view, upright, top, perRow);
  const step = height > 1 ? perRow * height : 0;

  let light = upright.light;
  if (upright.varies === Varies.ByColumn)
    light = dimBy(lightBefore(view, upright, x, depth) | FULL_ALPHA, light);
  let haze: u32 = 0;
  if (view.hasFog) {
    const fog = fogAt(view, upright.texture, depth);
    light = dim(light, 256 - fog) | (light & FULL_ALPHA);
    if (!upright.adds) haze = hazeOf(view, fog);
  }
  let opacity = Opacity.Opaque;
  if (upright.isLayer) {
    opacity = load<i32>(image, ImageField.Opacity) | Opacity.Holes;
    if (light < FULL_ALPHA || upright.adds) opacity |= Opacity.Translucent;
  } else {
    light &= ~FULL_ALPHA;
    haze |= FULL_ALPHA;
  }

  const rows = bottom - top;
  const bytes = <usize>(rows << 2);
  const to = pixels + (top << 2);
  const run = opacity ? scratch.layerPixels : to;
  const isSmooth = upright.varies === Varies.Smoothly;
  const isFiltered = textureIs(upright.texture, TextureFlag.Smooth);
  const isDense = step > (opacity === Opacity.Holes ? MOST_TEXELS : DENSE);
  const isFine = upright.repeats * height >= FINE && abs(upright.du) * width >= FINE;
  const isLitByPixel = isSmooth && (isFiltered || isDense || !isFine);
  const unlit = isLitByPixel ? scratch.unlit : run;
  const ownHaze = isSmooth ? 0 : haze;
  const source = image + ImageField.Texels + ((floorToInt(u) * height) << 2);
  const taps =
    upright.isLayer || perColumn * width <= MOST_TEXELS ? 1 : perColumn * width <= 2 * MOST_TEXELS ? 2 : 4;

  if (isFiltered) {
    filterColumn(scratch, unlit, rows, upright, image, u, v, perRow);
    shadeRun(unlit, unlit, bytes, light, ownHaze);
    if (opacity) opacity |= Opacity.Translucent;
  } else if (isDense) {
    const texels = taps > 1 ? averagedColumn(scratch, image, floorToInt(u), taps) : source;
    listTexels(scratch.addresses, bytes, texels, 1, height, 0, 0, toPhase(v), toPhase(perRow));
    gatherRun(unlit, bytes, scratch.addresses, light, ownHaze);
  } else {
    // Light each texel once, and then stretch it. Neighbouring columns mostly show the same texels.
    const start = height > 1 ? v * height : 0;
    const first = floor(start);
    const end = floor(start + step * (rows - 1)) + 1;
    const key = source + taps;
    const isKept = scratch.litFrom === key && scratch.litPolygon === upright && scratch.litLight === light;
    if (!isKept || scratch.litHaze !== haze || first < scratch.litFirst || end > scratch.litEnd) {
      scratch.litPolygon = upright;
      scratch.litFrom = key;
      scratch.litLight = light;
      scratch.litHaze = haze;
      const litFirst = (scratch.litFirst = height > 1 ? floor(first * 0.125) * 8 : 0);
      const count = floorToInt((scratch.litEnd = height > 1 ? ceil(end * 0.125) * 8 : 1) - litFirst);
      const texels = taps > 1 ? averagedColumn(scratch, image, floorToInt(u), taps) : source;
      const isLitByTexel = isSmooth && !isLitByPixel;
      const offset = floorToInt(litFirst - floor((litFirst + 0.5) / height) * height);
      shadeTexels(
        isLitByTexel ? scratch.unlit : scratch.litTexels,
        count,
        texels,
        height,
        offset,
        light,
        ownHaze,
      );
      if (isLitByTexel) {
        const dz = -1 / (upright.repeats * height);
        const z = view.z + upright.v / upright.repeats + (litFirst + 0.5) * dz;
        lightColumn(view, upright, scratch.litTexels, scratch.unlit, count, along, z, dz, haze);
      }
    }
    const lit = scratch.litTexels + (floorToInt(first - scratch.litFirst) << 2);
    const count = floorToInt(end - first);
    const exactlyTall = ONE_ROW / (step + TINY);
    const tall = floorToInt(least(exactlyTall, TALLEST));
    const edge = floorToInt(clamp((1 - start + first) * exactlyTall, 1, TALLEST)) + 0xffff;
    if (opacity === Opacity.Holes && !isLitByPixel && stampSparse(to, bytes, lit, count, edge, tall, step))
      return;
    // Rounding down may reach one texel too far.
    const beyond = lit + (count << 2);
    const kept = load<u32>(beyond);
    store<u32>(beyond, load<u32>(beyond - 4));
    stretchRun(unlit, bytes, lit, edge, tall);
    store<u32>(beyond, kept);
  }
  if (isLitByPixel) {
    const dz = -depth * view.perFocal;
    lightColumn(view, upright, run, unlit, rows, along, view.z + (top - view.horizonRow) * dz, dz, haze);
  }
  if (opacity) layOver(to, run, bytes, opacity, upright.adds);
}

export function depthOf(upright: Polygon, x: i32): f64 {
  return 1 / greatest(upright.wAt(x), 1e-9);
}

/** The share of the way from an upright's left end to its right. */
export function alongOf(upright: Polygon, x: i32, depth: f64): f64 {
  return clamp((upright.along + upright.alongX * x) * depth, SAME, 1 - SAME);
}

/** A row on the edge between two texels shows the lower, in spite of rounding. */
export function vOf(view: View, upright: Polygon, y: i32, perRow: f64): f64 {
  return upright.v + (y - view.horizonRow) * perRow + 1e-10;
}

function lightBefore(view: View, wall: Polygon, x: i32, depth: f64): u32 {
  const before = depth - 1e-6;
  const pointX = view.x + before * (view.rayX + view.rayStepX * x);
  return tileLightAt(
    view.scene,
    wall.cell,
    wall.space,
    pointX,
    view.y + before * (view.rayY + view.rayStepY * x),
  );
}

/** Lights `count` texels of a column that repeats, from its `first` on. */
function shadeTexels(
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

/** Draws a column that is mostly holes, such as a fence, texel by texel. False, with nothing drawn, for any other. */
function stampSparse(
  to: usize,
  bytes: usize,
  texels: usize,
  count: i32,
  edge: u32,
  tall: u32,
  step: f64,
): bool {
  const words = memory.data(4 * 32);
  if (count > 32 * 32) return false;
  let solids = 0;
  for (let first = 0; first < count; first += 32) {
    const bits = solidBits(texels + (first << 2), min(count - first, 32));
    store<u32>(words + (first >> 3), bits);
    solids += popcnt(bits);
  }
  if (solids > 4 && solids * 3 > count && step > 0.1) return false;
  for (let first = 0; first < count; first += 32) {
    stretchSolidRun(
      to,
      bytes,
      texels + (first << 2),
      load<u32>(words + (first >> 3)),
      edge + first * tall,
      tall,
    );
  }
  return true;
}
