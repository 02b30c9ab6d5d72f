// Sprites and see-through walls. A layer has one depth in a column, so the spans say exactly which of its
// rows are hidden, and no pixel needs a depth test.
import { ImageField, Opacity } from '../abi';
import { Column } from '../cast/column';
import { SAME } from '../cast/ray';
import { Span, SpanKind } from '../cast/span';
import { View } from '../view';
import { stampDepth } from './depth';
import { fillRun, lowBytes, mixFour, mixOne } from './shade';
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
    if (span.kind === SpanKind.Flat) {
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
  drawUpright(view, view.layerPixels, layer, image, top, bottom);
  const offset = top << 2;
  const bytes = <usize>((bottom - top) << 2);
  const from = view.layerPixels + offset;
  // Clear pixels after the end make it harmless for a vector to run past it.
  fillRun(from + bytes, 16, 0);
  const isTranslucent = (load<i32>(image, ImageField.Opacity) & Opacity.Translucent) !== 0;
  if (isTranslucent) blendRun(pixels + offset, from, bytes);
  else cutOutRun(pixels + offset, from, bytes);
  if (depths) stampDepth(depths + offset, from, bytes, <f32>layer.depth);
}

function cutOutRun(to: usize, from: usize, bytes: usize): void {
  const end = to + bytes;
  if (ASC_FEATURE_SIMD) {
    do {
      const four = v128.load(from);
      v128.store(to, v128.bitselect(four, v128.load(to), i32x4.shr_s(four, 31)));
      to += 16;
      from += 16;
    } while (to < end);
  } else {
    do {
      if (load<i32>(from) < 0) store<u32>(to, load<u32>(from));
      to += 4;
      from += 4;
    } while (to < end);
  }
}

/** Alpha gains one from 128 up, so that 255 is all of the layer. */
function blendRun(to: usize, from: usize, bytes: usize): void {
  const end = to + bytes;
  if (ASC_FEATURE_SIMD) {
    const low = lowBytes();
    do {
      const four = v128.load(from);
      const shares = i32x4.add(i32x4.shr_u(four, 24), i32x4.shr_u(four, 31));
      v128.store(to, mixFour(v128.load(to), four, v128.or(shares, i32x4.shl(shares, 16)), low));
      to += 16;
      from += 16;
    } while (to < end);
  } else {
    do {
      const pixel = load<u32>(from);
      store<u32>(to, mixOne(load<u32>(to), pixel, (pixel >>> 24) + (pixel >>> 31)));
      to += 4;
      from += 4;
    } while (to < end);
  }
}
