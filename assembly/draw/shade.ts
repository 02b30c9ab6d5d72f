// Even light and fog. In this folder a run of pixels is an address and a length in bytes, and a vector loop may
// write a few pixels past its end. Along a row, the next run mends that. A column puts back what was there.
// No run is empty. Loops test at their foot, since V8 would otherwise move their set-up inside them.
// Each loop has a scalar twin that does the same arithmetic, so every back end gives the same bytes.
import { SceneField, TextureFlag } from '../abi';
import { dim, dimBy } from '../color';
import { clamp, roundToInt } from '../numbers';
import { textureIs } from '../scene/textures';
import { View } from '../view';

const LOW_BYTES = memory.data<u16>([255, 255, 255, 255, 255, 255, 255, 255], 16);

/** Read from memory, since V8 would build a constant vector anew in every turn of a loop. */
export function lowBytes(): v128 {
  return v128.load(LOW_BYTES);
}

/** A light's factors for red and blue, in the two halves of each lane. 256 leaves a channel as it is. */
export function redBlueOf(light: u32): v128 {
  return i32x4.splat((light & 0xff00ff) + 0x10001);
}

export function greenAlphaOf(light: u32): v128 {
  return redBlueOf(light >>> 8);
}

/** Multiplies the even and the odd bytes of four pixels as two sets of 16-bit lanes. */
export function shadeFour(pixels: v128, redBlue: v128, greenAlpha: v128, low: v128): v128 {
  const even = i16x8.shr_u(i16x8.mul(v128.and(pixels, low), redBlue), 8);
  return v128.or(even, v128.andnot(i16x8.mul(i16x8.shr_u(pixels, 8), greenAlpha), low));
}

/** `haze` is the fog's own colour, which the light was dimmed to leave room for. It may replace alpha too. */
export function shadeRun(to: usize, from: usize, bytes: usize, light: u32, haze: u32): void {
  const end = to + bytes;
  if (ASC_FEATURE_SIMD) {
    const redBlue = redBlueOf(light);
    const greenAlpha = greenAlphaOf(light);
    const hazes = i32x4.splat(haze);
    const low = lowBytes();
    do {
      v128.store(to, i32x4.add(shadeFour(v128.load(from), redBlue, greenAlpha, low), hazes));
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
  if (!view.hasFog || textureIs(texture, TextureFlag.Unfogged)) return 0;
  const share =
    (depth - load<f64>(view.scene, SceneField.FogNear)) * load<f64>(view.scene, SceneField.FogRate);
  return roundToInt(clamp(share, 0, 1) * 256);
}

export function hazeOf(view: View, fog: u32): u32 {
  return dim(load<u32>(view.scene, SceneField.FogColor), fog);
}
