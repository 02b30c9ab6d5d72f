// The graph that paths are found on: the middles of cells, and the two ends of a path.
import { Approach, BodyField, CellField, Ignore, TileField } from '../abi';
import { least } from '../numbers';
import { cellAt, tileOf } from '../scene/grid';
import { Body, lengthSquared, TOUCH } from './body';
import { makeRoom, slide, SMALLEST_RADIUS } from './move';

/** A body that gains less than this share of a stride is not sure to get past what it slides along. */
const LEAST_GAIN = 0.25;

/** The neighbours that a body can walk to from the middle of cell `x, y`: bit `3 * (dy + 1) + dx + 1` for each. */
export function exits(scene: usize, record: usize, x: i32, y: i32): i32 {
  const body = Body.read(scene, record);
  body.standAt(<f64>x + 0.5, <f64>y + 0.5, -Infinity);
  const z = body.z;

  // Among level cells with nothing in them, the answer needs no walk.
  let open = 0;
  let plain = 0;
  for (let dy = -1; dy <= 1; dy++) {
    for (let dx = -1; dx <= 1; dx++) {
      const cell = cellAt(scene, x + dx, y + dy);
      const tile = tileOf(cell);
      if (cell !== body.home && (body.isWall(tile) || body.isStoppedBy(tile))) continue;
      open |= bitOf(dx, dy);
      if (load<f64>(tile, TileField.FloorZ) === z && !load<usize>(cell, CellField.Panels))
        plain |= bitOf(dx, dy);
    }
  }
  if (body.radius > 0.5 || hasPropsAround(body)) plain = 0;

  let found = 0;
  for (let dy = -1; dy <= 1; dy++) {
    for (let dx = -1; dx <= 1; dx++) {
      // A diagonal step brushes two more cells.
      const crossed = bitOf(0, 0) | bitOf(dx, dy) | bitOf(dx, 0) | bitOf(0, dy);
      if ((dx | dy) === 0 || crossed & ~open) continue;
      if (crossed & ~plain) {
        body.standAt(<f64>x + 0.5, <f64>y + 0.5, z);
        if (slide(body, dx, dy)) continue;
      }
      found |= bitOf(dx, dy);
    }
  }
  return found;
}

/** How the body that a `BodyField` record describes gets to the end of its `Dx, Dy`. */
export function approach(scene: usize, record: usize): Approach {
  const body = Body.read(scene, record);
  const x = body.x + load<f64>(record, BodyField.Dx);
  const y = body.y + load<f64>(record, BodyField.Dy);
  if (!slide(body, x - body.x, y - body.y)) return Approach.Straight;

  // Again, turning to the point after each stride as an actor does.
  Body.read(scene, record);
  // One that starts too near a wall is first pushed clear, which may be away from the point.
  makeRoom(body);
  body.radius = load<f64>(record, BodyField.Radius);
  let left = sqrt(lengthSquared(x - body.x, y - body.y));
  for (let isGaining = left > 0; isGaining;) {
    const before = left;
    const stride = least(left, 0.2 * body.radius);
    slide(body, ((x - body.x) * stride) / left, ((y - body.y) * stride) / left);
    left = sqrt(lengthSquared(x - body.x, y - body.y));
    if (left < TOUCH) return Approach.Sliding;
    isGaining = before - left > LEAST_GAIN * stride;
  }
  if (!body.isAsNearAsItGets(left)) return Approach.Never;
  body.radius = SMALLEST_RADIUS;
  body.ignores |= Ignore.Props;
  return slide(body, x - body.x, y - body.y) ? Approach.Never : Approach.Near;
}

function bitOf(dx: i32, dy: i32): i32 {
  return 1 << (3 * dy + dx + 4);
}

function hasPropsAround(body: Body): bool {
  const radius = body.radius;
  body.radius += Math.SQRT2;
  body.meetSprites();
  body.radius = radius;
  return body.widestMet > 0;
}
