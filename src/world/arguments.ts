// Checks for calls that a game makes thousands of times a frame, where a schema would be too slow.
import { type BodyRecord, DEFAULT_BODY } from '../kernel/bodies';
import { didYouMean, TilecastError } from '../level/errors';
import type { Layout } from '../level/layout';
import { FARTHEST } from '../level/limits';
import type { Point } from '../level/types';
import { describe } from '../level/validate';
import type { Body, Camera } from './api';

export function wrong(name: string, expected: string, value: unknown): TilecastError {
  return new TilecastError('argument', `${name}: expected ${expected}, not ${describe(value)}.`);
}

/** What a feature provides, for a call that cannot wait for it. */
export function present<Part>(part: Part | undefined, name: string, feature: 'actors' | 'saves'): Part {
  if (part) return part;
  const advice = `Give mount the option features: ['${feature}'], or <tile-cast> the attribute features="${feature}".`;
  throw new TilecastError('state', `${name}: this view has not loaded the feature "${feature}". ${advice}`);
}

export function checkNumber(value: unknown, name: string, least = -FARTHEST, most = FARTHEST): number {
  if (typeof value === 'number' && value >= least && value <= most) return value;
  const range = most > FARTHEST ? (least < 0 ? '' : ` of ${least} or more`) : ` from ${least} to ${most}`;
  throw wrong(name, `a number${range}`, value);
}

export function checkAngle(value: unknown, name: string): number {
  return checkNumber(value, name, -Number.MAX_VALUE, Number.MAX_VALUE);
}

function checkObject<Value extends object>(value: Value, name: string): Value {
  if (typeof value === 'object' && value !== null) return value;
  throw wrong(name, 'an object', value);
}

/** A misspelt option would otherwise pass unseen. */
export function checkOptions<Options extends object>(
  options: Options,
  name: string,
  known: string[],
): Options {
  for (const key in checkObject(options, name)) {
    if (known.includes(key)) continue;
    const advice = didYouMean(key, known) || ` There are: ${known.join(', ')}.`;
    throw new TilecastError('argument', `${name}: there is no option "${key}".${advice}`);
  }
  return options;
}

/** Gives a body the size that a caller asks for. */
export function shapeBody<Shaped extends BodyRecord>(body: Shaped, size: Omit<Body, 'x' | 'y'>): Shaped {
  const {
    radius = DEFAULT_BODY.radius,
    height = DEFAULT_BODY.height,
    stepHeight = DEFAULT_BODY.stepHeight,
  } = size;
  body.radius = checkNumber(radius, 'radius', 0.01, 4);
  body.height = checkNumber(height, 'height', 0);
  body.stepHeight = checkNumber(stepHeight, 'stepHeight', 0);
  return body;
}

/** Returns a copy. */
export function checkPoint(point: Point, name: string): Point {
  const { x, y } = checkObject(point, name);
  if (isCoordinate(x) && isCoordinate(y)) return { x, y };
  return { x: checkNumber(x, `${name}.x`), y: checkNumber(y, `${name}.y`) };
}

export function checkStorey(storey: number | undefined, name: string, { storeys }: Layout): number {
  if (storey === undefined || (typeof storey === 'number' && storey in storeys)) return storey ?? 0;
  throw wrong(`${name}.storey`, `a whole number from 0 to ${storeys.length - 1}`, storey);
}

export function checkCamera(camera: Camera): void {
  const { x, y, z, angle, pitch, fov } = camera;
  // One test for the usual case, which then passes no number to another function and so makes no garbage.
  const { isFinite } = Number;
  const areNumbers =
    isFinite(x) && isFinite(y) && isFinite(z) && isFinite(angle) && isFinite(pitch) && isFinite(fov);
  const isNear = areNumbers && Math.abs(x) + Math.abs(y) + Math.abs(z) < FARTHEST;
  if (isNear && Math.abs(pitch) <= 89.99 && fov >= 0.01 && fov <= 179.99) return;
  checkPoint(camera, 'camera');
  checkNumber(z, 'camera.z');
  checkAngle(angle, 'camera.angle');
  checkNumber(pitch, 'camera.pitch', -89.99, 89.99);
  checkNumber(fov, 'camera.fov', 0.01, 179.99);
}

export function checkChoice<Choice extends string>(
  value: Choice,
  name: string,
  choices: readonly string[],
): Choice {
  if (choices.includes(value)) return value;
  throw wrong(name, choices.map((choice) => `"${choice}"`).join(' or '), value);
}

function isCoordinate(value: unknown): boolean {
  return typeof value === 'number' && Math.abs(value) <= FARTHEST;
}
