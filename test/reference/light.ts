// Smooth light from the formula in docs/level-format.md, with a ray from each lamp to each point.
import type { LightSpec, LoadedLevel, Point3 } from 'tilecast';
import { isOpaque } from './pictures';
import { along, dot, normalOf, Rays } from './rays';
import { heightsOf } from './solids';
import { endsOf, type Flat, RADIANS, Rank, Surfaces, type Upright } from './surfaces';
import { sharesOf } from './tracer';

/** A penumbra is 0.35 wide at most, and half as wide again at a corner. */
const PENUMBRA = 0.55;
const CORNER_LOSS = 0.16;

const saturate = (value: number) => Math.min(Math.max(value, 0), 1);

export function distanceShare(distance: number, radius: number): number {
  const nearness = saturate(1 - distance / radius);
  return nearness ** 2 * (2 - nearness);
}

/** `way` leads from the lamp. */
export function coneShare({ cone = 360, angle = 0, pitch = 0 }: LightSpec, way: Point3): number {
  if (cone === 360) return 1;
  const [level, z] = [Math.cos(pitch * RADIANS), Math.sin(pitch * RADIANS)];
  const axis = { x: level * Math.cos(angle * RADIANS), y: level * Math.sin(angle * RADIANS), z };
  const [edge, core] = [1, 0.55].map((share) => Math.cos((share * cone * RADIANS) / 2));
  const inside = saturate((dot(axis, way) / Math.sqrt(dot(way, way)) - edge) / (core - edge));
  return inside ** 2 * (3 - 2 * inside);
}

/** A little low, so that a lamp on a ceiling is in the room. */
export function placeOf(level: LoadedLevel, lamp: LightSpec): Point3 {
  const z = heightsOf(level, lamp, lamp.storey).ground(lamp) + (lamp.z ?? 0.5);
  return { x: lamp.x, y: lamp.y, z: z - 1e-6 };
}

/** A face that stops light, with a point of it and the box that holds it. */
function blockerOf(face: Upright | Flat) {
  const corners =
    'dx' in face
      ? endsOf(face).flatMap((end) => [face.bottom, face.top].map((z) => ({ ...end, z: z(end) })))
      : endsOf({ ...face.cell, dx: 1, dy: 1 }).map((corner) => ({ ...corner, z: face.z(corner) }));
  const [low, high] = [Math.min, Math.max].map((extreme) =>
    (['x', 'y', 'z'] as const).map((axis) => extreme(...corners.map((corner) => corner[axis]))),
  );
  const isNear = ({ x, y, z }: Point3, reach: number) =>
    [x, y, z].every((value, axis) => value > low[axis] - reach && value < high[axis] + reach);
  const normal = normalOf(face);
  return { normal, offset: dot(normal, corners[0]), isNear };
}

export class SmoothLight {
  private readonly surfaces: Surfaces;
  private readonly rays: Rays;
  private readonly blockers;

  /** The level's tiles must have no light of their own. */
  constructor(private readonly level: LoadedLevel) {
    this.surfaces = new Surfaces(level);
    const faces = [...this.surfaces.uprights, ...this.surfaces.flats].filter(
      ({ rank, look }) => rank < Rank.Thin || (rank === Rank.Thin && isOpaque(look)),
    );
    this.rays = new Rays(faces);
    this.blockers = faces.map(blockerOf);
  }

  /**
   * The least and the most red, green and blue that the manual allows. They differ only in a penumbra and
   * beside a wall. `blur` is how far the point may be from the samples that it is blended from.
   */
  rangeAt(point: Point3, blur = 0): number[][] {
    const { level } = this;
    const [least, most] = [0, 1].map(() => sharesOf(level.ambient ?? 1));
    for (const lamp of level.lights ?? []) {
      const from = placeOf(level, lamp);
      const way = along(point, from, -1);
      const strength = distanceShare(Math.sqrt(dot(way, way)), lamp.radius ?? 5) * coneShare(lamp, way);
      if (!strength) continue;
      const isHidden = this.rays.cross(from, way, 0, 1).length > 0;
      const isSure = isHidden ? !blur : !this.passesNear(from, point, PENUMBRA + blur);
      for (const [channel, share] of sharesOf(lamp.color ?? 1).entries()) {
        const added = strength * share * (lamp.intensity ?? 1);
        if (isSure && !isHidden) least[channel] += added;
        if (!isSure || !isHidden) most[channel] += added;
      }
    }
    const solids = this.surfaces.solidsAt(point);
    const floor = solids.findLast(({ top }) => top(point) <= point.z)?.top(point) ?? 0;
    const ceiling = solids.find(({ bottom }) => bottom(point) > point.z)?.bottom(point) ?? Infinity;
    const flats = saturate(1 - 2 * (point.z - floor)) + saturate(1 - 2 * (ceiling - point.z));
    const offMiddle = 2 * Math.max(...[point.x, point.y].map((at) => Math.abs((at % 1) - 0.5)));
    // The ground off the map is a wall to a pit.
    const isByWall =
      point.z < 0 || this.blockers.some(({ normal, isNear }) => !normal.z && isNear(point, 0.5 + blur));
    const darkened = (light: number[], touching: number) =>
      light.map((value) => Math.min(value * (1 - CORNER_LOSS * Math.max(touching - 1, 0)), 2));
    return [darkened(least, flats + (isByWall ? 2 * offMiddle : 0)), darkened(most, flats)];
  }

  touches(point: Point3): boolean {
    return this.blockers.some(
      ({ normal, offset, isNear }) => isNear(point, 1e-4) && Math.abs(dot(normal, point) - offset) < 1e-4,
    );
  }

  private passesNear(from: Point3, to: Point3, reach: number): boolean {
    const way = along(to, from, -1);
    const steps = Array.from({ length: 41 }, (_, step) => along(from, way, step / 40));
    return this.blockers.some(
      ({ normal, offset, isNear }) =>
        dot(normal, from) > offset && dot(normal, to) < offset && steps.some((step) => isNear(step, reach)),
    );
  }
}
