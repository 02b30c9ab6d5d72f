// Lights a run of pixels by ramps between its knots. Where texels are fetched by offset, every two pixels share a light.
import { addUpToFull } from '../color';
import { shareOfValue } from '../light/lattice';
import { twoTexels } from './gather';
import { KNOT_BYTES, KNOTS } from './knots';
import { pairAt, storeTwins } from './twins';

/** A light's bits below these are only for ramping. 128 then leaves a channel as it is. */
const FINE_BITS = 6;
const HALF = memory.data<i32>([1 << (FINE_BITS - 1)]);

/** What one pixel is of a whole stride, and then of the last one, in 32768ths. */
const SHARES = memory.data(4);

const enum Source {
  Pixels,
  Offsets,
  Pairs,
}

/** Lights `count` pixels into `to`, by the samples from `knot` on. `from` and `middle` are as `lightRun` takes them. */
export function rampRun(
  to: usize,
  from: usize,
  middle: usize,
  count: i32,
  stride: i32,
  haze: u32,
  knot: usize,
): void {
  setShares(count, stride);
  if (!ASC_FEATURE_SIMD) rampEach(to, from, middle, count, stride, haze, knot);
  else if (middle) inline.always(rampFours(to, from, middle, count, stride, haze, knot, Source.Offsets, 0));
  else inline.always(rampFours(to, from, 0, count, stride, haze, knot, Source.Pixels, 0));
}

/** The same for a floor and its ceiling, as `lightTwins` takes them. */
export function rampPairs(
  to: usize,
  list: usize,
  middle: usize,
  count: i32,
  stride: i32,
  haze: u32,
  toTwin: usize,
): void {
  setShares(count, stride);
  inline.always(rampFours(to, list, middle, count, stride, haze, KNOTS, Source.Pairs, toTwin));
}

function setShares(count: i32, stride: i32): void {
  store<i16>(SHARES, <u32>0x8000 / <u32>stride);
  // The last two pixels may share a light, which must not lie beyond the last knot: it could be less than 0.
  store<i16>(SHARES, <u32>i16.MAX_VALUE / ((<u32>(count - 1) % <u32>stride) | 1), 2);
}

/** Its callers inline it with a constant `source`, which gives each a loop with no tests of that. */
function rampFours(
  to: usize,
  from: usize,
  middle: usize,
  count: i32,
  stride: i32,
  haze: u32,
  knot: usize,
  source: Source,
  toTwin: usize,
): void {
  const end = from + (count << 2);
  const strideBytes = stride << 2;
  const hazes = i32x4.splat(haze);
  const halves = v128.load16_splat(HALF);
  do {
    const next = from + strideBytes;
    const stop = min(next, end);
    const start = v128.load(knot);
    const share = v128.load16_splat(SHARES + (usize(next >= end) << 1));
    let step = i16x8.q15mulr_sat_s(i16x8.sub(v128.load((knot += KNOT_BYTES)), start), share);
    let light = i16x8.add(start, halves);
    // The halves of a vector are a floor and its ceiling, or else two pixels in a row.
    const twice = i16x8.add(step, step);
    if (source === Source.Pixels) light = v128.shuffle<i64>(light, i16x8.add(light, step), 0, 2);
    else light = i16x8.add(light, i16x8.shr_s(step, 1));
    if (source === Source.Offsets) light = v128.shuffle<i64>(light, light, 0, 2);
    step = source === Source.Pairs ? twice : v128.shuffle<i64>(twice, twice, 0, 2);
    do {
      const first = i16x8.shr_u(light, FINE_BITS);
      const second = i16x8.shr_u((light = i16x8.add(light, step)), FINE_BITS);
      light = i16x8.add(light, step);
      if (source === Source.Pairs) {
        const a = pairAt(middle, load<usize>(from));
        const b = pairAt(middle, load<usize>(from, 4));
        const c = pairAt(middle, load<usize>(from, 8));
        const d = pairAt(middle, load<usize>(from, 12));
        storeTwins(to, toTwin, lightFour(a, b, first, first, hazes), lightFour(c, d, second, second, hazes));
      } else {
        const left = source
          ? twoTexels(middle + load<usize>(from), middle + load<usize>(from, 4))
          : v128.load8x8_u(from);
        const right = source
          ? twoTexels(middle + load<usize>(from, 8), middle + load<usize>(from, 12))
          : v128.load8x8_u(from, 8);
        v128.store(to, lightFour(left, right, first, second, hazes));
      }
      to += 16;
    } while ((from += 16) < stop);
  } while (from < end);
}

/** Each half of the four pixels, and its light, comes with a 16-bit lane for each channel. */
export function lightFour(left: v128, right: v128, leftLight: v128, rightLight: v128, hazes: v128): v128 {
  const lit = i8x16.narrow_i16x8_u(
    i16x8.shr_u(i16x8.mul(left, leftLight), 7),
    i16x8.shr_u(i16x8.mul(right, rightLight), 7),
  );
  return i8x16.add_sat_u(lit, hazes);
}

function rampEach(
  to: usize,
  from: usize,
  middle: usize,
  count: i32,
  stride: i32,
  haze: u32,
  knots: usize,
): void {
  for (let pixel = 0; pixel < count; pixel++, from += 4, to += 4) {
    const texel = load<u32>(middle ? middle + load<usize>(from) : from);
    const along = pixel % stride;
    const share = load<i16>(SHARES + (i32(pixel - along + stride >= count) << 1));
    let knot = knots + (pixel / stride) * KNOT_BYTES;
    let lit: u32 = 0;
    for (let bits = 0; bits < 32; bits += 8, knot += 2) {
      const step = shareOfValue(load<i16>(knot, KNOT_BYTES) - load<i16>(knot), share);
      const factor =
        (load<i16>(knot) + load<i32>(HALF) + (middle ? (along & -2) * step + (step >> 1) : along * step)) >>
        FINE_BITS;
      lit |= min<u32>(((((texel >>> bits) & 255) * factor) & 0xffff) >> 7, 255) << bits;
    }
    store<u32>(to, addUpToFull(lit, haze));
  }
}
