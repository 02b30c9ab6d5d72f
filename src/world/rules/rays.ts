// Rays, sight and shots.
import { Stop } from '../../kernel/abi';
import { type Contact, Probe } from '../../kernel/probe';
import { Vector } from '../../kernel/vector';
import { cosOf, sinOf } from '../../level/angles';
import { heightAt } from '../../level/layout';
import type { Place, Point } from '../../level/types';
import type { Hit, PathPoint, Point3, RayOptions } from '../api';
import {
  checkAngle,
  checkChoice,
  checkNumber,
  checkOptions,
  checkPoint,
  checkStorey,
  wrong,
} from '../arguments';
import { LiveSprite } from '../state/sprite';
import type { State } from '../state/state';

const OPTIONS: (keyof RayOptions)[] = ['z', 'slope', 'range', 'filter', 'sprites', 'ignore'];
const FILTERS = { walls: Stop.Walls, movement: Stop.Solids, sight: Stop.Texels };
const FILTER_NAMES = Object.keys(FILTERS);

/** Stops a ray just short of a point, so that a surface does not hide what lies on it. */
const SHORT_OF = 1 - 1e-7;

const EYE_HEIGHT = 0.5;

export class Rays {
  readonly probe: Probe;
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
    // A sprite that the game refuses is taken out of the world until the ray has been sent again.
    const passed: LiveSprite[] = [];
    try {
      for (;;) {
        const hit = this.trace(
          from,
          direction,
          range,
          stops,
          direction,
          isSprite && !ignore.removed ? ignore.owner : 0,
        );
        const sprite = hit?.thing;
        if (!(sprite instanceof LiveSprite) || typeof sprites !== 'function' || sprites(sprite)) return hit;
        if (sprite.record) this.state.spriteTable.show(sprite.record, false);
        passed.push(sprite);
      }
    } finally {
      for (const sprite of passed) sprite.restyle();
    }
  }

  canSee(from: PathPoint, to: PathPoint): boolean {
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
    return this.probe.send(from, direction, range, stops, facing, ignore)
      ? this.lastHit(from, direction)
      : null;
  }

  /** What the probe has just met. */
  lastHit(from: Point3, direction: Point3): Hit {
    const { along, face, surface, subject, normal } = this.probe.contact();
    const point = pointAlong(from, direction, along);
    return describeHit(this.thingOf(subject)!, from, { point, face, surface, normal });
  }

  thingOf(subject: Contact['subject']): Hit['thing'] | undefined {
    const { owners, cells } = this.state;
    return (
      typeof subject === 'number' ? owners.get(subject) : cells.at(subject.x, subject.y, subject.storey)
    ) as Hit['thing'];
  }

  isClear(from: Point3, to: Point3, stops: number): boolean {
    const { direction } = this;
    direction.x = to.x - from.x;
    direction.y = to.y - from.y;
    direction.z = to.z - from.z;
    return !this.probe.send(from, direction, SHORT_OF, stops, direction, 0);
  }

  private eyeAt(point: PathPoint, name: string): Point3 {
    const { x, y } = checkPoint(point, name);
    const { z, storey } = point;
    if (z !== undefined) return { x, y, z: checkNumber(z, `${name}.z`) };
    const record = point instanceof LiveSprite && point.record;
    if (!record) {
      const { layout } = this.state;
      const place = { x, y, storey: checkStorey(storey, name, layout) };
      return { x, y, z: heightAt(layout, place, 'ground') + EYE_HEIGHT };
    }
    const eye = record.readFoot({ x, y, z: 0 });
    eye.z += Math.max(record.height / 2, Math.min(0.9 * record.height, EYE_HEIGHT));
    return eye;
  }
}

export function pointAlong(from: Point3, direction: Point3, along: number): Point3 {
  return {
    x: from.x + along * direction.x,
    y: from.y + along * direction.y,
    z: from.z + along * direction.z,
  };
}

export function describeHit(
  thing: Hit['thing'],
  from: Point,
  met: Pick<Hit, 'point' | 'face' | 'surface'> & Partial<Pick<Hit, 'normal'>>,
): Hit {
  const { point, face, surface } = met;
  const toward = (one: string, other: string): number => +(face === one) - +(face === other);
  const { normal = { x: toward('east', 'west'), y: toward('south', 'north'), z: toward('top', 'bottom') } } =
    met;
  const cell = { x: Math.floor(thing.x), y: Math.floor(thing.y) };
  const distance = Math.hypot(point.x - from.x, point.y - from.y);
  const width = thing instanceof LiveSprite ? thing.record!.width : 0;
  const east = point.x - thing.x - (width ? 0 : 0.5);
  const south = point.y - thing.y - (width ? 0 : 0.5);
  const across = (east * normal.y - south * normal.x) / (width || Math.abs(normal.x) + Math.abs(normal.y));
  const [u, v] = normal.z
    ? [east + 0.5, south + 0.5]
    : [across + 0.5, point.z - heightAt((thing as LiveSprite).stage.layout, thing, 'floor')];
  return { point, face, surface, normal, distance, cell, u, v, thing };
}
