// Floors and ceilings.
import { ImageField, TextureField } from '../abi';
import { Column, Span, STRETCH_BYTES, stretchBy } from '../cast/span';
import { least, wholeToInt } from '../numbers';
import { isColor, shownImage } from '../scene/textures';
import { View } from '../view';
import { listFlat } from './flat-texels';
import { gatherMirrored, gatherRun } from './gather';
import { fillRun, fogFlatRun, litTexel } from './shade';

/** A floor draws its twin too, since the two share the work of finding their texels. */
export function drawFlat(view: View, pixels: usize, column: Column, span: Span): void {
  const ceiling = span.twin;
  if (!ceiling) {
    inline.always(drawRows(view, pixels, column, span, null));
  } else if (ASC_FEATURE_SIMD) {
    // The rows on both sides of the ceiling are finished, so what runs over into them must be undone.
    const above = pixels + (ceiling.top << 2) - 16;
    const below = pixels + (ceiling.bottom << 2);
    const keptAbove = v128.load(above);
    inline.always(drawRows(view, pixels, column, span, ceiling));
    v128.store(above, keptAbove);
    if (view.hasFog) {
      const keptBelow = v128.load(below);
      fogRows(view, pixels, ceiling);
      v128.store(below, keptBelow);
    }
  } else {
    drawRows(view, pixels, column, span, ceiling);
    if (view.hasFog) fogRows(view, pixels, ceiling);
  }
  if (view.hasFog) fogRows(view, pixels, span);
}

function drawRows(view: View, pixels: usize, column: Column, span: Span, twin: Span | null): void {
  const image = shownImage(span.texture);
  const isTextured = twin !== null || !isColor(image);
  if (isTextured) inline.always(listFlat(view, column, span, image));

  const glow = load<u32>(span.texture, TextureField.Glow);
  const apart = twin ? shownImage(twin.texture) - image : 0;
  const drop = span.drop;
  // Down the screen, a floor comes nearer and a ceiling goes away.
  const step = twin || drop > 0 ? -STRETCH_BYTES : STRETCH_BYTES;
  const end = <f64>span.bottom;
  let row = <f64>span.top;
  let offset = span.top << 2;
  let stretch = span.stretch;
  do {
    const edge = view.horizonRow + drop * stretchBy(stretch, max(step, 0)).scale;
    if (edge > row) {
      row = ceil(least(edge, end));
      const bytes = (wholeToInt(row) << 2) - offset;
      const light = stretch.light | glow;
      const addresses = view.addresses + offset;
      const to = pixels + offset;
      const mirror = pixels + (view.rows << 2) - offset;
      if (twin) inline.always(gatherMirrored(to, mirror, bytes, addresses, apart, light));
      else if (isTextured) inline.always(gatherRun(to, bytes, addresses, light, 0));
      else fillRun(to, bytes, litTexel(image + ImageField.Texels, light));
      offset += bytes;
    }
    stretch = stretchBy(stretch, step);
  } while (row < end);
}

function fogRows(view: View, pixels: usize, span: Span): void {
  // Rows further from the horizon than this are nearer than the fog.
  const clear = view.rowAt(span.drop * view.fogScale);
  const offset = (span.drop > 0 ? span.top : max(span.top, clear)) << 2;
  const end = (span.drop > 0 ? min(span.bottom, clear) : span.bottom) << 2;
  if (offset < end) fogFlatRun(view, pixels + offset, end - offset, view.rowDepths + offset, span.drop);
}
