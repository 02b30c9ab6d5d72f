// The light that the player carries is at the eye. Whatever that eye sees, the light reaches.
import { Stop, Surface } from '../abi';
import { rowOf } from '../scene/grid';
import { trace } from '../cast/probe';
import { columnOf, xOf, yOf } from '../scene/grid';
import { View } from '../view';
import { Light, lightsNear } from './lights';

/** The picture bobs as the player walks, and the light does not. */
const BOB: f64 = 0.25;

/** Notes whether a view is from where the player's light is. */
export function findEyeLight(view: View): void {
  const light = eyeLightNear(view.scene, columnOf(view.scene, view.x), rowOf(view.scene, view.y));
  view.isAtEyeLight =
    light !== null && abs(light.x - view.x) + abs(light.y - view.y) < 1e-6 && abs(light.z - view.z) < BOB;
}

/** Whether there is such a light, with nothing opaque between it and a point of a cell. */
export function eyeLightSees(scene: usize, cell: usize, inX: f64, inY: f64, z: f64): bool {
  const cellX = xOf(scene, cell);
  const cellY = yOf(scene, cell);
  const light = eyeLightNear(scene, cellX, cellY);
  if (!light) return false;
  // The ray stops short, since the point may lie on a surface.
  const toX = (inX + cellX - light.x) * 0.9999;
  const toY = (inY + cellY - light.y) * 0.9999;
  const toZ = (z - light.z) * 0.9999;
  return trace(scene, light.x, light.y, light.z, toX, toY, toZ, Stop.Opaques).met === Surface.None;
}

function eyeLightNear(scene: usize, cellX: i32, cellY: i32): Light | null {
  let entry = lightsNear(scene, cellX, cellY);
  while (entry && !entry.light.isAtEye) entry = entry.next;
  return entry ? entry.light : null;
}
