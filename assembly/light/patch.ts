// What is kept of smooth light.
import { Patch } from './cache';
import { Light } from './lights';

@unmanaged
export class SmoothPatch extends Patch {
  /** The lattice that it shows and, on a floor, the bytes from there to that of the ceiling, or 0 under the sky. */
  samples: usize;
  toCeiling: usize;
  size: i32;
  /** Whether a shadow starts beside it, where the light may step from its cell to the next. */
  isSharp: bool;
  /** Whether its lattice was made `isInView`, as `patchOf` takes that. */
  wasInView: bool;
  /** The scene's count of changes to its lights when its lattice was last known to be right. */
  checkedAt: f64;
  /** How many lights reach it, and whether the player's own is among them. */
  lightCount: i32;
  hasEyeLight: bool;
  /** The size that `samples` has room for. */
  capacity: i32;
  /** What stays as it is when lights change: its lattice without them, or 0 until one comes, and their footprints. */
  ambient: usize;
  footprints: Footprint | null;
  /** Where row-knots.ts last found it to be right: the view's light, and the heights of a floor and a ceiling. */
  shownIn: f64;
  floorZ: f64;
  ceilingZ: f64;
}

/** A light's footprint on a patch. */
@unmanaged
export class Footprint {
  next: Footprint | null;
  light: Light;
  /** The light's own, when this was worked out. No two lights have the same. */
  movedAt: f64;
  size: i32;
  shares: usize;
  isSharp: bool;
}
