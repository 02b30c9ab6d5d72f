// How a point light fades, as docs/level-format.md gives it.
import { minus, saturate, splat, times } from '../lanes';

/** From the cosine of the angle to a cone's axis. */
export function coneShare<T>(cos: T, edgeCos: T, perCos: T): T {
  const inside = saturate<T>(times<T>(minus<T>(cos, edgeCos), perCos));
  return times<T>(times<T>(inside, inside), minus<T>(minus<T>(splat<T>(3), inside), inside));
}

/** In smooth light, from the distance as a share of the radius. It has no slope at the edge, so no rim shows. */
export function distanceShare<T>(distance: T): T {
  const nearness = saturate<T>(minus<T>(splat<T>(1), distance));
  return times<T>(times<T>(nearness, nearness), minus<T>(splat<T>(2), nearness));
}
