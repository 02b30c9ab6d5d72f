// Walls and sprites are drawn by columns, into a strip that is then laid over the frame. See-through things go
// from far to near, which blends them correctly with no depth buffer.
import { SceneField } from '../abi';
import { Polygon, Shape, Span } from '../cast/polygon';
import { leansOnWall } from '../cast/probe';
import { floorToInt } from '../numbers';
import { Scratch, STRIP_COLUMNS } from '../scratch';
import { View } from '../view';
import { Billboard } from './billboard';
import { Billboards } from './billboards';
import { FAN_COLUMNS, fanAt, survey } from './fan';
import { drawMark } from './marks';
import { addSlice, END_OF_BATCH, FIRST_SLICE, Slice } from './slice';
import { moveStrips } from './strip';
import { drawSlices } from './upright';

/** Two planes whose 1 / depth differs by less than this share are in the same place. */
const LEVEL_WITH: f64 = 1 - 1e-9;

export function drawColumns(view: View): void {
  const hasSprites = load<i32>(view.scene, SceneField.SpriteCount) > 0;
  let farthest: f64 = 0;
  for (let x = view.first; x < view.end; x += FAN_COLUMNS) {
    survey(view, fanAt(view, x), x, hasSprites);
    farthest = max(farthest, fanAt(view, x).farthest);
  }
  const billboards = hasSprites ? Billboards.find(view, farthest) : null;

  for (let left = view.first; left < view.end; left += STRIP_COLUMNS) {
    const right = min(left + STRIP_COLUMNS, view.end);
    let sprite = billboards ? billboards.nextStrip(left, right) : null;
    view.scratch.left = left;
    moveStrips(view, left, right, false);
    drawWalls(view, left, right);
    for (; sprite; sprite = sprite!.nextShown)
      drawSprite(view, sprite, max(sprite.first, left), min(sprite.end, right));
    drawLayers(view, null, left, right);
    moveStrips(view, left, right, true);
    // A block that runs over the frame's right edge puts old pixels back at the start of the next row.
    if (right - left === view.end - view.first) moveStrips(view, left, left + 1, true);
  }
}

/** Each turn takes one wall from every column, so that the slices of a wall come together. */
function drawWalls(view: View, first: i32, end: i32): void {
  const scratch = view.scratch;
  let more: usize;
  do {
    more = 0;
    let slice = FIRST_SLICE;
    let x = first;
    do {
      const column = view.column(x);
      let span = column.walls;
      if (!span) continue;
      slice = inline.always(addSpan(slice, scratch, span, x));
      while ((span = span.next)) if (span.polygon.isUpright) break;
      more |= changetype<usize>((column.walls = span));
    } while (++x < end);
    drawSlices(view, slice);
  } while (more);
}

/** The same for the see-through walls: those that are behind a sprite, or else all that are left. */
function drawLayers(view: View, sprite: Billboard | null, first: i32, end: i32): void {
  const scratch = view.scratch;
  let more: usize;
  do {
    more = 0;
    let slice = FIRST_SLICE;
    let x = first;
    do {
      const column = view.column(x);
      const span = column.layers;
      if (!span) continue;
      if (sprite) if (isInFront(span.polygon, sprite, x) && !leansOn(view, span.polygon, sprite)) continue;
      more |= changetype<usize>((column.layers = span.next));
      slice = inline.always(addSpan(slice, scratch, span, x));
    } while (++x < end);
    drawSlices(view, slice);
  } while (more);
}

function drawSprite(view: View, sprite: Billboard, first: i32, end: i32): void {
  drawLayers(view, sprite, first, end);
  let slice = FIRST_SLICE;
  for (let x = first; x < end; x++) {
    if (sprite.shape === Shape.Sprite)
      slice = addVisibleRows(view, slice, sprite, x, x, sprite.top, sprite.bottom);
    else drawMark(view, sprite, x);
  }
  drawSlices(view, slice);
}

/**
 * Adds the rows of a sprite in column `x`, from `top` to `bottom`, in which column `seen` sees as far as that sprite.
 * A sprite has one depth, so the spans say exactly which those are.
 */
function addVisibleRows(
  view: View,
  slice: Slice,
  sprite: Billboard,
  x: i32,
  seen: i32,
  top: i32,
  bottom: i32,
): Slice {
  for (let span = view.column(seen).spans!; top < bottom; span = span.next!) {
    if (span.bottom <= top) continue;
    const polygon = span.polygon;
    let hiddenFrom = max(span.top, top);
    let hiddenTo = min(span.bottom, bottom);
    if (polygon.isUpright) {
      if (!isInFront(polygon, sprite, seen)) {
        hiddenTo = hiddenFrom;
      } else if (seen === x && leansOn(view, polygon, sprite)) {
        // That side shows only where the last column before the wall does, or it would show from behind a shut door.
        const beside = floorToInt(meetingOf(polygon, sprite)) + i32(polygon.wx < 0);
        if (beside !== x && beside >= view.first && beside < view.end)
          slice = addVisibleRows(view, slice, sprite, x, beside, hiddenFrom, hiddenTo);
      }
    } else if (polygon.shape === Shape.Sky) {
      hiddenTo = hiddenFrom;
    } else if (polygon.shape !== Shape.Nothing) {
      // A flat is nearer than the sprite on one side of the row where the two meet.
      const meeting = view.rowAt(
        (sprite.w - polygon.wAt(seen)) * polygon.drop * view.focal - view.horizonRow,
      );
      if (polygon.drop > 0) hiddenFrom = max(hiddenFrom, meeting);
      else hiddenTo = min(hiddenTo, meeting);
    }
    if (hiddenFrom < hiddenTo) {
      slice = addRows(view, slice, sprite, x, top, hiddenFrom);
      top = hiddenTo;
    }
    if (span.bottom >= bottom) break;
  }
  return addRows(view, slice, sprite, x, top, bottom);
}

/** A sprite may have several slices in a column, and so fill the batch. */
function addRows(view: View, slice: Slice, sprite: Billboard, x: i32, top: i32, bottom: i32): Slice {
  if (slice === END_OF_BATCH) {
    drawSlices(view, slice);
    slice = FIRST_SLICE;
  }
  const scratch = view.scratch;
  return inline.always(addSlice(slice, scratch, sprite, x, top, bottom));
}

/** Reads the fields first, since the compiler cannot inline a call that has them among its arguments. */
function addSpan(slice: Slice, scratch: Scratch, span: Span, x: i32): Slice {
  const polygon = span.polygon;
  const top = span.top;
  const bottom = span.bottom;
  return inline.always(addSlice(slice, scratch, polygon, x, top, bottom));
}

function isInFront(wall: Polygon, sprite: Billboard, x: i32): bool {
  return wall.wAt(x) * LEVEL_WITH > sprite.w;
}

/** The column in which a wall's plane is as deep as a sprite. It need not be whole. */
function meetingOf(wall: Polygon, sprite: Billboard): f64 {
  return (sprite.w - wall.w) / wall.wx;
}

/** Whether a sprite's centre is in front of a wall, and its side reaches into that wall. */
function leansOn(view: View, wall: Polygon, sprite: Billboard): bool {
  if (wall === sprite.leansOn) return true;
  const centre = view.middle + sprite.right * sprite.w * view.columnFocal;
  if (sprite.shape !== Shape.Sprite || wall.w + wall.wx * centre >= sprite.w) return false;
  const right = ((meetingOf(wall, sprite) - centre) * sprite.depth) / view.columnFocal;
  if (!leansOnWall(view.scene, sprite.sprite, -view.dirY * right, view.dirX * right)) return false;
  sprite.leansOn = wall;
  return true;
}
