// Smooth light down a column of an upright.
import { Polygon, Shape } from '../cast/polygon';
import { Patch } from '../light/cache';
import { patchOf } from '../light/smooth';
import { ceilWithin, clamp, floorToInt } from '../numbers';
import { lowestOf, topOf } from '../scene/solids';
import { View } from '../view';
import { rampRun } from './ramp';
import { Sampler } from './sampler';

/**
 * Lights `count` of the scratch memory's unlit pixels or texels into `to`. The first is at height `z`, and each next
 * one `dz` higher, which is negative.
 */
export function lightColumn(
  view: View,
  upright: Polygon,
  to: usize,
  isListed: bool,
  count: i32,
  z: f64,
  dz: f64,
): void {
  const sampler = changetype<Sampler>(upright.sampler);
  const x = sampler.x;
  const light = sampler.foggedLight(upright);
  const haze = sampler.haze(view, upright);
  let from = view.scratch.unlit;
  // A wall has a patch for each unit of its height. A sprite has one of its own.
  const isWall = upright.shape === Shape.Wall;
  const along = clamp((upright.along + upright.alongX * x) / upright.wAt(x), 0, 1);
  const step = isWall ? dz : dz * upright.repeats;
  let rise = isWall ? z - lowestOf(topOf(upright.space)) : 1 - upright.v + (z - view.z) * upright.repeats;
  do {
    const level = isWall ? floorToInt(clamp(rise, 0, 1e6)) : 0;
    const length = level ? ceilWithin((level - rise) / step, 1, count) : count;
    const patch = isWall
      ? patchOf(view.scene, upright.cell, upright.space, upright.line, level)
      : changetype<Patch>(upright.line);
    rampRun(to, from, isListed, length, patch, along, rise - level, 0, step, light, haze);
    to += length << 2;
    from += length << 2;
    rise += length * step;
    count -= length;
  } while (count);
}
