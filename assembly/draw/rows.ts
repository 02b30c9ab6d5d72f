// Floors, ceilings and the sky are drawn by rows, straight into the frame: along a row, a level flat has one
// depth, and so one mipmap and one share of fog. This turns the columns' spans into runs of rows.
import { Polygon, Shape, Span } from '../cast/polygon';
import { View } from '../view';
import { drawFlatRow } from './flat';
import { fillRun } from './shade';
import { drawSkyRow } from './sky';
import { drawSlopeRow } from './slope';

export function drawRows(view: View): void {
  const starts = view.scratch.starts;
  const border = changetype<Span>(memory.data(offsetof<Span>()));
  border.polygon = view.nothing;
  border.bottom = view.bottom;
  for (let x = view.first; x <= view.end; x++) {
    let left = x > view.first ? view.column(x - 1).spans! : border;
    let right = x < view.end ? view.column(x).spans! : border;
    // The rows of ceiling that have ended here wait, in case their twins on the floor do too.
    let waiting = view.scratch.waitingRows;
    let row = view.top;
    do {
      const bottom = min(left.bottom, right.bottom);
      const ended = left.polygon;
      const started = right.polygon;
      if (left.bottom === bottom) left = changetype<Span>(left.next);
      if (right.bottom === bottom) right = changetype<Span>(right.next);
      if (ended !== started) {
        if (ended.isDrawnByRows) waiting = endRows(view, waiting, ended, row, bottom, x);
        if (started.isDrawnByRows) for (let y = row; y < bottom; y++) store<i32>(starts + (y << 2), x);
      }
      row = bottom;
    } while (row < view.bottom);
    if (waiting > view.scratch.waitingRows) drawWaiting(view, waiting, -1, x);
  }
}

/** A row of ceiling that is still to be drawn. Those that wait lie one after another, from the top down. */
@unmanaged
class WaitingRow {
  ceiling: Polygon;
  y: i32;
  first: i32;
}

const WAITING_BYTES = offsetof<WaitingRow>();

/** Draws the rows of a polygon that end at column `end`. Returns the new end of the list of those that wait. */
function endRows(view: View, waiting: usize, polygon: Polygon, top: i32, bottom: i32, end: i32): usize {
  const hasTwins = polygon.shape === Shape.Flat && view.twinRows >= 0;
  for (let y = top; y < bottom; y++) {
    // Right by the horizon, the pixels that `keepAfter` puts back after a row could be its twin's.
    const mayTwin = hasTwins && abs(2 * y - view.twinRows) > 4;
    const first = load<i32>(view.scratch.starts + (y << 2));
    if (mayTwin && polygon.drop < 0) {
      const row = changetype<WaitingRow>(waiting);
      row.ceiling = polygon;
      row.y = y;
      row.first = first;
      waiting += WAITING_BYTES;
      continue;
    }
    let twin: Polygon | null = null;
    if (
      mayTwin &&
      (waiting = drawWaiting(view, waiting, view.twinRows - y, end)) > view.scratch.waitingRows
    ) {
      const last = changetype<WaitingRow>(waiting - WAITING_BYTES);
      if (last.y === view.twinRows - y && last.first === first && last.ceiling.drop === -polygon.drop)
        twin = last.ceiling;
    }
    if (drawRow(view, polygon, twin, y, first, end)) waiting -= WAITING_BYTES;
  }
  return waiting;
}

/** Draws the waiting rows that are below row `y`, and returns the new end of the list. */
function drawWaiting(view: View, waiting: usize, y: i32, end: i32): usize {
  for (; waiting > view.scratch.waitingRows; waiting -= WAITING_BYTES) {
    const row = changetype<WaitingRow>(waiting - WAITING_BYTES);
    if (row.y <= y) break;
    drawRow(view, row.ceiling, null, row.y, row.first, end);
  }
  return waiting;
}

/** Returns whether it drew the twin too. */
function drawRow(view: View, polygon: Polygon, twin: Polygon | null, y: i32, first: i32, end: i32): bool {
  // At the right edge, what runs over would land in the next row.
  const overruns = end + 3 > view.end;
  const twinY = twin ? view.twinRows - y : y;
  if (overruns) keepAfter(view, y, twinY, false);
  let hasTwin: bool = false;
  if (polygon.shape === Shape.Flat) hasTwin = drawFlatRow(view, polygon, twin, y, first, end);
  // The sky stands in for a slope until a page has fetched the effects.
  else if (polygon.shape !== Shape.Slope || !drawSlopeRow(view, polygon, y, first, end))
    drawSkyRow(view, y, first, end);
  if (view.depths && polygon.shape !== Shape.Slope) {
    const depth = reinterpret<u32>(
      <f32>(polygon.shape === Shape.Sky ? Infinity : 1 / (polygon.w + polygon.wy * y)),
    );
    fillRun(view.depths + view.offsetOf(first, y), (end - first) << 2, depth);
    if (hasTwin) fillRun(view.depths + view.offsetOf(first, twinY), (end - first) << 2, depth);
  }
  if (view.ids && polygon.shape === Shape.Sky)
    fillRun(view.ids + view.offsetOf(first, y), (end - first) << 2, 0);
  if (overruns) keepAfter(view, y, twinY, true);
  return hasTwin;
}

/** Copies the four pixels, depths and ids that follow two rows out of the frame, or back into it. */
function keepAfter(view: View, y: i32, otherY: i32, isRestoring: bool): void {
  if (ASC_FEATURE_SIMD) {
    let kept = memory.data(96, 16);
    for (let plane: usize = 0; plane < 12; plane += 4, kept += 32) {
      const start = load<usize>(changetype<usize>(view) + plane, offsetof<View>('pixels'));
      if (!start) continue;
      const after = start + view.offsetOf(view.end, y);
      const otherAfter = start + view.offsetOf(view.end, otherY);
      v128.store(isRestoring ? after : kept, v128.load(isRestoring ? kept : after));
      v128.store(isRestoring ? otherAfter : kept + 16, v128.load(isRestoring ? kept + 16 : otherAfter));
    }
  }
}
