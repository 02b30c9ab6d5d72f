// Lights pixels by a ramp that has been written down, as `Ramp.lights` describes it.
import { addUpToFull } from '../color';
import { twoTexels } from './gather';

/** A light's bits below these are only for ramping. 128 then leaves a channel as it is. */
export const FINE_BITS = 6;

/** Its callers inline it with constants for `isListed` and `hasTwin`, which gives each a loop with no tests of them. */
export function rampRun(
  to: usize,
  twin: usize,
  bytes: usize,
  from: usize,
  isListed: bool,
  apart: usize,
  lights: usize,
  haze: u32,
  hasTwin: bool = false,
): void {
  let at: usize = 0;
  if (ASC_FEATURE_SIMD) {
    const hazes = i32x4.splat(haze);
    while (true) {
      let light = v128.load(lights + at);
      let twinLight = v128.load(lights + at, 16);
      const step = i16x8.shr_s(i16x8.sub(v128.load(lights + at, 32), light), 2);
      const twinStep = i16x8.shr_s(i16x8.sub(v128.load(lights + at, 48), twinLight), 2);
      do {
        const source = from + at;
        const a = isListed ? load<usize>(source) : 0;
        const b = isListed ? load<usize>(source, 4) : 0;
        const c = isListed ? load<usize>(source, 8) : 0;
        const d = isListed ? load<usize>(source, 12) : 0;
        const left = lightTwo(isListed ? twoTexels(a, b) : v128.load64_zero(source), light);
        const right = lightTwo(
          isListed ? twoTexels(c, d) : v128.load64_zero(source, 8),
          (light = i16x8.add(light, step)),
        );
        v128.store(to + at, i8x16.add_sat_u(i8x16.narrow_i16x8_u(left, right), hazes));
        light = i16x8.add(light, step);
        if (hasTwin) {
          const twinLeft = lightTwo(twoTexels(a + apart, b + apart), twinLight);
          const twinRight = lightTwo(
            twoTexels(c + apart, d + apart),
            (twinLight = i16x8.add(twinLight, twinStep)),
          );
          v128.store(twin + at, i8x16.add_sat_u(i8x16.narrow_i16x8_u(twinLeft, twinRight), hazes));
          twinLight = i16x8.add(twinLight, twinStep);
        }
        if ((at += 16) >= bytes) return;
      } while (at & 16);
    }
  } else {
    do {
      const texel = isListed ? load<usize>(from + at) : from + at;
      store<u32>(to + at, lightOne(load<u32>(texel), lights, at, haze));
      if (hasTwin) store<u32>(twin + at, lightOne(load<u32>(texel + apart), lights + 16, at, haze));
    } while ((at += 4) < bytes);
  }
}

/** Lights the pixel that is `at` bytes into its run. */
function lightOne(pixel: u32, lights: usize, at: usize, haze: u32): u32 {
  let lit: u32 = 0;
  for (let shift = 0, light = lights + (at & -32) + ((at & 4) << 1); shift < 32; shift += 8, light += 2) {
    const step = (<i32>(<i16>(load<i16>(light, 32) - load<i16>(light)))) >> 2;
    const factor = ((load<i16>(light) + ((at >> 3) & 3) * step) & 0xffff) >> FINE_BITS;
    lit |= min<u32>(((((pixel >>> shift) & 255) * factor) & 0xffff) >> 7, 255) << shift;
  }
  return addUpToFull(lit, haze);
}

function lightTwo(pixels: v128, lights: v128): v128 {
  return i16x8.shr_u(i16x8.mul(i16x8.extend_low_i8x16_u(pixels), i16x8.shr_u(lights, FINE_BITS)), 7);
}
