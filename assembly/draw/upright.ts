// Walls and sprites: a column of the screen shows one column of texels, at one depth.
import { Opacity, TextureFlag } from '../abi';
import { Polygon, Varies } from '../cast/polygon';
import { heightOf, textureIs } from '../scene/textures';
import { Scratch } from '../scratch';
import { View } from '../view';
import { listColumn, toMiddle } from './addresses';
import { layOver } from './blend';
import { lightSlice } from './column-light';
import { columnOfTexels } from './column-texels';
import { filterColumn } from './filter';
import { gatherRun, lightRun } from './gather';
import { listPosts, stretchPosts, TALLEST_IN_POSTS } from './posts';
import { Sampler } from './sampler';
import { keepFour, shadeRun } from './shade';
import { FIRST_SLICE, Slice } from './slice';
import { stamp } from './stamp';
import { stretchRun } from './stretch';
import { findEdges, lightBetweenEdges } from './texel-light';

/** The light that leaves texels as they are. */
const UNCHANGED: u32 = 0xffffffff;

/** Draws the batch, up to `end`, into the strip. */
export function drawSlices(view: View, end: Slice): void {
  const sampler = changetype<Sampler>(memory.data(offsetof<Sampler>(), 8));
  for (let slice = FIRST_SLICE; slice !== end;) {
    const upright = slice.upright;
    const stop = sampler.project(view, upright, slice, end);
    if (sampler.isDense) {
      drawDense(view, upright, sampler, slice, stop);
    } else {
      drawByTexel(view, upright, sampler, slice, stop);
    }
    if (view.depths | view.ids | upright.reflection) {
      for (; slice !== stop; slice = slice.after) stamp(view, upright, slice);
    }
    slice = stop;
  }
}

/** Lights each texel once, and then stretches it. Neighbouring slices mostly show the same lit texels. */
function drawByTexel(view: View, upright: Polygon, sampler: Sampler, slice: Slice, end: Slice): void {
  const scratch = view.scratch;
  // A few texels to spare serve the next slice too, unless they would be more copies of one.
  const rounding = heightOf(sampler.image) > 1 ? 7 : 0;
  let lit = slice;
  let litFirst = 0;
  let litEnd = i32.MIN_VALUE;
  let postsEnd: usize = 0;
  do {
    const first = slice.first;
    const changes = (slice.column ^ lit.column) | (slice.light ^ lit.light) | (slice.haze ^ lit.haze);
    if (changes || first < litFirst || first + slice.count > litEnd) {
      const isNew = litEnd === i32.MIN_VALUE;
      lit = slice;
      litFirst = first & ~rounding;
      litEnd = (first + slice.count + rounding) & ~rounding;
      if (sampler.isLitAtCentres) findEdges(view, upright, slice, sampler.image, litFirst, litEnd, isNew);
      lightTexels(scratch, sampler, slice, litFirst, litEnd - litFirst);
      const hasPosts = sampler.opacity === Opacity.Holes && !sampler.isLitByPixel;
      postsEnd = hasPosts ? listPosts(scratch, litEnd - litFirst) : 0;
    }
    const texels = scratch.lit + ((first - litFirst) << 2);
    const to = scratch.strip + slice.offset;
    const bytes = <usize>(slice.rows << 2);
    if (postsEnd && slice.tall < TALLEST_IN_POSTS) {
      stretchPosts(to, slice, scratch.lit, first - litFirst, scratch.posts, postsEnd);
      continue;
    }
    const run = sampler.isLitByPixel ? scratch.unlit : sampler.opacity ? scratch.layerPixels : to;
    const texelsEnd = texels + (slice.count << 2);
    const edge = slice.edge;
    const tall = slice.tall;
    inline.always(stretchRun(run, run, run + bytes, texels, texelsEnd, edge, tall));
    if (sampler.isLitByPixel) drawByPixel(view, upright, sampler, slice, 0);
    else if (sampler.opacity) layOver(to, run, bytes, sampler.opacity, upright.adds);
  } while ((slice = slice.after) !== end);
}

/** Fetches a texel for each pixel. The slices of a sprite mostly show the same rows of texels. */
function drawDense(view: View, upright: Polygon, sampler: Sampler, slice: Slice, end: Slice): void {
  const scratch = view.scratch;
  const image = sampler.image;
  const height = heightOf(image);
  const isFiltered = textureIs(upright.texture, TextureFlag.Smooth);
  let listed = end;
  do {
    let middle: usize = 0;
    if (isFiltered) {
      filterColumn(scratch, upright, image, slice);
    } else {
      const column = slice.column;
      const taps = sampler.taps;
      middle = inline.always(columnOfTexels(scratch, image, column, taps)) + toMiddle(1, height);
      if (
        i32(listed === end) |
        (slice.edge ^ listed.edge) |
        (slice.tall ^ listed.tall) |
        (slice.rows ^ listed.rows)
      )
        listColumn(scratch.unlit, slice.rows << 2, height, slice.edge, slice.tall);
      listed = slice;
    }
    inline.always(drawByPixel(view, upright, sampler, slice, middle));
  } while ((slice = slice.after) !== end);
}

/** Lights each pixel by itself, from the scratch memory's `unlit`, which `middle` describes as it does for `lightRun`. */
function drawByPixel(view: View, upright: Polygon, sampler: Sampler, slice: Slice, middle: usize): void {
  const scratch = view.scratch;
  const bytes = slice.rows << 2;
  const to = scratch.strip + slice.offset;
  const from = scratch.unlit;
  const light = slice.light;
  const haze = slice.haze;
  const isSmooth = upright.varies === Varies.Smoothly;
  const isCutOut = sampler.opacity === Opacity.Holes && middle !== 0 && !isSmooth;
  const run = sampler.opacity && !isCutOut ? scratch.layerPixels : to;
  keepFour(run + bytes, false);
  if (isCutOut) inline.always(gatherRun(run, bytes, from, middle, light, haze, true));
  else if (isSmooth) lightSlice(view, upright, slice, run, middle);
  else inline.always(lightRun(run, from, middle, bytes, light, haze));
  keepFour(run + bytes, true);
  if (run !== to) layOver(to, run, bytes, sampler.opacity, upright.adds);
}

/** Fills the scratch memory with `count` lit texels from `first` on, in a slice's column, which repeats. */
function lightTexels(scratch: Scratch, sampler: Sampler, slice: Slice, first: i32, count: i32): void {
  const height = heightOf(sampler.image);
  const image = sampler.image;
  const column = slice.column;
  const taps = sampler.taps;
  const texels = inline.always(columnOfTexels(scratch, image, column, taps));
  const light = sampler.isLitByPixel ? UNCHANGED : slice.light;
  const haze = sampler.isLitByPixel ? 0 : slice.haze;
  let from = popcnt(height) === 1 ? first & (height - 1) : first % height;
  from += height & (from >> 31);
  let done = 0;
  do {
    const untilRepeat = min(count - done, height - from);
    const to = scratch.lit + (done << 2);
    if (sampler.isLitAtCentres) lightBetweenEdges(to, texels + (from << 2), first + done, untilRepeat, slice);
    else inline.always(shadeRun(to, texels + (from << 2), untilRepeat << 2, light, haze));
    done += untilRepeat;
    from = 0;
  } while (done < count);
}
