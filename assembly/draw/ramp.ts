// Lights a run of pixels by ramps between its knots.
import { addUpToFull } from '../color';
import { SAMPLE_BYTES, shareOfValue } from '../light/lattice';
import { twoTexels } from './gather';
import { KNOT_BYTES, KNOTS } from './knots';

/** A light's bits below these are only for ramping. 128 then leaves a channel as it is. */
const FINE_BITS = 6;
const HALF = 1 << (FINE_BITS - 1);

/** Lights `count` pixels into `to`. `from` holds them or, with `isListed`, their addresses. */
export function rampRun(to: usize, from: usize, isListed: bool, count: i32, shift: i32, haze: u32): void {
  if (isListed) inline.always(ramp(to, from, true, count, shift, haze, false, 0, 0));
  else inline.always(ramp(to, from, false, count, shift, haze, false, 0, 0));
}

/** Also lights the run that lies `toTwin` further on, from the texels that lie `apart` from the listed ones. */
export function rampTwins(
  to: usize,
  toTwin: usize,
  from: usize,
  apart: usize,
  count: i32,
  shift: i32,
  haze: u32,
): void {
  inline.always(ramp(to, from, true, count, shift, haze, true, toTwin, apart));
}

/** Its callers inline it with constants for `isListed` and `hasTwin`, which gives each a loop with no tests of them. */
function ramp(
  to: usize,
  from: usize,
  isListed: bool,
  count: i32,
  shift: i32,
  haze: u32,
  hasTwin: bool,
  toTwin: usize,
  apart: usize,
): void {
  const end = from + (count << 2);
  const strideBytes = 4 << shift;
  // What a pixel is of a whole stride, and of the last one, in 32768ths.
  const shares = memory.data(4);
  store<i16>(shares, 0x8000 >> shift);
  store<i16>(shares, <u32>i16.MAX_VALUE / <u32>max((count - 1) & ((1 << shift) - 1), 1), 2);
  let knot = KNOTS;
  if (ASC_FEATURE_SIMD) {
    const hazes = i32x4.splat(haze);
    const halves = v128.load16_splat(memory.data<i32>([HALF]));
    do {
      const next = from + strideBytes;
      const stop = min(next, end);
      const start = v128.load(knot);
      const share = v128.load16_splat(shares + (usize(next >= end) << 1));
      const steps = i16x8.q15mulr_sat_s(i16x8.sub(v128.load((knot += KNOT_BYTES)), start), share);
      const first = i16x8.add(start, halves);
      const second = i16x8.add(first, steps);
      const twice = i16x8.add(steps, steps);
      const step = v128.shuffle<i64>(twice, twice, 0, 2);
      const twinStep = v128.shuffle<i64>(twice, twice, 1, 3);
      let light = v128.shuffle<i64>(first, second, 0, 2);
      let twinLight = v128.shuffle<i64>(first, second, 1, 3);
      do {
        const a = isListed ? load<usize>(from) : 0;
        const b = isListed ? load<usize>(from, 4) : 0;
        const c = isListed ? load<usize>(from, 8) : 0;
        const d = isListed ? load<usize>(from, 12) : 0;
        const left = lightTwo(isListed ? twoTexels(a, b) : v128.load64_zero(from), light);
        const right = lightTwo(
          isListed ? twoTexels(c, d) : v128.load64_zero(from, 8),
          (light = i16x8.add(light, step)),
        );
        v128.store(to, i8x16.add_sat_u(i8x16.narrow_i16x8_u(left, right), hazes));
        light = i16x8.add(light, step);
        if (hasTwin) {
          const twinLeft = lightTwo(twoTexels(a + apart, b + apart), twinLight);
          const twinRight = lightTwo(
            twoTexels(c + apart, d + apart),
            (twinLight = i16x8.add(twinLight, twinStep)),
          );
          v128.store(to + toTwin, i8x16.add_sat_u(i8x16.narrow_i16x8_u(twinLeft, twinRight), hazes));
          twinLight = i16x8.add(twinLight, twinStep);
        }
        to += 16;
      } while ((from += 16) < stop);
    } while (from < end);
  } else {
    do {
      const next = from + strideBytes;
      const share = load<i16>(shares + (usize(next >= end) << 1));
      for (let pixel = 0; from < min(next, end); pixel++, from += 4, to += 4) {
        const texel = isListed ? load<usize>(from) : from;
        store<u32>(to, lightOne(load<u32>(texel), knot, share, pixel, haze));
        if (hasTwin)
          store<u32>(
            to + toTwin,
            lightOne(load<u32>(texel + apart), knot + SAMPLE_BYTES, share, pixel, haze),
          );
      }
      knot += KNOT_BYTES;
    } while (from < end);
  }
}

function lightTwo(pixels: v128, lights: v128): v128 {
  return i16x8.shr_u(i16x8.mul(i16x8.extend_low_i8x16_u(pixels), i16x8.shr_u(lights, FINE_BITS)), 7);
}

/** Lights the texel that lies `pixel` after a knot. */
function lightOne(texel: u32, knot: usize, share: i32, pixel: i32, haze: u32): u32 {
  let lit: u32 = 0;
  for (let shift = 0; shift < 32; shift += 8, knot += 2) {
    const step = shareOfValue(load<i16>(knot, KNOT_BYTES) - load<i16>(knot), share);
    const factor = (load<i16>(knot) + HALF + pixel * step) >> FINE_BITS;
    lit |= min<u32>(((((texel >>> shift) & 255) * factor) & 0xffff) >> 7, 255) << shift;
  }
  return addUpToFull(lit, haze);
}
