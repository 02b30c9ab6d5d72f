// What becomes of one tile or thing when it is moved, turned or flipped.
import { type Level, mapSize, type Part, type Place, type Point, type Side } from 'tilecast';
import { defaultsOf, schemaOf } from './declarations';
import { segmentOf } from './geometry';
import { withFields } from './records';
import { isAction, rewritten, valueAt } from './references';
import { cellOf, contains, fromBeyond, type Edge, snap, STEPS } from './shapes';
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
  const { faces, door, velocity, side = '' } = spec as Spec & { door?: { axis?: 'x' | 'y' } };
  const turnedFace = (name: string): string =>
    Object.hasOwn(STEPS, name) ? turnSide(t, name as Side) : name;
  const usualAngle =
    list === 'map' || (list === 'lights' && !spec.cone) ? undefined : defaultsOf(schemaOf(list)).angle;
  let result = withFields(spec, {
    faces: faces && Object.fromEntries(Object.entries(faces).map(([name, face]) => [turnedFace(name), face])),
    door: door?.axis && t.east.y ? ({ ...door, axis: door.axis === 'x' ? 'y' : 'x' } as Spec['door']) : door,
    velocity: velocity && { ...velocity, ...turnVector(t, { x: velocity.x ?? 0, y: velocity.y ?? 0 }) },
    angle: spec.angle ?? (typeof usualAngle === 'number' ? turnAngle(t, usualAngle) || undefined : undefined),
  });
  if (isFlipped(t)) result = fromOtherEnd(list, result);
  if (!Object.hasOwn(DIAGONALS, side)) return result;
  const front = turnVector(t, DIAGONALS[side]);
  result = { ...result, side: front.x === front.y ? 'sw-ne' : 'nw-se' };
  return front.y < 0 ? fromBehind(result) : result;
}

/** Counts a patch's offset from the other end of its edge. A decal that overhangs then starts before the edge. */
function fromOtherEnd(list: Ref['list'], spec: Spec): Spec {
  const { offset, width = 1 } = spec;
  if (offset === undefined) return spec;
  return { ...spec, offset: Math.max(snap(1 - width - offset, 1e9), list === 'decals' ? -Infinity : 0) };
}

/** Names a decal that starts before its edge by the cell in which it does start. */
export function namedAtItsStart(level: Level, decal: Spec): Spec {
  const { offset = 0 } = decal;
  if (!(offset < 0)) return decal;
  const [left, right] = segmentOf(level, 'decals', { ...decal, width: 1, offset: 0 });
  const steps = Math.floor(offset);
  const along = (axis: keyof Point): number => decal[axis] + Math.round(right[axis] - left[axis]) * steps;
  const named = { ...decal, x: along('x'), y: along('y'), offset: snap(offset - steps, 1e9) };
  return contains(mapSize(level.map), named) && !decal.face ? named : { ...decal, offset: 0 };
}

/** The same thin wall, or decal on one, when what was its back counts as its front. */
function fromBehind(spec: Spec): Spec {
  const { texture, back, face } = spec;
  if (face) return { ...spec, face: face === 'front' ? 'back' : 'front' };
  return fromOtherEnd('walls', back === undefined ? spec : { ...spec, texture: back, back: texture });
}

/** The same thin wall or decal, named by the cell on the other side of its edge. */
export function namedFromBeyond(list: Ref['list'], spec: Spec): Spec {
  const named = { ...spec, ...fromBeyond(spec as Edge) };
  return list === 'walls' || spec.face ? fromBehind(named) : named;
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
