// Distances and compass angles on the map, in degrees.
import type { Point } from 'tilecast';

const RADIANS = Math.PI / 180;

export const distanceBetween = (from: Point, to: Point): number => Math.hypot(to.x - from.x, to.y - from.y);

export const bearingOf = (from: Point, to: Point): number =>
  Math.atan2(to.y - from.y, to.x - from.x) / RADIANS;

/** The shorter way round from one angle to another. Above 0 is to the right. */
export function turnBetween(from: number, to: number): number {
  return to - from - 360 * Math.round((to - from) / 360);
}

export function pointAhead({ x, y }: Point, angle: number, distance: number): Point {
  return { x: x + Math.cos(angle * RADIANS) * distance, y: y + Math.sin(angle * RADIANS) * distance };
}
