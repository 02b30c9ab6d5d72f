// Sprites that lie on a floor or a ceiling, and the shadows under standing ones.
import { ImageField, Opacity, SpriteField } from '../abi';
import { take } from '../arena';
import { NEAREST } from '../cast/caster';
import { Polygon, Shape } from '../cast/polygon';
import { dim, FULL_ALPHA, shareOf } from '../color';
import {
  greater,
  INDEXES,
  lesser,
  minus,
  over,
  plus,
  rounded,
  splat,
  storeWords,
  times,
  timesPlus,
} from '../lanes';
import { ceilWithin, least, most, sinOfTurns, TINY } from '../numbers';
import { cellHolding } from '../scene/grid';
import { heightAt, solidUnder, stackOf, topOf } from '../scene/solids';
import { footOf } from '../scene/sprites';
import { heightOf, widthOf } from '../scene/textures';
import { View } from '../view';
import { Billboard } from './billboard';
import { layOver } from './blend';
import { flatLevel, mipmapOf } from './flat-texels';
import { lightRun } from './gather';
import { fogAt, hazeOf } from './shade';

/** How far from its height a flat may pass and still carry a mark. */
const TOLERANCE: f64 = 0.02;
/** The alpha in the middle of a shadow whose sprite stands on the floor. */
const DARKEST: f64 = 150;

/** One of the two axes of a mark's square, which reaches from -0.5 to 0.5 on each. */
@unmanaged
class Axis {
  /** Where the eye is on it, and the way along it in a unit of depth: on column 0's ray, and more on each next one. */
  eye: f64;
  way: f64;
  wayStep: f64;

  /** It runs `turns` from east, and the square is `size` long on it. */
  static of(view: View, toX: f64, toY: f64, turns: f64, size: f64): Axis {
    const axis = changetype<Axis>(take(offsetof<Axis>()));
    const x = sinOfTurns(turns + 0.25) / size;
    const y = sinOfTurns(turns) / size;
    axis.eye = -(toX * x + toY * y);
    axis.way = view.rayX * x + view.rayY * y;
    axis.wayStep = view.rayStepX * x + view.rayStepY * y;
    return axis;
  }

  wayAt(x: i32): f64 {
    return this.way + this.wayStep * x + TINY;
  }

  /** The depth at which the ray of column `x` comes to the square's near side or, with `side` 0.5, its far one. */
  depthAt(x: i32, side: f64): f64 {
    const way = this.wayAt(x);
    return side / abs(way) - this.eye / way;
  }
}

/** Finds the height of a mark whose sprite is at `x, y, z`, and the rows in which it may show. */
export function placeMark(view: View, mark: Billboard, x: f64, y: f64, z: f64): void {
  const sprite = mark.sprite;
  const isShadow = mark.shape === Shape.Shadow;
  const turns = load<f64>(sprite, SpriteField.Angle) / (2 * Math.PI);
  const width = isShadow ? 2 * mark.radius : load<f64>(sprite, SpriteField.Width);
  const height = isShadow ? width : load<f64>(sprite, SpriteField.Height);
  mark.across = changetype<usize>(Axis.of(view, x - view.x, y - view.y, turns + 0.25, width));
  mark.down = changetype<usize>(Axis.of(view, x - view.x, y - view.y, turns + 0.5, height));
  if (isShadow) {
    const space = solidUnder(stackOf(cellHolding(view.scene, x, y)), x - floor(x), y - floor(y), z + NEAREST);
    z = heightAt(topOf(space), x - floor(x), y - floor(y));
  }
  mark.z = z;
  // On a slope, its edges may be as much higher or lower as they are far from its centre.
  const farScale = view.focal * mark.w;
  const nearScale = view.focal / max(mark.depth - 2 * mark.radius, NEAREST);
  const highest = view.z - z - mark.radius;
  const lowest = view.z - z + mark.radius;
  mark.top = view.rowAt(min(highest * farScale, highest * nearScale));
  mark.bottom = view.rowAt(max(lowest * farScale, lowest * nearScale));
}

export function drawMark(view: View, mark: Billboard, x: i32): void {
  const across = changetype<Axis>(mark.across);
  const down = changetype<Axis>(mark.down);
  const near = most(most(across.depthAt(x, -0.5), down.depthAt(x, -0.5)), NEAREST);
  const far = least(across.depthAt(x, 0.5), down.depthAt(x, 0.5));
  if (near >= far) return;
  const fog = fogAt(view, mark.texture, 0.5 * (near + far));

  for (let span = view.column(x).spans; span; span = span!.next) {
    const flat = span.polygon;
    if ((flat.shape !== Shape.Flat && flat.shape !== Shape.Slope) || !carries(view, flat, mark)) continue;
    const nearRow = (1 / near - flat.wAt(x)) / flat.wy;
    const farRow = (1 / far - flat.wAt(x)) / flat.wy;
    const end = ceilWithin(flat.drop > 0 ? nearRow : farRow, span.top, span.bottom);
    const top = ceilWithin(flat.drop > 0 ? farRow : nearRow, span.top, span.bottom);
    if (top < end) paint(view, mark, flat, x, top, (end - top) << 2, fog);
  }
}

/** Whether a flat's plane passes through the middle of a mark. */
function carries(view: View, flat: Polygon, mark: Billboard): bool {
  const depth = mark.depth - mark.radius;
  const rows = view.horizonRow * depth + (view.z - mark.z) * view.focal;
  const columns = view.middle * depth + mark.right * view.columnFocal;
  return abs((flat.w * depth + flat.wx * columns + flat.wy * rows - 1) * flat.drop) < TOLERANCE;
}

function paint(view: View, mark: Billboard, flat: Polygon, x: i32, top: i32, bytes: usize, fog: u32): void {
  const scratch = view.scratch;
  const run = scratch.layerPixels;
  let image: usize = 0;
  let light: u32;
  if (mark.shape === Shape.Shadow) {
    const lift = max(footOf(mark.sprite) - mark.z, 0);
    light = <u32>((DARKEST * <f64>((256 - fog) * shareOf(mark.light))) / (65536 * (1 + 2 * lift)));
  } else {
    const perWidth = 1 / load<f64>(mark.sprite, SpriteField.Width);
    image = mipmapOf(mark.image, flatLevel(view, flat, mark.image, perWidth, mark.depth - mark.radius));
    light = dim(mark.light, 256 - fog) | (mark.light & FULL_ALPHA);
  }
  if (ASC_FEATURE_SIMD) listMark<v128>(run, bytes, mark, flat, x, top, image, light);
  else listMark<f32>(run, bytes, mark, flat, x, top, image, light);
  const adds = image !== 0 && mark.adds;
  if (image) lightRun(run, run, image + ImageField.Texels, bytes, light, adds ? 0 : hazeOf(view, fog));
  layOver(scratch.strip + scratch.offsetOf(x, top), run, bytes, Opacity.Translucent, adds);
}

/** Lists the offsets of a mark's texels down a column. A shadow has no `image`, and gets black of alpha up to `darkest`. */
function listMark<T>(
  to: usize,
  bytes: usize,
  mark: Billboard,
  flat: Polygon,
  x: i32,
  top: i32,
  image: usize,
  darkest: u32,
): void {
  const across = changetype<Axis>(mark.across);
  const down = changetype<Axis>(mark.down);
  const eyeU = splat<T>(<f32>across.eye);
  const eyeV = splat<T>(<f32>down.eye);
  const wayU = splat<T>(<f32>across.wayAt(x));
  const wayV = splat<T>(<f32>down.wayAt(x));
  const topW = splat<T>(<f32>(flat.wAt(x) + flat.wy * top));
  const wy = splat<T>(<f32>flat.wy);
  const width = splat<T>(image ? <f32>widthOf(image) : <f32>darkest);
  const height = splat<T>(image ? <f32>heightOf(image) : 0);
  const end = to + bytes;
  let row = load<T>(INDEXES);
  do {
    const depth = over<T>(splat<T>(1), timesPlus<T>(row, wy, topW));
    const u = timesPlus<T>(depth, wayU, eyeU);
    const v = timesPlus<T>(depth, wayV, eyeV);
    if (image) {
      storeWords<T>(to, timesPlus<T>(texelAlong<T>(u, width), height, texelAlong<T>(v, height)), 2);
    } else {
      const inside = greater<T>(
        splat<T>(0),
        timesPlus<T>(timesPlus<T>(u, u, times<T>(v, v)), splat<T>(-4), splat<T>(1)),
      );
      storeWords<T>(to, times<T>(times<T>(inside, inside), width), 24);
    }
    row = plus<T>(row, splat<T>(<f32>(sizeof<T>() >> 2)));
  } while ((to += sizeof<T>()) < end);
}

/** The texel at a place on an axis that has `count` of them. */
function texelAlong<T>(place: T, count: T): T {
  const texel = rounded<T>(timesPlus<T>(plus<T>(place, splat<T>(0.5)), count, splat<T>(-0.5)));
  return lesser<T>(minus<T>(count, splat<T>(1)), greater<T>(splat<T>(0), texel));
}
