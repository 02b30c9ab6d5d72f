// Smooth light down a column of an upright.
import { Polygon, Shape } from '../cast/polygon';
import { Patch } from '../light/cache';
import { patchOf } from '../light/smooth';
import { ceilWithin, floorToInt } from '../numbers';
import { lowestOf, topOf } from '../scene/solids';
import { heightOf, widthOf } from '../scene/textures';
import { View } from '../view';
import { Ramp } from './ramp';
import { Slice, U_BITS } from './slice';

/**
 * Lights `count` of the scratch memory's unlit pixels or texels into `to`. In copies of the texture, they lie `du` to the
 * right of their slice, the first is at `v`, and each next one is `dv` lower.
 */
export function lightColumn(
  view: View,
  upright: Polygon,
  slice: Slice,
  to: usize,
  isListed: bool,
  count: i32,
  du: f64,
  v: f64,
  dv: f64,
): void {
  // A wall has a patch for each unit of its height. A sprite has one of its own.
  const isWall = upright.shape === Shape.Wall;
  const along = (upright.along + upright.alongX * slice.x) * slice.depth + du / upright.du;
  const height = isWall ? 1 / upright.repeats : 1;
  const eye = isWall ? view.z - lowestOf(topOf(upright.space)) : 1 - upright.v;
  const step = -dv * height;
  let rise = eye - (v - (upright.v - floor(upright.v))) * height;
  let from = view.scratch.unlit;
  const ramp = Ramp.start(view.scratch, along, rise, 0, step, slice.light);
  do {
    const level = isWall && rise >= 1 ? floorToInt(min(rise, 1e6)) : 0;
    const length = level ? ceilWithin((level - rise) / step, 1, count) : count;
    const patch = isWall
      ? patchOf(view.scene, upright.cell, upright.space, upright.line, level)
      : changetype<Patch>(upright.line);
    ramp.startRun(length);
    ramp.cross(patch, null, 0, level, length);
    ramp.light(to, from, isListed, slice.haze);
    to += length << 2;
    from += length << 2;
    rise += length * step;
    count -= length;
  } while (count);
}

/** Lights texels from `first` on. Each takes the light at its centre, so that it is one colour in every slice. */
export function lightTexelCentres(
  view: View,
  upright: Polygon,
  slice: Slice,
  image: usize,
  first: i32,
  count: i32,
): void {
  const du = (<f64>slice.column + 0.5) / widthOf(image) - <f64>slice.u / <f64>(1 << U_BITS);
  const dv = 1 / <f64>heightOf(image);
  lightColumn(view, upright, slice, view.scratch.lit, false, count, du, (<f64>first + 0.5) * dv, dv);
}
