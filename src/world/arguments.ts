// Checks for calls that a game makes thousands of times a frame, where a schema would be too slow.
import { TilecastError } from '../level/errors';
import { FARTHEST } from '../level/schema';
import type { Point } from '../level/types';
import type { Camera } from './api';

export function checkNumber(value: unknown, name: string, least = -FARTHEST, most = FARTHEST): number {
  if (typeof value === 'number' && value >= least && value <= most) return value;
  const range = most > FARTHEST ? (least < 0 ? '' : ` of ${least} or more`) : ` from ${least} to ${most}`;
  const found = typeof value === 'string' ? JSON.stringify(value) : String(value);
  throw new TilecastError('argument', `${name}: expected a number${range}, not ${found}.`);
}

export function checkAngle(value: unknown, name: string): number {
  return checkNumber(value, name, -Number.MAX_VALUE, Number.MAX_VALUE);
}

export function checkPoint(point: Point | undefined, name: string): Point {
  return { x: checkNumber(point?.x, `${name}.x`), y: checkNumber(point?.y, `${name}.y`) };
}

export function checkCamera(camera: Camera): void {
  const { x, y, z, angle, pitch, fov } = camera;
  // One test for the usual case, which then passes no number to another function and so makes no garbage.
  const sum = x + y + z + angle + pitch + fov;
  const isNear = Math.abs(x) + Math.abs(y) + Math.abs(z) < FARTHEST;
  if (Number.isFinite(sum) && isNear && Math.abs(pitch) < 90 && fov > 0.01 && fov < 179.99) return;
  checkPoint(camera, 'camera');
  checkNumber(z, 'camera.z');
  checkAngle(angle, 'camera.angle');
  checkNumber(pitch, 'camera.pitch', -89.99, 89.99);
  checkNumber(fov, 'camera.fov', 0.01, 179.99);
}

export function checkChoice<Choice extends string>(
  value: Choice,
  name: string,
  choices: readonly Choice[],
): Choice {
  if (choices.includes(value)) return value;
  const wanted = choices.map((choice) => `"${choice}"`).join(' or ');
  throw new TilecastError('argument', `${name}: expected ${wanted}, not ${JSON.stringify(value)}.`);
}
