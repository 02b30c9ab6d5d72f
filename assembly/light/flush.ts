// A lamp that lies flush with a wall, a floor or a ceiling would shine on both sides of it.
import { LightField } from '../abi';
import { clamp, HAIR } from '../numbers';
import { cellAt, columnOf, rowOf } from '../scene/grid';
import { bottomOf, heightAt, solidAbove, solidUnder, stackOf, topOf } from '../scene/solids';

/** Moves it a hair into the open space beside it. One that is set deeper into a block stays there. */
export function standOff(scene: usize, record: usize): void {
  const z = load<f64>(record, LightField.Z);
  // Below is tried before above, so a lamp where a wall meets the ceiling is in the room, not on the roof.
  for (let corner = 0; corner < 8; corner++) {
    const x = offEdge(load<f64>(record, LightField.X), corner & 1);
    const y = offEdge(load<f64>(record, LightField.Y), corner & 2);
    const tried = corner & 4 ? z + HAIR : z - HAIR;
    const cellX = columnOf(scene, x);
    const cellY = rowOf(scene, y);
    const space = solidUnder(stackOf(cellAt(scene, cellX, cellY)), x - cellX, y - cellY, tried);
    const bottom = heightAt(topOf(space), x - cellX, y - cellY);
    if (tried < bottom) continue;
    const top = heightAt(bottomOf(solidAbove(space)), x - cellX, y - cellY);
    store<f64>(record, x, LightField.X);
    store<f64>(record, y, LightField.Y);
    store<f64>(record, clamp(z, bottom + HAIR, top - HAIR), LightField.Z);
    return;
  }
}

function offEdge(at: f64, isBack: i32): f64 {
  return at === floor(at) ? at + (isBack ? -HAIR : HAIR) : at;
}
