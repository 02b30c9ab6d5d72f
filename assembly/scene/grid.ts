import { CellField, SceneField, TileField, TileFlag } from '../abi';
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

export function tileOf(cell: usize): usize {
  return load<usize>(cell, CellField.Tile);
}

export function lightOf(cell: usize): u32 {
  return load<u32>(cell, CellField.Light);
}

export function tileIs(tile: usize, flag: TileFlag): bool {
  return (load<i32>(tile, TileField.Flags) & flag) !== 0;
}

/** A block that rises without end. An `Upper` above a ceiling leaves the room below it free. */
export function isTower(tile: usize): bool {
  return load<usize>(tile, TileField.Upper) !== 0 && !load<usize>(tile, TileField.Ceiling);
}

export function groundOf(cell: usize): f64 {
  return load<f64>(tileOf(cell), TileField.GroundZ);
}
