import { type Face, ProbeField, Stop, Surface } from '../../kernel/abi';
import { cosOf, sinOf } from '../../level/angles';
import { EDGES } from '../../level/sheets';
import type { Point } from '../../level/types';
import type { Hit, Point3, RayOptions } from '../api';
import { checkAngle, checkChoice, checkNumber, checkObject, checkPoint } from '../arguments';
import type { Scene } from '../scene/scene';
import type { LiveSprite } from '../scene/sprite';
import { Vector } from '../vector';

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
  private readonly way = new Vector();

  constructor(private readonly scene: Scene) {
    this.record = scene.kernel.allocate(ProbeField.Bytes);
  }

  cast(x: number, y: number, angle: number, options: RayOptions = {}): Hit | null {
    const {
      z,
      slope = 0,
      range = Infinity,
      filter = 'walls',
      sprites,
      ignore,
    } = checkObject(options, 'castRay: options');
    const from = this.eyeAt({ x, y, z }, 'castRay');
    checkAngle(angle, 'castRay: angle');
    const way = { x: cosOf(angle), y: sinOf(angle), z: checkNumber(slope, 'castRay: slope') };
    const stops =
      FILTERS[checkChoice(filter, 'castRay: filter', FILTER_NAMES)] | (sprites ? Stop.Sprites : 0);
    checkNumber(range, 'castRay: range', 0, Infinity);
    return this.trace(from, way, range, stops, way, (ignore as LiveSprite | undefined)?.owner);
  }

  canSee(from: Point & { z?: number }, to: Point & { z?: number }): boolean {
    return this.isInSight(this.eyeAt(from, 'canSee: from'), this.eyeAt(to, 'canSee: to'));
  }

  isInSight(from: Point3, to: Point3): boolean {
    return this.isClear(from, to, Stop.Texels);
  }

  /** Whether something solid stands between two places, half a unit above the higher one's floor. */
  isBarred(from: Point, to: Point): boolean {
    const { cells } = this.scene;
    const z = Math.max(cells.heightAt(from.x, from.y), cells.heightAt(to.x, to.y)) + 0.5;
    return !this.isClear({ x: from.x, y: from.y, z }, { x: to.x, y: to.y, z }, Stop.Solids);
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

  private isClear(from: Point3, to: Point3, stops: number): boolean {
    const { way } = this;
    way.x = to.x - from.x;
    way.y = to.y - from.y;
    way.z = to.z - from.z;
    return this.send(from, way, SHORT_OF, stops, way, 0) === Surface.None;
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
    const { record } = this;
    kernel.setFloat(record + ProbeField.X, from.x);
    kernel.setFloat(record + ProbeField.Y, from.y);
    kernel.setFloat(record + ProbeField.Z, from.z);
    kernel.setFloat(record + ProbeField.Dx, way.x);
    kernel.setFloat(record + ProbeField.Dy, way.y);
    kernel.setFloat(record + ProbeField.Dz, way.z);
    kernel.setFloat(record + ProbeField.Range, range);
    kernel.setFloat(record + ProbeField.FacingX, facing.x);
    kernel.setFloat(record + ProbeField.FacingY, facing.y);
    kernel.setInt(record + ProbeField.Stops, stops);
    kernel.setInt(record + ProbeField.Ignore, ignore);
    return kernel.call.probe(address, record);
  }

  private eyeAt(point: Point & { z?: number }, name: string): Point3 {
    const { x, y } = checkPoint(point, name);
    const { z } = point;
    return { x, y, z: z === undefined ? this.scene.cells.heightAt(x, y) + 0.5 : checkNumber(z, `${name}.z`) };
  }
}
