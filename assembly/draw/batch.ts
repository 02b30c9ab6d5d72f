// Slices wait here until one of another upright comes, so that they share their set-up.
import { Polygon, Span } from '../cast/polygon';
import { STRIP_COLUMNS } from '../scratch';
import { View } from '../view';
import { Slice } from './slice';
import { drawUpright } from './upright';

const MOST_SLICES = STRIP_COLUMNS;
const FIRST_SLICE = memory.data(MOST_SLICES * offsetof<Slice>(), 64);

let upright = changetype<Polygon>(0);
let end = changetype<Slice>(FIRST_SLICE);

export function addSlice(view: View, polygon: Polygon, x: i32, top: i32, bottom: i32): void {
  if (top >= bottom) return;
  if (polygon !== upright || changetype<usize>(end) === FIRST_SLICE + MOST_SLICES * offsetof<Slice>()) {
    drawBatch(view);
    upright = polygon;
  }
  const slice = end;
  slice.x = x;
  slice.top = top;
  slice.rows = bottom - top;
  slice.offset = view.scratch.offsetOf(x, top);
  end = slice.after;
}

/** Reads the fields first, since the compiler cannot inline a call that has them among its arguments. */
export function addSpan(view: View, span: Span, x: i32): void {
  const polygon = span.polygon;
  const top = span.top;
  const bottom = span.bottom;
  inline.always(addSlice(view, polygon, x, top, bottom));
}

export function drawBatch(view: View): void {
  const first = changetype<Slice>(FIRST_SLICE);
  if (end !== first) drawUpright(view, upright, first, end);
  end = first;
}
