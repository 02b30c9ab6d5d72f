// Light and fog. In this folder a run of pixels is an address and a length in bytes, and a vector loop may
// write a few pixels past its end: runs are drawn from the top down, so the next one mends that.
// No run is empty. Loops test at their foot, since V8 would otherwise move their set-up inside them.
// Each loop has a scalar twin that does the same arithmetic, so every back end gives the same bytes.
import { SceneField } from '../abi';
import { clamp, floorToInt } from '../numbers';
import { View } from '../view';

const LOW_BYTES = memory.data<u16>([255, 255, 255, 255, 255, 255, 255, 255], 16);

/** Read from memory, since V8 would build a constant vector anew in every turn of a loop. */
export function lowBytes(): v128 {
  return v128.load(LOW_BYTES);
}

/** A light's factors for red and blue, in the two halves of a word. 256 leaves a channel as it is. */
export function redBlueOf(light: u32): u32 {
  return (light & 0xff00ff) + 0x10001;
}

export function greenAlphaOf(light: u32): u32 {
  return ((light >>> 8) & 0xff) + 0x1000001;
}

/** Multiplies the even and the odd bytes of four pixels as two sets of 16-bit lanes. */
export function shadeFour(pixels: v128, redBlue: v128, greenAlpha: v128, low: v128): v128 {
  const even = i16x8.shr_u(i16x8.mul(v128.and(pixels, low), redBlue), 8);
  return v128.or(even, v128.andnot(i16x8.mul(i16x8.shr_u(pixels, 8), greenAlpha), low));
}

export function litTexel(address: usize, light: u32): u32 {
  const texel = load<u32>(address);
  const red = ((texel & 0xff) * ((light & 0xff) + 1)) >>> 8;
  const green = (((texel >>> 8) & 0xff) * (((light >>> 8) & 0xff) + 1)) & 0xff00;
  const blue = ((((texel >>> 16) & 0xff) * ((light >>> 16) + 1)) & 0xff00) << 8;
  return red | green | blue | (texel & 0xff000000);
}

/** `haze` is the fog's own colour, which the light was dimmed to leave room for. */
export function shadeRun(to: usize, from: usize, bytes: usize, light: u32, haze: u32): void {
  const end = to + bytes;
  if (ASC_FEATURE_SIMD) {
    const redBlue = i32x4.splat(redBlueOf(light));
    const greenAlpha = i32x4.splat(greenAlphaOf(light));
    const hazes = i32x4.splat(haze);
    const low = lowBytes();
    do {
      v128.store(to, i32x4.add(shadeFour(v128.load(from), redBlue, greenAlpha, low), hazes));
      to += 16;
      from += 16;
    } while (to < end);
  } else {
    do {
      store<u32>(to, litTexel(from, light) + haze);
      to += 4;
      from += 4;
    } while (to < end);
  }
}

export function fillRun(to: usize, bytes: usize, value: u32): void {
  if (ASC_FEATURE_SIMD) {
    const four = i32x4.splat(value);
    const end = to + bytes;
    do {
      v128.store(to, four);
      to += 16;
    } while (to < end);
  } else {
    const end = to + bytes;
    do {
      store<u32>(to, value);
      to += 4;
    } while (to < end);
  }
}

/** The share of fog at a depth, out of 256. */
export function fogAt(view: View, depth: f64): u32 {
  const share =
    (depth - load<f64>(view.scene, SceneField.FogNear)) * load<f64>(view.scene, SceneField.FogRate);
  return floorToInt(clamp(share, 0, 1) * 256 + 0.5);
}

/** Floats from 2²³ up have no fraction, so adding this rounds, and leaves a whole number in the low bits. */
export const ROUNDER: f32 = 12582912;

/** Fogs a run of a flat, where each row has its own depth. */
export function fogFlatRun(view: View, to: usize, bytes: usize, depths: usize, drop: f64): void {
  const rate = load<f64>(view.scene, SceneField.FogRate) * 256;
  const slope = <f32>(drop * rate);
  const start = <f32>(-load<f64>(view.scene, SceneField.FogNear) * rate);
  const color = load<u32>(view.scene, SceneField.FogColor);
  if (ASC_FEATURE_SIMD) {
    const low = lowBytes();
    const slopes = f32x4.splat(slope);
    const starts = f32x4.splat(start);
    const colors = i32x4.splat(color);
    const none = f32x4.splat(0);
    const all = f32x4.splat(256);
    const rounder = f32x4.splat(ROUNDER);
    const end = to + bytes;
    do {
      const exact = f32x4.add(f32x4.mul(v128.load(depths), slopes), starts);
      const fog = f32x4.add(f32x4.pmin(f32x4.pmax(exact, none), all), rounder);
      const inBothHalves = v128.shuffle<u16>(fog, fog, 0, 0, 2, 2, 4, 4, 6, 6);
      v128.store(to, mixFour(v128.load(to), colors, inBothHalves, low));
      to += 16;
      depths += 16;
    } while (to < end);
  } else {
    const end = to + bytes;
    do {
      const fog = <i32>nearest(clamp(load<f32>(depths) * slope + start, 0, 256));
      store<u32>(to, mixOne(load<u32>(to), color, fog));
      to += 4;
      depths += 4;
    } while (to < end);
  }
}

/** Goes `shares` / 256 of the way from one colour to another. Lanes may wrap on the way; the sum does not. */
export function mixFour(from: v128, to: v128, shares: v128, low: v128): v128 {
  const fromEven = v128.and(from, low);
  const even = i16x8.mul(i16x8.sub(v128.and(to, low), fromEven), shares);
  const odd = i16x8.mul(i16x8.sub(i16x8.shr_u(to, 8), i16x8.shr_u(from, 8)), shares);
  return i8x16.add(from, v128.or(i16x8.shr_u(even, 8), v128.andnot(odd, low)));
}

export function mixOne(from: u32, to: u32, share: u32): u32 {
  const redBlue = (from & 0xff00ff) * (256 - share) + (to & 0xff00ff) * share;
  const green = (from & 0xff00) * (256 - share) + (to & 0xff00) * share;
  return ((redBlue & 0xff00ff00) | (green & 0xff0000)) >>> 8;
}
