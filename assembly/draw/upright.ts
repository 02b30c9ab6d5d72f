// Walls and sprites: a column of the screen shows one column of texels, at one depth.
import { Opacity, TextureFlag } from '../abi';
import { take } from '../arena';
import { Polygon, Varies } from '../cast/polygon';
import { dimBy, FULL_ALPHA } from '../color';
import { tileLightAt } from '../light/tiles';
import { floorToInt, roundToInt, toPhase } from '../numbers';
import { textureIs } from '../scene/textures';
import { View } from '../view';
import { listColumn } from './addresses';
import { layOver } from './blend';
import { lightColumn } from './column-light';
import { columnOfTexels } from './column-texels';
import { filterColumn } from './filter';
import { lightRun } from './gather';
import { ON_EDGE, Sampler, U_BITS } from './sampler';
import { fogAt, shadeRun } from './shade';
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
  const depth = depthOf(upright, x);
  const sampler = upright.sampler ? changetype<Sampler>(upright.sampler) : Sampler.of(upright);
  if (depth > sampler.farthest || depth <= sampler.nearest) sampler.choose(view, upright, depth);
  sampler.x = x;
  sampler.u = sampler.uAt(x, depth) * sampler.width;
  sampler.fog = fogAt(view, upright.texture, depth);
  if (upright.varies === Varies.ByColumn) {
    sampler.light = dimBy(lightBefore(view, upright, x, depth) | FULL_ALPHA, upright.light);
  }
  const to = pixels + (top << 2);
  const rows = bottom - top;
  if (depth > sampler.denseDepth) return drawByPixel(view, upright, to, top, rows, depth, true);

  // Each texel is lit once, and then stretched.
  const step = sampler.step * depth;
  const start = sampler.v + (top - view.horizonRow) * step;
  const exactFirst = floor(start);
  const first = roundToInt(exactFirst);
  const end = floorToInt(start + step * (rows - 1)) + 1;
  const exactlyTall = sampler.tall * upright.wAt(x);
  const tall = floorToInt(min(exactlyTall, TALLEST));
  const edge = max(floorToInt(min((1 - start + exactFirst) * exactlyTall, TALLEST)), 1) + 0xffff;
  const changes =
    ((sampler.u >>> U_BITS) ^ sampler.litColumn) |
    (sampler.light ^ sampler.litLight) |
    (sampler.fog ^ sampler.litFog);
  if (changes || first < sampler.litFirst || end > sampler.litEnd) lightTexels(view, upright, first, end);
  const lit = sampler.lit + ((first - sampler.litFirst) << 2);
  const bytes = <usize>(rows << 2);
  const count = end - first;
  if (sampler.solids)
    return stretchSolids(to, bytes, lit, count, sampler.solids, sampler.solidsEnd, edge, tall);
  const isLitByPixel = sampler.isLitByPixel;
  const run = isLitByPixel ? view.scratch.unlit : sampler.opacity ? view.scratch.layerPixels : to;
  inline.always(stretchRun(run, bytes, lit, count, edge, tall));
  if (isLitByPixel) drawByPixel(view, upright, to, top, rows, depth, false);
  else if (sampler.opacity) layOver(view.scratch, to, bytes, sampler.opacity, upright.adds);
}

/** Lights each pixel by itself. Unless it `fetches` their texels, they are in the scratch memory already. */
function drawByPixel(
  view: View,
  upright: Polygon,
  to: usize,
  top: i32,
  rows: i32,
  depth: f64,
  fetches: bool,
): void {
  const scratch = view.scratch;
  const sampler = changetype<Sampler>(upright.sampler);
  const isListed = fetches && !textureIs(upright.texture, TextureFlag.Smooth);
  const perRow = upright.repeats * depth * view.perFocal;
  const v = upright.v + (top - view.horizonRow) * perRow + ON_EDGE;
  if (isListed) {
    const texels = columnOfTexels(scratch, sampler.image, sampler.u >>> U_BITS, sampler.taps);
    listColumn(scratch.unlit, rows << 2, texels, sampler.height, toPhase(v), toPhase(perRow));
  } else if (fetches) {
    filterColumn(scratch, rows, upright, sampler.image, sampler.u >>> (U_BITS - 8), v, perRow);
  }
  const run = sampler.opacity ? scratch.layerPixels : to;
  if (upright.varies === Varies.Smoothly) {
    const dz = -depth * view.perFocal;
    lightColumn(view, upright, run, isListed, rows, view.z + (top - view.horizonRow) * dz, dz);
  } else {
    lightRun(
      run,
      scratch.unlit,
      isListed,
      rows << 2,
      sampler.foggedLight(upright),
      sampler.haze(view, upright),
    );
  }
  if (sampler.opacity) layOver(scratch, to, rows << 2, sampler.opacity, upright.adds);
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

/** Fills the sampler with at least the texels from `first` to `end` of its column, which repeats. */
function lightTexels(view: View, upright: Polygon, first: i32, end: i32): void {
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
  sampler.litColumn = sampler.u >>> U_BITS;
  sampler.litLight = sampler.light;
  sampler.litFog = sampler.fog;
  sampler.litFirst = first;
  sampler.litEnd = end;

  const texels = columnOfTexels(view.scratch, sampler.image, sampler.litColumn, sampler.taps);
  const isSmooth = upright.varies === Varies.Smoothly;
  const ramps = isSmooth && !sampler.isLitByPixel;
  const light = isSmooth ? UNCHANGED : sampler.foggedLight(upright);
  const haze = isSmooth ? 0 : sampler.haze(view, upright);
  const to = ramps ? view.scratch.unlit : sampler.lit;
  let from = <u32>first < <u32>height ? first : ((first % height) + height) % height;
  for (let done = 0; done < count; from = 0) {
    const untilRepeat = min(count - done, height - from);
    shadeRun(to + (done << 2), texels + (from << 2), untilRepeat << 2, light, haze);
    done += untilRepeat;
  }
  if (ramps) {
    const dz = -view.perFocal / sampler.step;
    lightColumn(view, upright, sampler.lit, false, count, view.z + (<f64>first + 0.5 - sampler.v) * dz, dz);
  }

  sampler.solids = 0;
  if (sampler.opacity !== Opacity.Holes || sampler.isLitByPixel) return;
  const solids = sampler.lit + (sampler.capacity << 2) + 16;
  sampler.solidsEnd = listSolids(solids, sampler.lit, count, 4 + (count >> 2));
  if (sampler.solidsEnd) sampler.solids = solids;
}
