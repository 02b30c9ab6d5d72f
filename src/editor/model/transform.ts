// Moves, quarter turns and flips of the grid.
import type { Place, Point, Side } from 'tilecast';
import { type Area, snap, STEPS } from './shapes';
import { storeyOf } from './storeys';

/** Where the unit steps east and south end up, where the origin does, and by how many storeys all rises. */
export interface Transform extends Point {
  east: Point;
  south: Point;
  storeys: number;
}

export const IDENTITY: Transform = { east: STEPS.east, south: STEPS.south, x: 0, y: 0, storeys: 0 };

export const TURNS = {
  clockwise: { ...IDENTITY, east: STEPS.south, south: STEPS.west },
  anticlockwise: { ...IDENTITY, east: STEPS.north, south: STEPS.east },
  flipEastWest: { ...IDENTITY, east: STEPS.west },
  flipNorthSouth: { ...IDENTITY, south: STEPS.north },
} satisfies Record<string, Transform>;

export const isTurned = ({ east, south }: Transform): boolean => east.x !== 1 || south.y !== 1;

export const isFlipped = ({ east, south }: Transform): boolean => east.x * south.y - east.y * south.x < 0;

export const isIdentity = (t: Transform): boolean => !isTurned(t) && !t.x && !t.y && !t.storeys;

export function turnVector({ east, south }: Transform, { x, y }: Point): Point {
  return { x: east.x * x + south.x * y + 0, y: east.y * x + south.y * y + 0 };
}

export function movePoint(t: Transform, point: Point): Point {
  const { x, y } = turnVector(t, point);
  // Adding leaves the noise of binary fractions.
  const sum = (value: number, by: number): number => (by ? snap(value + by, 1e9) : value);
  return { x: sum(x, t.x), y: sum(y, t.y) };
}

export function movePlace(t: Transform, place: Place): Place {
  return {
    ...movePoint(t, place),
    storey: t.storeys ? storeyOf(place) + t.storeys || undefined : place.storey,
  };
}

export function moveArea<Moved extends Area>(t: Transform, area: Moved): Moved {
  const corner = movePlace(t, area);
  const { x: across, y: down } = turnVector(t, { x: area.width, y: area.height });
  const [x, y] = [corner.x + Math.min(across, 0), corner.y + Math.min(down, 0)].map((at) => snap(at, 1e9));
  return { ...area, ...corner, x, y, width: Math.abs(across), height: Math.abs(down) };
}

export function turnAngle(t: Transform, degrees: number): number {
  if (!isTurned(t)) return degrees;
  const east = t.east.y === 0 ? 90 - 90 * t.east.x : 90 * t.east.y;
  return snap((((east + (isFlipped(t) ? -degrees : degrees)) % 360) + 360) % 360, 1e9);
}

export function turnSide(t: Transform, side: Side): Side {
  const { x, y } = turnVector(t, STEPS[side]);
  return x ? (x > 0 ? 'east' : 'west') : y > 0 ? 'south' : 'north';
}

export function shifted(t: Transform, by: Point, storeys = 0): Transform {
  return { ...t, x: snap(t.x + by.x, 1e9), y: snap(t.y + by.y, 1e9), storeys: t.storeys + storeys };
}

/** One and then the other. */
export function composed(first: Transform, then: Transform): Transform {
  return {
    east: turnVector(then, first.east),
    south: turnVector(then, first.south),
    ...movePoint(then, first),
    storeys: first.storeys + then.storeys,
  };
}

export function inverse(t: Transform): Transform {
  const turn = { ...IDENTITY, east: { x: t.east.x, y: t.south.x }, south: { x: t.east.y, y: t.south.y } };
  return { ...turn, ...turnVector(turn, { x: -t.x, y: -t.y }), storeys: -t.storeys };
}
