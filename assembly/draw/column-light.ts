// Smooth light down a column of an upright.
import { Polygon, Shape } from '../cast/polygon';
import { Patch } from '../light/cache';
import { patchOf } from '../light/smooth';
import { ceilWithin, clamp, floorToInt } from '../numbers';
import { lowestOf, topOf } from '../scene/solids';
import { View } from '../view';
import { rampRun } from './ramp';
import { Slice } from './slice';

/**
 * Lights `count` of the scratch memory's unlit pixels or texels into `to`. In copies of the texture, the first is at
 * `v`, and each next one `dv` lower.
 */
export function lightColumn(
  view: View,
  upright: Polygon,
  slice: Slice,
  to: usize,
  isListed: bool,
  count: i32,
  v: f64,
  dv: f64,
): void {
  let from = view.scratch.unlit;
  // A wall has a patch for each unit of its height. A sprite has one of its own.
  const isWall = upright.shape === Shape.Wall;
  const along = clamp((upright.along + upright.alongX * slice.x) * slice.depth, 0, 1);
  const height = isWall ? 1 / upright.repeats : 1;
  const eye = isWall ? view.z - lowestOf(topOf(upright.space)) : 1 - upright.v;
  const step = -dv * height;
  let rise = eye - (v - (upright.v - floor(upright.v))) * height;
  do {
    const level = isWall ? floorToInt(clamp(rise, 0, 1e6)) : 0;
    const length = level ? ceilWithin((level - rise) / step, 1, count) : count;
    const patch = isWall
      ? patchOf(view.scene, upright.cell, upright.space, upright.line, level)
      : changetype<Patch>(upright.line);
    rampRun(to, from, isListed, length, patch, along, rise - level, 0, step, slice.light, slice.haze);
    to += length << 2;
    from += length << 2;
    rise += length * step;
    count -= length;
  } while (count);
}
