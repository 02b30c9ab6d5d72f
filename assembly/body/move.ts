import { BodyField, Ignore, SpriteField } from '../abi';
import { Body, lengthSquared } from './body';
import { STEEPEST, TOUCH } from './footing';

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
  store<f64>(record, body.stepped, BodyField.Stepped);
  store<i32>(record, body.space, BodyField.Space);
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
  let left = min(length, LONGEST_MOVE);
  while (left > 0) {
    const stride = min(left, body.radius * 0.5);
    body.x += (dx / length) * stride;
    body.y += (dy / length) * stride;
    if (body.findContact(true)) {
      if (!isBlocked) {
        isBlocked = true;
        // It may have been put, or have fallen, too near a wall for that rule to hold.
        if (!makeRoom(body)) break;
        continue;
      }
      if (body.prop) skirtProps(body);
      if (!pushClear(body, true) || distanceGone(body) < TOUCH || distanceGone(body) > 1.5 * stride) break;
    }
    const climb = body.floor - body.z;
    if (body.isCramped()) {
      isBlocked = true;
      break;
    }
    // A slope takes its feet with it, down as well as up.
    const slope = max(body.slope, body.steepest);
    const isOnSlope = slope > 0 && abs(climb) <= min(slope, STEEPEST) * distanceGone(body) + TOUCH;
    if (climb > 0 && !isOnSlope) body.stepped += climb;
    const isGrounded = climb > 0 || (isOnSlope && body.rise === 0) || body.ignores & Ignore.Air;
    const home = body.home;
    const under = body.homeUnder;
    body.standAt(body.x, body.y, isGrounded ? body.floor : body.z);
    if (body.home === home ? body.homeUnder !== under : slope > 0) {
      // The floor that it has left no longer holds it up where the slope goes down.
      body.findContact(false);
      if (isGrounded && body.z - body.floor <= min(slope, STEEPEST) * radius)
        body.standAt(body.x, body.y, body.floor);
    }
    left -= stride;
  }
  if (left > 0 || length === 0) {
    body.x = body.fromX;
    body.y = body.fromY;
    body.findContact(false);
  }
  // Its rim may have come over a step, which lifts it only as far as there is room.
  if (body.isCramped()) body.floor = body.z;
  if (body.floor > body.z) {
    body.stepped += body.floor - body.z;
    body.standAt(body.x, body.y, body.floor);
  }
  body.radius = radius;
  return isBlocked;
}

/** Two props that it cannot pass between act as a wall: it keeps the part of its stride that runs along them. */
function skirtProps(body: Body): void {
  const widestMet = body.widestMet;
  body.lookAround(2 * body.radius + widestMet);
  body.widestMet = widestMet;
  const one = body.prop;
  const other = body.nextProp;
  if (!other) return;
  const x = load<f64>(one, SpriteField.X);
  const y = load<f64>(one, SpriteField.Y);
  const dx = load<f64>(other, SpriteField.X) - x;
  const dy = load<f64>(other, SpriteField.Y) - y;
  const apart = lengthSquared(dx, dy);
  const gap = sqrt(apart) - load<f64>(one, SpriteField.Radius) - load<f64>(other, SpriteField.Radius);
  const place = (body.fromX - x) * dx + (body.fromY - y) * dy;
  if (gap >= 2 * body.radius || place <= 0 || place >= apart) return;
  const along = ((body.x - body.fromX) * dx + (body.y - body.fromY) * dy) / apart;
  body.x = body.fromX + along * dx;
  body.y = body.fromY + along * dy;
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
  body.radius = max(radius - body.overlap, SMALLEST_RADIUS);
  while (fitted < radius && pushClear(body, false) && (fitted === 0 || distanceGone(body) < fitted)) {
    body.standAt(body.x, body.y, body.z);
    fitted = body.radius;
    body.radius = min(fitted * 1.4, radius);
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
