import { forgetSquares } from './cast/squares';
import { forgetLight } from './light/lights';

/** The host calls this when it has changed the solids or the panels of the cells from `west, north` to `east, south`. */
export function disturb(scene: usize, west: i32, north: i32, east: i32, south: i32): void {
  forgetSquares(scene, west, north, east, south);
  forgetLight(scene, west, north, east, south);
}
