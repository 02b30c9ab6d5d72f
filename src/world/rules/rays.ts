// Rays, sight and shots.
import { Stop } from '../../kernel/abi';
import { Probe } from '../../kernel/probe';
import { Vector } from '../../kernel/vector';
import { cosOf, sinOf } from '../../level/angles';
import { heightAt } from '../../level/layout';
import type { Place, Point } from '../../level/types';
import type { Hit, Point3, RayOptions } from '../api';
import { checkAngle, checkChoice, checkNumber, checkOptions, checkPoint, wrong } from '../arguments';
import { LiveSprite } from '../state/sprite';
import type { State } from '../state/state';

const OPTIONS: (keyof RayOptions)[] = ['z', 'slope', 'range', 'filter', 'sprites', 'ignore'];
const FILTERS = { walls: Stop.Walls, movement: Stop.Solids, sight: Stop.Texels };
const FILTER_NAMES = Object.keys(FILTERS);

/** Stops a ray just short of a point, so that a surface does not hide what lies on it. */
const SHORT_OF = 1 - 1e-7;

export class Rays {
  private readonly probe: Probe;
  private readonly direction = new Vector();

  constructor(private readonly state: State) {
    this.probe = new Probe(state.scene);
  }

  cast(x: number, y: number, angle: number, options: RayOptions = {}): Hit | null {
    checkOptions(options, 'castRay: options', OPTIONS);
    const { z, slope = 0, range = Infinity, filter = 'walls', sprites, ignore } = options;
    const from = this.eyeAt({ x, y, z }, 'castRay');
    checkAngle(angle, 'castRay: angle');
    const direction = { x: cosOf(angle), y: sinOf(angle), z: checkNumber(slope, 'castRay: slope') };
    const stops =
      FILTERS[checkChoice(filter, 'castRay: filter', FILTER_NAMES)] | (sprites ? Stop.Sprites : 0);
    checkNumber(range, 'castRay: range', 0, Infinity);
    const isSprite = ignore instanceof LiveSprite && ignore.stage === this.state;
    if (ignore && !isSprite) throw wrong('castRay: ignore', 'one sprite of this level', ignore);
    return this.trace(
      from,
      direction,
      range,
      stops,
      direction,
      isSprite && !ignore.removed ? ignore.owner : 0,
    );
  }

  canSee(from: Point & { z?: number }, to: Point & { z?: number }): boolean {
    return this.isInSight(this.eyeAt(from, 'canSee: from'), this.eyeAt(to, 'canSee: to'));
  }

  isInSight(from: Point3, to: Point3): boolean {
    return this.isClear(from, to, Stop.Texels);
  }

  /** Whether something solid stands between two places, half a unit above the higher one's floor. */
  isBarred(from: Place, to: Place): boolean {
    const { layout } = this.state;
    const z = Math.max(heightAt(layout, from, 'ground'), heightAt(layout, to, 'ground')) + 0.5;
    return !this.isClear({ x: from.x, y: from.y, z }, { x: to.x, y: to.y, z }, Stop.Solids);
  }

  /** `range` counts multiples of `direction`. Sprites stand square to `facing`. */
  trace(
    from: Point3,
    direction: Point3,
    range: number,
    stops: number,
    facing: Point,
    ignore = 0,
  ): Hit | null {
    if (!this.probe.send(from, direction, range, stops, facing, ignore)) return null;
    const { along, face, surface, subject } = this.probe.contact();
    const point = {
      x: from.x + along * direction.x,
      y: from.y + along * direction.y,
      z: from.z + along * direction.z,
    };
    const thing =
      typeof subject === 'number' ? this.state.owners.get(subject)! : this.state.cells.at(subject.x, subject.y, subject.storey);
    const cell = { x: Math.floor(thing.x), y: Math.floor(thing.y) };
    const distance = along * Math.hypot(direction.x, direction.y);
    return { distance, point, cell, face, surface, thing: thing as Hit['thing'] };
  }

  private isClear(from: Point3, to: Point3, stops: number): boolean {
    const { direction } = this;
    direction.x = to.x - from.x;
    direction.y = to.y - from.y;
    direction.z = to.z - from.z;
    return !this.probe.send(from, direction, SHORT_OF, stops, direction, 0);
  }

  private eyeAt(point: Point & { z?: number }, name: string): Point3 {
    const { x, y } = checkPoint(point, name);
    const { z } = point;
    if (z !== undefined) return { x, y, z: checkNumber(z, `${name}.z`) };
    return {
      x,
      y,
      z: heightAt(this.state.layout, point instanceof LiveSprite ? point.place : { x, y }, 'ground') + 0.5,
    };
  }
}
