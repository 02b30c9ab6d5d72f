// A slow and obvious renderer: each pixel's ray is tried against every face of the level.
import type { Camera, LoadedLevel, Point3, Size } from 'tilecast';
import { blend, isOpaque, type Look, lookOf, parseColor, type Rgba, sample } from './pictures';
import { along, type Crossing, dot, Rays, SAME } from './rays';
import { type Moment, RADIANS, Rank, Surfaces, type Upright } from './surfaces';

export interface Sample {
  color: number[];
  /** Where the manual allows a range of colours, `color` is its dark end and this is its bright end. */
  brightest?: number[];
  depth: number;
}

/** The camera, or its image in a mirror, with the sprites as they turn to it. */
interface Eye extends Point3 {
  angle: number;
  sprites: Rays;
  mirror?: Crossing;
}

const stopsSight = ({ rank, look }: Crossing) => rank < Rank.Thin || (rank === Rank.Thin && isOpaque(look));

export class Tracer {
  private readonly surfaces: Surfaces;
  private readonly rays: Rays;
  private readonly eye: Eye;
  private readonly images = new Map<unknown, Eye>();
  /** With the block that holds the camera, which the picture leaves out. */
  private whole?: Rays;
  private readonly focal: number;
  private readonly sky;

  constructor(
    private readonly level: LoadedLevel,
    private readonly camera: Camera,
    private readonly size: Size,
    private readonly moment: Moment = {},
  ) {
    this.surfaces = new Surfaces(level, moment, camera);
    this.rays = Rays.through(this.surfaces);
    this.eye = this.eyeAt(camera);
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
    return this.look(this.eye, this.rayThrough(x, y), nudge);
  }

  /** The nearest thing that counts in the depth buffer. */
  pick(x: number, y: number): Crossing | undefined {
    return this.seen(this.eye, this.rayThrough(x, y)).findLast((crossing) => isSolid(crossing));
  }

  private look(eye: Eye, ray: Point3, nudge: number[]): Sample {
    let color = this.skyColor(ray, nudge);
    // Added light is cut to full at once, or only after the glass in front of it has dimmed it.
    let brightest = color;
    let depth = Infinity;
    for (const crossing of this.seen(eye, ray)) {
      const { look, sprite, rank, normal } = crossing;
      const texel = look.isFiltered
        ? blend(look, crossing.u, crossing.v, crossing.isFitted)
        : texelOf(crossing, nudge);
      const alpha = rank < Rank.Thin ? 1 : (texel[3] / 255) * (sprite?.opacity ?? 1);
      const lit = this.shaded(texel, crossing);
      const lay = (behind: number, channel: number) =>
        sprite?.blend === 'add' ? behind + lit[channel] * alpha : mix(behind, lit[channel], alpha);
      // Each see-through layer rounds down once more.
      color = color.map(lay).map((value) => Math.min(value, 255) - Number(alpha > 0 && alpha < 1));
      brightest = brightest.map(lay);
      if (isSolid(crossing, nudge)) depth = crossing.depth;

      const isLevelFloor = normal.z === 1;
      const share = isLevelFloor ? texel[3] / 255 : Number(!normal.z && !sprite && alpha > 0);
      if (!(look.reflect * share) || eye.mirror) continue;
      const seen = this.look(this.imageIn(crossing), reflect(ray, normal), nudge);
      color = color.map((own, channel) => mix(own, seen.color[channel], look.reflect * share));
      brightest = brightest.map((own, channel) => mix(own, seen.brightest![channel], look.reflect * share));
    }
    return { color, brightest, depth };
  }

  private eyeAt({ x, y, z, angle }: Omit<Eye, 'sprites'>, mirror?: Crossing): Eye {
    const sprites = this.surfaces
      .spritesFor({ x, y, z, angle })
      .filter(({ sprite }) => !mirror || mirror.normal.z || clearance(mirror, { ...sprite!, z: 0 }) > 0);
    return { x, y, z, angle, sprites: new Rays(sprites), mirror };
  }

  private imageIn(mirror: Crossing): Eye {
    if (!this.images.has(mirror.source)) {
      const { eye } = this;
      const ahead = reflect(this.rayThrough(this.size.width / 2, 0), mirror.normal);
      const place = along(eye, mirror.normal, -2 * clearance(mirror, eye));
      this.images.set(
        mirror.source,
        this.eyeAt({ ...place, angle: Math.atan2(ahead.y, ahead.x) / RADIANS }, mirror),
      );
    }
    return { ...this.images.get(mirror.source)!, mirror };
  }

  /** All that a ray shows, from the back to the front. */
  private seen(eye: Eye, ray: Point3): Crossing[] {
    const from = eye.mirror ? eye.mirror.depth + SAME : 0;
    const range = this.level.drawDistance ?? 100;
    const all = this.rays.cross(eye, ray, from, range);
    const opaque = all.findIndex(stopsSight);
    const seen = (opaque < 0 ? all : all.slice(0, opaque + 1)).reverse();
    for (const sprite of eye.sprites.cross(eye, ray, eye.mirror?.normal.z ? from : 0, range).reverse()) {
      const last = seen.findLastIndex((other) => other.sprite);
      const hider = seen.findIndex(
        (other, at) => (at > last || (!at && opaque >= 0)) && this.hides(eye, other, sprite),
      );
      if (hider !== 0 || opaque < 0) seen.splice(hider < 0 ? seen.length : hider, 0, sprite);
    }
    return seen;
  }

  /** A wall that a wide sprite leans on does not hide it, while the sprite shows beside that wall. */
  private hides(eye: Eye, wall: Crossing, crossing: Crossing): boolean {
    if (wall.depth > crossing.depth - SAME) return false;
    const { dx, dy, bottom, top } = crossing.source as Upright;
    const { x, y } = crossing.sprite!;
    const centre = { x, y, z: mix(bottom({ x, y }), Math.min(top({ x, y }), bottom({ x, y }) + 1), 0.5) };
    if (wall.normal.z || clearance(wall, centre) <= 0) return true;
    const share = -clearance(wall, centre) / (dx * wall.normal.x + dy * wall.normal.y);
    this.whole ??= Rays.through(new Surfaces(this.level, this.moment));
    const met = this.whole.cross(centre, { x: dx * share, y: dy * share, z: 0 }, 0, 1.001);
    if (!((met.find(({ rank }) => rank !== Rank.Decal)?.depth ?? 0) > 0.999)) return true;
    if (!stopsSight(wall)) return false;
    const meeting = this.columnOf(eye, along(centre, { x: dx, y: dy, z: 0 }, share));
    const beside = this.columnOf(eye, centre) < meeting ? Math.floor(meeting) : Math.ceil(meeting);
    return !this.showsIn(eye, crossing, beside);
  }

  private columnOf({ mirror }: Eye, point: Point3): number {
    const { x, y } = mirror ? along(point, mirror.normal, -2 * clearance(mirror, point)) : point;
    const [cos, sin] = [Math.cos(this.camera.angle * RADIANS), Math.sin(this.camera.angle * RADIANS)];
    const [dx, dy] = [x - this.eye.x, y - this.eye.y];
    return (this.size.width - 1) / 2 + (this.focal * (dy * cos - dx * sin)) / (dx * cos + dy * sin);
  }

  /** Whether the ray of another column, in the same row, gets as far as a sprite. */
  private showsIn(eye: Eye, { point, depth }: Crossing, column: number): boolean {
    if (column < 0 || column >= this.size.width) return false;
    const { mirror } = eye;
    const ray = {
      ...this.rayThrough(column + 0.5, 0),
      z: ((point.z - eye.z) / depth) * (mirror?.normal.z ? -1 : 1),
    };
    if (!mirror) return !this.rays.cross(eye, ray, 0, depth).some(stopsSight);
    const crossed = this.rays.cross(this.eye, ray, 0, depth);
    const glass = crossed.find((other) => Math.abs(clearance(mirror, other.point)) < SAME);
    if (!glass?.look.reflect || crossed.slice(0, crossed.indexOf(glass)).some(stopsSight)) return false;
    return !this.rays.cross(eye, reflect(ray, mirror.normal), glass.depth + SAME, depth).some(stopsSight);
  }

  private shaded(texel: Rgba, crossing: Crossing): number[] {
    const { look, depth, normal, sprite } = crossing;
    const { fog, faceShade = 0.75 } = this.level;
    const shade = sprite || normal.z ? 1 : mix(1, faceShade, normal.y ** 2);
    const light = look.glow ? [1, 1, 1] : this.lightOn(crossing).map((share) => share * shade);
    const tint = parseColor(sprite?.tint ?? '#fff');
    const lit = light.map((share, channel) => (texel[channel] * share * tint[channel]) / 255);
    const haze = parseColor(fog && sprite?.blend !== 'add' ? fog.color : '#000');
    const { near = 0, far = Infinity } = look.fog && fog ? fog : {};
    const share = clamp((depth - near) / (far - near), 0, 1);
    return lit.map((value, channel) => Math.min(mix(value, haze[channel], share), 255));
  }

  /** A surface has the light of the space in front of it, and a sprite that of the place where it stands. */
  private lightOn({ point, normal, sprite, source }: Crossing): number[] {
    const z = this.level.lighting === 'smooth' || !sprite ? point.z : (source as Upright).bottom(point);
    const at = sprite ? { x: sprite.x, y: sprite.y, z: z + 1e-7 } : along(point, normal, 1e-5);
    const solids = this.surfaces.solidsAt(at);
    if (solids.length && this.moment.lightAt) return this.moment.lightAt(at);
    const below = solids.findLast(({ bottom }) => bottom(at) <= at.z);
    return sharesOf(below?.tile.light ?? this.level.ambient ?? 1);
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

export function sharesOf(brightness: number | string): number[] {
  if (typeof brightness === 'number') return [brightness, brightness, brightness];
  return parseColor(brightness)
    .slice(0, 3)
    .map((byte) => byte / 255);
}

const texelOf = ({ look, u, v }: Crossing, nudge?: number[]) => sample(look, u, v, nudge);

function isSolid(crossing: Crossing, nudge?: number[]): boolean {
  return crossing.rank < Rank.Thin || texelOf(crossing, nudge)[3] * (crossing.sprite?.opacity ?? 1) >= 128;
}

/** How far a point is in front of the plane that was crossed. */
function clearance({ point, normal }: Crossing, other: Point3): number {
  return dot(other, normal) - dot(point, normal);
}

const reflect = (ray: Point3, normal: Point3) => along(ray, normal, -2 * dot(ray, normal));

function meanOfRow({ width, texel }: Look, row: number): number[] {
  const texels = Array.from({ length: width }, (_, column) => texel(column, row));
  return [0, 1, 2].map((channel) => texels.reduce((sum, each) => sum + each[channel], 0) / width);
}

const mix = (from: number, to: number, share: number) => from + (to - from) * share;
const clamp = (value: number, least: number, most: number) => Math.min(Math.max(value, least), most);
