import { ImageField, Opacity, SceneField } from '../abi';
import { Column, Span, WHITE } from '../cast/span';
import { turnsOf } from '../numbers';
import { heightOf, shownImage, texelColumn, widthOf } from '../scene/textures';
import { View } from '../view';
import { fillRun } from './shade';
import { drawUpright } from './upright';

/** Rows kept clear of the image's ends, so that rounding never wraps to its other end. */
const INSIDE: f64 = 1e-6;

/** The panorama stands round the eye at depth 1, so its texels are square whatever the frame's shape. */
export function drawSky(view: View, pixels: usize, column: Column, span: Span): void {
  const texture = load<usize>(view.scene, SceneField.Sky);
  const image = shownImage(texture);
  const width = widthOf(image);
  const height = heightOf(image);
  const repeat = load<f64>(view.scene, SceneField.SkyRepeat);
  span.u = width > 1 ? turnsOf(column.dx, column.dy) * repeat : 0;
  if (height === 1) {
    fillRun(pixels + (span.top << 2), (span.bottom - span.top) << 2, load<u32>(texelColumn(image, span.u)));
    return;
  }

  const rowsTall = (view.focal * 2 * Math.PI * height) / (width * repeat);
  const horizon = load<f64>(view.scene, SceneField.SkyHorizon);
  const top = min(max(view.rowAt(-rowsTall * horizon + INSIDE), span.top), span.bottom);
  const bottom = max(min(view.rowAt(rowsTall * (1 - horizon) - INSIDE), span.bottom), top);
  fillRun(pixels + (span.top << 2), (top - span.top) << 2, load<u32>(image, ImageField.Above));
  span.texture = texture;
  span.light = WHITE;
  span.depth = 1;
  span.v = horizon;
  span.repeats = view.focal / rowsTall;
  if (top < bottom) drawUpright(view, pixels, span, image, top, bottom, Opacity.Opaque);
  fillRun(pixels + (bottom << 2), (span.bottom - bottom) << 2, load<u32>(image, ImageField.Below));
}
