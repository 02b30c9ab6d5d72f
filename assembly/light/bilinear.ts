// Blends between the samples of a patch.
import { floorToInt, roundToInt } from '../numbers';
import { Patch } from './cache';
import { SAMPLE_BYTES } from './smooth';

/** A place in a patch has this many bits of fraction, and the patch's side is 1. */
export const PLACE_BITS = 20;

const SHARE_BITS = 14;
const WHOLE_SHARE = 1 << SHARE_BITS;

/** Only the low bits of the whole number are kept, which is enough to tell it from a cell's nearby. */
export function toPlace(value: f64): i32 {
  return (floorToInt(value) << PLACE_BITS) + roundToInt((value - floor(value)) * <f64>(1 << PLACE_BITS));
}

/** Stores the four u16 that blend the samples round a place. */
export function samplePatch(to: usize, patch: Patch, x: i32, y: i32): void {
  if (ASC_FEATURE_SIMD) {
    v128.store64_lane(to, sampleTwice(patch, x, y), 0);
  } else {
    const atX = inGaps(patch, x);
    const atY = inGaps(patch, y);
    const north = cornerOf(patch, atX, atY);
    const south = north + (patch.size + 1) * SAMPLE_BYTES;
    const east = eastWeights(atX, atY);
    const west = weightsAt(atY) - east;
    for (let at: usize = 0; at < 8; at += 2) {
      const sum =
        weigh(north + at, south + at, west) +
        weigh(north + at + SAMPLE_BYTES, south + at + SAMPLE_BYTES, east);
      store<i16>(to + at, sum >> SHARE_BITS);
    }
  }
}

/** The blend, in both halves of a vector. */
export function sampleTwice(patch: Patch, x: i32, y: i32): v128 {
  const atX = inGaps(patch, x);
  const atY = inGaps(patch, y);
  const corner = cornerOf(patch, atX, atY);
  const north = v128.load(corner);
  const south = v128.load(corner + (patch.size + 1) * SAMPLE_BYTES);
  const weights = eastWeights(atX, atY);
  const west = i32x4.dot_i16x8_s(
    v128.shuffle<i16>(north, south, 0, 8, 1, 9, 2, 10, 3, 11),
    i32x4.splat(weightsAt(atY) - weights),
  );
  const east = i32x4.dot_i16x8_s(
    v128.shuffle<i16>(north, south, 4, 12, 5, 13, 6, 14, 7, 15),
    i32x4.splat(weights),
  );
  const sum = i32x4.shr_u(i32x4.add(west, east), SHARE_BITS);
  return i16x8.narrow_i32x4_s(sum, sum);
}

/** A place along a side in gaps between samples, with `SHARE_BITS` of fraction. */
function inGaps(patch: Patch, at: i32): i32 {
  return (min(max(at, 0), (1 << PLACE_BITS) - 1) * patch.size) >> (PLACE_BITS - SHARE_BITS);
}

function cornerOf(patch: Patch, x: i32, y: i32): usize {
  return patch.samples + ((y >> SHARE_BITS) * (patch.size + 1) + (x >> SHARE_BITS)) * SAMPLE_BYTES;
}

/** The weight of the north samples is in the low half, and that of the south ones in the high. */
function weightsAt(y: i32): i32 {
  return (y & (WHOLE_SHARE - 1)) * 0xffff + WHOLE_SHARE;
}

/** The part of those weights that the east samples have. */
function eastWeights(x: i32, y: i32): i32 {
  const east = x & (WHOLE_SHARE - 1);
  return ((east * (y & (WHOLE_SHARE - 1))) >> SHARE_BITS) * 0xffff + east;
}

function weigh(north: usize, south: usize, weights: i32): i32 {
  return load<i16>(north) * (weights & 0xffff) + load<i16>(south) * (weights >> 16);
}
