// Open ground: squares of 8×8 cells that have one shape and no panels. The walk crosses such a square in one step.
import { CellField, SceneField, StackField } from '../abi';
import { allocate } from '../heap';
import { cellAt } from '../scene/grid';
import { stackOf } from '../scene/solids';

const SQUARE_SHIFT = 3;
export const SQUARE_CELLS = 1 << SQUARE_SHIFT;

const enum Square {
  Unknown,
  Mixed,
  Open,
}

export function isInOpenSquare(scene: usize, x: i32, y: i32): bool {
  const across = load<u32>(scene, SceneField.Width) >> SQUARE_SHIFT;
  const down = load<u32>(scene, SceneField.Height) >> SQUARE_SHIFT;
  if (<u32>(x >> SQUARE_SHIFT) >= across || <u32>(y >> SQUARE_SHIFT) >= down) return false;
  if (!load<usize>(scene, SceneField.Squares))
    store<usize>(scene, allocate(across * down), SceneField.Squares);
  const square = load<usize>(scene, SceneField.Squares) + (y >> SQUARE_SHIFT) * across + (x >> SQUARE_SHIFT);
  if (load<u8>(square) === Square.Unknown)
    store<u8>(square, examine(scene, x & -SQUARE_CELLS, y & -SQUARE_CELLS));
  return load<u8>(square) === Square.Open;
}

/** Follows a change to the cells from `west, north` to `east, south`. */
export function forgetSquares(scene: usize, west: i32, north: i32, east: i32, south: i32): void {
  const squares = load<usize>(scene, SceneField.Squares);
  const across = load<i32>(scene, SceneField.Width) >> SQUARE_SHIFT;
  const lastY = min(south >> SQUARE_SHIFT, (load<i32>(scene, SceneField.Height) >> SQUARE_SHIFT) - 1);
  for (let y = max(north >> SQUARE_SHIFT, 0); squares && y <= lastY; y++) {
    for (let x = max(west >> SQUARE_SHIFT, 0); x <= min(east >> SQUARE_SHIFT, across - 1); x++) {
      store<u8>(squares + y * across + x, Square.Unknown);
    }
  }
}

function examine(scene: usize, west: i32, north: i32): Square {
  const shape = load<i32>(stackOf(cellAt(scene, west, north)), StackField.Shape);
  for (let index = 0; index < SQUARE_CELLS * SQUARE_CELLS; index++) {
    const cell = cellAt(scene, west + (index & (SQUARE_CELLS - 1)), north + (index >> SQUARE_SHIFT));
    const isLike = shape !== 0 && shape === load<i32>(stackOf(cell), StackField.Shape);
    if (!isLike || load<usize>(cell, CellField.Panels)) return Square.Mixed;
  }
  return Square.Open;
}
