// Blends between the samples of a lattice.
import { shareOf } from '../color';
import { clamp, floorToInt } from '../numbers';
import { SAMPLE_BYTES } from './lattice';

/** A place has this many bits of fraction, where the side of a lattice or a cell is 1. */
export const PLACE_BITS = 19;
export const LAST_PLACE = (1 << PLACE_BITS) - 1;

/** The same for a gap between samples. */
const SHARE_BITS = 14;
const WHOLE_SHARE = 1 << SHARE_BITS;

/** A word for each channel, whose high half is what that channel is multiplied by, out of 256. */
const TINT = memory.data(16, 16);

/** Far outside a lattice, one place is as good as another. */
export function toPlace(value: f64): i32 {
  return floorToInt(clamp(value, -1024, 1024) * <f64>(1 << PLACE_BITS));
}

/** The same along a side of the map, or in the ring round it. */
export function placeOnMap(value: f64, side: f64): i32 {
  return floorToInt(clamp(value, -1, side) * <f64>(1 << PLACE_BITS));
}

/** What all blends are multiplied by from now on, as a light that `shadeRun` takes. */
export function setTint(tint: u32): void {
  if (ASC_FEATURE_SIMD) {
    const bytes = i32x4.extend_low_i16x8_u(i16x8.extend_low_i8x16_u(i32x4.splat(tint)));
    v128.store(TINT, i32x4.shl(i32x4.add(bytes, i32x4.shr_u(bytes, 7)), 16));
  } else {
    for (let at = 0; at < 16; at += 4, tint >>>= 8) store<i16>(TINT + at, shareOf(tint << 24), 2);
  }
}

/**
 * Stores the blend of the samples round a place within a lattice, as a sample. With `hasTwin`, that of the lattice
 * `toTwin` further on follows it.
 */
export function sampleLattice(
  to: usize,
  lattice: usize,
  size: i32,
  x: i32,
  y: i32,
  hasTwin: bool,
  toTwin: usize,
): void {
  const atX = (x * size) >> (PLACE_BITS - SHARE_BITS);
  const atY = (y * size) >> (PLACE_BITS - SHARE_BITS);
  const corner = lattice + ((atY >> SHARE_BITS) * (size + 1) + (atX >> SHARE_BITS)) * SAMPLE_BYTES;
  const below = corner + (size + 1) * SAMPLE_BYTES;
  const right = atX & (WHOLE_SHARE - 1);
  const down = atY & (WHOLE_SHARE - 1);
  // The weight of a north sample is in the low half, and that of the one south of it in the high.
  const east = ((right * down) >> SHARE_BITS) * 0xffff + right;
  const west = down * 0xffff + WHOLE_SHARE - east;
  if (ASC_FEATURE_SIMD) {
    const wests = i32x4.splat(west);
    const easts = i32x4.splat(east);
    const tint = v128.load(TINT);
    const own = blendFour(corner, below, wests, easts, tint);
    if (hasTwin)
      v128.store(
        to,
        i16x8.narrow_i32x4_s(own, blendFour(corner + toTwin, below + toTwin, wests, easts, tint)),
      );
    else v128.store64_lane(to, i16x8.narrow_i32x4_s(own, own), 0);
  } else {
    for (let at = 0; at < SAMPLE_BYTES << i32(hasTwin); at += 2) {
      const offset = (at & 6) + (at >> 3) * toTwin;
      const sum =
        weigh(corner + offset, below + offset, west) +
        weigh(corner + offset + SAMPLE_BYTES, below + offset + SAMPLE_BYTES, east);
      store<i16>(to + at, ((sum >> 16) * load<i16>(TINT + ((at & 6) << 1), 2)) >> 6);
    }
  }
}

function blendFour(corner: usize, below: usize, west: v128, east: v128, tint: v128): v128 {
  const north = v128.load(corner);
  const south = v128.load(below);
  const sum = i32x4.add(
    i32x4.dot_i16x8_s(v128.shuffle<i16>(north, south, 0, 8, 1, 9, 2, 10, 3, 11), west),
    i32x4.dot_i16x8_s(v128.shuffle<i16>(north, south, 4, 12, 5, 13, 6, 14, 7, 15), east),
  );
  return i32x4.shr_u(i32x4.dot_i16x8_s(sum, tint), 6);
}

function weigh(north: usize, south: usize, weights: i32): i32 {
  return load<i16>(north) * (weights & 0xffff) + load<i16>(south) * (weights >> 16);
}

/** The same for one sample with no tint, at shares of the way across and down. */
export function sampleAt(to: usize, lattice: usize, size: i32, x: f64, y: f64): void {
  setTint(0xffffffff);
  inline.always(
    sampleLattice(to, lattice, size, min(toPlace(x), LAST_PLACE), min(toPlace(y), LAST_PLACE), false, 0),
  );
}
