// Smooth light along a row of a floor or a ceiling.
import { Face } from '../abi';
import { Polygon } from '../cast/polygon';
import { setTint, toPlace } from '../light/bilinear';
import { trimPool } from '../light/cache';
import { SAMPLE_BYTES } from '../light/lattice';
import { hasLights } from '../light/lights';
import { patchOf } from '../light/smooth';
import { clamp, least, roundToInt } from '../numbers';
import { View } from '../view';
import { KNOTS, sampleRun, strideFor } from './knots';
import { Row } from './pieces';
import { rampPairs, rampRun } from './ramp';
import { RowKnots } from './row-knots';

/** Knots lie at most this share of a cell apart, and this share of the focal length, unless that is fewer pixels than the last. */
const OF_CELL: f64 = 0.25;
const OF_FOCAL: f64 = 0.064;
const FEWEST_PIXELS = 8;

/** With no point lights there is no fine detail, so they may always lie this share of a cell apart. */
const OF_UNLIT_CELL: f64 = 0.17;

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
  const stride = strideAt(view, abs(row.flat.w + row.flat.wy * row.y), end - first);
  trimPool();
  const knots = RowKnots.start(view, row, isFloor, twinMiddle !== 0, stride, tint);
  do {
    const count = knots.sample(first, end) - first;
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
  const stride = strideAt(view, w, count);
  trimPool();
  const patch = patchOf(view.scene, slope.cell, space, Face.Top, 0, view.isAtEyeLight);
  const lattice = patch.samples + (slope.drop > 0 ? 0 : patch.toCeiling);
  setTint(tint);
  sampleRun(lattice, patch.size, toPlace(x), toPlace(y), toPlace(stepX), toPlace(stepY), count, stride);
  rampRun(to, view.scratch.addresses, middle, count, stride, haze, KNOTS);
}

/** For `count` pixels where 1 / depth is `w`. */
function strideAt(view: View, w: f64, count: i32): i32 {
  const perCell = w * least(view.perStepX, view.perStepY);
  let wanted = least(OF_CELL * perCell, OF_FOCAL * view.columnFocal);
  if (!hasLights(view.scene)) wanted = clamp(OF_UNLIT_CELL * perCell, wanted, 1e6);
  return strideFor(max(roundToInt(wanted), FEWEST_PIXELS), count);
}
