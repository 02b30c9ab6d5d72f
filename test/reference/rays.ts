// Where a ray meets a list of faces, found by trying each of them.
import type { Hit, Point3, SpriteSpec } from 'tilecast';
import type { Look } from './pictures';
import type { Flat, Rank, Surfaces, Upright } from './surfaces';

export interface Crossing extends Pick<Hit, 'surface' | 'cell' | 'face' | 'point'> {
  source: Upright | Flat;
  /** In lengths of the ray's direction. */
  depth: number;
  normal: Point3;
  rank: Rank;
  look: Look;
  u: number;
  v: number;
  isFitted: boolean;
  sprite?: SpriteSpec;
}

/** Depths closer than this are the same place. */
export const SAME = 1e-9;

export const dot = (a: Point3, b: Point3) => a.x * b.x + a.y * b.y + a.z * b.z;

export function along({ x, y, z }: Point3, ray: Point3, depth: number): Point3 {
  return { x: x + ray.x * depth, y: y + ray.y * depth, z: z + ray.z * depth };
}

export function normalOf(face: Upright | Flat): Point3 {
  if ('dx' in face) {
    const length = Math.hypot(face.dx, face.dy);
    return { x: -face.dy / length, y: face.dx / length, z: 0 };
  }
  const [corner, east, south] = [face.z({ x: 0, y: 0 }), face.z({ x: 1, y: 0 }), face.z({ x: 0, y: 1 })];
  const scale = (face.facing === 'top' ? 1 : -1) / Math.hypot(east - corner, south - corner, 1);
  return { x: (corner - east) * scale, y: (corner - south) * scale, z: scale };
}

export class Rays {
  /** The faces over each line of the map that has been followed, since a column's rays share one. */
  private readonly lines = new Map<string, (Upright | Flat)[]>();

  constructor(
    readonly faces: (Upright | Flat)[],
    private readonly shows?: (crossing: Crossing) => boolean,
  ) {}

  /** Nothing shows that lies wholly off the map. */
  static through(surfaces: Surfaces): Rays {
    return new Rays([...surfaces.uprights, ...surfaces.flats], ({ point, normal }) =>
      [1e-7, -1e-7].some((step) => surfaces.solidsAt(along(point, normal, step)).length),
    );
  }

  /** All that a ray meets between two depths, nearest first. */
  cross(eye: Point3, ray: Point3, from: number, to: number): Crossing[] {
    const key = `${eye.x} ${eye.y} ${ray.x} ${ray.y}`;
    if (!this.lines.has(key)) {
      const over = this.faces.filter((face) => isOverLine(face, eye, ray));
      this.lines.set(key, over);
    }
    const found: Crossing[] = [];
    for (const face of this.lines.get(key)!) {
      const crossing = 'dx' in face ? crossUpright(face, eye, ray) : crossFlat(face, eye, ray);
      if (crossing && crossing.depth > from && crossing.depth <= to && this.shows?.(crossing) !== false)
        found.push(crossing);
    }
    return found.sort((a, b) => (Math.abs(a.depth - b.depth) < SAME ? b.rank - a.rank : a.depth - b.depth));
  }
}

function isOverLine(face: Upright | Flat, eye: Point3, ray: Point3): boolean {
  const aside = (x: number, y: number) => (x - eye.x) * ray.y - (y - eye.y) * ray.x;
  if ('dx' in face) return aside(face.x, face.y) >= 0 && aside(face.x + face.dx, face.y + face.dy) < 0;
  return (
    Math.abs(aside(face.cell.x + 0.5, face.cell.y + 0.5)) <= Math.abs(ray.x) / 2 + Math.abs(ray.y) / 2 + SAME
  );
}

function crossUpright(source: Upright, eye: Point3, ray: Point3): Crossing | undefined {
  const { dx, dy, surface, cell, rank, look, sprite, isFitted = false } = source;
  const [toX, toY] = [source.x - eye.x, source.y - eye.y];
  const facing = ray.x * dy - ray.y * dx;
  const depth = (toX * dy - toY * dx) / facing;
  const point = along(eye, ray, depth);
  if (!(depth > 0) || point.z <= source.bottom(point) || point.z > source.top(point)) return undefined;
  const face = Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? 'south' : 'north') : dy > 0 ? 'west' : 'east';
  const [u, v] = [source.u((toX * ray.y - toY * ray.x) / facing), source.v(point.z)];
  return {
    source,
    surface,
    cell,
    face,
    point,
    depth,
    normal: normalOf(source),
    rank,
    look,
    u,
    v,
    isFitted,
    sprite,
  };
}

function crossFlat(source: Flat, eye: Point3, ray: Point3): Crossing | undefined {
  const { surface, cell, rank, look, z, facing: face } = source;
  const drop = eye.z - z(eye);
  const depth = drop / (z(along(eye, ray, 1)) - z(eye) - ray.z);
  const point = along(eye, ray, depth);
  if (drop > 0 !== (face === 'top') || Math.floor(point.x) !== cell.x || Math.floor(point.y) !== cell.y)
    return undefined;
  const [u, v] = [point.x / look.scaleX, point.y / look.scaleY];
  return {
    source,
    surface,
    cell,
    face,
    point,
    depth,
    normal: normalOf(source),
    rank,
    look,
    u,
    v,
    isFitted: false,
  };
}
