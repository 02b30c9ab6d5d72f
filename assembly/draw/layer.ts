// Sprites and see-through walls. A layer has one depth in a column, so the spans say exactly which of its
// rows are hidden, and no pixel needs a depth test.
import { ImageField, Opacity } from '../abi';
import { SAME } from '../cast/ray';
import { Column, Span, SpanKind } from '../cast/span';
import { View } from '../view';
import { stampDepth } from './depth';
import { drawUpright } from './upright';

/** `depths` is 0 when no depth is wanted. */
export function drawLayer(
  view: View,
  pixels: usize,
  depths: usize,
  column: Column,
  layer: Span,
  image: usize,
): void {
  const scale = view.focal / layer.depth;
  let visibleFrom = layer.top;
  for (let span = column.head.next; ; span = span.next) {
    if (span.bottom <= layer.top) continue;
    let hiddenFrom = span.top;
    let hiddenTo = span.bottom;
    if (span.isFlat) {
      // A flat is nearer than the layer in the rows further from the horizon than where the two meet.
      const meeting = view.rowAt(span.drop * scale);
      if (span.drop > 0) hiddenFrom = max(hiddenFrom, meeting);
      else hiddenTo = min(hiddenTo, meeting);
    } else if (span.kind === SpanKind.Sky || span.depth >= layer.depth - SAME) {
      hiddenTo = hiddenFrom;
    }
    if (hiddenFrom < hiddenTo) {
      drawRows(view, pixels, depths, layer, image, visibleFrom, min(hiddenFrom, layer.bottom));
      visibleFrom = max(visibleFrom, hiddenTo);
    }
    if (span.bottom >= layer.bottom) break;
  }
  drawRows(view, pixels, depths, layer, image, visibleFrom, layer.bottom);
}

function drawRows(
  view: View,
  pixels: usize,
  depths: usize,
  layer: Span,
  image: usize,
  top: i32,
  bottom: i32,
): void {
  if (top >= bottom) return;
  const opacity = load<i32>(image, ImageField.Opacity) | Opacity.Holes;
  drawUpright(view, pixels, layer, image, top, bottom, opacity);
  if (!depths) return;
  drawUpright(view, view.layerPixels, layer, image, top, bottom, Opacity.Opaque);
  const offset = top << 2;
  stampDepth(depths + offset, view.layerPixels + offset, (bottom << 2) - offset, <f32>layer.depth);
}
