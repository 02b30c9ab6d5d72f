import { clamp, mix } from '../paint/maths.ts';

/** In units: x to the right as seen from the front, y up from the floor, z towards the front. */
export type Vector = [x: number, y: number, z: number];

export interface Solid {
  /** To its surface; negative inside. It may fall short but never overshoots. */
  distance: (x: number, y: number, z: number) => number;
  /** A sphere that holds it, which spares the renderer most rays. */
  centre: Vector;
  reach: number;
}

/** `Math.hypot` is many times slower, and this is the renderer's innermost call. */
export function length(x: number, y: number, z = 0): number {
  return Math.sqrt(x * x + y * y + z * z);
}

export function plus(from: Vector, by: Vector, times = 1): Vector {
  return [from[0] + by[0] * times, from[1] + by[1] * times, from[2] + by[2] * times];
}

export function dot(a: Vector, b: Vector): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

function placed(centre: Vector, reach: number, distance: Solid['distance']): Solid {
  return { centre, reach, distance: (x, y, z) => distance(x - centre[0], y - centre[1], z - centre[2]) };
}

export function ball(centre: Vector, radiusX: number, radiusY = radiusX, radiusZ = radiusX): Solid {
  const least = Math.min(radiusX, radiusY, radiusZ);
  const most = Math.max(radiusX, radiusY, radiusZ);
  return placed(centre, most, (x, y, z) => (length(x / radiusX, y / radiusY, z / radiusZ) - 1) * least);
}

export function block(centre: Vector, [width, height, depth]: Vector, rounding = 0.005): Solid {
  return placed(centre, length(width, height, depth) / 2, (x, y, z) => {
    const outX = Math.abs(x) - width / 2 + rounding;
    const outY = Math.abs(y) - height / 2 + rounding;
    const outZ = Math.abs(z) - depth / 2 + rounding;
    const outside = length(Math.max(outX, 0), Math.max(outY, 0), Math.max(outZ, 0));
    return outside + Math.min(Math.max(outX, outY, outZ), 0) - rounding;
  });
}

/** A rod with round ends, which may taper. */
export function limb(from: Vector, to: Vector, radius: number, endRadius = radius): Solid {
  const span = plus(to, from, -1);
  const half = plus([0, 0, 0], span, 0.5);
  const squared = dot(span, span);
  return placed(plus(from, half), length(...half) + Math.max(radius, endRadius), (x, y, z) => {
    const along = clamp((x * span[0] + y * span[1] + z * span[2]) / squared, -0.5, 0.5);
    const fromAxis = length(x - span[0] * along, y - span[1] * along, z - span[2] * along);
    return fromAxis - mix(radius, endRadius, along + 0.5);
  });
}

/** An upright cylinder or cone with flat ends, standing on `foot`. */
export function drum(foot: Vector, height: number, radius: number, topRadius = radius): Solid {
  const slant = height / length(height, topRadius - radius);
  return placed(
    plus(foot, [0, height / 2, 0]),
    length(height / 2, Math.max(radius, topRadius)),
    (x, y, z) => {
      const side = (length(x, z) - mix(radius, topRadius, y / height + 0.5)) * slant;
      return Math.max(side, Math.abs(y) - height / 2);
    },
  );
}

/** A level ring. */
export function hoop(centre: Vector, radius: number, thickness: number): Solid {
  return placed(centre, radius + thickness, (x, y, z) => length(length(x, z) - radius, y) - thickness);
}

export function carved(solid: Solid, hole: Solid): Solid {
  return { ...solid, distance: (x, y, z) => Math.max(solid.distance(x, y, z), -hole.distance(x, y, z)) };
}

/** Turns a solid about its own centre, by radians. */
export function turned(solid: Solid, axis: 'x' | 'y' | 'z', angle: number): Solid {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const [first, second] = { x: [1, 2], y: [2, 0], z: [0, 1] }[axis];
  return placed(solid.centre, solid.reach, (...point) => {
    [point[first], point[second]] = [
      point[first] * cos + point[second] * sin,
      point[second] * cos - point[first] * sin,
    ];
    return solid.distance(...plus(solid.centre, point));
  });
}

/** Joins solids into one, with a fillet about `fillet` wide where they meet. */
export function fused(fillet: number, ...solids: Solid[]): Solid {
  const centre = solids.reduce<Vector>((sum, solid) => plus(sum, solid.centre, 1 / solids.length), [0, 0, 0]);
  const reach = Math.max(...solids.map((solid) => length(...plus(solid.centre, centre, -1)) + solid.reach));
  const distance: Solid['distance'] = (x, y, z) => {
    let nearest = Infinity;
    for (const solid of solids) {
      const next = solid.distance(x, y, z);
      const overlap = Math.max(fillet - Math.abs(nearest - next), 0);
      nearest = Math.min(nearest, next) - (overlap * overlap) / (4 * fillet);
    }
    return nearest;
  };
  return { centre, reach: reach + fillet / 4, distance };
}

/** What is left of a solid above a height. */
export function above(height: number, solid: Solid): Solid {
  return { ...solid, distance: (x, y, z) => Math.max(solid.distance(x, y, z), height - y) };
}
