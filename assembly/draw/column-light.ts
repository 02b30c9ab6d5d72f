// Smooth light down a column of an upright.
import { Polygon, Shape } from '../cast/polygon';
import { PLACE_BITS, setTint, toPlace } from '../light/bilinear';
import { trimPool } from '../light/cache';
import { SmoothPatch } from '../light/patch';
import { patchOf } from '../light/smooth';
import { ceilWithin, floorToInt, least } from '../numbers';
import { lowestOf, topOf } from '../scene/solids';
import { View } from '../view';
import { KNOTS, sampleRun, strideFor } from './knots';
import { rampRun } from './ramp';
import { Slice } from './slice';

/** Lights the pixels of a slice into `to`. The scratch memory's `unlit` holds them or their offsets, as `lightRun` takes them. */
export function lightSlice(view: View, upright: Polygon, slice: Slice, to: usize, middle: usize): void {
  const from = view.scratch.unlit;
  lightColumn(
    view,
    upright,
    to,
    from,
    middle,
    slice.rows,
    alongOf(upright, slice),
    slice.v,
    slice.perRow,
    slice.light,
    slice.haze,
  );
}

/** The share of the way along an upright at which a slice lies. */
export function alongOf(upright: Polygon, slice: Slice): f64 {
  return (upright.along + upright.alongX * slice.x) * slice.depth;
}

/**
 * In copies of the texture, the first of `count` pixels is at `v`, and each next one is `dv` lower.
 * Returns the finest size of the patches that they lie in.
 */
export function lightColumn(
  view: View,
  upright: Polygon,
  to: usize,
  from: usize,
  middle: usize,
  count: i32,
  along: f64,
  v: f64,
  dv: f64,
  tint: u32,
  haze: u32,
): i32 {
  // A wall has a patch for each unit of its height. A sprite has one of its own.
  const isWall = upright.shape === Shape.Wall;
  const height = isWall ? 1 / upright.repeats : 1;
  const eye = isWall ? view.z - lowestOf(topOf(upright.space)) : 1 - upright.v;
  const step = -dv * height;
  const x = toPlace(along);
  const dy = toPlace(step);
  const perPatch = (1 << PLACE_BITS) / (abs(dy) + 1) + 1;
  let rise = eye - (v - (upright.v - floor(upright.v))) * height;
  let finest = 0;
  do {
    const level = isWall && rise >= 1 ? floorToInt(least(rise, 1e6)) : 0;
    const length = level ? ceilWithin((level - rise) / step, 1, count) : count;
    trimPool();
    const patch = isWall
      ? patchOf(view.scene, upright.cell, upright.space, upright.line, level, view.isAtEyeLight)
      : changetype<SmoothPatch>(upright.line);
    const y = toPlace(rise - level);
    const gap = (1 << PLACE_BITS) >> ctz(patch.size);
    const perGap = perPatch >> ctz(patch.size);
    // Texels may line up with the samples. Otherwise, it takes two knots a gap to follow them.
    const isAligned = popcnt(-dy) === 1 && (-y & (gap - 1)) <= -dy;
    const stride = strideFor(isAligned ? perGap : perGap >> 1, length);
    setTint(tint);
    const lattice = patch.samples;
    const size = patch.size;
    inline.always(sampleRun(lattice, size, x, y, 0, dy, length, stride));
    rampRun(to, from, middle, length, stride, haze, KNOTS);
    finest = max(finest, patch.size);
    to += length << 2;
    from += length << 2;
    rise += length * step;
    count -= length;
  } while (count);
  return finest;
}
