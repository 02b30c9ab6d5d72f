// The point lights, and which cells they have made out of date. Nothing is worked out here: a cell's light is
// found when something looks at it, and kept until a light or a wall near it changes.
import { CellField, LightField, SceneField } from '../abi';
import { allocate, release } from '../heap';
import { ceilToInt } from '../numbers';
import { cellAt, columnOf, rowOf } from '../scene/grid';
import { standOff } from './flush';

/** Lights are filed under squares of 8×8 cells. */
const BIN_SHIFT = 3;

/** What the cells know of a light. It starts with a copy of the host's fields. */
@unmanaged
export class Light {
  red: i32;
  green: i32;
  blue: i32;
  isAtEye: i32;
  x: f64;
  y: f64;
  z: f64;
  radius: f64;
  axisX: f64;
  axisY: f64;
  axisZ: f64;
  edgeCos: f64;
  perCos: f64;
  /** The scene's count of changes when its light last changed, and when more than its colour did. */
  changedAt: f64;
  movedAt: f64;
  /** The cell that it is in, and how many cells it reaches to each side. */
  cellX: i32;
  cellY: i32;
  reach: i32;
  /** Its entries in the bins, and after them its shadows by the tile. */
  entries: usize;
  /** For the smooth patch that is being worked out: the size of lattice that it needs there, and the next light. */
  size: i32;
  next: Light | null;
  /** Whether its shadows by the tile are up to date. */
  isSpread: bool;
  /** Whether its place within its cell decides what nearby panels let through. */
  isByPanels: bool;
  /** Whether any cell has taken its light by the tile since it last changed. */
  isSeen: bool;

  covers(x: i32, y: i32): bool {
    return max(abs(x - this.cellX), abs(y - this.cellY)) <= this.reach;
  }

  get isLit(): bool {
    return (this.red | this.green | this.blue) !== 0;
  }

  get shares(): usize {
    return this.entries + entriesBytes(this.reach);
  }
}

@unmanaged
export class Entry {
  next: Entry | null;
  light: Light;
}

export function hasLights(scene: usize): bool {
  return load<i32>(scene, SceneField.LightCount) !== 0;
}

/** The first entry of the lights that may reach a cell. */
export function lightsNear(scene: usize, x: i32, y: i32): Entry | null {
  return hasLights(scene) ? binAt(scene, x >> BIN_SHIFT, y >> BIN_SHIFT).next : null;
}

export function lightChanges(scene: usize): f64 {
  return load<f64>(scene, SceneField.LightChanges);
}

/** Takes up whatever the host has changed in a light's record. */
export function shine(scene: usize, record: usize): void {
  const light = changetype<Light>(record + LightField.Shown);
  if (!load<i32>(record, LightField.IsAtEye)) standOff(scene, record);
  const change = lastChange(record);
  if (change < 0) return;
  const cellX = columnOf(scene, load<f64>(record, LightField.X));
  const cellY = rowOf(scene, load<f64>(record, LightField.Y));
  const reach = ceilToInt(load<f64>(record, LightField.Radius));
  const hasLeft = cellX !== light.cellX || cellY !== light.cellY || reach !== light.reach;
  const hasMoved = load<f64>(record, LightField.X) !== light.x || load<f64>(record, LightField.Y) !== light.y;
  // Shadows by the tile stay as they are while a light stays in its cell.
  if (hasLeft || (hasMoved && light.isByPanels) || load<f64>(record, LightField.Z) !== light.z) {
    light.isSpread = false;
  }
  outdate(scene, light, change > LightField.Blue);
  memory.copy(changetype<usize>(light), record, LightField.Shown);
  if (!hasLeft) return;

  file(scene, light, false);
  if (reach !== light.reach) {
    release(light.entries);
    light.entries = reach ? allocate(entriesBytes(reach) + 2 * (2 * reach + 1) * (2 * reach + 1)) : 0;
  }
  light.cellX = cellX;
  light.cellY = cellY;
  light.reach = reach;
  file(scene, light, true);
  light.isSeen = !load<i32>(scene, SceneField.IsSmooth);
  outdate(scene, light, true);
}

/** Follows a change to the cells from `west, north` to `east, south`. */
export function forgetLight(scene: usize, west: i32, north: i32, east: i32, south: i32): void {
  // Smooth light looks at the cells round each one.
  forget(scene, west - 1, north - 1, east + 1, south + 1);
  if (!hasLights(scene)) return;
  for (let binY = north >> BIN_SHIFT; binY <= south >> BIN_SHIFT; binY++) {
    for (let binX = west >> BIN_SHIFT; binX <= east >> BIN_SHIFT; binX++) {
      for (let entry: Entry | null = binAt(scene, binX, binY).next; entry; entry = entry!.next) {
        const light = entry.light;
        if (!light.covers(max(min(light.cellX, east), west), max(min(light.cellY, south), north))) continue;
        light.isSpread = false;
        outdate(scene, light, true);
      }
    }
  }
}

/** The place of the last word that the host has changed, which is negative when there is none. */
function lastChange(record: usize): i32 {
  let at = LightField.Shown - 4;
  while (at >= 0 && load<u32>(record + at) === load<u32>(record + at, LightField.Shown)) at -= 4;
  return at;
}

/** Smooth light finds out from the counts. Light by the tile is told. */
function outdate(scene: usize, light: Light, hasMoved: bool): void {
  store<f64>(scene, (light.changedAt = lightChanges(scene) + 1), SceneField.LightChanges);
  if (hasMoved) light.movedAt = light.changedAt;
  if (!light.isSeen) return;
  light.isSeen = false;
  const reach = light.reach;
  forget(scene, light.cellX - reach, light.cellY - reach, light.cellX + reach, light.cellY + reach);
}

function forget(scene: usize, west: i32, north: i32, east: i32, south: i32): void {
  const lastY = min(south, load<i32>(scene, SceneField.Height));
  for (let y = max(north, -1); y <= lastY; y++) {
    const last = cellAt(scene, min(east, load<i32>(scene, SceneField.Width)), y);
    for (let cell = cellAt(scene, max(west, -1), y); cell <= last; cell += CellField.Bytes) {
      store<u32>(cell, 0, CellField.Light);
    }
  }
}

/** Links a light into each bin that it reaches, or takes it out of them. */
function file(scene: usize, light: Light, isAdding: bool): void {
  const reach = light.reach;
  if (!reach) return;
  const width = load<i32>(scene, SceneField.Width);
  const height = load<i32>(scene, SceneField.Height);
  store<i32>(scene, load<i32>(scene, SceneField.LightCount) + (isAdding ? 1 : -1), SceneField.LightCount);
  if (!load<usize>(scene, SceneField.LightBins)) {
    const bytes = (binsAcross(scene) * ((height >> BIN_SHIFT) + 2)) << 2;
    store<usize>(scene, allocate(bytes), SceneField.LightBins);
  }
  let entry = changetype<Entry>(light.entries);
  const lastX = min(light.cellX + reach, width) >> BIN_SHIFT;
  const lastY = min(light.cellY + reach, height) >> BIN_SHIFT;
  for (let binY = max(light.cellY - reach, -1) >> BIN_SHIFT; binY <= lastY; binY++) {
    for (let binX = max(light.cellX - reach, -1) >> BIN_SHIFT; binX <= lastX; binX++) {
      let before = binAt(scene, binX, binY);
      if (isAdding) {
        entry.light = light;
        entry.next = before.next;
        before.next = entry;
      } else {
        while (before.next !== entry) before = changetype<Entry>(before.next);
        before.next = entry.next;
      }
      entry = changetype<Entry>(changetype<usize>(entry) + offsetof<Entry>());
    }
  }
}

/** A bin is only a `next`. The ring around the map starts in bin -1. */
function binAt(scene: usize, x: i32, y: i32): Entry {
  return changetype<Entry>(
    load<usize>(scene, SceneField.LightBins) + (((y + 1) * binsAcross(scene) + x + 1) << 2),
  );
}

function binsAcross(scene: usize): i32 {
  return (load<i32>(scene, SceneField.Width) >> BIN_SHIFT) + 2;
}

function entriesBytes(reach: i32): usize {
  const across = ((2 * reach) >> BIN_SHIFT) + 2;
  return across * across * offsetof<Entry>();
}
