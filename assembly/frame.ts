import { Opacity, Pass, SceneField, ViewField } from './abi';
import { SAME } from './cast/ray';
import { Column, Span, SpanKind } from './cast/span';
import { Billboard, FAN_COLUMNS } from './draw/billboards';
import { drawDepths } from './draw/depth';
import { drawFlat } from './draw/flat';
import { drawLayer } from './draw/layer';
import { drawSky } from './draw/sky';
import { columnBytes, FULL_ALPHA, STRIP_COLUMNS, transpose } from './draw/strip';
import { drawUpright } from './draw/upright';
import { clamp, greatest } from './numbers';
import { MIRRORED, shownImage } from './scene/textures';
import { Scratch } from './scratch';
import { View } from './view';

/** Draws the columns from `firstColumn` up to `endColumn` of the frame that a `ViewField` record describes. */
export function render(
  scene: usize,
  record: usize,
  scratch: Scratch,
  firstColumn: i32,
  endColumn: i32,
): void {
  const view = begin(scene, record, scratch, firstColumn, endColumn);
  const pixels = load<usize>(record, ViewField.Pixels);
  const depths = load<usize>(record, ViewField.Depths);
  const rowBytes = view.columns << 2;
  for (let left = firstColumn; left < endColumn; left += STRIP_COLUMNS) {
    const width = min(endColumn - left, STRIP_COLUMNS);
    for (let x = 0; x < width; x += FAN_COLUMNS) {
      const count = min(width - x, FAN_COLUMNS);
      const farthest = castFan(scratch, left + x, count);
      const sprites = view.lastPass >= Pass.Layers ? scratch.sighter.nextFan(farthest + SAME) : null;
      drawFan(scratch, x * columnBytes(view.rows), left + x, count, sprites, depths !== 0);
    }
    if (view.lastPass < Pass.Transpose) continue;
    transpose(pixels + (left << 2), rowBytes, scratch.pixels, width, view.rows, FULL_ALPHA);
    if (depths) transpose(depths + (left << 2), rowBytes, scratch.depths, width, view.rows, 0);
  }
}

function begin(scene: usize, record: usize, scratch: Scratch, firstColumn: i32, endColumn: i32): View {
  const sprites = load<i32>(scene, SceneField.SpriteCount);
  scratch.layOut(scene, load<i32>(record, ViewField.Columns), load<i32>(record, ViewField.Rows), sprites);
  const view = scratch.view;
  view.read(scene, record);
  const caster = scratch.caster;
  caster.view = view;
  caster.startAt(scene, view.x, view.y, view.z);
  caster.range = load<f64>(scene, SceneField.DrawDistance);
  scratch.sighter.start(view, scratch.billboards, scratch.queues, firstColumn, endColumn);
  return view;
}

/** Returns the depth beyond which nothing shows in the fan. */
function castFan(scratch: Scratch, left: i32, count: i32): f64 {
  let farthest: f64 = 0;
  scratch.caster.freeSpan = scratch.spans;
  scratch.caster.stretch = scratch.stretches;
  for (let index = 0; index < count; index++) {
    const column = scratch.column(index);
    scratch.caster.cast(column, left + index, scratch.gaps);
    if (!ASC_NO_ASSERT) assert(column.isTiled(scratch.view.rows), 'the spans do not tile the column');
    farthest = greatest(farthest, column.farthest);
  }
  assert(changetype<usize>(scratch.caster.freeSpan) < scratch.queues, 'the spans overran their list');
  return farthest;
}

/** `offset` is the first column's place in the strip. */
function drawFan(
  scratch: Scratch,
  offset: usize,
  left: i32,
  count: i32,
  sprites: Billboard | null,
  withDepth: bool,
): void {
  const view = scratch.view;
  for (let index = 0; index < count; index++, offset += columnBytes(view.rows)) {
    const column = scratch.column(index);
    const pixels = scratch.pixels + offset;
    const depths = withDepth ? scratch.depths + offset : 0;
    drawSpans(view, pixels, column);
    if (depths) drawDepths(view, depths, column);
    if (view.lastPass >= Pass.Layers) drawLayers(view, pixels, depths, column, sprites, left + index);
  }
}

function drawSpans(view: View, pixels: usize, column: Column): void {
  let span = column.head;
  do {
    span = span.next;
    if (view.lastPass < (span.isFlat ? Pass.Flats : Pass.Uprights)) continue;
    if (span.kind === SpanKind.Flat) drawFlat(view, pixels, column, span);
    else if (span.kind === SpanKind.Sky) drawSky(view, pixels, column, span);
    else if (span.kind === SpanKind.Upright) {
      drawUpright(view, pixels, span, shownImage(span.texture), span.top, span.bottom, Opacity.Opaque);
    }
  } while (span.bottom < view.rows);
}

/** Merges the column's see-through walls with the fan's sprites. Both lists run from far to near. */
function drawLayers(
  view: View,
  pixels: usize,
  depths: usize,
  column: Column,
  sprite: Billboard | null,
  x: i32,
): void {
  let wall = column.layers;
  while (sprite || wall) {
    if (wall && (!sprite || wall.depth >= sprite.depth - SAME)) {
      drawLayer(view, pixels, depths, column, wall, shownImage(wall.texture));
      wall = changetype<Span | null>(wall.next);
    } else if (sprite) {
      const isInColumn = x >= sprite.firstColumn && x < sprite.endColumn && sprite.top < sprite.bottom;
      if (isInColumn && sprite.depth <= column.farthest + SAME) {
        const u = clamp(sprite.uAt(view, x), SAME, 1 - SAME);
        sprite.u = sprite.image & MIRRORED ? 1 - u : u;
        drawLayer(view, pixels, depths, column, sprite, sprite.image & ~MIRRORED);
      }
      sprite = sprite.nextShown;
    }
  }
}
