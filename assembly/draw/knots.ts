// Smooth light along a run of pixels is sampled from patches at evenly spaced knots. ramp.ts then ramps between them.
import { LAST_PLACE, sampleLattice } from '../light/bilinear';
import { hasLights } from '../light/lights';
import { least, roundToInt } from '../numbers';
import { View } from '../view';

/** A knot is two samples: the run's own, and that of its twin, which lies over the same line through other patches. */
export const KNOT_BYTES = 16;

/** The most pixels between two knots. Over more, the rounding of each step could take a light below 0. */
const LONGEST = 64;

/** On a flat, a stride is at most this share of a cell and, with point lights, this share of the focal length. */
const OF_CELL: f64 = 0.2;
const OF_FOCAL: f64 = 0.045;

/** Nor is it shorter there than this. */
export const SHORTEST = 8;

/** Enough for the longest run at the longest stride. */
const MOST_STRIDES = 256;
export const KNOTS = memory.data((MOST_STRIDES + 4) * KNOT_BYTES, 16);

/** The longest stride that is no more than `wanted` pixels, if a run of `count` allows it. Strides are whole vectors. */
export function strideFor(wanted: i32, count: i32): i32 {
  return min(max(wanted, <i32>(<u32>count / MOST_STRIDES) + 4) & -4, LONGEST);
}

/** The stride along `count` pixels of a floor or a ceiling, where 1 / depth is `w`. A shadow `isSharp` where it starts. */
export function flatStride(view: View, w: f64, count: i32, isSharp: bool): i32 {
  let wanted = least(OF_CELL * w * least(view.perStepX, view.perStepY), LONGEST);
  if (hasLights(view.scene)) wanted = least(wanted, least(OF_FOCAL * view.columnFocal, LONGEST / 2));
  return strideFor(max(roundToInt(wanted) >> i32(isSharp), SHORTEST), count);
}

/** The last knot of a run lies on its last pixel, since a door may stand right after that. */
export function lastKnot(count: i32, stride: i32): usize {
  return KNOTS + (<u32>(count - 1) / <u32>stride + 1) * KNOT_BYTES;
}

/** Fills the knots of a run that lies in one lattice. It starts at `x, y`, and goes `dx, dy` a pixel. */
export function sampleRun(
  lattice: usize,
  size: i32,
  x: i32,
  y: i32,
  dx: i32,
  dy: i32,
  count: i32,
  stride: i32,
): void {
  let knot = KNOTS;
  let next = 0;
  do {
    const pixel = min(next, count - 1);
    const atX = min(max(x + dx * pixel, 0), LAST_PLACE);
    const atY = min(max(y + dy * pixel, 0), LAST_PLACE);
    inline.always(sampleLattice(knot, lattice, size, atX, atY, false, 0));
    knot += KNOT_BYTES;
  } while ((next += stride) < count + stride);
}
