// Sprites as bodies. The host gives each one point at a time, and hears of it only when something happens.
import { ActorField, Progress, SceneField, SpriteField, STUCK_STALLS } from '../abi';
import { linkSprite } from '../scene/sprites';
import { Body, lengthSquared } from './body';
import { TOUCH } from './footing';
import { slide } from './move';

/** Held up for this many steps beside its goal, it takes that to be occupied. */
const PATIENCE = 6;

/** Lets time pass for an actor: it walks towards its goal, if it has one, and falls. */
export function act(scene: usize, actor: usize, seconds: f64): Progress {
  const body = inline.always(bodyOf(scene, actor));
  const hasGoal = load<f64>(actor, ActorField.Nearest) >= 0;
  let progress = Progress.Moving;
  if (hasGoal) progress = walk(body, actor, seconds);
  else slide(body, 0, 0);
  inline.always(body.fall(seconds));
  inline.always(place(body, actor));
  return hasGoal || body.z > body.floor + TOUCH ? progress : Progress.Resting;
}

/** Moves an actor at once, and returns whether anything was in its way. */
export function shove(scene: usize, actor: usize, dx: f64, dy: f64): bool {
  const body = bodyOf(scene, actor);
  const isBlocked = slide(body, dx, dy);
  place(body, actor);
  store<f64>(actor, body.floor, ActorField.Floor);
  return isBlocked;
}

function walk(body: Body, actor: usize, seconds: f64): Progress {
  const goalX = load<f64>(actor, ActorField.GoalX);
  const goalY = load<f64>(actor, ActorField.GoalY);
  const x = body.x;
  const y = body.y;
  const distance = sqrt(lengthSquared(goalX - x, goalY - y));
  const left = seconds > 0 ? seconds * load<f64>(actor, ActorField.Speed) : load<f64>(actor, ActorField.Left);
  const stride = min(left, distance);
  const wayX = distance > 0 ? (goalX - x) / distance : 0;
  const wayY = distance > 0 ? (goalY - y) / distance : 0;
  const isBlocked = slide(body, wayX * stride, wayY * stride);
  store<f64>(actor, left - stride, ActorField.Left);
  if (!isBlocked && stride === distance) return Progress.Reached;

  const remaining = sqrt(lengthSquared(goalX - body.x, goalY - body.y));
  let stalls = load<i32>(actor, ActorField.Stalls);
  if (remaining < load<f64>(actor, ActorField.Nearest) - 0.1 * stride) {
    store<f64>(actor, remaining, ActorField.Nearest);
    stalls = 0;
  } else if (isBlocked) {
    stalls++;
  }
  store<i32>(actor, stalls, ActorField.Stalls);
  if (!isBlocked) return Progress.Moving;
  if (stalls >= PATIENCE && !body.doorMet && body.isAsNearAsItGets(remaining)) return Progress.Reached;
  if (stalls === STUCK_STALLS) return Progress.Stuck;
  store<usize>(actor, body.doorMet, ActorField.Door);
  if (body.doorMet) return Progress.AtDoor;
  if (body.widestMet === 0 && stalls < PATIENCE) return Progress.Moving;

  // It spends the rest of its stride going right, so that two who meet get by. Failing that, it tries the left.
  const spare = min(stride - sqrt(lengthSquared(body.x - x, body.y - y)), 0.5 * body.radius);
  const aside = 2 * stalls < STUCK_STALLS ? spare : -spare;
  slide(body, -wayY * aside, wayX * aside);
  return Progress.Moving;
}

function bodyOf(scene: usize, actor: usize): Body {
  const sprite = load<usize>(actor, ActorField.Sprite);
  const body = Body.take(scene, sprite, 0);
  body.radius = load<f64>(sprite, SpriteField.Radius);
  body.height = load<f64>(actor, ActorField.Height);
  body.stepHeight = load<f64>(actor, ActorField.StepHeight);
  body.rise = load<f64>(actor, ActorField.Rise);
  const x = load<f64>(sprite, SpriteField.X);
  const y = load<f64>(sprite, SpriteField.Y);
  body.standAt(x, y, load<f64>(sprite, SpriteField.Z));
  return body;
}

function place(body: Body, actor: usize): void {
  const scene = body.scene;
  const sprite = body.self;
  store<f64>(actor, body.rise, ActorField.Rise);
  store<f64>(sprite, body.x, SpriteField.X);
  store<f64>(sprite, body.y, SpriteField.Y);
  store<f64>(sprite, body.z, SpriteField.Z);
  // A hidden sprite is in no cell's list.
  const cell = load<usize>(sprite, SpriteField.Cell);
  if (cell && cell !== body.home) linkSprite(scene, sprite);
  const top = body.z + load<f64>(sprite, SpriteField.Height);
  store<f64>(scene, max(load<f64>(scene, SceneField.Tallest), top), SceneField.Tallest);
}
