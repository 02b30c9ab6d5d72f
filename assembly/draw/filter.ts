// Bilinear filtering, for a texture whose texels blend into one another.
import { ImageField } from '../abi';
import { Polygon } from '../cast/polygon';
import { mix } from '../color';
import { heightOf, widthOf } from '../scene/textures';
import { Scratch } from '../scratch';
import { phasesFrom, stepsOf } from './addresses';
import { mixFourBy, mixRun } from './blend';
import { columnAt } from './column-texels';
import { Slice, U_BITS } from './slice';

/**
 * A place counts texels, with this many bits of fraction. It starts half a texel before the image, so its whole part
 * is the later of the two texels round it, and its fraction is that one's share.
 */
const PLACE_BITS = 19;
const HALF = 1 << (PLACE_BITS - 1);

/** Four indexes on their way from a vector to the loads that use them. */
const INDEXES = memory.data(16, 16);

/** Fills the unlit pixels with a dense slice's texels, blended into one another. */
export function filterColumn(scratch: Scratch, upright: Polygon, image: usize, slice: Slice): void {
  // A picture that is shown once must not blend its edge with the opposite one.
  const wraps = !upright.isFitted;
  const height = heightOf(image);
  const x = <i32>((slice.u * widthOf(image)) >>> (U_BITS - 8)) - 128;
  const above = scratch.blended;
  const texels = above + 4;
  scratch.blendedFrom = 0;
  mixRun(texels, columnAt(image, x >> 8, wraps), columnAt(image, (x >> 8) + 1, wraps), height << 2, x & 255);
  const last = above + (height << 2);
  store<u32>(above, load<u32>(wraps ? last : texels));
  store<u32>(last, load<u32>(wraps ? texels : last), 4);

  let to = scratch.unlit;
  const end = to + (slice.rows << 2);
  if (ASC_FEATURE_SIMD) {
    let vs = phasesFrom(slice.edge ^ 0x80000000, slice.tall);
    const steps = stepsOf(slice.tall);
    const heights = i32x4.splat(height);
    do {
      const ys = placesOf(vs, heights);
      v128.store(INDEXES, i32x4.shr_u(ys, PLACE_BITS));
      const first = v128.load64_lane(texelOfLane(above, 4), v128.load64_zero(texelOfLane(above, 0)), 1);
      const second = v128.load64_lane(texelOfLane(above, 12), v128.load64_zero(texelOfLane(above, 8)), 1);
      const uppers = v128.shuffle<i32>(first, second, 0, 2, 4, 6);
      const lowers = v128.shuffle<i32>(first, second, 1, 3, 5, 7);
      v128.store(to, inline.always(mixFourBy(uppers, lowers, sharesAt(ys))));
      vs = i32x4.add(vs, steps);
    } while ((to += 16) < end);
  } else {
    for (let v = slice.edge; to < end; to += 4, v += slice.tall) {
      const y = placeOf(v, height);
      const upper = above + ((y >>> PLACE_BITS) << 2);
      store<u32>(to, mix(load<u32>(upper), load<u32>(upper, 4), shareAt(y)));
    }
  }
}

/** Fills a run with unlit texels that blend into one another, along a line through an image. */
export function filterRun(to: usize, bytes: usize, image: usize, u: u32, du: u32, v: u32, dv: u32): void {
  const end = to + bytes;
  if (ASC_FEATURE_SIMD) {
    let us = phasesFrom(u ^ 0x80000000, du);
    let vs = phasesFrom(v ^ 0x80000000, dv);
    const stepsU = stepsOf(du);
    const stepsV = stepsOf(dv);
    do {
      v128.store(to, inline.always(filteredFour(image, us, vs)));
      us = i32x4.add(us, stepsU);
      vs = i32x4.add(vs, stepsV);
    } while ((to += 16) < end);
  } else {
    for (; to < end; to += 4, u += du, v += dv) store<u32>(to, filteredTexel(image, u, v));
  }
}

/** Blends the four texels round a place in an image. */
function filteredTexel(image: usize, u: u32, v: u32): u32 {
  const width = <u32>widthOf(image);
  const height = <u32>heightOf(image);
  const x = placeOf(u, width);
  const y = placeOf(v, height);
  const left = image + ImageField.Texels + ((earlierOf(x, width) * height) << 2);
  const right = image + ImageField.Texels + ((laterOf(x, width) * height) << 2);
  const upper = earlierOf(y, height) << 2;
  const lower = laterOf(y, height) << 2;
  const above = mix(load<u32>(left + upper), load<u32>(right + upper), shareAt(x));
  return mix(above, mix(load<u32>(left + lower), load<u32>(right + lower), shareAt(x)), shareAt(y));
}

function placeOf(phase: u32, size: u32): u32 {
  return (phase >>> (32 - PLACE_BITS)) * size + HALF;
}

function shareAt(place: u32): u32 {
  return (place >>> (PLACE_BITS - 8)) & 255;
}

function earlierOf(place: u32, size: u32): u32 {
  return min((place >>> PLACE_BITS) - 1, size - 1);
}

function laterOf(place: u32, size: u32): u32 {
  return place >>> PLACE_BITS === size ? 0 : place >>> PLACE_BITS;
}

/** The same five for four pixels at a time. */
function filteredFour(image: usize, us: v128, vs: v128): v128 {
  const texels = image + ImageField.Texels;
  const widths = v128.load32_splat(image, ImageField.Width);
  const heights = v128.load32_splat(image, ImageField.Height);
  const xs = placesOf(us, widths);
  const ys = placesOf(vs, heights);
  const lefts = i32x4.mul(earliersOf(xs, widths), heights);
  const rights = i32x4.mul(latersOf(xs, widths), heights);
  const uppers = earliersOf(ys, heights);
  const lowers = latersOf(ys, heights);
  const across = sharesAt(xs);
  const above = inline.always(mixColumns(texels, lefts, rights, uppers, across));
  const below = inline.always(mixColumns(texels, lefts, rights, lowers, across));
  return inline.always(mixFourBy(above, below, sharesAt(ys)));
}

function placesOf(phases: v128, sizes: v128): v128 {
  const half = v128.load32_splat(memory.data<i32>([HALF]));
  return i32x4.add(i32x4.mul(i32x4.shr_u(phases, 32 - PLACE_BITS), sizes), half);
}

function sharesAt(places: v128): v128 {
  return i32x4.shr_u(i32x4.shl(places, 32 - PLACE_BITS), 24);
}

function earliersOf(places: v128, sizes: v128): v128 {
  const back = i32x4.splat(-1);
  return i32x4.min_u(i32x4.add(i32x4.shr_u(places, PLACE_BITS), back), i32x4.add(sizes, back));
}

function latersOf(places: v128, sizes: v128): v128 {
  const indexes = i32x4.shr_u(places, PLACE_BITS);
  return v128.andnot(indexes, i32x4.eq(indexes, sizes));
}

function mixColumns(texels: usize, lefts: v128, rights: v128, rows: v128, shares: v128): v128 {
  const left = inline.always(fourTexels(texels, i32x4.add(lefts, rows)));
  const right = inline.always(fourTexels(texels, i32x4.add(rights, rows)));
  return inline.always(mixFourBy(left, right, shares));
}

function fourTexels(texels: usize, indexes: v128): v128 {
  v128.store(INDEXES, indexes);
  const two = v128.load32_lane(texelOfLane(texels, 4), v128.load32_zero(texelOfLane(texels, 0)), 1);
  return v128.load32_lane(texelOfLane(texels, 12), v128.load32_lane(texelOfLane(texels, 8), two, 2), 3);
}

function texelOfLane(texels: usize, at: usize): usize {
  return texels + (load<usize>(INDEXES + at) << 2);
}
