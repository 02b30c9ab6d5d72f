// Sprites that lie on a floor or a ceiling, and the shadows under standing ones.
import { SpriteField } from '../abi';
import { NEAREST } from '../cast/caster';
import { Polygon, Shape } from '../cast/polygon';
import { addUpToFull, dim, dimBy, FULL_ALPHA, mix, shareOf } from '../color';
import { ceilWithin, roundToInt, sinOfTurns } from '../numbers';
import { cellHolding } from '../scene/grid';
import { heightAt, solidUnder, stackOf, topOf } from '../scene/solids';
import { footOf } from '../scene/sprites';
import { texelAt } from '../scene/textures';
import { View } from '../view';
import { Billboard } from './billboard';
import { flatLevel, mipmapOf } from './flat-texels';
import { fogAt, hazeOf } from './shade';

/** How far from its height a flat may pass and still carry a mark. */
const TOLERANCE: f64 = 0.02;
/** The alpha in the middle of a shadow whose sprite stands on the floor. */
const DARKEST: f64 = 150;

/** Finds the height of a mark whose sprite is at `x, y, z`, and the rows in which it may show. */
export function placeMark(view: View, mark: Billboard, x: f64, y: f64, z: f64): void {
  if (mark.shape === Shape.Shadow) {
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
  const rayX = view.rayX + view.rayStepX * x;
  const rayY = view.rayY + view.rayStepY * x;
  const toX = load<f64>(mark.sprite, SpriteField.X) - view.x;
  const toY = load<f64>(mark.sprite, SpriteField.Y) - view.y;
  // The depths between which the ray is over the mark's circle.
  const perLength = 1 / (rayX * rayX + rayY * rayY);
  const middle = (toX * rayX + toY * rayY) * perLength;
  const squaredHalf = middle * middle - (toX * toX + toY * toY - mark.radius * mark.radius) * perLength;
  if (squaredHalf <= 0) return;
  const nearW = 1 / max(middle - sqrt(squaredHalf), NEAREST);
  const farW = 1 / max(middle + sqrt(squaredHalf), NEAREST);

  for (let span = view.column(x).spans; span; span = span!.next) {
    const flat = span.polygon;
    if ((flat.shape !== Shape.Flat && flat.shape !== Shape.Slope) || !carries(view, flat, mark)) continue;
    const nearRow = (nearW - flat.wAt(x)) / flat.wy;
    const farRow = (farW - flat.wAt(x)) / flat.wy;
    const end = ceilWithin(flat.drop > 0 ? nearRow : farRow, span.top, span.bottom);
    const top = ceilWithin(flat.drop > 0 ? farRow : nearRow, span.top, span.bottom);
    if (top >= end) continue;
    const fog = fogAt(view, mark.texture, max(middle, 0));
    const brush = Brush.take(view, mark, flat, fog);
    for (let y = top; y < end; y++) {
      const depth = 1 / (flat.wAt(x) + flat.wy * y);
      const pixel = view.scratch.strip + view.scratch.offsetOf(x, y);
      store<u32>(
        pixel,
        inline.always(paint(brush, load<u32>(pixel), depth * rayX - toX, depth * rayY - toY)),
      );
    }
  }
}

/** Whether a flat's plane passes through the middle of a mark. */
function carries(view: View, flat: Polygon, mark: Billboard): bool {
  const depth = mark.depth - mark.radius;
  const rows = view.horizonRow * depth + (view.z - mark.z) * view.focal;
  const columns = view.middle * depth + mark.right * view.columnFocal;
  return abs((flat.w * depth + flat.wx * columns + flat.wy * rows - 1) * flat.drop) < TOLERANCE;
}

/** What a mark's pixels on one flat have in common. */
@unmanaged
class Brush {
  /** Turns a place counted from the mark's centre into its image's `u` and `v`, counted from the middle. */
  ux: f64;
  uy: f64;
  vx: f64;
  vy: f64;
  /** A shadow has no image, but this alpha in its middle. */
  darkest: f64;
  image: usize;
  light: u32;
  haze: u32;
  adds: bool;

  /** There is one at a time. */
  static take(view: View, mark: Billboard, flat: Polygon, fog: u32): Brush {
    const brush = changetype<Brush>(memory.data(offsetof<Brush>(), 8));
    const sprite = mark.sprite;
    const isShadow = mark.shape === Shape.Shadow;
    const turns = isShadow ? 0 : load<f64>(sprite, SpriteField.Angle) / (2 * Math.PI);
    const perWidth = 1 / (isShadow ? mark.radius : load<f64>(sprite, SpriteField.Width));
    const perHeight = isShadow ? perWidth : 1 / load<f64>(sprite, SpriteField.Height);
    brush.ux = -sinOfTurns(turns) * perWidth;
    brush.uy = sinOfTurns(turns + 0.25) * perWidth;
    brush.vx = -sinOfTurns(turns + 0.25) * perHeight;
    brush.vy = -sinOfTurns(turns) * perHeight;
    const lift = max(footOf(sprite) - mark.z, 0);
    brush.darkest = (DARKEST * <f64>((256 - fog) * shareOf(mark.light))) / (65536 * (1 + 2 * lift));
    brush.image = isShadow
      ? 0
      : mipmapOf(mark.image, flatLevel(view, flat, mark.image, perWidth, mark.depth - mark.radius));
    brush.light = dim(mark.light, 256 - fog) | (mark.light & FULL_ALPHA);
    brush.haze = hazeOf(view, fog);
    brush.adds = mark.adds;
    return brush;
  }
}

/** The colour that `under` takes at `x, y` from the mark's centre. */
function paint(brush: Brush, under: u32, x: f64, y: f64): u32 {
  const u = x * brush.ux + y * brush.uy;
  const v = x * brush.vx + y * brush.vy;
  if (!brush.image) {
    const inside = max(1 - u * u - v * v, 0);
    return mix(under, FULL_ALPHA, roundToInt(inside * inside * brush.darkest));
  }
  if (max(abs(u), abs(v)) >= 0.5) return under;
  const texel = dimBy(texelAt(brush.image, u + 0.5, v + 0.5), brush.light);
  if (brush.adds) return addUpToFull(under, dim(texel, shareOf(texel)));
  return mix(under, (texel + brush.haze) | FULL_ALPHA, shareOf(texel));
}
