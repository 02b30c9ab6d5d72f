// What becomes of one tile or thing when it is moved, turned or flipped.
import type { Part, Place, Point, Side } from 'tilecast';
import { defaultsOf, schemaOf } from './declarations';
import { withFields } from './records';
import { isAction, rewritten, valueAt } from './references';
import { cellOf, fromBeyond, type Edge, snap, STEPS } from './shapes';
import { isOnGrid, partOf, type Ref, type Spec } from './things';
import { isFlipped, isTurned, moveArea, movePlace, movePoint, type Transform } from './transform';
import { turnAngle, turnSide, turnVector } from './transform';

/** The way that each diagonal's front faces. */
const DIAGONALS: Record<string, Point> = { 'nw-se': { x: -1, y: 1 }, 'sw-ne': { x: 1, y: 1 } };

/** A thing's own place, shape and direction follow. Where its actions lead is not its own. */
export function carried(list: Ref['list'], spec: Spec, t: Transform): Spec {
  const moved = rewritten(partOf(list), spec, (role, value, path) => {
    if (isAction(value) || isAction(valueAt(spec, path.slice(0, -1)))) return value;
    if (role === 'angle') return turnAngle(t, value as number);
    if (role === 'side' && Object.hasOwn(STEPS, value as string)) return turnSide(t, value as Side);
    if (role !== 'place') return value;
    return {
      ...(value as Place),
      ...(path.length > 0 ? movePoint(t, value as Point) : placeOf(list, spec, t)),
    };
  });
  return isTurned(t) ? turned(list, moved, t) : moved;
}

function placeOf(list: Ref['list'], spec: Spec, t: Transform): Partial<Spec> {
  if (list !== 'triggers' && !isOnGrid(list)) return movePlace(t, spec);
  const size =
    list === 'triggers' ? ({ ...defaultsOf(schemaOf(list)), ...spec } as Required<Spec>) : cellOf(spec);
  const { x, y, storey, width, height } = moveArea(t, { ...spec, width: size.width, height: size.height });
  return { x, y, storey, ...(width !== size.width && { width, height }) };
}

/** The directions that no role marks: those in the names of fields, and those that are left to a default. */
function turned(list: Ref['list'], spec: Spec, t: Transform): Spec {
  const { faces, door, side = '' } = spec as Spec & { door?: { axis?: 'x' | 'y' } };
  const turnedFace = (name: string): string =>
    Object.hasOwn(STEPS, name) ? turnSide(t, name as Side) : name;
  const usualAngle =
    list === 'map' || (list === 'lights' && !spec.cone) ? undefined : defaultsOf(schemaOf(list)).angle;
  let result = withFields(spec, {
    faces: faces && Object.fromEntries(Object.entries(faces).map(([name, face]) => [turnedFace(name), face])),
    door: door?.axis && t.east.y ? ({ ...door, axis: door.axis === 'x' ? 'y' : 'x' } as Spec['door']) : door,
    angle: spec.angle ?? (typeof usualAngle === 'number' ? turnAngle(t, usualAngle) || undefined : undefined),
  });
  if (isFlipped(t)) result = fromOtherEnd(result);
  if (!Object.hasOwn(DIAGONALS, side)) return result;
  const front = turnVector(t, DIAGONALS[side]);
  result = { ...result, side: front.x === front.y ? 'sw-ne' : 'nw-se' };
  return front.y < 0 ? fromBehind(result) : result;
}

/** Counts a patch's offset from the other end of its edge. */
function fromOtherEnd(spec: Spec): Spec {
  const { offset, width = 1 } = spec;
  return offset === undefined ? spec : { ...spec, offset: Math.max(snap(1 - width - offset, 1e9), 0) };
}

function fromBehind(wall: Spec): Spec {
  const { texture, back } = wall;
  return fromOtherEnd(back === undefined ? wall : { ...wall, texture: back, back: texture });
}

/** The same thin wall or decal, named by the cell on the other side of its edge. */
export function namedFromBeyond(list: Ref['list'], spec: Spec): Spec {
  const named = { ...spec, ...fromBeyond(spec as Edge) };
  return list === 'walls' ? fromBehind(named) : named;
}

/** Changes the places that actions lead to. An action whose place becomes nothing is removed. */
export function withDestinations<Value>(
  part: Part,
  value: Value,
  change: (place: Place) => Place | undefined,
): Value {
  return rewritten(part, value, (role, place) =>
    role === 'place' && isAction(place) ? change(place as Place) : place,
  );
}

/** A destination that moves with the ground under it. */
export function carriedDestination(t: Transform, place: Place & { angle?: number }): Place {
  return withFields(place, {
    ...movePlace(t, place),
    angle: place.angle === undefined ? undefined : turnAngle(t, place.angle),
  });
}
