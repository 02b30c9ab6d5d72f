import { Polygon } from '../cast/polygon';

/** A sprite on the screen. Its `next` links those that wait for a strip. */
@unmanaged
export class Billboard extends Polygon {
  /** For one that lies flat, its far edge, so that whatever stands on it is drawn after it. */
  depth: f64;
  /** Its centre's distance to the right of the view direction. */
  right: f64;
  /** For one that lies flat, the circle that holds it, and its height. */
  radius: f64;
  z: f64;
  /** And the `Axis` across its image, and the one down it. */
  across: usize;
  down: usize;
  sprite: usize;
  nextShown: Billboard | null;
  /** The last wall that it was found to lean on. */
  leansOn: Polygon | null;
}
