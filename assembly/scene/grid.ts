import { CELL_ID, CellField, Face, SceneField, SolidField, STOREY_SHIFT } from '../abi';
import { clamp, floorToInt } from '../numbers';

/** The bytes from a cell to the one south of it. */
export function rowBytes(scene: usize): i32 {
  return (load<i32>(scene, SceneField.Width) + 2) * CellField.Bytes;
}

/** `x` and `y` may be one step outside the map. */
export function cellAt(scene: usize, x: i32, y: i32): usize {
  return load<usize>(scene, SceneField.Cells) + y * rowBytes(scene) + x * CellField.Bytes;
}

/** The column of cells that holds `x`; anything beyond the map is in the ring around it. */
export function columnOf(scene: usize, x: f64): i32 {
  return floorToInt(clamp(x, -1, <f64>load<i32>(scene, SceneField.Width)));
}

export function rowOf(scene: usize, y: f64): i32 {
  return floorToInt(clamp(y, -1, <f64>load<i32>(scene, SceneField.Height)));
}

export function cellHolding(scene: usize, x: f64, y: f64): usize {
  return cellAt(scene, columnOf(scene, x), rowOf(scene, y));
}

/** Counts the cells row by row, the ring included. */
export function cellNumber(scene: usize, cell: usize): i32 {
  return (<i32>(cell - cellAt(scene, -1, -1))) >> 4;
}

/** What a frame's ids show for one of a cell's solids. */
export function idOf(scene: usize, cell: usize, solid: usize): u32 {
  return CELL_ID | (load<u32>(solid, SolidField.Storey) << STOREY_SHIFT) | cellNumber(scene, cell);
}

export function xOf(scene: usize, cell: usize): i32 {
  return (<u32>cellNumber(scene, cell) % (load<u32>(scene, SceneField.Width) + 2)) - 1;
}

export function yOf(scene: usize, cell: usize): i32 {
  return <u32>cellNumber(scene, cell) / (load<u32>(scene, SceneField.Width) + 2) - 1;
}

// A ray that meets a `face` leaves its own cell by an edge. Seen along the ray, that edge runs from the corner
// at `edgeX, edgeY` on the left, by `edgeDx, edgeDy`.

export function edgeX(face: Face): i32 {
  return (9 >> face) & 1;
}

export function edgeY(face: Face): i32 {
  return (3 >> face) & 1;
}

export function edgeDx(face: Face): i32 {
  return face & 1 ? 0 : face - 1;
}

export function edgeDy(face: Face): i32 {
  return face & 1 ? face - 2 : 0;
}

/** The bytes from a cell to the neighbour that turns `face` to it. */
export function stepAcross(scene: usize, face: Face): i32 {
  return edgeDy(face) * CellField.Bytes - edgeDx(face) * rowBytes(scene);
}
