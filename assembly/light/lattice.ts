// A lattice is a square of samples, row by row, with `size` gaps between them along each side. A sample is four i16:
// red, green, blue and one more.
import { Light } from './lights';

export const SAMPLE_BYTES = 8;

/** The value of full light. */
export const FULL = 8192;

/** The value of a whole share. */
export const WHOLE: f32 = 32767;

/** The size where no point light reaches, and the least and the most where one does. */
export const UNLIT = 2;
export const COARSEST = 4;
export const FINEST = 16;

/** Samples are taken four at a time, so a lattice has room for three more. */
export function latticeBytes(size: i32): usize {
  return (size * (size + 2) + 4) * SAMPLE_BYTES;
}

/** Adds a light by its share at each sample, which is in the low half of a word. The order of lights does not matter. */
export function addLight(to: usize, from: usize, bytes: usize, light: Light, shares: usize): void {
  const strengths = memory.data(16, 16);
  for (let at: usize = 0; at < 12; at += 4)
    store<u32>(
      strengths + at,
      min<u32>((load<u32>(changetype<usize>(light) + at) * 2056 + 128) >> 8, i16.MAX_VALUE),
    );
  const end = to + bytes;
  if (ASC_FEATURE_SIMD) {
    const factors = v128.load(strengths);
    do {
      v128.store(to, i16x8.add_sat_s(v128.load(from), lightOfTwo(shares, factors)));
      v128.store(to, i16x8.add_sat_s(v128.load(from, 16), lightOfTwo(shares + 8, factors)), 16);
      shares += 16;
      from += 32;
    } while ((to += 32) < end);
  } else {
    for (let at: usize = 0; to + at < end; at += 2) {
      const added = (load<u16>(shares + ((at >> 3) << 2)) * load<i32>(strengths + ((at & 6) << 1))) >> 13;
      store<i16>(to + at, min<i32>(load<i16>(from + at) + added, i16.MAX_VALUE));
    }
  }
}

function lightOfTwo(shares: usize, factors: v128): v128 {
  return i16x8.narrow_i32x4_s(
    i32x4.shr_s(i32x4.dot_i16x8_s(v128.load32_splat(shares), factors), 13),
    i32x4.shr_s(i32x4.dot_i16x8_s(v128.load32_splat(shares, 4), factors), 13),
  );
}

/** Makes a lattice of twice the size, with the same light all over. */
export function subdivide(to: usize, from: usize, size: i32): void {
  const rowBytes = (size + 1) * SAMPLE_BYTES;
  for (let row = 0; row <= 2 * size; row++) {
    const north = from + (row >> 1) * rowBytes;
    const south = north + (row & 1) * rowBytes;
    if (ASC_FEATURE_SIMD) {
      let at = 0;
      do {
        const west = i16x8.avgr_u(v128.load(north + at), v128.load(south + at));
        const east = i16x8.avgr_u(v128.load(north + at, SAMPLE_BYTES), v128.load(south + at, SAMPLE_BYTES));
        const between = i16x8.avgr_u(west, east);
        v128.store(to + 2 * at, v128.shuffle<i64>(west, between, 0, 2));
        v128.store(to + 2 * at, v128.shuffle<i64>(west, between, 1, 3), 16);
      } while ((at += 16) < rowBytes);
    } else {
      for (let at = 0; at < 2 * rowBytes - SAMPLE_BYTES; at += 2) {
        const west = ((at >> 4) << 3) + (at & 6);
        const east = west + (at & SAMPLE_BYTES);
        store<u16>(
          to + at,
          (meanOf(north + west, south + west) + meanOf(north + east, south + east) + 1) >> 1,
        );
      }
    }
    to += 2 * rowBytes - SAMPLE_BYTES;
  }
}

function meanOf(one: usize, other: usize): i32 {
  return (<i32>load<u16>(one) + load<u16>(other) + 1) >> 1;
}

/** Multiplies each sample by the share that its fourth number holds, up to twice full. That number becomes full alpha. */
export function darken(to: usize, from: usize, bytes: usize): void {
  const end = to + bytes;
  if (ASC_FEATURE_SIMD) {
    const most = v128.load(memory.data<i16>([16384, 16384, 16384, 8192, 16384, 16384, 16384, 8192], 16));
    do {
      const two = v128.load(from);
      // No share is below a half, so its square is more than full.
      const shares = v128.shuffle<i16>(two, two, 3, 3, 3, 3, 7, 7, 7, 7);
      v128.store(to, i16x8.min_s(i16x8.q15mulr_sat_s(two, shares), most));
      from += 16;
    } while ((to += 16) < end);
  } else {
    for (let at: usize = 0; to + at < end; at += 2) {
      const light = shareOfValue(load<i16>(from + at), load<i16>(from + (at | 6)));
      store<i16>(to + at, min(light, (at & 6) === 6 ? FULL : 2 * FULL));
    }
  }
}

/** What `q15mulr` gives: `share` counts 32768ths. */
export function shareOfValue(value: i32, share: i32): i32 {
  return (value * share + 0x4000) >> 15;
}
