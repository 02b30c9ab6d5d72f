// Smooth light along a run of pixels. It is sampled from patches at a few knots, and ramps between them. The ramp is
// written down first, for every `STRIDE` pixels, so that one loop then lights the run whatever cells it crosses.
import { addUpToFull } from '../color';
import { PLACE_BITS, samplePatch, sampleTwice, toPlace } from '../light/bilinear';
import { Patch } from '../light/cache';
import { roundToInt } from '../numbers';
import { Scratch } from '../scratch';
import { twoTexels } from './gather';

/** Knots lie on multiples of this. */
const STRIDE = 8;

/** The most pixels between two knots. Over more, the rounding of each step could take a light below 0. */
const LONGEST = 56;

/** A light's bits below these are only for ramping. 128 then leaves a channel as it is. */
const FINE_BITS = 6;
const HALF = 1 << (FINE_BITS - 1);

/** Four i16, twice over: what all light is multiplied by, in 32768ths, and then the last knot of a run and of its twin. */
const TINT = memory.data(48, 16);
const KNOTS = TINT + 16;

/** A run may have a twin, which lies over the same line through other patches. */
@unmanaged
export class Ramp {
  /** The place of the first pixel, and the way to each next one's. */
  x: i32;
  y: i32;
  dx: i32;
  dy: i32;
  /** The pixels that it takes to cross a patch, on the axis that it crosses sooner. */
  perPatch: i32;
  /** The pixels of the last knot, of the next one, and of the end of the run. */
  at: i32;
  next: i32;
  last: i32;
  /** For every `STRIDE` pixels, four i16 for the light of each of the first two, and then the same for the twin. */
  lights: usize;

  /** There is one at a time. Its line is measured in patches, and `tint` is a light as `shadeRun` takes it. */
  static start(scratch: Scratch, x: f64, y: f64, dx: f64, dy: f64, tint: u32): Ramp {
    const ramp = changetype<Ramp>(memory.data(offsetof<Ramp>()));
    if (ASC_FEATURE_SIMD) {
      const bytes = i16x8.extend_low_i8x16_u(i32x4.splat(tint));
      v128.store(TINT, i16x8.add(i16x8.shl(bytes, 7), i16x8.shr_u(bytes, 1)));
    } else {
      for (let at = 0; at < 8; at += 2, tint >>>= 8) store<i16>(TINT + at, ((tint & 255) * 257) >> 1);
    }
    ramp.x = toPlace(x);
    ramp.y = toPlace(y);
    ramp.dx = toPlace(dx);
    ramp.dy = toPlace(dy);
    ramp.perPatch = roundToInt(1 / (max(abs(dx), abs(dy)) + 1 / 32767.0));
    ramp.last = -1;
    ramp.lights = scratch.ramp;
    return ramp;
  }

  /** Starts a run of `count` pixels, where the last one ended. */
  startRun(count: i32): void {
    this.x += this.dx * (this.last + 1);
    this.y += this.dy * (this.last + 1);
    this.at = this.next = 0;
    this.last = count - 1;
  }

  /** Adds the knots before pixel `until`, of which there must be one, from patches whose corner is at `west, north`. */
  cross(patch: Patch, twin: Patch | null, west: i32, north: i32, until: i32): void {
    const isAlongX = abs(this.dx) > abs(this.dy);
    const flip = ~((isAlongX ? this.dx : this.dy) >> 31);
    const gap = (1 << PLACE_BITS) >> ctz(twin ? max(patch.size, twin.size) : patch.size);
    let before = this.at;
    let at = this.next;
    do {
      const x = this.x + this.dx * at - (west << PLACE_BITS);
      const y = this.y + this.dy * at - (north << PLACE_BITS);
      const lights = this.lights + (before << 2);
      // A ramp that is shorter than this could overflow where it goes on.
      const perPixel = <i32>(<u32>32767 / <u32>max(at - before, 4));
      const isFirst = at === 0;
      inline.always(addKnot(lights, KNOTS, patch, x, y, perPixel, isFirst));
      if (twin) inline.always(addKnot(lights + 16, KNOTS + 16, twin, x, y, perPixel, isFirst));
      before = at;
      // Knots follow the places where the line passes the samples, so they stay there as the eye moves.
      const toSample = (((((isAlongX ? x : y) ^ flip) & (gap - 1)) >> 4) * this.perPatch) >> (PLACE_BITS - 4);
      const ahead = min(max(toSample + STRIDE / 2, STRIDE), LONGEST);
      const next = min(at + ahead, until + STRIDE - 1) & -STRIDE;
      // The last is on the last pixel, since the pixel after that may be behind a door.
      at = max(min(next, this.last), at + 1);
    } while (at < until);
    this.at = before;
    this.next = at;
  }

  /** Lights the run or its twin into `to`. `from` holds its pixels or, with `isListed`, the addresses that they lie `apart` from. */
  light(to: usize, from: usize, isListed: bool, apart: usize, isTwin: bool, haze: u32): void {
    const last = to + (this.last << 2);
    const lights = this.lights + (isTwin ? 16 : 0);
    if (isListed) inline.always(rampRun(to, last, from, true, apart, lights, haze));
    else inline.always(rampRun(to, last, from, false, 0, lights, haze));
  }
}

/** Writes down the ramp from the last knot to a new one. It goes on for `LONGEST` pixels, so no loop's length varies. */
function addKnot(
  lights: usize,
  lastKnot: usize,
  patch: Patch,
  x: i32,
  y: i32,
  perPixel: i32,
  isFirst: bool,
): void {
  if (ASC_FEATURE_SIMD) {
    const knot = i16x8.q15mulr_sat_s(inline.always(sampleTwice(patch, x, y)), v128.load(TINT));
    const before = isFirst ? knot : v128.load(lastKnot);
    const step = i16x8.q15mulr_sat_s(i16x8.sub(knot, before), i16x8.splat(<i16>perPixel));
    const twoStrides = i16x8.shl(step, 4);
    let even = i16x8.add(
      i16x8.add(before, i16x8.splat(<i16>HALF)),
      v128.shuffle<i64>(i16x8.splat(0), step, 0, 2),
    );
    let odd = i16x8.add(even, i16x8.shl(step, 3));
    v128.store(lastKnot, knot);
    v128.store(lights, even);
    v128.store(lights, odd, 32);
    v128.store(lights, (even = i16x8.add(even, twoStrides)), 64);
    v128.store(lights, (odd = i16x8.add(odd, twoStrides)), 96);
    v128.store(lights, (even = i16x8.add(even, twoStrides)), 128);
    v128.store(lights, (odd = i16x8.add(odd, twoStrides)), 160);
    v128.store(lights, i16x8.add(even, twoStrides), 192);
    v128.store(lights, i16x8.add(odd, twoStrides), 224);
  } else {
    const sample = memory.data(8, 8);
    samplePatch(sample, patch, x, y);
    for (let channel = 0; channel < 8; channel += 2) {
      const knot = scale(load<i16>(sample + channel), load<i16>(TINT + channel));
      const before = isFirst ? knot : load<i16>(lastKnot + channel);
      const step = scale(knot - before, perPixel);
      store<i16>(lastKnot + channel, knot);
      for (let pixel = 0; pixel <= LONGEST; pixel += STRIDE) {
        store<i16>(lights + (pixel << 2) + channel, before + HALF + pixel * step);
        store<i16>(lights + (pixel << 2) + channel, before + HALF + (pixel + 1) * step, 8);
      }
    }
  }
}

/** `share` counts 32768ths. */
function scale(value: i32, share: i32): i32 {
  return (value * share + 0x4000) >> 15;
}

function rampRun(
  to: usize,
  last: usize,
  from: usize,
  isListed: bool,
  apart: usize,
  lights: usize,
  haze: u32,
): void {
  if (ASC_FEATURE_SIMD) {
    const hazes = i32x4.splat(haze);
    do {
      let light = v128.load(lights);
      const step = i16x8.shr_s(i16x8.sub(v128.load(lights, 32), light), 2);
      v128.store(
        to,
        inline.always(lightFour(from, isListed, apart, light, (light = i16x8.add(light, step)), hazes)),
      );
      if (to + 16 > last) return;
      light = i16x8.add(light, step);
      v128.store(
        to,
        inline.always(lightFour(from + 16, isListed, apart, light, i16x8.add(light, step), hazes)),
        16,
      );
      from += 32;
      lights += 32;
    } while ((to += 32) <= last);
  } else {
    for (let pixel = 0; to <= last; pixel++, to += 4, from += 4) {
      const texel = load<u32>(isListed ? load<usize>(from) + apart : from);
      const pair = lights + ((pixel & -STRIDE) << 2) + ((pixel & 1) << 3);
      let lit: u32 = 0;
      for (let shift = 0; shift < 32; shift += 8) {
        const start = <i32>load<i16>(pair + (shift >> 2));
        const step = (<i32>(<i16>(load<i16>(pair + (shift >> 2), 32) - start))) >> 2;
        const light = ((start + ((pixel >> 1) & 3) * step) & 0xffff) >> FINE_BITS;
        lit |= min(((((texel >>> shift) & 255) * light) & 0xffff) >> 7, 255) << shift;
      }
      store<u32>(to, addUpToFull(lit, haze));
    }
  }
}

/** `left` and `right` are the lights of two pixels each. */
function lightFour(from: usize, isListed: bool, apart: usize, left: v128, right: v128, hazes: v128): v128 {
  const first = isListed
    ? twoTexels(load<usize>(from) + apart, load<usize>(from, 4) + apart)
    : v128.load64_zero(from);
  const second = isListed
    ? twoTexels(load<usize>(from, 8) + apart, load<usize>(from, 12) + apart)
    : v128.load64_zero(from, 8);
  return i8x16.add_sat_u(i8x16.narrow_i16x8_u(lightTwo(first, left), lightTwo(second, right)), hazes);
}

function lightTwo(pixels: v128, lights: v128): v128 {
  return i16x8.shr_u(i16x8.mul(i16x8.extend_low_i8x16_u(pixels), i16x8.shr_u(lights, FINE_BITS)), 7);
}
