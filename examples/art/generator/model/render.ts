import type { Artwork } from '../artwork.ts';
import type { Canvas } from '../paint/canvas.ts';
import { TURN, clamp } from '../paint/maths.ts';
import type { Ramp } from '../paint/palette.ts';
import type { Random } from '../paint/random.ts';
import { ellipse, keyOf, type Pixel } from '../paint/shapes.ts';
import { dot, length, plus, type Solid, type Vector } from './solids.ts';

export interface Material {
  ramp: Ramp;
  shade: number;
  /** Shades that a highlight adds. */
  gloss?: number;
  /** How far single pixels stray, in shades. */
  grain?: number;
  /** Gives light, so takes no shading. */
  shines?: boolean;
  /** Shades to add at a point of the surface. */
  pattern?: (...point: Vector) => number;
}

export type Part = [material: Material, ...solids: Solid[]];
export type Model = (frame: number, random: Random) => Part[];

export interface Staging extends Omit<Artwork, 'paint' | 'trim'> {
  /** How far the camera looks down on it, in radians. */
  tilt?: number;
  /** How far it is turned to its own right, in radians. */
  turn?: number;
  /** Adds cast shadows and a rim light, which model a figure better than outlines do. */
  dramatic?: boolean;
  /** Paints over the rendered model. `project` gives the pixel of one of its points. */
  finish?: (canvas: Canvas, frame: number, project: (point: Vector) => Pixel) => void;
}

/** An orthographic camera, whose axes are given in the model's space. */
interface Camera {
  right: Vector;
  up: Vector;
  back: Vector;
  origin: Pixel;
  density: number;
}

interface Hit {
  pixel: Pixel;
  point: Vector;
  nearness: number;
  solid: Solid;
  material: Material;
}

type Hits = Map<number, Hit>;

/** In the camera's space: the key light, the normal that mirrors it into the eye, and a light from behind. */
const LIGHT: Vector = [-0.55, 0.62, 0.56];
const HIGHLIGHT: Vector = [-0.31, 0.35, 0.88];
const RIM_LIGHT: Vector = [0.9, 0.3, -0.3];
const TOUCHING = 0.0008;

/** A sprite rendered from a model, and trimmed so that its scale is its true size. */
export function sprite(model: Model, staging: Staging = {}): Artwork {
  const { tilt = 0.2, turn = 0, density = 100, size = [128, 140], dramatic, finish, ...sheet } = staging;
  const facings = sheet.facings ?? 1;
  const views = sheet.mirror ? 2 * (facings - 1) : facings;
  const paint = (canvas: Canvas, frame: number, facing: number): void => {
    // The margin under the origin is for the near side, which a tilted camera sees lower down.
    const origin: Pixel = [canvas.width / 2, canvas.height - 16];
    const camera = { ...axes(turn + (facing / views) * TURN, tilt), origin, density };
    shade(canvas, camera, trace(camera, model(frame, canvas.random)), dramatic);
    finish?.(canvas, frame, (point) => project(camera, point));
  };
  return { ...sheet, size, density, paint, trim: true };
}

function axes(turn: number, tilt: number): Pick<Camera, 'right' | 'up' | 'back'> {
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  return {
    right: [cos, 0, -sin],
    up: [-sin * Math.sin(tilt), Math.cos(tilt), -cos * Math.sin(tilt)],
    back: [sin * Math.cos(tilt), Math.sin(tilt), cos * Math.cos(tilt)],
  };
}

function project({ right, up, origin, density }: Camera, point: Vector): Pixel {
  return [
    Math.round(origin[0] + dot(point, right) * density),
    Math.round(origin[1] - dot(point, up) * density),
  ];
}

/** The nearest surface under each pixel, by the pixel's coordinates. */
function trace(camera: Camera, parts: Part[]): Hits {
  const hits = new Map<number, Hit>();
  for (const [material, ...solids] of parts) {
    for (const solid of solids) {
      for (const pixel of ellipse(...project(camera, solid.centre), solid.reach * camera.density + 1)) {
        const point = march(camera, pixel, solid);
        if (!point) continue;
        const nearness = dot(point, camera.back);
        if (nearness < (hits.get(keyOf(pixel))?.nearness ?? -Infinity)) continue;
        hits.set(keyOf(pixel), { pixel, point, nearness, solid, material });
      }
    }
  }
  return hits;
}

function march(
  { right, up, back, origin, density }: Camera,
  [x, y]: Pixel,
  solid: Solid,
): Vector | undefined {
  const across = plus([0, 0, 0], right, (x + 0.5 - origin[0]) / density);
  const onScreen = plus(across, up, (origin[1] - y - 0.5) / density);
  const middle = dot(solid.centre, back);
  for (let nearness = middle + solid.reach; nearness > middle - solid.reach;) {
    const point = plus(onScreen, back, nearness);
    const distance = solid.distance(...point);
    if (distance < TOUCHING) return point;
    nearness -= distance;
  }
  return undefined;
}

function normalAt({ right, up, back }: Camera, { solid, point }: Hit): Vector {
  const slope = (axis: Vector): number =>
    solid.distance(...plus(point, axis, 0.003)) - solid.distance(...plus(point, axis, -0.003));
  const gradient: Vector = [slope(right), slope(up), slope(back)];
  return plus([0, 0, 0], gradient, 1 / (length(...gradient) || 1));
}

function shade(canvas: Canvas, camera: Camera, hits: Hits, dramatic = false): void {
  for (const hit of hits.values()) {
    if (hit.pixel[1] >= canvas.height) continue;
    const { ramp, shade: base, gloss = 0, grain = 0.3, shines, pattern } = hit.material;
    const normal = normalAt(camera, hit);
    const diffuse = (dot(normal, LIGHT) - 0.5) * (3 + base * 0.32);
    const highlight = clamp(dot(normal, HIGHLIGHT)) ** 16 * gloss;
    const modelling = dramatic
      ? clamp(dot(normal, RIM_LIGHT) - 0.45) * 7 -
        castShadow(camera, hits, hit) * clamp(diffuse + 2.2, 0, 4.5)
      : -darkness(hits, hit);
    const light = shines ? 0 : diffuse + highlight + modelling + canvas.random.spread(grain);
    canvas.fill([hit.pixel], ramp, base + light + (pattern?.(...hit.point) ?? 0));
  }
}

/** Shades lost to the outline and to the shadow of nearer parts, which keep a small figure legible. */
function darkness(hits: Hits, { pixel: [x, y], nearness, solid }: Hit): number {
  const neighbour = (right: number, down: number): Hit | undefined => hits.get(keyOf([x + right, y + down]));
  const outline = !neighbour(1, 0) || !neighbour(0, 1) ? 1.3 : 0;
  const casters = [neighbour(0, -1), neighbour(-1, 0), neighbour(1, 0), neighbour(-1, -2)].filter(
    (other) => other && other.solid !== solid && other.nearness > nearness + 0.011,
  );
  return outline + Math.min(casters.length, 2) * 1.1;
}

/** 1 where a nearer surface lies on the way to the key light, as a hat's brim does for the eyes. */
function castShadow({ density }: Camera, hits: Hits, { pixel: [x, y], nearness }: Hit): number {
  for (let step = 1.5; step < 14; step++) {
    const other = hits.get(keyOf([Math.round(x + LIGHT[0] * step * 0.6), Math.round(y - LIGHT[1] * step)]));
    const above = other ? other.nearness - nearness - (LIGHT[2] * step) / density : 0;
    if (above > 0.006 && above < 0.09) return 1;
  }
  return 0;
}
