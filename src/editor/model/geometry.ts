// Where things lie on the plan.
import type { Level, Place, PlayerSpec, Point, Side } from 'tilecast';
import { defaultsOf, schemaOf } from './declarations';
import { tileAt } from './grid';
import { hasFloor, isBlock } from './meaning';
import {
  type Area,
  cellOf,
  clamp,
  contains,
  type Edge,
  fromBeyond,
  holds,
  placeOf,
  radians,
  STEPS,
} from './shapes';
import { storeyOf } from './storeys';
import {
  findThings,
  isOnGrid,
  ALL_LISTS,
  listOf,
  type Ref,
  type Spec,
  specOf,
  type ThingRef,
} from './things';

export type Segment = [left: Point, right: Point];

/** Each side's ends within its cell, from left to right as seen from its front. */
const ENDS: Record<string, [number, number, number, number]> = {
  north: [0, 0, 1, 0],
  east: [1, 0, 1, 1],
  south: [1, 1, 0, 1],
  west: [0, 1, 0, 0],
  'nw-se': [0, 0, 1, 1],
  'sw-ne': [0, 1, 1, 0],
};

/** Decals are drawn a little clear of what they hang on. */
const DECAL_GAP = 0.1;

/** A thing with its defaults. It has only the fields of its own kind. */
export const filled = (list: ThingRef['list'], spec: Spec): Required<Spec> =>
  ({ ...defaultsOf(schemaOf(list)), ...spec }) as Required<Spec>;

export const playerOf = ({ player }: Level): Required<PlayerSpec> =>
  ({ ...defaultsOf(schemaOf('player')), ...player }) as Required<PlayerSpec>;

export function segmentOf(level: Level, list: 'walls' | 'decals', spec: Spec, gap = DECAL_GAP): Segment {
  const { x, y, side = 'north', width = 1, offset = (1 - width) / 2 } = spec;
  const [ax, ay, bx, by] = ENDS[side] ?? ENDS.north;
  const facesOut = list === 'decals' && (spec.face ? spec.face === 'back' : isBlock(level, spec));
  const inset = (spec.inset ?? 0) + (list === 'walls' ? 0 : facesOut ? -gap : gap);
  const start = list === 'decals' ? offset : Math.min(offset, 1 - width);
  const at = (share: number): Point => {
    const along = facesOut ? 1 - share : share;
    return {
      x: x + ax + (bx - ax) * along - (by - ay) * inset,
      y: y + ay + (by - ay) * along + (bx - ax) * inset,
    };
  };
  return [at(start), at(start + width)];
}

/** How far along a cell's side a point is, from 0 at the left as seen from inside the cell. */
export function shareAlong(cell: Point, side: Side, point: Point): number {
  const [ax, ay, bx, by] = ENDS[side];
  return (point.x - cell.x - ax) * (bx - ax) + (point.y - cell.y - ay) * (by - ay);
}

export const midpoint = ([a, b]: Point[]): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

/** The ground that it takes up: its cell, its rectangle, or only a point. */
export function extentOf(level: Level, ref: Ref, spec = specOf(level, ref)!): Area {
  if (isOnGrid(ref.list)) return cellOf(spec);
  const { width, height } = ref.list === 'triggers' ? filled(ref.list, spec) : { width: 0, height: 0 };
  return { ...placeOf(spec), width, height };
}

export function centerOf(level: Level, ref: Ref, spec = specOf(level, ref)!): Place {
  const { x, y, width, height } = extentOf(level, ref, spec);
  const isUpright = ref.list === 'walls' || ref.list === 'decals';
  const center = isUpright
    ? midpoint(segmentOf(level, ref.list as 'walls', spec))
    : { x: x + width / 2, y: y + height / 2 };
  return placeOf({ ...center, storey: spec.storey });
}

/** All that stands in an area or on its rim. A decal goes with the block that it hangs on. */
export function thingsIn(level: Level, area: Area): ThingRef[] {
  return findThings(level, (spec, list) => {
    if (list === 'triggers') return holds(area, centerOf(level, { list, index: 0 }, spec));
    const isInside = holds(area, spec);
    if (!isOnGrid(list) || !Object.hasOwn(STEPS, spec.side ?? '')) return isInside;
    const beyond = fromBeyond(spec as Edge);
    if (holds(area, beyond) === isInside) return isInside;
    if (list === 'walls' || spec.face) return isInside || !spec.inset;
    return isBlock(level, spec) ? isInside : !isBlock(level, beyond) || !isInside;
  });
}

function distanceToSegment([a, b]: Segment, { x, y }: Point): number {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const along = clamp(((x - a.x) * dx + (y - a.y) * dy) / (dx * dx + dy * dy), 0, 1);
  return Math.hypot(a.x + dx * along - x, a.y + dy * along - y);
}

/** The things under a place on its storey, the likeliest first. A trigger is taken by its rim or its middle. */
export function thingsAt(level: Level, point: Place, reach = 0.3): ThingRef[] {
  const found: [number, ThingRef][] = [];
  for (const list of ALL_LISTS.toReversed()) {
    listOf(level, list).forEach((spec, index) => {
      if (storeyOf(spec) !== storeyOf(point)) return;
      const ref = { list, index };
      let distance = Math.hypot(spec.x - point.x, spec.y - point.y);
      if (list === 'triggers') {
        const { x, y, width, height } = extentOf(level, ref);
        const rim = Math.min(point.x - x, point.y - y, x + width - point.x, y + height - point.y);
        const middle = Math.hypot(x + width / 2 - point.x, y + height / 2 - point.y);
        distance =
          contains({ x, y, width, height }, point) && Math.min(rim, middle) < reach ? reach : Infinity;
      } else if ((list === 'walls' || list === 'decals') && distance < 3 + (spec.width ?? 0)) {
        distance = distanceToSegment(segmentOf(level, list, spec), point) * (list === 'walls' ? 1.6 : 1.2);
      }
      if (distance <= reach) found.push([distance, ref]);
    });
  }
  return found.sort((a, b) => a[0] - b[0]).map(([, ref]) => ref);
}

/** A place to look at a point from: a few steps back, along whichever way has the most room. */
export function vantageOn(level: Level, at: Place): Place & { angle: number } {
  const backFrom = (angle: number, distance: number): Place => ({
    ...placeOf(at),
    x: at.x - Math.cos(radians(angle)) * distance,
    y: at.y - Math.sin(radians(angle)) * distance,
  });
  const isOpen = (place: Place): boolean => hasFloor(level, place) && !tileAt(level, place)!.door;
  const room = (angle: number): number => {
    let distance = 0.75;
    while (distance < 2.5 && isOpen(backFrom(angle, distance))) distance += 0.25;
    return distance - 0.25;
  };
  const [angle] = [270, 0, 90, 180].sort((a, b) => room(b) - room(a));
  return { ...backFrom(angle, room(angle)), angle };
}
