// What the spans of a few neighbouring columns say about them all.
import { SceneField } from '../abi';
import { Span } from '../cast/polygon';
import { least } from '../numbers';
import { View } from '../view';

/** Columns whose rows move between the frame and the strip together: one cache line of each row. */
export const FAN_COLUMNS = 16;

const ROOM_FOR_ROUNDING: f64 = 1.001;

@unmanaged
export class Fan {
  /** Nothing is seen beyond this depth. */
  farthest: f64;
  /** Nothing is drawn outside these rows. */
  top: i32;
  bottom: i32;
  /** In these rows, every column has an opaque wall. */
  solidTop: i32;
  solidBottom: i32;

  include(top: i32, bottom: i32): void {
    this.top = min(this.top, top);
    this.bottom = max(this.bottom, bottom);
  }
}

export function fanAt(view: View, x: i32): Fan {
  return changetype<Fan>(view.scratch.fans + (<u32>(x - view.first) / FAN_COLUMNS) * offsetof<Fan>());
}

/** Finds the rows of a fan that have walls in them, each column's first wall, and how far away a sprite could show. */
export function survey(view: View, fan: Fan, left: i32, hasSprites: bool): void {
  // The sky hides nothing, but a sprite must be tall enough to rise into it.
  view.sky.wy = -view.perFocal / max(load<f64>(view.scene, SceneField.Tallest) - view.z, 1e-9);
  view.sky.w = -view.horizonRow * view.sky.wy;
  view.nothing.w = Infinity;
  let fanTop = view.bottom;
  let fanBottom = view.top;
  fan.solidTop = view.top;
  fan.solidBottom = left + FAN_COLUMNS <= view.end ? view.bottom : 0;
  let leastW: f64 = Infinity;
  let x = left;
  do {
    const column = view.column(x);
    for (let layer = column.layers; layer; layer = layer!.next) {
      fanTop = min(fanTop, layer.top);
      fanBottom = max(fanBottom, layer.bottom);
    }
    // The column's longest run of walls.
    let top = 0;
    let bottom = 0;
    let runTop = view.top;
    let span = column.spans!;
    do {
      const polygon = span.polygon;
      const spanTop = span.top;
      const spanBottom = span.bottom;
      if (polygon.isUpright) {
        if (!column.walls) column.walls = span;
        fanTop = min(fanTop, spanTop);
        fanBottom = max(fanBottom, spanBottom);
        if (spanBottom - runTop > bottom - top) {
          top = runTop;
          bottom = spanBottom;
        }
      } else if (spanTop < spanBottom) {
        runTop = spanBottom;
      }
      if (hasSprites)
        leastW = least(
          leastW,
          polygon.wAt(x) + polygon.wy * select<i32>(spanTop, spanBottom - 1, polygon.wy > 0),
        );
    } while ((span = changetype<Span>(span.next)));
    fan.solidTop = max(fan.solidTop, top);
    fan.solidBottom = min(fan.solidBottom, bottom);
  } while (++x < min(left + FAN_COLUMNS, view.end));
  fan.top = fanTop;
  fan.bottom = fanBottom;
  fan.farthest = min(ROOM_FOR_ROUNDING / max(leastW, 1e-9), view.range);
}
