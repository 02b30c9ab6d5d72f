// Floors, ceilings and the sky are drawn by rows, straight into the frame: along a row, a level flat has one
// depth, and so one mipmap and one share of fog. This turns the columns' spans into runs of rows.
import { Polygon, Shape, Span } from '../cast/polygon';
import { Scratch } from '../scratch';
import { View } from '../view';
import { drawFlatRow } from './flat';
import { fillRun } from './shade';
import { drawSkyRow } from './sky';
import { drawSlopeRow } from './slope';

export function drawRows(view: View): void {
  const scratch = view.scratch;
  const starts = scratch.starts;
  const border = changetype<Span>(memory.data(offsetof<Span>()));
  border.polygon = view.nothing;
  border.bottom = view.bottom;
  for (let x = view.first; x <= view.end; x++) {
    let left = x > view.first ? view.column(x - 1).spans! : border;
    let right = x < view.end ? view.column(x).spans! : border;
    let row = view.top;
    while (true) {
      const bottom = min(left.bottom, right.bottom);
      if (left.polygon !== right.polygon && row < bottom) {
        const ended = left.polygon;
        if (ended.isDrawnByRows) {
          for (let y = row; y < bottom; y++)
            drawRow(view, scratch, ended, y, load<i32>(starts + (y << 2)), x);
        }
        if (right.polygon.isDrawnByRows) for (let y = row; y < bottom; y++) store<i32>(starts + (y << 2), x);
      }
      if (bottom === view.bottom) break;
      row = bottom;
      if (left.bottom === bottom) left = left.next!;
      if (right.bottom === bottom) right = right.next!;
    }
  }
}

function drawRow(view: View, scratch: Scratch, polygon: Polygon, y: i32, first: i32, end: i32): void {
  // At the right edge, what runs over would land in the next row.
  const after = view.offsetOf(view.end, y);
  const overruns = ASC_FEATURE_SIMD && end + 3 > view.end;
  const kept = memory.data(48, 16);
  if (overruns) keep(view, kept, after, false);
  if (polygon.shape === Shape.Flat) drawFlatRow(view, scratch, polygon, y, first, end);
  else if (polygon.shape !== Shape.Slope || !drawSlopeRow(view, scratch, polygon, y, first, end))
    drawSkyRow(view, scratch, y, first, end);
  if (view.depths && polygon.shape !== Shape.Slope) {
    const depth = polygon.shape === Shape.Sky ? Infinity : 1 / (polygon.w + polygon.wy * y);
    fillRun(view.depths + view.offsetOf(first, y), (end - first) << 2, reinterpret<u32>(<f32>depth));
  }
  if (view.ids && polygon.shape === Shape.Sky)
    fillRun(view.ids + view.offsetOf(first, y), (end - first) << 2, 0);
  if (overruns) keep(view, kept, after, true);
}

/** Copies four pixels, depths and ids out of the frame, or back into it. */
function keep(view: View, kept: usize, offset: usize, isRestoring: bool): void {
  if (!ASC_FEATURE_SIMD) return;
  else
    for (let plane: usize = 0; plane < 12; plane += 4, kept += 16) {
      const start = load<usize>(changetype<usize>(view) + plane, offsetof<View>('pixels'));
      if (!start) continue;
      if (isRestoring) v128.store(start + offset, v128.load(kept));
      else v128.store(kept, v128.load(start + offset));
    }
}
