// A slow and obvious renderer: each pixel's ray is tried against every rectangle of the level.
import type { Camera, Hit, LoadedLevel, Point, Point3, Size } from 'tilecast';
import { type Look, lookOf, parseColor, type Rgba, sample } from './pictures';
import { type Moment, Rank, Surfaces, tileAt } from './surfaces';

export interface Sample {
  color: number[];
  depth: number;
}

/** A place where a ray meets a rectangle. */
export interface Crossing extends Pick<Hit, 'surface' | 'cell' | 'face' | 'point'> {
  /** In lengths of the ray's direction. */
  depth: number;
  rank: Rank;
  look: Look;
  u: number;
  v: number;
  litAt: Point;
  shade: number;
}

const RADIANS = Math.PI / 180;
/** Depths closer than this are the same place. */
const SAME = 1e-9;

export class Tracer {
  private readonly surfaces: Surfaces;
  private readonly focal: number;
  private readonly sky;

  constructor(
    private readonly level: LoadedLevel,
    private readonly camera: Camera,
    private readonly size: Size,
    private readonly moment: Moment = {},
  ) {
    this.surfaces = new Surfaces(level, camera, moment);
    this.focal = size.width / 2 / Math.tan((camera.fov * RADIANS) / 2);
    const { sky = '#000' } = level;
    const { texture, repeat = 1, horizon = 1 } = typeof sky === 'string' ? { texture: sky } : sky;
    const look = lookOf(level, texture, moment.time);
    this.sky = { look, repeat, horizon, means: [0, look.height - 1].map((row) => meanOfRow(look, row)) };
  }

  /** The ray through a point of the frame, one unit of depth long. */
  rayThrough(x: number, y: number): Point3 {
    const { camera, size, focal } = this;
    const right = (x - size.width / 2) / focal;
    const up = (size.height / 2 - y) / focal + Math.tan(camera.pitch * RADIANS);
    const [cos, sin] = [Math.cos(camera.angle * RADIANS), Math.sin(camera.angle * RADIANS)];
    return { x: cos - sin * right, y: sin + cos * right, z: up };
  }

  /** What a point of the frame shows. `nudge` moves each texture lookup by a part of a texel. */
  sample(x: number, y: number, nudge = [0, 0]): Sample {
    const ray = this.rayThrough(x, y);
    let color = this.skyColor(ray, nudge);
    let depth = Infinity;
    for (const crossing of this.crossings(ray).reverse()) {
      const texel = texelOf(crossing, nudge);
      const lit = this.shaded(texel, crossing);
      color = color.map((behind, channel) => mix(behind, lit[channel], texel[3] / 255));
      if (texel[3] >= 128) depth = crossing.depth;
    }
    return { color, depth };
  }

  /** The nearest thing that counts in the depth buffer. */
  pick(x: number, y: number): Crossing | undefined {
    return this.crossings(this.rayThrough(x, y)).find((crossing) => texelOf(crossing)[3] >= 128);
  }

  /** All that a ray from the eye meets, nearest first, as far as the first opaque thing. */
  crossings(ray: Point3, range = this.level.drawDistance ?? 100): Crossing[] {
    const all = [...this.crossUprights(ray), ...this.crossFlats(ray)]
      .filter(({ depth }) => depth <= range)
      .sort((a, b) => (Math.abs(a.depth - b.depth) < SAME ? b.rank - a.rank : a.depth - b.depth));
    const opaque = all.findIndex(({ rank }) => rank < Rank.Thin);
    return opaque < 0 ? all : all.slice(0, opaque + 1);
  }

  private isOnMap({ x, y }: Point): boolean {
    return this.level.map[Math.floor(y)]?.[Math.floor(x)] !== undefined;
  }

  private along(ray: Point3, depth: number): Point3 {
    const { x, y, z } = this.camera;
    return { x: x + ray.x * depth, y: y + ray.y * depth, z: z + ray.z * depth };
  }

  private crossUprights(ray: Point3): Crossing[] {
    const { camera } = this;
    const found: Crossing[] = [];
    for (const upright of this.surfaces.uprights) {
      const { dx, dy } = upright;
      const facing = ray.x * dy - ray.y * dx;
      if (facing <= 0) continue;
      const toX = upright.x - camera.x;
      const toY = upright.y - camera.y;
      const depth = (toX * dy - toY * dx) / facing;
      const share = (toX * ray.y - toY * ray.x) / facing;
      const z = camera.z + ray.z * depth;
      if (depth <= 0 || share < 0 || share >= 1 || z <= upright.bottom || z > upright.top) continue;

      const { surface, cell, rank, look, standsAt } = upright;
      const before = this.along(ray, depth - SAME);
      if (!standsAt && !this.isOnMap(before) && !this.isOnMap(this.along(ray, depth + SAME))) continue;
      const isAlongX = Math.abs(dx) > Math.abs(dy);
      found.push({
        surface,
        cell,
        face: isAlongX ? (dx > 0 ? 'south' : 'north') : dy > 0 ? 'west' : 'east',
        point: this.along(ray, depth),
        depth,
        rank,
        look,
        u: upright.u(share),
        v: upright.v(z),
        litAt: standsAt ?? before,
        shade: standsAt ? 1 : 1 - (0.25 * dx * dx) / (dx * dx + dy * dy),
      });
    }
    return found;
  }

  private crossFlats(ray: Point3): Crossing[] {
    const { camera } = this;
    const found: Crossing[] = [];
    for (const { surface, cell, z, look } of this.surfaces.flats) {
      const depth = (z - camera.z) / ray.z;
      const x = camera.x + ray.x * depth;
      const y = camera.y + ray.y * depth;
      if (!(depth > 0) || Math.floor(x) !== cell.x || Math.floor(y) !== cell.y) continue;
      if (ray.z > 0 && surface !== 'ceiling') continue;
      found.push({
        surface,
        cell,
        face: ray.z < 0 ? 'top' : 'bottom',
        point: { x, y, z },
        depth,
        rank: Rank.Face,
        look,
        u: x / look.scaleX,
        v: y / look.scaleY,
        litAt: { x, y },
        shade: 1,
      });
    }
    return found;
  }

  private shaded(texel: Rgba, { look, litAt, shade, depth }: Crossing): number[] {
    const light = this.lightAt(litAt);
    const lit = light.map((share, channel) => texel[channel] * (look.glow ? 1 : share * shade));
    if (!this.level.fog) return lit;
    const { color, near = 0, far } = this.level.fog;
    const fog = parseColor(color);
    return lit.map((value, channel) => mix(value, fog[channel], clamp((depth - near) / (far - near), 0, 1)));
  }

  private lightAt({ x, y }: Point): number[] {
    const tile = tileAt(this.level, Math.floor(x), Math.floor(y));
    const told = tile && this.moment.lightAt?.(x, y);
    if (told) return [told.r, told.g, told.b];
    const own = tile?.light ?? this.level.ambient ?? 1;
    return typeof own === 'number'
      ? [own, own, own]
      : parseColor(own)
          .slice(0, 3)
          .map((byte) => byte / 255);
  }

  private skyColor(ray: Point3, nudge: number[]): number[] {
    const { look, repeat, horizon } = this.sky;
    const texelsPerRadian = (look.width * repeat) / (2 * Math.PI);
    const column = Math.atan2(ray.y, ray.x) * texelsPerRadian + nudge[0];
    const row = Math.floor(horizon * look.height - ray.z * texelsPerRadian + nudge[1]);
    const edge = clamp(row, 0, look.height - 1);
    if (row === edge || look.height === 1)
      return sample(look, column / look.width, (edge + 0.5) / look.height).slice(0, 3);
    return this.sky.means[edge && 1];
  }
}

function texelOf({ look, u, v, rank }: Crossing, nudge?: number[]): Rgba {
  const [red, green, blue, alpha] = sample(look, u, v, nudge);
  return [red, green, blue, rank < Rank.Thin ? 255 : alpha];
}

function meanOfRow({ width, texel }: Look, row: number): number[] {
  const texels = Array.from({ length: width }, (_, column) => texel(column, row));
  return [0, 1, 2].map((channel) => texels.reduce((sum, each) => sum + each[channel], 0) / width);
}

const mix = (from: number, to: number, share: number) => from + (to - from) * share;
const clamp = (value: number, least: number, most: number) => Math.min(Math.max(value, least), most);
