import { BodyField, Ignore } from '../abi';
import { greatest, least } from '../numbers';
import { Body, lengthSquared, TOUCH } from './body';

/** Longer than any path across a map. */
const LONGEST_MOVE: f64 = 4096;
export const SMALLEST_RADIUS: f64 = 0.005;
const MOST_PUSHES = 4;

/** Moves the body that a `BodyField` record describes, and returns whether anything was in its way. */
export function move(scene: usize, record: usize): bool {
  const body = Body.read(scene, record);
  const isBlocked = slide(body, load<f64>(record, BodyField.Dx), load<f64>(record, BodyField.Dy));
  body.fall(load<f64>(record, BodyField.Seconds));
  store<f64>(record, body.x, BodyField.X);
  store<f64>(record, body.y, BodyField.Y);
  store<f64>(record, body.z, BodyField.Z);
  store<f64>(record, body.rise, BodyField.Rise);
  store<f64>(record, body.floor, BodyField.Floor);
  store<f64>(record, body.ceiling, BodyField.Ceiling);
  return isBlocked;
}

/**
 * Advances in strides of half the radius at most, and keeps a stride only when it ends clear of everything.
 * The centre is then never within a stride of a wall, so no speed can carry it through one.
 */
export function slide(body: Body, dx: f64, dy: f64): bool {
  const length = sqrt(lengthSquared(dx, dy));
  const radius = body.radius;
  let isBlocked = false;
  let left = least(length, LONGEST_MOVE);
  while (left > 0) {
    const stride = least(left, body.radius * 0.5);
    body.x += (dx / length) * stride;
    body.y += (dy / length) * stride;
    if (body.findContact(true)) {
      if (!isBlocked) {
        isBlocked = true;
        // It may have been put, or have fallen, too near a wall for that rule to hold.
        if (!makeRoom(body)) break;
        continue;
      }
      if (!pushClear(body, true) || distanceGone(body) < TOUCH || distanceGone(body) > 1.5 * stride) break;
    }
    body.findRoom();
    const isStepUp = body.floor > body.z;
    if (isStepUp && body.floor + body.height > body.ceiling + TOUCH) {
      isBlocked = true;
      break;
    }
    body.standAt(body.x, body.y, isStepUp || body.ignores & Ignore.Air ? body.floor : body.z);
    left -= stride;
  }
  if (left > 0 || length === 0) {
    body.x = body.fromX;
    body.y = body.fromY;
    body.findRoom();
    body.z = greatest(body.z, body.floor);
  }
  body.radius = radius;
  return isBlocked;
}

function distanceGone(body: Body): f64 {
  return sqrt(lengthSquared(body.x - body.fromX, body.y - body.fromY));
}

/**
 * Returns to where it stood and clears the walls there, by shrinking to fit and growing back a little at a
 * time, so that no push carries it through a wall behind it. Where it cannot grow, it stays small for this move.
 */
export function makeRoom(body: Body): bool {
  body.x = body.fromX;
  body.y = body.fromY;
  if (!body.findContact(false)) return true;
  const radius = body.radius;
  let fitted: f64 = 0;
  body.radius = greatest(radius - body.overlap, SMALLEST_RADIUS);
  while (fitted < radius && pushClear(body, false) && (fitted === 0 || distanceGone(body) < fitted)) {
    body.standAt(body.x, body.y, body.z);
    fitted = body.radius;
    body.radius = least(fitted * 1.4, radius);
  }
  body.x = body.fromX;
  body.y = body.fromY;
  body.radius = fitted;
  return fitted > 0;
}

/** Pushes it out of the deepest overlap, again and again. False when it is wedged. */
function pushClear(body: Body, withSprites: bool): bool {
  for (let pushes = 0; body.findContact(withSprites); pushes++) {
    if (pushes === MOST_PUSHES) return false;
    body.x += body.outX * body.overlap;
    body.y += body.outY * body.overlap;
  }
  return true;
}
