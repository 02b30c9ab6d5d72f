// What is behind an upright mirror must not show in it.
import { View } from '../view';
import { Beam } from './beam';
import { Polygon } from './polygon';

/** Keeps the columns of a beam that meet a wall in front of the mirror that the view is seen in. */
export function keepInFrontOfMirror(beam: Beam, wall: Polygon, view: View): void {
  const behind = view.front - view.x * view.frontX - view.y * view.frontY;
  const toward = view.rayX * view.frontX + view.rayY * view.frontY;
  const towardX = view.rayStepX * view.frontX + view.rayStepY * view.frontY;
  beam.keepWhere(toward - behind * wall.w, towardX - behind * wall.wx);
}
