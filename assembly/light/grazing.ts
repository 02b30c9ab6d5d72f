// How a surface takes a light that is near its own plane.
import { PlaneField } from '../abi';
import { HAIR } from '../numbers';
import { cellAt } from '../scene/grid';
import { bottomOf, heightAt, solidAbove, stackAtEye, stackOf, topOf } from '../scene/solids';
import { Light } from './lights';
import { Samples } from './samples';

/** A light that is further than this from a plane is wholly on one side of it. */
const CLEARANCE: f64 = 0.25;

/**
 * The share of a light that a wall's own back leaves to it. Shadows alone would light the samples at its edges, and
 * those past them. A lamp that is set into a block still lights that block's faces.
 */
export function facingShare(samples: Samples, light: Light): f64 {
  if (!samples.isBacked) return 1;
  const share = 1 + aheadOf(samples, light) / CLEARANCE;
  if (share >= 1) return 1;
  const stack = stackOf(cellAt(samples.scene, light.cellX, light.cellY));
  return stackAtEye(stack, light.x - light.cellX, light.y - light.cellY, light.z) === stack ? share : 1;
}

/**
 * A face that lies behind the samples' own wall, floor or ceiling hides none of them, but its penumbra would smudge that
 * surface: a jamb's the wall beyond it, and a kerb's the pavement. It is kept only for a light that is near the plane of
 * the surface, which then fades in as the light crosses that plane. The face's four `corners` count from the light.
 */
export function sparedShare(samples: Samples, light: Light, corners: usize): f64 {
  const x = light.x - samples.cellX;
  const y = light.y - samples.cellY;
  let clearance = max(
    clearanceOfFlat(corners, topOf(samples.space), 1, x, y, light.z),
    clearanceOfFlat(corners, bottomOf(solidAbove(samples.space)), -1, x, y, light.z),
  );
  if (!samples.isFlat)
    clearance = max(
      clearance,
      clearanceOf(corners, samples.outward(1, 0), samples.outward(0, 1), 0, aheadOf(samples, light)),
    );
  return clearance / CLEARANCE;
}

function aheadOf(samples: Samples, light: Light): f64 {
  return samples.outward(light.x - samples.cellX - samples.startX, light.y - samples.cellY - samples.startY);
}

/** `up` is 1 for a plane that faces up, and -1 for one that faces down. */
function clearanceOfFlat(corners: usize, plane: usize, up: f64, x: f64, y: f64, z: f64): f64 {
  const slopeX = load<f64>(plane, PlaneField.Dx);
  const slopeY = load<f64>(plane, PlaneField.Dy);
  return clearanceOf(corners, -slopeX * up, -slopeY * up, up, (z - heightAt(plane, x, y)) * up);
}

/** How far the light is `ahead` of a plane with this normal, or 0 if any of the face is ahead of it too. */
function clearanceOf(corners: usize, x: f64, y: f64, z: f64, ahead: f64): f64 {
  for (let corner = corners; corner < corners + 4 * 24; corner += 24) {
    if (ahead + load<f64>(corner) * x + load<f64>(corner, 8) * y + load<f64>(corner, 16) * z > HAIR) return 0;
  }
  return ahead;
}
