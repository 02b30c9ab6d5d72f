// What the spans of a few neighbouring columns say about them all.
import { SceneField } from '../abi';
import { Shape } from '../cast/polygon';
import { View } from '../view';

/** Columns whose rows move between the frame and the strip together: one cache line of each row. */
export const FAN_COLUMNS = 16;

@unmanaged
export class Fan {
  /** No sprite shows beyond this depth. */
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
  fan.top = view.bottom;
  fan.bottom = fan.solidTop = view.top;
  fan.solidBottom = left + FAN_COLUMNS <= view.end ? view.bottom : 0;
  // The sky hides nothing, but a sprite must be tall enough to rise into it.
  const perTallest = view.perFocal / max(load<f64>(view.scene, SceneField.Tallest) - view.z, 1e-9);
  let leastW: f64 = Infinity;
  for (let x = left, end = min(left + FAN_COLUMNS, view.end); x < end; x++) {
    const column = view.column(x);
    for (let span = column.layers; span; span = span!.next) fan.include(span.top, span.bottom);
    // The column's longest run of walls.
    let top = 0;
    let bottom = 0;
    let runTop = view.top;
    for (let span = column.spans; span; span = span!.next) {
      const polygon = span.polygon;
      if (polygon.isUpright) {
        if (!column.walls) column.walls = span;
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
