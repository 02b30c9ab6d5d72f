// Fetches texels from anywhere. Addresses are worked out four at a time in a pass of their own, which is
// quicker than taking them out of a vector's lanes.
import { dimBy } from '../color';
import { greenAlphaOf, lowBytes, redBlueOf, shadeFour, shadeRun } from './shade';

/** Lights a run evenly. `from` holds its pixels or, with `isListed`, their addresses. */
export function lightRun(to: usize, from: usize, isListed: bool, bytes: usize, light: u32, haze: u32): void {
  if (isListed) gatherRun(to, bytes, from, light, haze);
  else shadeRun(to, from, bytes, light, haze);
}

function gatherRun(to: usize, bytes: usize, addresses: usize, light: u32, haze: u32): void {
  let at: usize = 0;
  if (ASC_FEATURE_SIMD) {
    const redBlue = redBlueOf(light);
    const greenAlpha = greenAlphaOf(light);
    const hazes = i32x4.splat(haze);
    const low = lowBytes();
    do {
      const first = inline.always(fourTexels(addresses + at));
      v128.store(to + at, i32x4.add(shadeFour(first, redBlue, greenAlpha, low), hazes));
      if ((at += 16) >= bytes) return;
      const second = inline.always(fourTexels(addresses + at));
      v128.store(to + at, i32x4.add(shadeFour(second, redBlue, greenAlpha, low), hazes));
    } while ((at += 16) < bytes);
  } else {
    do store<u32>(to + at, dimBy(load<u32>(load<usize>(addresses + at)), light) + haze);
    while ((at += 4) < bytes);
  }
}

/** Also fills a second run, from the texels that lie `apart` from the listed ones. */
export function gatherTwins(
  to: usize,
  twin: usize,
  bytes: usize,
  addresses: usize,
  apart: usize,
  light: u32,
  haze: u32,
): void {
  const end = addresses + bytes;
  const toTwin = twin - to;
  if (ASC_FEATURE_SIMD) {
    const redBlue = redBlueOf(light);
    const greenAlpha = greenAlphaOf(light);
    const hazes = i32x4.splat(haze);
    const low = lowBytes();
    do {
      const a = load<usize>(addresses);
      const b = load<usize>(addresses, 4);
      const c = load<usize>(addresses, 8);
      const d = load<usize>(addresses, 12);
      const others = texelsAt(a + apart, b + apart, c + apart, d + apart);
      v128.store(to, i32x4.add(shadeFour(texelsAt(a, b, c, d), redBlue, greenAlpha, low), hazes));
      v128.store(to + toTwin, i32x4.add(shadeFour(others, redBlue, greenAlpha, low), hazes));
      to += 16;
    } while ((addresses += 16) < end);
  } else {
    do {
      store<u32>(to, dimBy(load<u32>(load<usize>(addresses)), light) + haze);
      store<u32>(to + toTwin, dimBy(load<u32>(load<usize>(addresses) + apart), light) + haze);
      to += 4;
    } while ((addresses += 4) < end);
  }
}

function fourTexels(addresses: usize): v128 {
  return texelsAt(
    load<usize>(addresses),
    load<usize>(addresses, 4),
    load<usize>(addresses, 8),
    load<usize>(addresses, 12),
  );
}

function texelsAt(a: usize, b: usize, c: usize, d: usize): v128 {
  return v128.shuffle<i64>(twoTexels(a, b), twoTexels(c, d), 0, 2);
}

export function twoTexels(a: usize, b: usize): v128 {
  return v128.load32_lane(b, v128.load32_zero(a), 1);
}
