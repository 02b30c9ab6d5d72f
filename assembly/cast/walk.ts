// The one grid walk. Drawing, sight, shots, picking and light all meet the world's surfaces through it.
import { CellField, Face, SceneField, Surface, TileField, TileFlag } from '../abi';
import { greatest, least } from '../numbers';
import { cellAt, columnOf, isTower, rowBytes, rowOf, tileIs, tileOf } from '../scene/grid';
import { nextPanel, Ray, SAME } from './ray';

/** Is shown the surfaces along a ray, nearest first. */
export interface Visitor {
  /** Comes for every cell, so it must be short. */
  enter(cell: usize, distance: f64): void;
  /** Comes next in a cell with panels, for each piece of the ray that they cut off. */
  cross(cell: usize, from: f64, to: f64): void;
  /** The floor and ceiling of `tile`, from where the last ones ended to `distance`. */
  flats(tile: usize, distance: f64): void;
  /** A panel that stands on `tile`. The flats may not have reached it yet. */
  panel(tile: usize, panel: usize, distance: f64): void;
  /** A band of the edge where the flats have just ended. It belongs to the cell `owner`. */
  band(owner: usize, surface: Surface, face: Face, texture: usize, bottom: f64, top: f64): void;
  /** From where the flats have ended on, nothing lower than this is of interest. */
  clearance(): f64;
  isDone(): bool;
}

export function walk<V extends Visitor>(scene: usize, ray: Ray, visitor: V): void {
  let cellX = ray.cellX;
  let cellY = ray.cellY;
  let cell = ray.cell;
  if (tileIs(tileOf(cell), TileFlag.Outside)) {
    // Skip ahead to the cell of the ring from which the ray enters the map.
    const width = load<i32>(scene, SceneField.Width);
    const height = load<i32>(scene, SceneField.Height);
    const enterX = entryDistance(ray.x, ray.dx, width);
    const enterY = entryDistance(ray.y, ray.dy, height);
    const enter = greatest(enterX, enterY);
    if (enter > ray.range) return;
    cellX = enterX === enter ? (ray.dx < 0 ? width : -1) : columnOf(scene, ray.x + enter * ray.dx);
    cellY = enterX !== enter ? (ray.dy < 0 ? height : -1) : rowOf(scene, ray.y + enter * ray.dy);
    if (enterX === enter ? <u32>cellY >= <u32>height : <u32>cellX >= <u32>width) return;
    cell = cellAt(scene, cellX, cellY);
  }

  const perX = 1 / abs(ray.dx);
  const perY = 1 / abs(ray.dy);
  const stepX = ray.dx < 0 ? -CellField.Bytes : CellField.Bytes;
  const stepY = ray.dy < 0 ? -rowBytes(scene) : rowBytes(scene);
  const range = ray.range;
  let toX = edgeDistance(ray.x, ray.dx, cellX, perX);
  let toY = edgeDistance(ray.y, ray.dy, cellY, perY);
  let next = cell;
  let nextTile = startingTile(tileOf(cell), ray.z);
  let tile: usize;
  let distance: f64 = 0;
  let entered: f64;
  let clearance: f64 = -Infinity;

  while (true) {
    // Most edges have nothing to show: the cells on both sides are level, or the ray is past caring for
    // things so low. This loop crosses them with no call, so all that it needs stays in registers.
    const flats = load<i32>(nextTile, TileField.Flats);
    do {
      cell = next;
      tile = nextTile;
      entered = distance;
      visitor.enter(cell, entered);
      if (toX < toY) {
        distance = toX;
        toX += perX;
        next += stepX;
      } else {
        distance = toY;
        toY += perY;
        next += stepY;
      }
      nextTile = tileOf(next);
      if (load<usize>(cell, CellField.Panels)) break;
      if (distance > range) break;
    } while (isPlain(nextTile, flats, clearance));

    const end = least(distance, range);
    if (load<usize>(cell, CellField.Panels)) visitPanels(ray, cell, tile, entered, end, visitor);
    if (distance > range || !isPlain(nextTile, flats, clearance)) {
      visitor.flats(tile, end);
      if (distance > range || tileIs(nextTile, TileFlag.Outside)) return;
      inline.always(visitEdge(cell, tile, next, nextTile, visitor));
    }
    if (visitor.isDone()) return;
    clearance = visitor.clearance();
    if (peakOf(nextTile) >= clearance) clearance = -Infinity;
  }
}

function isPlain(tile: usize, flats: i32, clearance: f64): bool {
  return load<i32>(tile, TileField.Flats) === flats || peakOf(tile) < clearance;
}

function peakOf(tile: usize): f64 {
  return load<f64>(tile, TileField.Peak);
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
  let reached = from;
  let panel: usize = 0;
  do {
    panel = !panel || ray.hasMorePanels ? nextPanel(ray, cell, from, to, panel) : 0;
    const distance = panel ? greatest(least(ray.panelDistance, to), from) : to;
    if (distance > reached + SAME) visitor.cross(cell, reached, distance);
    if (panel) visitor.panel(tile, panel, distance);
    reached = distance;
  } while (panel && !visitor.isDone());
}

/** What stands on the edge between two cells. Where bands overlap, the one visited first shows. */
function visitEdge<V extends Visitor>(
  cell: usize,
  tile: usize,
  next: usize,
  nextTile: usize,
  visitor: V,
): void {
  const face = faceBetween(cell, next);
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

/** The face of `next` that looks back at its neighbour `cell`. */
function faceBetween(cell: usize, next: usize): Face {
  const step = <i32>(next - cell);
  if (step === CellField.Bytes) return Face.West;
  if (step === -CellField.Bytes) return Face.East;
  return step < 0 ? Face.South : Face.North;
}

function sideOf(tile: usize, face: Face): usize {
  return load<usize>(tile + (face << 2), TileField.Sides);
}
