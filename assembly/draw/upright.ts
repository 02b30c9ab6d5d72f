// Walls and sprites: a column of the screen shows one column of texels, at one depth.
import { Opacity, TextureFlag } from '../abi';
import { take } from '../arena';
import { Polygon, Varies } from '../cast/polygon';
import { dim, dimBy, FULL_ALPHA } from '../color';
import { tileLightAt } from '../light/tiles';
import { floorToInt, least, roundToInt, toPhase } from '../numbers';
import { textureIs } from '../scene/textures';
import { View } from '../view';
import { layOver } from './blend';
import { lightColumn } from './column-light';
import { columnOfTexels, filterColumn } from './column-texels';
import { lightRun, listColumn } from './gather';
import { Sampler, U_BITS } from './sampler';
import { fogAt, hazeOf, shadeRun } from './shade';
import { listSolids, stretchRun, stretchSolids, TALLEST } from './stretch';

/** The light that leaves texels as they are. */
const UNCHANGED: u32 = 0xffffffff;

/** Draws rows `top` to `bottom` of an upright into the strip's column for column `x` of the view. */
export function drawUpright(
  view: View,
  pixels: usize,
  upright: Polygon,
  x: i32,
  top: i32,
  bottom: i32,
): void {
  const w = upright.wAt(x);
  const depth = depthOf(upright, x);
  const sampler = upright.sampler ? changetype<Sampler>(upright.sampler) : Sampler.of(upright);
  if (depth > sampler.farthest || depth <= sampler.nearest) sampler.choose(view, upright, depth);
  const u = sampler.uAt(x, depth);
  const step = sampler.step * depth;
  const start = sampler.v + (top - view.horizonRow) * step;
  const fog = fogAt(view, upright.texture, depth);
  let light = upright.light;
  if (upright.varies === Varies.ByColumn)
    light = dimBy(lightBefore(view, upright, x, depth) | FULL_ALPHA, light);

  const rows = bottom - top;
  const bytes = <usize>(rows << 2);
  const to = pixels + (top << 2);
  const run = sampler.opacity ? view.scratch.layerPixels : to;
  const isDense = depth > sampler.denseDepth;
  const isLitByPixel = upright.varies === Varies.Smoothly && (isDense || !sampler.isLitByTexel);
  const unlit = isLitByPixel || isDense ? view.scratch.unlit : run;
  const isListed = isDense && !textureIs(upright.texture, TextureFlag.Smooth);
  if (isDense) {
    const perTexel = 1 / <f64>sampler.height;
    if (isListed) {
      const texels = columnOfTexels(
        view.scratch,
        sampler.image,
        (u * sampler.width) >>> U_BITS,
        sampler.taps,
      );
      listColumn(unlit, bytes, texels, sampler.height, toPhase(start * perTexel), toPhase(step * perTexel));
    } else {
      const across = (u * sampler.width) >>> (U_BITS - 8);
      filterColumn(
        view.scratch,
        unlit,
        rows,
        upright,
        sampler.image,
        across,
        start * perTexel,
        step * perTexel,
      );
    }
    if (!isLitByPixel)
      lightRun(run, unlit, isListed, bytes, fogged(upright, light, fog), hazeOn(view, upright, fog));
  } else {
    // Each texel is lit once, and then stretched.
    const column = <i32>((u * sampler.width) >>> U_BITS);
    const exactFirst = floor(start);
    const first = roundToInt(exactFirst);
    const end = floorToInt(start + step * (rows - 1)) + 1;
    const isKept = column === sampler.litColumn && light === sampler.litLight && fog === sampler.litFog;
    if (!isKept || first < sampler.litFirst || end > sampler.litEnd) {
      lightTexels(view, upright, x, column, first, end, light, fog);
    }
    const exactlyTall = sampler.tall * w;
    const tall = floorToInt(least(exactlyTall, TALLEST));
    const edge = max(floorToInt(least((1 - start + exactFirst) * exactlyTall, TALLEST)), 1) + 0xffff;
    const lit = sampler.lit + ((first - sampler.litFirst) << 2);
    if (sampler.solids)
      return stretchSolids(to, bytes, lit, end - first, sampler.solids, sampler.solidsEnd, edge, tall);
    inline.always(stretchRun(unlit, bytes, lit, end - first, edge, tall));
  }
  if (isLitByPixel) {
    const dz = -depth * view.perFocal;
    lightColumn(
      view,
      upright,
      run,
      unlit,
      isListed,
      rows,
      x,
      view.z + (top - view.horizonRow) * dz,
      dz,
      fogged(upright, light, fog),
      hazeOn(view, upright, fog),
    );
  }
  if (sampler.opacity & Opacity.Translucent) view.scratch.hasBlended = true;
  if (sampler.opacity) layOver(to, run, bytes, sampler.opacity, upright.adds);
}

export function depthOf(upright: Polygon, x: i32): f64 {
  return 1 / (abs(upright.wAt(x)) + 1e-12);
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

/** An opaque wall takes its alpha from the haze, and none from its texels. */
function fogged(upright: Polygon, light: u32, fog: u32): u32 {
  return dim(light, 256 - fog) | (upright.isLayer ? light & FULL_ALPHA : 0);
}

function hazeOn(view: View, upright: Polygon, fog: u32): u32 {
  return upright.adds ? 0 : hazeOf(view, fog) | (upright.isLayer ? 0 : FULL_ALPHA);
}

/** Fills the sampler with at least the texels from `first` to `end` of a column that repeats. */
function lightTexels(
  view: View,
  upright: Polygon,
  x: i32,
  column: i32,
  first: i32,
  end: i32,
  light: u32,
  fog: u32,
): void {
  const sampler = changetype<Sampler>(upright.sampler);
  const height = sampler.height;
  if (height > 1) {
    first &= -8;
    end = (end + 7) & -8;
  }
  const count = end - first;
  if (count > sampler.capacity) {
    sampler.capacity = count + (count >> 1);
    sampler.lit = take((sampler.capacity << 3) + 32);
  }
  sampler.litColumn = column;
  sampler.litLight = light;
  sampler.litFog = fog;
  sampler.litFirst = first;
  sampler.litEnd = end;

  const texels = columnOfTexels(view.scratch, sampler.image, column, sampler.taps);
  const isSmooth = upright.varies === Varies.Smoothly;
  const haze = hazeOn(view, upright, fog);
  const unlit = sampler.isLitByTexel ? view.scratch.unlit : sampler.lit;
  let from = <u32>first < <u32>height ? first : ((first % height) + height) % height;
  for (let done = 0; done < count; from = 0) {
    const untilRepeat = min(count - done, height - from);
    shadeRun(
      unlit + (done << 2),
      texels + (from << 2),
      untilRepeat << 2,
      isSmooth ? UNCHANGED : fogged(upright, light, fog),
      isSmooth ? 0 : haze,
    );
    done += untilRepeat;
  }
  if (sampler.isLitByTexel) {
    const dz = -view.perFocal / sampler.step;
    lightColumn(
      view,
      upright,
      sampler.lit,
      unlit,
      false,
      count,
      x,
      view.z + (<f64>first + 0.5 - sampler.v) * dz,
      dz,
      fogged(upright, light, fog),
      haze,
    );
  }

  sampler.solids = 0;
  if (sampler.opacity !== Opacity.Holes || (isSmooth && !sampler.isLitByTexel)) return;
  const solids = sampler.lit + (sampler.capacity << 2) + 16;
  sampler.solidsEnd = listSolids(solids, sampler.lit, count, 4 + (count >> 2));
  if (sampler.solidsEnd) sampler.solids = solids;
}
