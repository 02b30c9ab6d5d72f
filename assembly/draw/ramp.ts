// Smooth light along a run. It is sampled from a patch every few pixels, and ramps between the samples.
// Places in a patch count 65536ths of the gap between two of its samples.
import { addUpToFull } from '../color';
import { Patch } from '../light/cache';
import { SAMPLE_BYTES } from '../light/smooth';
import { clamp, roundToInt } from '../numbers';
import { fourTexels } from './gather';

/** A light's bits below these are only for ramping. 128 then leaves a channel as it is. */
const FINE_BITS = 6;
const HALF = 1 << (FINE_BITS - 1);

/** The pixels between two knots. Over more, the rounding of each step could take a light below 0. */
const SHORTEST = 8;
const LONGEST = 60;

/** Stores the four u16 that blend the samples round a place. */
export function samplePatch(to: usize, patch: Patch, x: i32, y: i32): void {
  if (ASC_FEATURE_SIMD) {
    v128.store64_lane(to, sampleTwice(patch, x, y), 0);
  } else {
    const atX = within(patch, x);
    const atY = within(patch, y);
    const north = cornerOf(patch, atX, atY);
    const south = north + (patch.size + 1) * SAMPLE_BYTES;
    for (let at: usize = 0; at < 8; at += 2) {
      const west = between(load<i16>(north + at), load<i16>(south + at), shareOf(atY));
      const east = between(
        load<i16>(north + at, SAMPLE_BYTES),
        load<i16>(south + at, SAMPLE_BYTES),
        shareOf(atY),
      );
      store<i16>(to + at, between(west, east, shareOf(atX)));
    }
  }
}

/**
 * Lights `count` pixels into `to`. `from` holds the pixels or, with `isListed`, their addresses. They lie along a line
 * that is measured in whole patches. `tint` and `haze` are as `shadeRun` takes them.
 */
export function rampRun(
  to: usize,
  from: usize,
  isListed: bool,
  count: i32,
  patch: Patch,
  startX: f64,
  startY: f64,
  stepX: f64,
  stepY: f64,
  tint: u32,
  haze: u32,
): void {
  const size = <f64>(patch.size << 16);
  const dx = roundToInt(clamp(stepX, -1, 1) * size);
  const dy = roundToInt(clamp(stepY, -1, 1) * size);
  let x = roundToInt(clamp(startX, -1, 2) * size);
  let y = roundToInt(clamp(startY, -1, 2) * size);
  if (ASC_FEATURE_SIMD) {
    const hazes = i32x4.splat(haze);
    const bytes = i16x8.extend_low_i8x16_u(i32x4.splat(tint));
    const scales = i16x8.add(i16x8.shl(bytes, 7), i16x8.shr_u(bytes, 1));
    const halves = i16x8.splat(<i16>HALF);
    let knot = i16x8.q15mulr_sat_s(inline.always(sampleTwice(patch, x, y)), scales);
    do {
      const steps = stepsToKnot(abs(dx) > abs(dy) ? x : y, abs(dx) > abs(dy) ? dx : dy, count);
      const length = steps < count - 1 ? steps : count;
      const perPixel = 32767 / steps;
      count -= length;
      const next = i16x8.q15mulr_sat_s(
        inline.always(sampleTwice(patch, (x += dx * steps), (y += dy * steps))),
        scales,
      );
      const step = i16x8.q15mulr_sat_s(i16x8.sub(next, knot), i16x8.splat(<i16>perPixel));
      const twoSteps = i16x8.add(step, step);
      let light = i16x8.add(i16x8.add(knot, halves), v128.shuffle<i64>(i16x8.splat(0), step, 0, 2));
      let at: usize = 0;
      do {
        const four = isListed ? inline.always(fourTexels(from + at)) : v128.load(from + at);
        const left = i16x8.mul(i16x8.extend_low_i8x16_u(four), i16x8.shr_u(light, FINE_BITS));
        light = i16x8.add(light, twoSteps);
        const right = i16x8.mul(i16x8.extend_high_i8x16_u(four), i16x8.shr_u(light, FINE_BITS));
        light = i16x8.add(light, twoSteps);
        v128.store(
          to + at,
          i8x16.add_sat_u(i8x16.narrow_i16x8_u(i16x8.shr_u(left, 7), i16x8.shr_u(right, 7)), hazes),
        );
      } while ((at += 16) < <usize>(length << 2));
      from += length << 2;
      to += length << 2;
      knot = next;
    } while (count);
  } else {
    const knots = memory.data(16, 8);
    samplePatch(knots + 8, patch, x, y);
    do {
      const steps = stepsToKnot(abs(dx) > abs(dy) ? x : y, abs(dx) > abs(dy) ? dx : dy, count);
      const length = steps < count - 1 ? steps : count;
      const perPixel = 32767 / steps;
      count -= length;
      store<u32>(knots, load<u32>(knots, 8));
      store<u32>(knots, load<u32>(knots, 12), 4);
      samplePatch(knots + 8, patch, (x += dx * steps), (y += dy * steps));
      for (let at = 0; at < length << 2; at += 4) {
        store<u32>(to + at, load<u32>(isListed ? load<usize>(from + at) : from + at));
      }
      for (let channel = 0; channel < 4; channel++) {
        const byte = (<i32>(tint >>> (channel << 3))) & 255;
        const scale = (byte << 7) + (byte >> 1);
        const knot = between(0, load<i16>(knots + (channel << 1)), scale);
        const step = between(0, between(0, load<i16>(knots + (channel << 1), 8), scale) - knot, perPixel);
        let light = knot + HALF;
        for (let at = channel; at < length << 2; at += 4, light += step) {
          store<u8>(to + at, min((<i32>load<u8>(to + at) * (light >> FINE_BITS)) >> 7, 255));
        }
      }
      for (const end = to + (length << 2); to < end; to += 4)
        store<u32>(to, addUpToFull(load<u32>(to), haze));
      from += length << 2;
    } while (count);
  }
}

/**
 * Knots lie where the line passes the patch's samples, so they stay in place as the eye moves. The last is on the
 * last pixel, since the next pixel may be behind a door.
 */
function stepsToKnot(at: i32, step: i32, count: i32): i32 {
  const left = (step < 0 ? at : ~at) & 0xffff;
  return min(min(max(left / (abs(step) + 1) + 1, SHORTEST), LONGEST), max(count - 1, 1));
}

/** The blend, in both halves of a vector. */
function sampleTwice(patch: Patch, x: i32, y: i32): v128 {
  const atX = within(patch, x);
  const atY = within(patch, y);
  const corner = cornerOf(patch, atX, atY);
  const north = v128.load(corner);
  const south = v128.load(corner + (patch.size + 1) * SAMPLE_BYTES);
  const sides = i16x8.add(
    north,
    i16x8.q15mulr_sat_s(i16x8.sub(south, north), i16x8.splat(<i16>shareOf(atY))),
  );
  const west = v128.shuffle<i64>(sides, sides, 0, 0);
  const east = v128.shuffle<i64>(sides, sides, 1, 1);
  return i16x8.add(west, i16x8.q15mulr_sat_s(i16x8.sub(east, west), i16x8.splat(<i16>shareOf(atX))));
}

function within(patch: Patch, at: i32): i32 {
  return min(max(at, 0), (patch.size << 16) - 1);
}

function cornerOf(patch: Patch, x: i32, y: i32): usize {
  return patch.samples + ((y >> 16) * (patch.size + 1) + (x >> 16)) * SAMPLE_BYTES;
}

function shareOf(at: i32): i32 {
  return (at & 0xffff) >> 1;
}

/** `share` counts 32768ths. */
function between(from: i32, to: i32, share: i32): i32 {
  return from + (((to - from) * share + 0x4000) >> 15);
}
