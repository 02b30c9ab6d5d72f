// The one grid walk. Drawing, sight, shots, picking and light all meet the world's surfaces through it.
import { CellField, Face, SceneField, Surface, TileField, TileFlag } from '../abi';
import { greatest, least } from '../numbers';
import { cellAt, columnOf, isTower, rowBytes, rowOf, tileIs, tileOf } from '../scene/grid';
import { nextPanel, Ray } from './ray';

/** Is shown the surfaces along a ray, nearest first. */
export interface Visitor {
  /** The floor and ceiling of `tile`, from where the last ones ended to `distance`. */
  flats(cell: usize, tile: usize, distance: f64): void;
  /** A panel where the flats have just ended. The ray says where it was met. */
  panel(cell: usize, panel: usize): void;
  /** A band of the edge where the flats have just ended. It belongs to the cell `owner`. */
  band(owner: usize, surface: Surface, face: Face, texture: usize, bottom: f64, top: f64): void;
  isDone(): bool;
}

export function walk<V extends Visitor>(scene: usize, ray: Ray, visitor: V): void {
  const signX = ray.dx < 0 ? -1 : 1;
  const signY = ray.dy < 0 ? -1 : 1;
  const perX = 1 / abs(ray.dx);
  const perY = 1 / abs(ray.dy);
  const range = ray.range;

  let cellX = columnOf(scene, ray.x);
  let cellY = rowOf(scene, ray.y);
  let cell = cellAt(scene, cellX, cellY);
  if (tileIs(tileOf(cell), TileFlag.Outside)) {
    // Skip ahead to the cell of the ring from which the ray enters the map.
    const width = load<i32>(scene, SceneField.Width);
    const height = load<i32>(scene, SceneField.Height);
    const enterX = entryDistance(ray.x, ray.dx, width);
    const enterY = entryDistance(ray.y, ray.dy, height);
    const enter = greatest(enterX, enterY);
    if (enter > range) return;
    cellX = enterX === enter ? (signX < 0 ? width : -1) : columnOf(scene, ray.x + enter * ray.dx);
    cellY = enterX !== enter ? (signY < 0 ? height : -1) : rowOf(scene, ray.y + enter * ray.dy);
    if (enterX === enter ? <u32>cellY >= <u32>height : <u32>cellX >= <u32>width) return;
    cell = cellAt(scene, cellX, cellY);
  }

  const stepX = signX * CellField.Bytes;
  const stepY = signY * rowBytes(scene);
  let toX = edgeDistance(ray.x, ray.dx, cellX, perX);
  let toY = edgeDistance(ray.y, ray.dy, cellY, perY);
  let tile = startingTile(tileOf(cell), ray.z);
  let entered: f64 = 0;

  while (true) {
    const crossesX = toX < toY;
    let distance: f64;
    let next: usize;
    if (crossesX) {
      distance = toX;
      toX += perX;
      next = cell + stepX;
    } else {
      distance = toY;
      toY += perY;
      next = cell + stepY;
    }
    const nextTile = tileOf(next);
    const isLast = distance > range;
    if (isLast) distance = range;

    const hasPanels = load<usize>(cell, CellField.Panels) !== 0;
    if (hasPanels) visitPanels(ray, cell, tile, entered, distance, visitor);
    // A run of like cells is one floor and one ceiling.
    const isAlike =
      nextTile === tile && load<u32>(next, CellField.Light) === load<u32>(cell, CellField.Light);
    if (!isAlike || hasPanels || isLast) {
      visitor.flats(cell, tile, distance);
      if (isLast || tileIs(nextTile, TileFlag.Outside)) return;
      if (hasBands(tile, nextTile)) {
        const face = crossesX ? (signX < 0 ? Face.East : Face.West) : signY < 0 ? Face.South : Face.North;
        visitEdge(cell, tile, next, nextTile, face, visitor);
      }
      if (visitor.isDone()) return;
    }
    cell = next;
    tile = nextTile;
    entered = distance;
  }
}

/** How far the ray goes on one axis to come within 0 to `size`: -1 when it is there, Infinity for never. */
function entryDistance(origin: f64, direction: f64, size: i32): f64 {
  if (origin < 0) return direction > 0 ? -origin / direction : Infinity;
  if (origin >= size) return direction < 0 ? (size - origin) / direction : Infinity;
  return -1;
}

/** How far the ray goes on one axis to leave a cell. */
function edgeDistance(origin: f64, direction: f64, cell: i32, perUnit: f64): f64 {
  if (perUnit === Infinity) return Infinity;
  return (direction < 0 ? origin - cell : cell + 1 - origin) * perUnit;
}

/** A block that holds the eye counts as empty. */
function startingTile(tile: usize, z: f64): usize {
  const holdsEye = z < load<f64>(tile, TileField.FloorZ) || isTower(tile);
  return holdsEye || tileIs(tile, TileFlag.Outside) ? load<usize>(tile, TileField.Hollow) : tile;
}

function visitPanels<V extends Visitor>(
  ray: Ray,
  cell: usize,
  tile: usize,
  from: f64,
  to: f64,
  visitor: V,
): void {
  let panel = nextPanel(ray, cell, from, to, 0);
  while (panel && !visitor.isDone()) {
    visitor.flats(cell, tile, greatest(least(ray.panelDistance, to), from));
    visitor.panel(cell, panel);
    panel = nextPanel(ray, cell, from, to, panel);
  }
}

function hasBands(tile: usize, nextTile: usize): bool {
  return (
    load<f64>(tile, TileField.FloorZ) !== load<f64>(nextTile, TileField.FloorZ) ||
    load<f64>(tile, TileField.CeilingZ) !== load<f64>(nextTile, TileField.CeilingZ) ||
    load<usize>(nextTile, TileField.Upper) !== 0
  );
}

/** What stands on the edge between two cells. Where bands overlap, the one visited first shows. */
function visitEdge<V extends Visitor>(
  cell: usize,
  tile: usize,
  next: usize,
  nextTile: usize,
  face: Face,
  visitor: V,
): void {
  const floor = load<f64>(tile, TileField.FloorZ);
  const ceiling = load<f64>(tile, TileField.CeilingZ);
  const nextCeiling = load<f64>(nextTile, TileField.CeilingZ);

  let top = load<f64>(nextTile, TileField.FloorZ);
  if (tileIs(nextTile, TileFlag.Reaches)) top = greatest(top, ceiling);
  if (top > floor) {
    const surface = tileIs(nextTile, TileFlag.Block) ? Surface.Block : Surface.Floor;
    visitor.band(next, surface, face, sideOf(nextTile, face), -Infinity, top);
  }

  // Seen over a block, the back of the face that rises to the next cell's ceiling.
  if (tileIs(tile, TileFlag.Reaches) && nextCeiling > floor) {
    visitor.band(cell, Surface.Block, face, sideOf(tile, face ^ 2), floor, nextCeiling);
  }

  const upper = load<usize>(nextTile, TileField.Upper);
  if (upper) visitor.band(next, Surface.Upper, face, upper, load<f64>(nextTile, TileField.UpperZ), Infinity);

  if (ceiling !== nextCeiling && least(ceiling, nextCeiling) > -Infinity) {
    const isNextLower = nextCeiling < ceiling;
    const texture = load<usize>(isNextLower ? nextTile : tile, TileField.Ceiling);
    const bottom = least(ceiling, nextCeiling);
    visitor.band(
      isNextLower ? next : cell,
      Surface.Ceiling,
      face,
      texture,
      bottom,
      greatest(ceiling, nextCeiling),
    );
  }
}

function sideOf(tile: usize, face: Face): usize {
  return load<usize>(tile + (face << 2), TileField.Sides);
}
