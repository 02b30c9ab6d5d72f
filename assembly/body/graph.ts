// The graph that paths are found on: the open spaces over the middles of cells, and the two ends of a path.
import { Approach, BodyField, CellField, Ignore, SolidField } from '../abi';
import { cellAt } from '../scene/grid';
import { groundOf, heightAt, stackOf, topOf } from '../scene/solids';
import { Body, lengthSquared } from './body';
import { TOUCH } from './footing';
import { makeRoom, slide, SMALLEST_RADIUS } from './move';

/** A body that gains less than this share of a stride is not sure to get past what it slides along. */
const LEAST_GAIN = 0.25;

/** Fills in `BodyField.Exits` for one open space of the cell `x, y`. */
export function exits(scene: usize, record: usize, x: i32, y: i32, space: i32): void {
  const body = Body.read(scene, record);
  const z = heightAt(topOf(groundOf(stackOf(cellAt(scene, x, y))) + space * SolidField.Bytes), 0.5, 0.5);
  body.standAt(<f64>x + 0.5, <f64>y + 0.5, z);

  // Among cells that are alike and have nothing in them, the answer needs no walk.
  let open = 0;
  let plain = 0;
  for (let exit = 0; exit < 9; exit++) {
    const cellX = x + (exit % 3) - 1;
    const cellY = y + exit / 3 - 1;
    const cell = cellAt(scene, cellX, cellY);
    const isAlike = body.isLikeHome(cell);
    if (isAlike || body.slope > 0 || body.fitsIn(cell, cellX, cellY)) open |= 1 << exit;
    if (isAlike && !load<usize>(cell, CellField.Panels)) plain |= 1 << exit;
  }
  body.lookAround(Math.SQRT2);
  if (body.radius > 0.5 || body.prop) plain = 0;
  if (body.space !== space) open = 0;

  for (let exit = 0; exit < 9; exit++) {
    const column = exit % 3;
    // A diagonal step brushes two more cells.
    const crossed = (1 << 4) | (1 << exit) | (8 << column) | (2 << (exit - column));
    let found = exit === 4 || crossed & ~open ? -1 : space;
    if (found >= 0 && crossed & ~plain) {
      body.standAt(<f64>x + 0.5, <f64>y + 0.5, z);
      found = slide(body, column - 1, exit / 3 - 1) ? -1 : body.space;
    }
    store<i32>(record + 4 * exit, found, BodyField.Exits);
  }
}

/** How the body that a `BodyField` record describes gets to the end of its `Dx, Dy`, and into which `Space`. */
export function approach(scene: usize, record: usize): Approach {
  const body = Body.read(scene, record);
  const found = walkUp(scene, record, body);
  store<i32>(record, body.space, BodyField.Space);
  return found;
}

function walkUp(scene: usize, record: usize, body: Body): Approach {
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
    const stride = min(left, 0.2 * body.radius);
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
