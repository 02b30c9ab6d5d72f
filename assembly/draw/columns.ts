// Walls and sprites are drawn by columns, into a strip that is then laid over the frame. See-through things go
// from far to near, which blends them correctly with no depth buffer.
import { SceneField } from '../abi';
import { take } from '../arena';
import { Column, Polygon, Shape } from '../cast/polygon';
import { leansOnWall } from '../cast/probe';
import { Scratch, STRIP_COLUMNS } from '../scratch';
import { View } from '../view';
import { Billboard } from './billboard';
import { Billboards, FAN_COLUMNS } from './billboards';
import { drawMark } from './marks';
import { fillRun } from './shade';
import { stamp } from './stamp';
import { Fan, FAN_BYTES, layStrip } from './strip';
import { drawUpright } from './upright';

/** Two planes whose 1 / depth differs by less than this share are in the same place. */
const LEVEL_WITH: f64 = 1 - 1e-9;

export function drawColumns(view: View): void {
  const scratch = view.scratch;
  const hasSprites = load<i32>(view.scene, SceneField.SpriteCount) > 0;
  const fans = take(((view.end - view.first) / FAN_COLUMNS + 1) * FAN_BYTES);
  let farthest: f64 = 0;
  for (let left = view.first, fan = fans; left < view.end; left += FAN_COLUMNS, fan += FAN_BYTES) {
    survey(view, changetype<Fan>(fan), left, hasSprites);
    farthest = max(farthest, changetype<Fan>(fan).farthest);
  }
  const billboards = hasSprites ? Billboards.find(view, farthest) : null;

  const pitch = scratch.columnBytes;
  let fan = changetype<Fan>(fans);
  for (let left = view.first; left < view.end; left += STRIP_COLUMNS) {
    const right = min(left + STRIP_COLUMNS, view.end);
    const firstFan = fan;
    for (let x = left; x < right; x += FAN_COLUMNS, fan = fan.after) {
      const sprites = billboards ? billboards.nextFan(fan.farthest) : null;
      for (let sprite = sprites; sprite; sprite = sprite!.nextShown) fan.include(sprite.top, sprite.bottom);
      // The strip is laid over the frame in blocks of 4×4.
      fan.top -= (fan.top - view.top) & 3;
      fan.bottom += (view.top - fan.bottom) & 3;
      if (fan.top >= fan.bottom) continue;
      const end = min(x + FAN_COLUMNS, right);
      scratch.hasBlended = false;
      for (let column = x; column < end || (column - x) & 3; column++) {
        const offset = (column - left) * pitch;
        if (column < end) drawColumn(view, scratch, offset, fan, sprites, column);
        else clear(view, scratch, offset, fan.top, fan.bottom);
      }
      fan.isBlended = scratch.hasBlended;
    }
    layStrip(view, view.pixels, scratch.strip, firstFan, left, right, true);
    if (view.depths) layStrip(view, view.depths, scratch.depthStrip, firstFan, left, right, false);
    if (view.ids) layStrip(view, view.ids, scratch.idStrip, firstFan, left, right, false);
  }
}

/** Finds the rows of a fan that have walls in them, and how far away a sprite could show. */
function survey(view: View, fan: Fan, left: i32, hasSprites: bool): void {
  fan.top = view.bottom;
  fan.bottom = fan.solidTop = view.top;
  fan.solidBottom = left + FAN_COLUMNS <= view.end ? view.bottom : 0;
  // The sky hides nothing, but a sprite must be tall enough to rise into it.
  const perTallest = view.perFocal / max(load<f64>(view.scene, SceneField.Tallest) - view.z, 1e-9);
  let leastW: f64 = Infinity;
  for (let x = left, end = min(left + FAN_COLUMNS, view.end); x < end; x++) {
    for (let span = view.column(x).layers; span; span = span!.next) fan.include(span.top, span.bottom);
    // The column's longest run of walls.
    let top = 0;
    let bottom = 0;
    let runTop = view.top;
    for (let span = view.column(x).spans; span; span = span!.next) {
      const polygon = span.polygon;
      if (polygon.isUpright) {
        fan.include(span.top, span.bottom);
        if (span.bottom - runTop > bottom - top) {
          top = runTop;
          bottom = span.bottom;
        }
      } else if (span.top < span.bottom) {
        runTop = span.bottom;
      }
      if (!hasSprites || polygon.shape === Shape.Nothing) continue;
      const farRow = polygon.wy > 0 ? span.top : span.bottom - 1;
      const isSky = polygon.shape === Shape.Sky;
      leastW = min(
        leastW,
        isSky ? (view.horizonRow - farRow) * perTallest : polygon.wAt(x) + polygon.wy * farRow,
      );
    }
    fan.solidTop = max(fan.solidTop, top);
    fan.solidBottom = min(fan.solidBottom, bottom);
  }
  // One that leans on a wall shows a little further off than the wall does.
  const reach = load<f64>(view.scene, SceneField.SpriteReach);
  fan.farthest = min(1 / max(leastW, 1e-9) + reach, view.range);
}

/** `offset` is the column's place in the strips. */
function drawColumn(
  view: View,
  scratch: Scratch,
  offset: usize,
  fan: Fan,
  sprite: Billboard | null,
  x: i32,
): void {
  const column = view.column(x);
  let row = fan.top;
  for (let span = column.spans; span; span = span!.next) {
    if (!span.polygon.isUpright) continue;
    if (row < span.top) clear(view, scratch, offset, row, span.top);
    draw(view, scratch, offset, span.polygon, x, span.top, (row = span.bottom));
  }
  if (row < fan.bottom) clear(view, scratch, offset, row, fan.bottom);

  let wall = column.layers;
  for (; sprite; sprite = sprite!.nextShown) {
    if (x < sprite.first || x >= sprite.end) continue;
    for (; wall && !hides(view, wall.polygon, sprite, x); wall = wall!.next) {
      draw(view, scratch, offset, wall.polygon, x, wall.top, wall.bottom);
    }
    if (sprite.shape === Shape.Sprite) drawSprite(view, scratch, offset, column, sprite, x);
    else drawMark(view, scratch.strip + offset, column, sprite, x);
  }
  for (; wall; wall = wall!.next) draw(view, scratch, offset, wall.polygon, x, wall.top, wall.bottom);
}

/** A sprite has one depth, so the column's spans say exactly which of its rows are hidden. */
function drawSprite(
  view: View,
  scratch: Scratch,
  offset: usize,
  column: Column,
  sprite: Billboard,
  x: i32,
): void {
  let visibleFrom = sprite.top;
  for (let span = column.spans!; ; span = span.next!) {
    if (span.bottom <= sprite.top) continue;
    const polygon = span.polygon;
    let hiddenFrom = span.top;
    let hiddenTo = span.bottom;
    if (polygon.isUpright) {
      if (!hides(view, polygon, sprite, x)) hiddenTo = hiddenFrom;
    } else if (polygon.shape === Shape.Sky) {
      hiddenTo = hiddenFrom;
    } else if (polygon.shape !== Shape.Nothing) {
      // A flat is nearer than the sprite on one side of the row where the two meet.
      const meeting = view.rowAt((sprite.w - polygon.wAt(x)) * polygon.drop * view.focal - view.horizonRow);
      if (polygon.drop > 0) hiddenFrom = max(hiddenFrom, meeting);
      else hiddenTo = min(hiddenTo, meeting);
    }
    if (hiddenFrom < hiddenTo) {
      draw(view, scratch, offset, sprite, x, visibleFrom, min(hiddenFrom, sprite.bottom));
      visibleFrom = max(visibleFrom, hiddenTo);
    }
    if (span.bottom >= sprite.bottom) break;
  }
  draw(view, scratch, offset, sprite, x, visibleFrom, sprite.bottom);
}

/** Whether a wall is in front of a sprite in column `x`. */
function hides(view: View, wall: Polygon, sprite: Billboard, x: i32): bool {
  if (wall.wAt(x) * LEVEL_WITH <= sprite.w || wall === sprite.leansOn) return false;
  const centre = view.middle + sprite.right * sprite.w * view.columnFocal;
  if (sprite.shape !== Shape.Sprite || wall.w + wall.wx * centre >= sprite.w) return true;
  // The sprite's centre is in front of the wall's plane, and its side passes through that plane here.
  const right = (((sprite.w - wall.w) / wall.wx - centre) * sprite.depth) / view.columnFocal;
  if (!leansOnWall(view.scene, sprite.sprite, -view.dirY * right, view.dirX * right)) return true;
  sprite.leansOn = wall;
  return false;
}

function draw(
  view: View,
  scratch: Scratch,
  offset: usize,
  upright: Polygon,
  x: i32,
  top: i32,
  bottom: i32,
): void {
  if (top >= bottom) return;
  drawUpright(view, scratch.strip + offset, upright, x, top, bottom);
  if (view.depths | view.ids | upright.reflection) stamp(view, scratch, offset, upright, x, top, bottom);
}

function clear(view: View, scratch: Scratch, offset: usize, top: i32, bottom: i32): void {
  const start = offset + (top << 2);
  const bytes = (bottom - top) << 2;
  fillRun(scratch.strip + start, bytes, 0);
  if (view.depths) fillRun(scratch.depthStrip + start, bytes, 0);
  if (view.ids) fillRun(scratch.idStrip + start, bytes, 0);
}
