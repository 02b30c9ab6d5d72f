// Smooth light along a run of pixels. It is sampled from patches at a few knots, and ramps between them. The ramp is
// written down first, for every `STRIDE` pixels, so that one loop with no branches then lights the whole run.
import { PLACE_BITS, samplePatch, sampleTwice, toPlace } from '../light/bilinear';
import { Patch } from '../light/cache';
import { roundToInt } from '../numbers';
import { Scratch } from '../scratch';
import { FINE_BITS, rampRun } from './ramp-run';

/** Knots lie on multiples of this many pixels. */
const STRIDE = 8;

/** The most pixels between two knots. Over more, the rounding of each step could take a light below 0. */
const LONGEST = 56;

/** Rounds the bits that are only for ramping. */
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

  /** Lights the run into `to`. `from` holds its pixels or, with `isListed`, their addresses. */
  light(to: usize, from: usize, isListed: bool, haze: u32): void {
    const bytes = (this.last + 1) << 2;
    const lights = this.lights;
    if (isListed) inline.always(rampRun(to, 0, bytes, from, true, 0, lights, haze));
    else inline.always(rampRun(to, 0, bytes, from, false, 0, lights, haze));
  }

  /** Also lights the twin, from the texels that lie `apart` from the listed ones. */
  lightTwins(to: usize, twin: usize, addresses: usize, apart: usize, haze: u32): void {
    const bytes = (this.last + 1) << 2;
    const lights = this.lights;
    inline.always(rampRun(to, twin, bytes, addresses, true, apart, lights, haze, true));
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
