import { type Face, ProbeField, Stop, Surface } from '../../kernel/abi';
import type { Point } from '../../level/types';
import { cosOf, sinOf } from '../angles';
import type { Hit, Point3, RayOptions } from '../api';
import { checkAngle, checkChoice, checkNumber, checkPoint } from '../arguments';
import type { Scene } from '../scene/scene';
import { EDGES } from '../scene/sheets';
import type { LiveSprite } from '../scene/sprite';

/** By `Face` and by `Surface`. */
const FACES = [...EDGES, 'top', 'bottom'] as const;
const SURFACES = [
  undefined,
  'block',
  'floor',
  'ceiling',
  'upper',
  'wall',
  'door',
  'decal',
  'sprite',
] as const;

const FILTERS = { walls: Stop.Walls, movement: Stop.Solids, sight: Stop.Texels };
const FILTER_NAMES = Object.keys(FILTERS) as (keyof typeof FILTERS)[];

/** Stops a ray just short of a point, so that a surface does not hide what lies on it. */
const SHORT_OF = 1 - 1e-7;

/** Single rays through the kernel's grid walk. */
export class Rays {
  private readonly record: number;

  constructor(private readonly scene: Scene) {
    this.record = scene.kernel.allocate(ProbeField.Bytes);
  }

  cast(x: number, y: number, angle: number, options: RayOptions = {}): Hit | null {
    const { z, slope = 0, range = Infinity, filter = 'walls', sprites, ignore } = options;
    const from = this.eyeAt({ x, y, z }, 'castRay');
    checkAngle(angle, 'castRay: angle');
    const way = { x: cosOf(angle), y: sinOf(angle), z: checkNumber(slope, 'castRay: slope') };
    const stops =
      FILTERS[checkChoice(filter, 'castRay: filter', FILTER_NAMES)] | (sprites ? Stop.Sprites : 0);
    checkNumber(range, 'castRay: range', 0, Infinity);
    return this.trace(from, way, range, stops, way, (ignore as LiveSprite | undefined)?.owner);
  }

  canSee(from: Point & { z?: number }, to: Point & { z?: number }): boolean {
    const eye = this.eyeAt(from, 'canSee: from');
    const seen = this.eyeAt(to, 'canSee: to');
    const way = { x: seen.x - eye.x, y: seen.y - eye.y, z: seen.z - eye.z };
    return this.send(eye, way, SHORT_OF, Stop.Texels, way, 0) === Surface.None;
  }

  /** Whether something solid stands between two places, half a unit above the higher one's floor. */
  isBarred(from: Point, to: Point): boolean {
    const { cells } = this.scene;
    const z = Math.max(cells.heightAt(from.x, from.y), cells.heightAt(to.x, to.y)) + 0.5;
    const way = { x: to.x - from.x, y: to.y - from.y, z: 0 };
    return this.send({ x: from.x, y: from.y, z }, way, SHORT_OF, Stop.Solids, way, 0) !== Surface.None;
  }

  /** `range` counts multiples of `way`. Sprites stand square to `facing`. */
  trace(from: Point3, way: Point3, range: number, stops: number, facing: Point, ignore = 0): Hit | null {
    const surface = this.send(from, way, range, stops, facing, ignore);
    if (surface === Surface.None) return null;
    const { kernel, cells, owners } = this.scene;
    const along = kernel.float(this.record + ProbeField.Distance);
    const subject = kernel.int(this.record + ProbeField.Subject);
    const point = { x: from.x + along * way.x, y: from.y + along * way.y, z: from.z + along * way.z };
    const thing = surface >= Surface.Wall ? owners.get(subject)! : cells.nearest(subject);
    return {
      distance: along * Math.hypot(way.x, way.y),
      point,
      cell: { x: Math.floor(thing.x), y: Math.floor(thing.y) },
      face: FACES[kernel.int(this.record + ProbeField.Side) as Face],
      surface: SURFACES[surface]!,
      thing,
    };
  }

  private send(
    from: Point3,
    way: Point3,
    range: number,
    stops: number,
    facing: Point,
    ignore: number,
  ): Surface {
    const { kernel, address, textures } = this.scene;
    if (stops & Stop.Texels) textures.animate();
    kernel.setFloats(this.record + ProbeField.X, [
      from.x,
      from.y,
      from.z,
      way.x,
      way.y,
      way.z,
      range,
      facing.x,
      facing.y,
    ]);
    kernel.setInts(this.record + ProbeField.Stops, [stops, ignore]);
    return kernel.call.probe(address, this.record);
  }

  private eyeAt(point: Point & { z?: number }, name: string): Point3 {
    const { x, y } = checkPoint(point, name);
    return { x, y, z: checkNumber(point.z ?? this.scene.cells.heightAt(x, y) + 0.5, `${name}.z`) };
  }
}
