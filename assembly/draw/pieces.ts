// The cast knows only a level flat's height. Each row finds a cell's texture and light as it crosses the cell,
// which is cheap, since a cell is far wider on the screen than it is tall.
import { CellField, Face, PlaneField, SolidField, StackField } from '../abi';
import { Polygon } from '../cast/polygon';
import { hasLights } from '../light/lights';
import { isDivided, tileLight, tileLightAt } from '../light/tiles';
import { least, roundToInt } from '../numbers';
import { cellAt, columnOf, idOf, rowBytes, rowOf } from '../scene/grid';
import { bottomOf, faceOf, groundOf, isSky, solidAbove, stackOf, topOf } from '../scene/solids';
import { View } from '../view';
import { fillRun } from './shade';

/** One row of a level floor or ceiling. */
@unmanaged
export class Row {
  flat: Polygon;
  y: i32;
  /** The ceiling whose row, as far above the horizon as this floor's is below, lies over the same points. */
  twin: Polygon | null;
  depth: f64;
  /** The point of the map in column 0, and the way from each column's to the next. */
  startX: f64;
  startY: f64;
  stepX: f64;
  stepY: f64;

  xAt(column: i32): f64 {
    return this.startX + this.stepX * column;
  }

  yAt(column: i32): f64 {
    return this.startY + this.stepY * column;
  }
}

/** The columns of a row that have one texture and, by the tile, one light. */
@unmanaged
export class Piece {
  first: i32;
  end: i32;
  texture: usize;
  twinTexture: usize;
  light: u32;

  get after(): Piece {
    return changetype<Piece>(changetype<usize>(this) + offsetof<Piece>());
  }
}

/** Columns count 65536ths in the walk. This is beyond any frame, with room to add as much again. */
const NEVER = (1 << 30) - 0x20000;

/** Walks the cells along a row, and lists its pieces in the scratch memory. It drops a twin that does not fit. */
export function listPieces(view: View, row: Row, first: i32, end: i32): void {
  const scene = view.scene;
  const flat = row.flat;
  const isFloor = flat.drop > 0;
  const hasLamps = !view.isSmooth && hasLights(scene);
  const signX = row.stepX < 0 ? -1 : 1;
  const signY = row.stepY < 0 ? -1 : 1;
  const scale = abs(flat.w + flat.wy * row.y) * 65536;
  let cellX = columnOf(scene, row.xAt(first));
  let cellY = rowOf(scene, row.yAt(first));
  // Knowing the last cell keeps the walk on the map, whatever rounding does.
  const lastX = columnOf(scene, row.xAt(end - 1));
  const lastY = rowOf(scene, row.yAt(end - 1));
  const perX = roundToInt(least(scale * view.perStepX, NEVER));
  const perY = roundToInt(least(scale * view.perStepY, NEVER));
  let toX = cellX === lastX ? i32.MAX_VALUE : edgeColumn(row.startX - cellX, signX, scale * view.perStepX);
  let toY = cellY === lastY ? i32.MAX_VALUE : edgeColumn(row.startY - cellY, signY, scale * view.perStepY);
  let cell = cellAt(scene, cellX, cellY);
  let piece = changetype<Piece>(view.scratch.pieces - offsetof<Piece>());
  let isFirst = true;
  let stack: usize = 0;
  let shape = -1;
  let solid: usize = 0;

  while (true) {
    const stop = min(min(toX, toY) >> 16, end);
    if (stop > first) {
      const own = cell === view.home ? view.homeStack : stackOf(cell);
      // Stacks of one shape have their solids in the same places.
      if (shape === load<i32>(own, StackField.Shape) || own === stack) {
        solid += own - stack;
      } else {
        solid = solidOf(flat, own);
        shape =
          solid !== flat.solid && load<i32>(own, StackField.Shape) ? load<i32>(own, StackField.Shape) : -1;
        if (row.twin && heightOf(solidAbove(solid), false) !== heightOf(row.twin!.solid, false))
          row.twin = null;
      }
      stack = own;
      const texture = faceOf(solid, isFloor ? Face.Top : Face.Bottom);
      const space = isFloor ? solid : solid - SolidField.Bytes;
      const twinTexture = row.twin ? faceOf(solidAbove(solid), Face.Bottom) : 0;
      if (view.ids)
        fillRun(view.ids + view.offsetOf(first, row.y), (stop - first) << 2, idOf(scene, cell, solid));
      do {
        let light = view.isSmooth ? 0 : load<u32>(space, SolidField.Light);
        let until = stop;
        if (hasLamps) {
          light = tileLight(scene, cell, space);
          if (load<usize>(cell, CellField.Panels) && isDivided(scene, cell)) {
            light = tileLightAt(scene, cell, space, row.xAt(first), row.yAt(first));
            until = endOfLight(scene, row, cell, space, light, first, stop);
          }
        }
        if (
          isFirst ||
          piece.light !== light ||
          piece.texture !== texture ||
          piece.twinTexture !== twinTexture
        ) {
          isFirst = false;
          piece = piece.after;
          piece.first = first;
          piece.texture = texture;
          piece.twinTexture = twinTexture;
          piece.light = light;
        }
        piece.end = first = until;
      } while (first < stop);
      if (stop === end) return;
    }
    if (toX < toY) {
      cell += signX * CellField.Bytes;
      toX = (cellX += signX) === lastX ? i32.MAX_VALUE : min(toX, NEVER) + perX;
    } else {
      cell += signY * rowBytes(scene);
      toY = (cellY += signY) === lastY ? i32.MAX_VALUE : min(toY, NEVER) + perY;
    }
  }
}

/** Where a row that starts at `start` from a cell's corner leaves the cell, rounded up to a column once shifted. */
function edgeColumn(start: f64, sign: i32, perUnit: f64): i32 {
  return roundToInt(least(abs((sign < 0 ? start : 1 - start) * perUnit), NEVER)) + 0xffff;
}

/** Where a wall cuts a row in a divided cell, by a binary search. */
function endOfLight(scene: usize, row: Row, cell: usize, space: usize, light: u32, same: i32, end: i32): i32 {
  for (let x = end - 1; end - same > 1; x = (same + end) >> 1) {
    if (tileLightAt(scene, cell, space, row.xAt(x), row.yAt(x)) === light) same = x;
    else end = x;
  }
  return end;
}

/** The solid of a stack that has the flat as its top or its bottom. A pixel on the very edge may find none. */
export function solidOf(flat: Polygon, stack: usize): usize {
  const isFloor = flat.drop > 0;
  const z = heightOf(flat.solid, isFloor);
  let found = flat.solid;
  let solid = groundOf(stack);
  do {
    if (heightOf(solid, isFloor) !== z || !faceOf(solid, Face.Top)) continue;
    found = solid;
    // Where a ceiling lies against a slab, the one on the eye's side shows.
    if (!isFloor) break;
  } while (!isSky((solid = solidAbove(solid))));
  return found;
}

function heightOf(solid: usize, isTop: bool): f64 {
  return load<f64>(isTop ? topOf(solid) : bottomOf(solid), PlaneField.Z);
}
