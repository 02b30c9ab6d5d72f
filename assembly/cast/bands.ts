// What stands on the edge between two cells. Drawing and single rays both take it from here, so what can be
// seen and what can be hit never disagree.
import { Face, PlaneField, SolidField, Surface } from '../abi';
import {
  bottomOf,
  faceOf,
  groundOf,
  heightAt,
  isSky,
  kindOf,
  lowestOf,
  solidAbove,
  solidUnder,
  storeyOf,
  topOf,
} from '../scene/solids';

/** A part of the edge. It starts where the one below it ends. */
@unmanaged
export class Band {
  /** The plane at which it ends. */
  top: usize;
  /** The solid whose side it is, or the one below the open space that it leads into. */
  solid: usize;
  /** 0 for an opening. */
  texture: usize;
  /** Whether that solid is in the cell that the ray is leaving. */
  isBack: bool;
}

export const BAND_BYTES = 16;

/** Two for each of three solids on each of 33 storeys, and some to spare. */
export const BAND_LIST_BYTES = 256 * BAND_BYTES;

/**
 * Lists the bands that a ray meets as it leaves `space` for a cell with this `stack`, lowest first, and returns
 * the end of the list. Those beyond the space's own floor and ceiling are never reached, so they may be anything.
 */
export function listBands(list: usize, space: usize, stack: usize, face: Face): usize {
  const roof = solidAbove(space);
  const roofStorey = kindOf(roof) === Surface.Ceiling ? storeyOf(roof) : -1;
  // Seen from above, a solid that rises to the next cell's ceiling shows the back of that face.
  const own = underUpper(space);
  const backEnd = reaches(own) ? ceilingOf(stack, storeyOf(space)) : 0;
  let band = list;
  let riser: usize = 0;
  for (let solid = groundOf(stack); !isSky(solid); solid = solidAbove(solid)) {
    if (storeyOf(solid) !== roofStorey) riser = 0;
    else if (reaches(solid)) riser = solid;
    const shown = riser && kindOf(riser) === Surface.Block ? riser : solid;
    if (kindOf(solid) !== Surface.Ceiling) band = add(band, topOf(solid), shown, faceOf(shown, face), false);

    const limit = bottomOf(solidAbove(solid));
    if (areSame(topOf(solid), limit)) continue;
    if (riser) band = add(band, limit, riser, faceOf(riser, face), false);
    else if (solid < backEnd) band = add(band, limit, own, faceOf(own, face ^ 2), true);
    else band = add(band, limit, solid, 0, false);
  }
  return band;
}

/** The plane to which a solid's side rises beside a stack: its own top, or else a higher ceiling there. */
export function topBeside(solid: usize, stack: usize): usize {
  const ceiling = reaches(underUpper(solid)) ? ceilingOf(stack, storeyOf(solid)) : 0;
  if (!ceiling || lowestOf(topOf(ceiling)) <= lowestOf(topOf(solid))) return topOf(solid);
  let overhead = solid;
  while (!isSky(overhead) && storeyOf(overhead) === storeyOf(solid)) overhead = solidAbove(overhead);
  return lowestOf(bottomOf(overhead)) < lowestOf(topOf(ceiling)) ? bottomOf(overhead) : topOf(ceiling);
}

/** Whether a point of a `stack`'s edge is on one of its sides, as the stack `before` that edge has them. */
export function isWalled(stack: usize, before: usize, x: f64, y: f64, z: f64): bool {
  return z < heightAt(topBeside(solidUnder(stack, x, y, z), before), x, y);
}

function add(address: usize, top: usize, solid: usize, texture: usize, isBack: bool): usize {
  const band = changetype<Band>(address);
  band.top = top;
  band.solid = solid;
  band.texture = texture;
  band.isBack = isBack;
  return address + BAND_BYTES;
}

export function reaches(solid: usize): bool {
  return load<i32>(solid, SolidField.Reaches) !== 0;
}

/** For an upper, the block or ceiling that it stands on, whose side may rise past it. Any other solid is itself. */
export function underUpper(solid: usize): usize {
  return kindOf(solid) === Surface.Upper ? solid - SolidField.Bytes : solid;
}

function ceilingOf(stack: usize, storey: i32): usize {
  for (let solid = groundOf(stack); !isSky(solid); solid = solidAbove(solid)) {
    if (kindOf(solid) === Surface.Ceiling && storeyOf(solid) === storey) return solid;
  }
  return 0;
}

function areSame(plane: usize, other: usize): bool {
  return (
    load<f64>(plane, PlaneField.Z) === load<f64>(other, PlaneField.Z) &&
    load<f64>(plane, PlaneField.Dx) === load<f64>(other, PlaneField.Dx) &&
    load<f64>(plane, PlaneField.Dy) === load<f64>(other, PlaneField.Dy)
  );
}
