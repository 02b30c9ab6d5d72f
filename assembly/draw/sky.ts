import { SceneField, TextureField } from '../abi';
import { Column } from '../cast/column';
import { Span, WHITE } from '../cast/span';
import { greatest, turnsOf } from '../numbers';
import { heightOf, texelColumn, widthOf } from '../scene/textures';
import { View } from '../view';
import { fillRun } from './shade';
import { drawTexels } from './upright';

/** The panorama stands round the eye at depth 1, so its texels are square whatever the frame's shape. */
export function drawSky(view: View, pixels: usize, column: Column, span: Span): void {
  const image = load<usize>(load<usize>(view.scene, SceneField.Sky), TextureField.Image);
  const width = widthOf(image);
  const height = heightOf(image);
  const repeat = load<f64>(view.scene, SceneField.SkyRepeat);
  const texels = texelColumn(image, width > 1 ? turnsOf(column.dx, column.dy) * repeat : 0);

  let top = span.top;
  let bottom = top;
  if (height > 1) {
    const rowsTall = (view.focal * 2 * Math.PI * height) / (width * repeat);
    const topOffset = -rowsTall * load<f64>(view.scene, SceneField.SkyHorizon);
    top = min(max(view.rowAt(topOffset), span.top), span.bottom);
    bottom = max(min(view.rowAt(topOffset + rowsTall - 1e-6), span.bottom), top);
    fillRun(pixels + (span.top << 2), (top - span.top) << 2, load<u32>(texels));
    const v = greatest((top - view.horizonRow - topOffset) / rowsTall, 0);
    if (top < bottom)
      drawTexels(view, pixels + (top << 2), bottom - top, texels, height, v, 1 / rowsTall, WHITE, 0);
  }
  fillRun(pixels + (bottom << 2), (span.bottom - bottom) << 2, load<u32>(texels + ((height - 1) << 2)));
}
