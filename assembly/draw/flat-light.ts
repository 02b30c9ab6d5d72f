// Smooth light along a row of a floor or a ceiling.
import { Face } from '../abi';
import { Polygon } from '../cast/polygon';
import { setTint, toPlace } from '../light/bilinear';
import { trimPool } from '../light/cache';
import { SAMPLE_BYTES } from '../light/lattice';
import { patchOf } from '../light/smooth';
import { View } from '../view';
import { flatStride, KNOTS, sampleRun } from './knots';
import { Row } from './pieces';
import { rampPairs, rampRun } from './ramp';
import { RowKnots } from './row-knots';

/** Lights the columns from `first` to `end` into a row of `pixels`. Unless `twinMiddle` is 0, it lights its ceiling's too. */
export function lightRow(
  view: View,
  row: Row,
  first: i32,
  end: i32,
  isFloor: bool,
  pixels: usize,
  middle: usize,
  toTwin: usize,
  twinMiddle: usize,
  paired: usize,
  tint: u32,
  haze: u32,
): void {
  trimPool();
  const knots = RowKnots.start(view, row, isFloor, twinMiddle !== 0, tint);
  do {
    const count = knots.sample(first, end) - first;
    const stride = knots.stride;
    const to = pixels + (first << 2);
    const list = view.scratch.addresses + (first << 2);
    if (ASC_FEATURE_SIMD && paired) {
      rampPairs(to, list, paired, count, stride, haze, toTwin);
    } else {
      rampRun(to, list, middle, count, stride, haze, KNOTS);
      if (twinMiddle) rampRun(to + toTwin, list, twinMiddle, count, stride, haze, KNOTS + SAMPLE_BYTES);
    }
    first += count;
  } while (first < end);
}

/** The same for `count` pixels of a slope, from `x, y` in its cell. */
export function lightSlope(
  view: View,
  slope: Polygon,
  space: usize,
  x: f64,
  y: f64,
  stepX: f64,
  stepY: f64,
  w: f64,
  to: usize,
  count: i32,
  middle: usize,
  tint: u32,
  haze: u32,
): void {
  trimPool();
  const patch = patchOf(view.scene, slope.cell, space, Face.Top, 0, view.isAtEyeLight);
  const lattice = patch.samples + (slope.drop > 0 ? 0 : patch.toCeiling);
  const stride = flatStride(view, w, count, patch.isSharp);
  setTint(tint);
  sampleRun(lattice, patch.size, toPlace(x), toPlace(y), toPlace(stepX), toPlace(stepY), count, stride);
  rampRun(to, view.scratch.addresses, middle, count, stride, haze, KNOTS);
}
