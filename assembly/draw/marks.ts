// Sprites that lie on a floor or a ceiling, and the shadows under standing ones.
import { SpriteField } from '../abi';
import { NEAREST } from '../cast/caster';
import { Column, Polygon, Shape } from '../cast/polygon';
import { addUpToFull, dim, dimBy, FULL_ALPHA, mix, shareOf } from '../color';
import { ceilToInt, clamp, greatest, roundToInt, sinOfTurns } from '../numbers';
import { footOf } from '../scene/sprites';
import { texelAt } from '../scene/textures';
import { View } from '../view';
import { Billboard } from './billboards';
import { flatImage } from './flat';
import { fogAt, hazeOf } from './shade';

/** How far from its height a flat may pass and still carry a mark. */
const TOLERANCE: f64 = 0.02;
/** The alpha in the middle of a shadow whose sprite stands on the floor. */
const DARKEST: f64 = 150;

export function drawMark(view: View, pixels: usize, column: Column, mark: Billboard, x: i32): void {
  const rayX = view.rayX + view.rayStepX * x;
  const rayY = view.rayY + view.rayStepY * x;
  const toX = load<f64>(mark.sprite, SpriteField.X) - view.x;
  const toY = load<f64>(mark.sprite, SpriteField.Y) - view.y;
  // The depths between which the ray is over the mark's circle.
  const perLength = 1 / (rayX * rayX + rayY * rayY);
  const middle = (toX * rayX + toY * rayY) * perLength;
  const squaredHalf = middle * middle - (toX * toX + toY * toY - mark.radius * mark.radius) * perLength;
  if (squaredHalf <= 0) return;
  const nearW = 1 / greatest(middle - sqrt(squaredHalf), NEAREST);
  const farW = 1 / greatest(middle + sqrt(squaredHalf), NEAREST);

  for (let span = column.spans; span; span = span!.next) {
    const flat = span.polygon;
    if ((flat.shape !== Shape.Flat && flat.shape !== Shape.Slope) || !carries(view, flat, mark)) continue;
    const nearRow = (nearW - flat.wAt(x)) / flat.wy;
    const farRow = (farW - flat.wAt(x)) / flat.wy;
    const end = ceilToInt(clamp(flat.drop > 0 ? nearRow : farRow, span.top, span.bottom));
    const top = ceilToInt(clamp(flat.drop > 0 ? farRow : nearRow, span.top, span.bottom));
    if (top >= end) continue;
    view.scratch.hasBlended = true;
    const fog = fogAt(view, mark.texture, greatest(middle, 0));
    if (mark.shape === Shape.Shadow) shade(view, pixels, flat, mark, x, top, end, toX, toY, fog);
    else paint(view, pixels, flat, mark, x, top, end, toX, toY, fog);
  }
}

/** Whether a flat's plane passes through the middle of a mark. */
function carries(view: View, flat: Polygon, mark: Billboard): bool {
  const depth = mark.depth - mark.radius;
  const rows = view.horizonRow * depth + (view.z - mark.z) * view.focal;
  const columns = view.middle * depth + mark.right * view.columnFocal;
  return abs((flat.w * depth + flat.wx * columns + flat.wy * rows - 1) * flat.drop) < TOLERANCE;
}

function shade(
  view: View,
  pixels: usize,
  flat: Polygon,
  shadow: Billboard,
  x: i32,
  top: i32,
  end: i32,
  toX: f64,
  toY: f64,
  fog: u32,
): void {
  const rayX = view.rayX + view.rayStepX * x;
  const rayY = view.rayY + view.rayStepY * x;
  const lift = footOf(shadow.sprite) - shadow.z;
  const darkest =
    (DARKEST * <f64>((256 - fog) * shareOf(shadow.light))) / (65536 * (1 + 2 * greatest(lift, 0)));
  const perSquare = 1 / (shadow.radius * shadow.radius);
  for (let y = top; y < end; y++) {
    const depth = 1 / (flat.wAt(x) + flat.wy * y);
    const offX = depth * rayX - toX;
    const offY = depth * rayY - toY;
    const inside = greatest(1 - (offX * offX + offY * offY) * perSquare, 0);
    store<u32>(
      pixels + (y << 2),
      mix(load<u32>(pixels + (y << 2)), FULL_ALPHA, roundToInt(inside * inside * darkest)),
    );
  }
}

function paint(
  view: View,
  pixels: usize,
  flat: Polygon,
  mark: Billboard,
  x: i32,
  top: i32,
  end: i32,
  toX: f64,
  toY: f64,
  fog: u32,
): void {
  const rayX = view.rayX + view.rayStepX * x;
  const rayY = view.rayY + view.rayStepY * x;
  const turns = load<f64>(mark.sprite, SpriteField.Angle) / (2 * Math.PI);
  const aheadX = sinOfTurns(turns + 0.25);
  const aheadY = sinOfTurns(turns);
  const perWidth = 1 / load<f64>(mark.sprite, SpriteField.Width);
  const perHeight = 1 / load<f64>(mark.sprite, SpriteField.Height);
  const image = flatImage(view, flat, mark.image, perWidth, mark.depth - mark.radius);
  const light = dim(mark.light, 256 - fog) | (mark.light & FULL_ALPHA);
  const haze = hazeOf(view, fog);
  for (let y = top; y < end; y++) {
    const depth = 1 / (flat.wAt(x) + flat.wy * y);
    const offX = depth * rayX - toX;
    const offY = depth * rayY - toY;
    const u = (offY * aheadX - offX * aheadY) * perWidth;
    const v = -(offX * aheadX + offY * aheadY) * perHeight;
    if (greatest(abs(u), abs(v)) >= 0.5) continue;
    const texel = dimBy(texelAt(image, u + 0.5, v + 0.5), light);
    const under = load<u32>(pixels + (y << 2));
    const share = shareOf(texel);
    store<u32>(
      pixels + (y << 2),
      mark.adds ? addUpToFull(under, dim(texel, share)) : mix(under, (texel + haze) | FULL_ALPHA, share),
    );
  }
}
