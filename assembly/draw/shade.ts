// Even light and fog. In this folder a run of pixels is an address and a length in bytes, and a vector loop may
// write a few pixels past its end. Along a row, the next run mends that. A column puts back what was there.
// No run is empty. Loops test at their foot, since V8 would otherwise move their set-up inside them.
// Each loop has a scalar twin that does the same arithmetic, so every back end gives the same bytes.
import { SceneField, TextureFlag } from '../abi';
import { dim, dimBy } from '../color';
import { clamp, roundToInt } from '../numbers';
import { textureIs } from '../scene/textures';
import { View } from '../view';

/** A light's factors for the channels of two pixels, where 256 leaves one as it is. */
export function factorsOf(light: u32): v128 {
  return i16x8.sub(i16x8.extend_low_i8x16_u(i32x4.splat(light)), i16x8.splat(-1));
}

/** Each half of the four pixels comes with a 16-bit lane for each channel. */
export function shadeFour(left: v128, right: v128, factors: v128, hazes: v128): v128 {
  return i32x4.add(
    i8x16.narrow_i16x8_u(i16x8.shr_u(i16x8.mul(left, factors), 8), i16x8.shr_u(i16x8.mul(right, factors), 8)),
    hazes,
  );
}

/** `haze` is the fog's own colour, which the light was dimmed to leave room for. It may replace alpha too. */
export function shadeRun(to: usize, from: usize, bytes: usize, light: u32, haze: u32): void {
  const end = to + bytes;
  if (ASC_FEATURE_SIMD) {
    const factors = factorsOf(light);
    const hazes = i32x4.splat(haze);
    do {
      v128.store(to, shadeFour(v128.load8x8_u(from), v128.load8x8_u(from, 8), factors, hazes));
      to += 16;
      from += 16;
    } while (to < end);
  } else {
    do {
      store<u32>(to, dimBy(load<u32>(from), light) + haze);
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

/** Writes nothing past `end`. Stores that overlap cover any length with few branches. */
export function fillExactly(at: usize, end: usize, value: u32): void {
  if (!ASC_FEATURE_SIMD) {
    fillRun(at, end - at, value);
  } else if (end - at < 16) {
    store<u32>(at, value);
    store<u32>(at + (((end - at) >>> 3) << 2), value);
    store<u32>(end - 4, value);
  } else {
    const four = i32x4.splat(value);
    const last = end - 16;
    do {
      v128.store(at, four);
      at += 16;
    } while (at < last);
    v128.store(last, four);
  }
}

/** Keeps the four pixels that a run may write past its end, or puts them back. */
export function keepFour(at: usize, isRestoring: bool): void {
  if (ASC_FEATURE_SIMD) {
    const kept = memory.data(16, 16);
    v128.store(isRestoring ? at : kept, v128.load(isRestoring ? kept : at));
  }
}

/** The share of fog on a texture at a depth, out of 256. */
export function fogAt(view: View, texture: usize, depth: f64): u32 {
  if (!view.hasFog) return 0;
  if (textureIs(texture, TextureFlag.Unfogged)) return 0;
  const share =
    (depth - load<f64>(view.scene, SceneField.FogNear)) * load<f64>(view.scene, SceneField.FogRate);
  return roundToInt(clamp(share, 0, 1) * 256);
}

export function hazeOf(view: View, fog: u32): u32 {
  return dim(load<u32>(view.scene, SceneField.FogColor), fog);
}
