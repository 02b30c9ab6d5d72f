// The light at one point, for sprites and for the rules. It comes from the same patches as the picture.
import { Face, SceneField, Surface } from '../abi';
import { clamp, floorToInt, HAIR } from '../numbers';
import { cellAt, columnOf, rowOf } from '../scene/grid';
import {
  bottomOf,
  heightAt,
  kindOf,
  lowestOf,
  solidAbove,
  solidUnder,
  stackAtEye,
  stackOf,
  topOf,
} from '../scene/solids';
import { sampleAt } from './bilinear';
import { trimPool } from './cache';
import { eyeLightSees } from './eye';
import { FULL } from './lattice';
import { NearbyWall } from './nearby-wall';
import { LEVEL_HEIGHT } from './samples';
import { patchOf } from './smooth';
import { tileLightAt } from './tiles';

/** A point this near a wall has the light that the wall shows. */
const JUST_IN_FRONT: f64 = 0.05;

/** Returns the address of three f64, for red, green and blue, where 1 is full. They last until the next call. */
export function lightAt(scene: usize, x: f64, y: f64, z: f64): usize {
  return lightOn(scene, x, y, z, false);
}

/** With `isInView`, the player's own light reaches the point even if it is hidden. */
export function lightOn(scene: usize, x: f64, y: f64, z: f64, isInView: bool): usize {
  const result = memory.data(24, 8);
  const cellX = columnOf(scene, x);
  const cellY = rowOf(scene, y);
  const cell = cellAt(scene, cellX, cellY);
  const inX = clamp(x - cellX, 0, 1);
  const inY = clamp(y - cellY, 0, 1);
  const space = spaceAt(cell, inX, inY, z);
  if (load<i32>(scene, SceneField.IsSmooth)) {
    smoothLightAt(result, scene, cell, space, inX, inY, z, isInView);
  } else {
    const light = tileLightAt(scene, cell, space, x, y);
    for (let channel = 0; channel < 3; channel++) {
      store<f64>(result + (channel << 3), <f64>((light >>> (channel << 3)) & 255) / 255);
    }
  }
  return result;
}

export function smoothLightAt(
  result: usize,
  scene: usize,
  cell: usize,
  space: usize,
  inX: f64,
  inY: f64,
  z: f64,
  isInView: bool,
): void {
  const floorZ = heightAt(topOf(space), inX, inY);
  const room = heightAt(bottomOf(solidAbove(space)), inX, inY) - floorZ;
  const rise = clamp(z - floorZ, 0, clamp(room, 0, 1e6));
  if (!isInView) isInView = eyeLightSees(scene, cell, inX, inY, floorZ + rise);
  trimPool();
  const knots = memory.data(16, 8);
  let share: f64 = 0;
  const wall = NearbyWall.find(scene, cell, inX, inY, z, min(JUST_IN_FRONT, min(rise, room - rise)));
  if (wall.line === Face.Top) {
    const level = floorToInt(rise / LEVEL_HEIGHT);
    share = (rise - level * LEVEL_HEIGHT) / clamp(room - level * LEVEL_HEIGHT, HAIR, LEVEL_HEIGHT);
    for (let index = 0; index <= i32(share > 0); index++) {
      const patch = patchOf(scene, cell, space, Face.Top, level + index, isInView);
      sampleAt(knots + (index << 3), patch.samples, patch.size, inX, inY);
    }
  } else {
    const height = floorZ + rise - lowestOf(topOf(space));
    const level = floorToInt(height);
    const patch = patchOf(scene, cell, space, wall.line, level, isInView);
    sampleAt(knots, patch.samples, patch.size, wall.along, height - level);
  }
  for (let channel = 0; channel < 3; channel++) {
    const lower = <f64>load<i16>(knots + (channel << 1));
    store<f64>(
      result + (channel << 3),
      (lower + share * (load<i16>(knots + (channel << 1), 8) - lower)) / FULL,
    );
  }
}

/** The open space that holds a point of a cell. Inside a block, it is the space that the block stands in. */
export function spaceAt(cell: usize, x: f64, y: f64, z: f64): usize {
  let space = solidUnder(stackOf(cell), x, y, z + HAIR);
  if (kindOf(space) !== Surface.Ceiling && z + HAIR >= heightAt(topOf(space), x, y)) return space;
  space = solidUnder(stackOf(cell), x, y, z - HAIR);
  if (z - HAIR >= heightAt(topOf(space), x, y)) return space;
  return solidUnder(stackAtEye(stackOf(cell), x, y, z), x, y, z);
}
