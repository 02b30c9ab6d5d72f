import type { Problem } from '../level/errors';
import type { Point } from '../level/types';

/** An error or a warning about a level. */
export interface Finding extends Problem {
  /** Its place on the map, when it has one. */
  at?: Point;
}

export interface CheckResult {
  /** What stops the level from loading. */
  errors: Finding[];
  /** Likely mistakes. They are looked for once there is no error. */
  warnings: Finding[];
}
