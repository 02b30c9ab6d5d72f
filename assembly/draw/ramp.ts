// Smooth light along a run. It is sampled from a patch every few pixels, and ramps between the samples.
// Places in a patch count 65536ths of the gap between two of its samples.
import { addUpToFull } from '../color';
import { Patch } from '../light/cache';
import { SAMPLE_BYTES } from '../light/smooth';

/** A light's bits below these are only for ramping. 128 then leaves a channel as it is. */
const FINE_BITS = 6;
const HALF = 1 << (FINE_BITS - 1);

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

/** Lights `count` pixels from `from` into `to`, along the line from `x, y` by `dx, dy` a pixel, and adds `haze`. */
export function rampRun(
  to: usize,
  from: usize,
  count: i32,
  patch: Patch,
  x: i32,
  y: i32,
  dx: i32,
  dy: i32,
  haze: u32,
): void {
  // One or two knots for each gap between samples.
  const longest = 1 << min(max(clz(max(abs(dx), abs(dy)) - 1) - 16, 2), 5);
  let perPixel = 32768 / longest;
  if (ASC_FEATURE_SIMD) {
    const hazes = i32x4.splat(haze);
    const halves = i16x8.splat(<i16>HALF);
    let knot = sampleTwice(patch, x, y);
    do {
      const length = min(longest, count);
      if (length < longest) perPixel = 32767 / length;
      const next = sampleTwice(patch, (x += dx * length), (y += dy * length));
      const step = i16x8.q15mulr_sat_s(i16x8.sub(next, knot), i16x8.splat(<i16>perPixel));
      const twoSteps = i16x8.add(step, step);
      let light = i16x8.add(i16x8.add(knot, halves), v128.shuffle<i64>(i16x8.splat(0), step, 0, 2));
      const end = to + (length << 2);
      do {
        const four = v128.load(from);
        const left = i16x8.mul(i16x8.extend_low_i8x16_u(four), i16x8.shr_u(light, FINE_BITS));
        light = i16x8.add(light, twoSteps);
        const right = i16x8.mul(i16x8.extend_high_i8x16_u(four), i16x8.shr_u(light, FINE_BITS));
        light = i16x8.add(light, twoSteps);
        v128.store(
          to,
          i8x16.add_sat_u(i8x16.narrow_i16x8_u(i16x8.shr_u(left, 7), i16x8.shr_u(right, 7)), hazes),
        );
        from += 16;
      } while ((to += 16) < end);
      knot = next;
    } while ((count -= longest) > 0);
  } else {
    const knots = memory.data(16, 8);
    samplePatch(knots + 8, patch, x, y);
    do {
      const length = min(longest, count);
      if (length < longest) perPixel = 32767 / length;
      store<u32>(knots, load<u32>(knots, 8));
      store<u32>(knots, load<u32>(knots, 12), 4);
      samplePatch(knots + 8, patch, (x += dx * length), (y += dy * length));
      for (let channel = 0; channel < 4; channel++) {
        const knot = <i32>load<i16>(knots + (channel << 1));
        const step = between(0, load<i16>(knots + (channel << 1), 8) - knot, perPixel);
        let light = knot + HALF;
        for (let at = channel; at < length << 2; at += 4, light += step) {
          store<u8>(to + at, min((<i32>load<u8>(from + at) * (light >> FINE_BITS)) >> 7, 255));
        }
      }
      for (const end = to + (length << 2); to < end; to += 4)
        store<u32>(to, addUpToFull(load<u32>(to), haze));
      from += length << 2;
    } while ((count -= longest) > 0);
  }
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
