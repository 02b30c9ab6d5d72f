// Fetches texels from anywhere. Addresses are worked out four at a time in a pass of their own, which is
// quicker than taking them out of a vector's lanes.
import { ImageField } from '../abi';
import { dimBy, mix } from '../color';
import { heightOf, widthOf } from '../scene/textures';
import { greenAlphaOf, lowBytes, redBlueOf, shadeFour, shadeRun } from './shade';

const LANES = memory.data<i32>([0, 1, 2, 3], 16);

/** Lights a run evenly. `from` holds its pixels or, with `isListed`, their addresses. */
export function lightRun(to: usize, from: usize, isListed: bool, bytes: usize, light: u32, haze: u32): void {
  if (isListed) gatherRun(to, bytes, from, light, haze);
  else shadeRun(to, from, bytes, light, haze);
}

function gatherRun(to: usize, bytes: usize, addresses: usize, light: u32, haze: u32): void {
  const end = to + bytes;
  if (ASC_FEATURE_SIMD) {
    const redBlue = redBlueOf(light);
    const greenAlpha = greenAlphaOf(light);
    const hazes = i32x4.splat(haze);
    const low = lowBytes();
    do {
      v128.store(
        to,
        i32x4.add(shadeFour(inline.always(fourTexels(addresses)), redBlue, greenAlpha, low), hazes),
      );
      to += 16;
      addresses += 16;
    } while (to < end);
  } else {
    do {
      store<u32>(to, dimBy(load<u32>(load<usize>(addresses)), light) + haze);
      to += 4;
      addresses += 4;
    } while (to < end);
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
  let at: usize = 0;
  if (ASC_FEATURE_SIMD) {
    const redBlue = redBlueOf(light);
    const greenAlpha = greenAlphaOf(light);
    const hazes = i32x4.splat(haze);
    const low = lowBytes();
    do {
      const a = load<usize>(addresses + at);
      const b = load<usize>(addresses + at, 4);
      const c = load<usize>(addresses + at, 8);
      const d = load<usize>(addresses + at, 12);
      const others = texelsAt(a + apart, b + apart, c + apart, d + apart);
      v128.store(to + at, i32x4.add(shadeFour(texelsAt(a, b, c, d), redBlue, greenAlpha, low), hazes));
      v128.store(twin + at, i32x4.add(shadeFour(others, redBlue, greenAlpha, low), hazes));
    } while ((at += 16) < bytes);
  } else {
    do {
      store<u32>(to + at, dimBy(load<u32>(load<usize>(addresses + at)), light) + haze);
      store<u32>(twin + at, dimBy(load<u32>(load<usize>(addresses + at) + apart), light) + haze);
    } while ((at += 4) < bytes);
  }
}

export function fourTexels(addresses: usize): v128 {
  return texelsAt(
    load<usize>(addresses),
    load<usize>(addresses, 4),
    load<usize>(addresses, 8),
    load<usize>(addresses, 12),
  );
}

function texelsAt(a: usize, b: usize, c: usize, d: usize): v128 {
  const left = v128.load32_lane(b, v128.load32_zero(a), 1);
  return v128.shuffle<i64>(left, v128.load32_lane(d, v128.load32_zero(c), 1), 0, 2);
}

/**
 * Lists the texels along a line through an image. Places in it are phases: fractions of 2³², so that whole copies
 * fall off the top. Four more addresses follow the list, since a run may start anywhere in it.
 */
export function listTexels(
  to: usize,
  bytes: usize,
  texels: usize,
  width: i32,
  height: i32,
  u: u32,
  du: u32,
  v: u32,
  dv: u32,
): void {
  const end = to + bytes;
  if (popcnt(width * height) === 1 && height >= 4 && max(width, height) <= 256) {
    inline.always(listPackedTexels(to, end, texels, width, height, u, du, v, dv));
  } else if (ASC_FEATURE_SIMD) {
    let us = phasesFrom(u, du);
    let vs = phasesFrom(v, dv);
    const stepsU = stepsOf(du);
    const stepsV = stepsOf(dv);
    const widths = i32x4.splat(width << 16);
    const heights = i32x4.splat(height << 16);
    const middlesU = i32x4.splat(width << 15);
    const middlesV = i32x4.splat(height << 15);
    const stridesU = i32x4.splat(height << 18);
    const stridesV = i32x4.splat(4 << 16);
    const bases = i32x4.splat(<i32>texels);
    do {
      // A dot product with 0 in its low half multiplies just the signed high half of each lane.
      const x = i32x4.add(i32x4.dot_i16x8_s(us, widths), middlesU);
      const y = i32x4.add(i32x4.dot_i16x8_s(vs, heights), middlesV);
      v128.store(
        to,
        i32x4.add(i32x4.add(i32x4.dot_i16x8_s(x, stridesU), i32x4.dot_i16x8_s(y, stridesV)), bases),
      );
      us = i32x4.add(us, stepsU);
      vs = i32x4.add(vs, stepsV);
    } while ((to += 16) < end);
    v128.store(to, bases);
  } else {
    do {
      store<usize>(to, texelOf(texels, width, height, u, v));
      u += du;
      v += dv;
    } while ((to += 4) < end);
  }
}

/**
 * Where both sides are small powers of two, the top halves of `u` and `v` share a lane, and a mask and one dot
 * product make the address. That is too coarse to go far, so it starts afresh every 16 texels.
 */
function listPackedTexels(
  to: usize,
  end: usize,
  texels: usize,
  width: i32,
  height: i32,
  u: u32,
  du: u32,
  v: u32,
  dv: u32,
): void {
  const step = pack((du << 2) + 0x8000, (dv << 2) + 0x8000);
  if (ASC_FEATURE_SIMD) {
    const offsets = i32x4(
      0,
      pack(du + 0x8000, dv + 0x8000),
      pack(2 * du + 0x8000, 2 * dv + 0x8000),
      pack(3 * du + 0x8000, 3 * dv + 0x8000),
    );
    const steps = i32x4.splat(step);
    const masks = i32x4.splat(
      pack(((<u32>-1) << (clz(width) + 1)) & -i32(width > 1), (<u32>-1) << (clz(height) + 1)),
    );
    const strides = i32x4.splat(((width * height) << 14) | (height >> 2));
    const middles = i32x4.splat(<i32>texels + (((width >> 1) * height + (height >> 1)) << 2));
    do {
      let phases = i16x8.add(i32x4.splat(pack(u, v) ^ 0x80008000), offsets);
      v128.store(to, addressesOf(phases, masks, strides, middles));
      v128.store(to, addressesOf((phases = i16x8.add(phases, steps)), masks, strides, middles), 16);
      v128.store(to, addressesOf((phases = i16x8.add(phases, steps)), masks, strides, middles), 32);
      v128.store(to, addressesOf(i16x8.add(phases, steps), masks, strides, middles), 48);
      u += du << 4;
      v += dv << 4;
    } while ((to += 64) < end + 12);
  } else {
    for (let index = 0; to < end; to += 4, index++) {
      const lane = index & 3;
      const turn = (index >> 2) & 3;
      const phaseU = ((u + (index & -16) * du) >>> 16) + ((lane * du + 0x8000) >>> 16) + turn * (step >>> 16);
      const phaseV = ((v + (index & -16) * dv) >>> 16) + ((lane * dv + 0x8000) >>> 16) + turn * step;
      store<usize>(to, texelOf(texels, width, height, phaseU << 16, phaseV << 16));
    }
  }
}

function pack(u: u32, v: u32): u32 {
  return (u & 0xffff0000) | (v >>> 16);
}

function addressesOf(phases: v128, masks: v128, strides: v128, middles: v128): v128 {
  return i32x4.add(i32x4.shr_s(i32x4.dot_i16x8_s(v128.and(phases, masks), strides), 12), middles);
}

/** The same down one column of texels. */
export function listColumn(to: usize, bytes: usize, texels: usize, height: i32, v: u32, dv: u32): void {
  const end = to + bytes;
  if (ASC_FEATURE_SIMD) {
    let vs = phasesFrom(v, dv);
    const steps = stepsOf(dv);
    const heights = i32x4.splat(height << 16);
    const middles = i32x4.splat(height << 15);
    const bases = i32x4.splat(<i32>texels);
    do {
      const y = i32x4.shr_u(i32x4.add(i32x4.dot_i16x8_s(vs, heights), middles), 16);
      v128.store(to, i32x4.add(i32x4.shl(y, 2), bases));
      vs = i32x4.add(vs, steps);
    } while ((to += 16) < end);
    v128.store(to, bases);
  } else {
    do {
      store<usize>(to, texelOf(texels, 1, height, 0, v));
      v += dv;
    } while ((to += 4) < end);
  }
}

/** Four phases in a row, counted from the middle of the image so that they are signed. */
function phasesFrom(first: u32, step: u32): v128 {
  return i32x4.add(i32x4.splat(first ^ 0x80000000), i32x4.mul(i32x4.splat(step), v128.load(LANES)));
}

/** It goes through memory, or V8 would build the vector anew in each turn of a loop. */
function stepsOf(step: u32): v128 {
  const word = memory.data(4);
  store<u32>(word, step << 2);
  return v128.load32_splat(word);
}

function texelOf(texels: usize, width: u32, height: u32, u: u32, v: u32): usize {
  return texels + (((((u >>> 16) * width) >>> 16) * height + (((v >>> 16) * height) >>> 16)) << 2);
}

/** Fills a run with unlit texels that blend into one another, along a line through an image. */
export function filterRun(to: usize, bytes: usize, image: usize, u: u32, du: u32, v: u32, dv: u32): void {
  for (const end = to + bytes; to < end; to += 4, u += du, v += dv)
    store<u32>(to, filteredTexel(image, u, v));
}

/** Blends the four texels round a place in an image. */
export function filteredTexel(image: usize, u: u32, v: u32): u32 {
  const width = widthOf(image);
  const height = heightOf(image);
  const x = (((u >>> 16) * width) >>> 8) - 128;
  const y = (((v >>> 16) * height) >>> 8) - 128;
  const left = image + ImageField.Texels + ((wrap((<i32>x) >> 8, width) * height) << 2);
  const right = image + ImageField.Texels + ((wrap(((<i32>x) >> 8) + 1, width) * height) << 2);
  const upper = wrap((<i32>y) >> 8, height) << 2;
  const lower = wrap(((<i32>y) >> 8) + 1, height) << 2;
  const above = mix(load<u32>(left + upper), load<u32>(right + upper), x & 255);
  return mix(above, mix(load<u32>(left + lower), load<u32>(right + lower), x & 255), y & 255);
}

function wrap(index: i32, size: i32): i32 {
  return index < 0 ? size - 1 : index < size ? index : 0;
}
