// What `use` would act on. It is found in the world, not in the frame, so no resolution changes it.
import { FACES } from '../../kernel/probe';
import { Segment, Vector } from '../../kernel/vector';
import { RADIANS } from '../../level/angles';
import { isInFront } from '../../level/panels';
import type { Tile, Usable } from '../../level/types';
import type { Hit } from '../api';
import type { LiveSprite } from '../state/sprite';
import type { AnyThing, State } from '../state/state';
import { doorOf } from './doors';
import type { LivePlayer } from './player';
import { describeHit, type Rays } from './rays';
import type { Rule } from './rule';

/** How far from the middle of the view a target may be: to the side, and up or down. */
const WIDEST_AIM = 20 * RADIANS;
const STEEPEST_AIM = 55 * RADIANS;

/** Small shifts of the aim, as shares of the target, so that one wire of a fence does not hide it. */
const SECOND_LOOKS = [0, 0.07, -0.11, 0.19, -0.23];

/** Aiming at a thing counts for more than standing near it: at the widest aim, it seems this much further. */
const OFF_AIM_COST = 2;
/** An open doorway gives way to anything seen through it. */
const OPEN_DOOR_COST = 100;
/** A decal wins a tie with the wall that it is on. */
const DECAL_LEAD = 1e-6;

type Candidate = Exclude<AnyThing, { kind: 'light' | 'trigger' }>;

class Rectangle extends Segment {
  bottom = 0;
  top = 0;
}

/** A game may ask in every frame, so this keeps its workings from one search to the next. */
export class Targeting implements Rule {
  private best: Candidate | undefined;
  private cost = Infinity;
  private face = 0;
  private readonly bestPoint = new Vector();
  private readonly point = new Vector();
  private readonly panel = new Rectangle();
  private cos = 0;
  private sin = 0;
  /** No interactive sprite has ever been wider, which says how far around the player to look. */
  private widestSprite = 0;

  constructor(
    private readonly state: State,
    private readonly player: LivePlayer,
    private readonly rays: Rays,
  ) {}

  follow(thing: AnyThing): void {
    if (thing.kind !== 'sprite' || !thing.record || !isInteractive(thing.fields)) return;
    this.widestSprite = Math.max(this.widestSprite, thing.record.width);
  }

  find(): Candidate | undefined {
    const { camera, cells, placed, spriteTable } = this.state;
    const { reach } = this.player.build;
    this.best = undefined;
    this.cost = Infinity;
    this.cos = Math.cos(camera.angle * RADIANS);
    this.sin = Math.sin(camera.angle * RADIANS);
    const lastX = Math.min(Math.floor(camera.x + reach), cells.width - 1) | 0;
    const lastY = Math.min(Math.floor(camera.y + reach), cells.height - 1) | 0;
    for (let y = Math.max(Math.ceil(camera.y - reach) - 1, 0) | 0; y <= lastY; y++) {
      for (let x = Math.max(Math.ceil(camera.x - reach) - 1, 0) | 0; x <= lastX; x++) {
        placed.get(y * cells.width + x).forEach(this.considerPanels);
        for (let storey = 0; storey < cells.storeys; storey++) {
          const tile = cells.fieldsAt(x, y, storey);
          if (tile && isInteractive(tile)) this.considerPanels(cells.at(x, y, storey));
        }
      }
    }
    spriteTable.visitAround(camera, Math.ceil(reach + this.widestSprite / 2), this.considerSprite);
    return this.best ?? this.findUnderfoot();
  }

  /** What `find` last found, in full. */
  hit(): Hit | null {
    const { best: thing, bestPoint: point } = this;
    const { camera } = this.state;
    if (!thing) return null;
    return describeHit(thing, camera, {
      point: { x: point.x, y: point.y, z: point.z },
      face: FACES[this.face],
      surface: surfaceOf(thing),
    });
  }

  /** A lift can be used from on top, wherever the player looks. */
  private findUnderfoot(): Candidate | undefined {
    const { camera, cells } = this.state;
    const { storey, body } = this.player;
    const tile = cells.fieldsAt(camera.x, camera.y, storey);
    if (!tile?.lift || !isInteractive(tile)) return undefined;
    Object.assign(this.bestPoint, { x: camera.x, y: camera.y, z: body.floor });
    this.face = FACES.indexOf('top');
    return (this.best = cells.at(camera.x, camera.y, storey));
  }

  private readonly considerPanels = (any: AnyThing): void => {
    const thing = any as Exclude<Candidate, LiveSprite>;
    if (!isInteractive(thing.fields)) return;
    const { panel } = this;
    const { panels } = thing;
    for (let index = 0; index < panels.length; index++) {
      ({
        x: panel.x,
        y: panel.y,
        dx: panel.dx,
        dy: panel.dy,
        bottom: panel.bottom,
        top: panel.top,
      } = panels[index]);
      this.consider(thing);
    }
  };

  private readonly considerSprite = (owner: number): void => {
    const { panel, point } = this;
    const sprite = this.state.owners.get(owner) as LiveSprite;
    if (!isInteractive(sprite.fields)) return;
    const record = sprite.record!;
    record.readFoot(point);
    panel.dx = -this.sin * record.width;
    panel.dy = this.cos * record.width;
    panel.x = point.x - panel.dx / 2;
    panel.y = point.y - panel.dy / 2;
    panel.bottom = point.z;
    panel.top = point.z + record.height;
    this.consider(sprite);
  };

  /** Tries the point of `panel` that is nearest the middle of the view. It must be in reach and in sight. */
  private consider(thing: Candidate): void {
    const { camera } = this.state;
    const { cos, sin, point, panel } = this;
    if (!isInFront(panel, camera)) return;
    // The panel as the eye has it: how far its left end is ahead and to the right, and the way to its other end.
    const ahead = (panel.x - camera.x) * cos + (panel.y - camera.y) * sin;
    const right = (panel.y - camera.y) * cos - (panel.x - camera.x) * sin;
    const onward = panel.dx * cos + panel.dy * sin;
    const across = panel.dy * cos - panel.dx * sin;
    const middle = across > 0 ? -right / across : onward > 0 ? 1 : 0;
    const height = panel.top - panel.bottom;
    const pitch = camera.pitch * RADIANS;

    for (let look = 0; look < SECOND_LOOKS.length; look++) {
      const share = inside(inside(middle) + SECOND_LOOKS[look]);
      const depth = ahead + onward * share;
      const side = right + across * share;
      const distance = Math.sqrt(depth * depth + side * side);
      const level = height && (camera.z + Math.tan(pitch) * distance - panel.bottom) / height;
      point.x = panel.x + panel.dx * share;
      point.y = panel.y + panel.dy * share;
      point.z = panel.bottom + height * inside(inside(level) + SECOND_LOOKS[look] / 2);
      const offAim = Math.max(
        Math.abs(Math.atan2(side, depth)) / WIDEST_AIM,
        Math.abs(Math.atan2(point.z - camera.z, distance) - pitch) / STEEPEST_AIM,
      );
      if (distance > this.player.build.reach || offAim > 1 || !this.rays.isInSight(camera, point)) continue;

      const bias = thing.kind === 'decal' ? -DECAL_LEAD : doorOf(thing)?.isOpening ? OPEN_DOOR_COST : 0;
      const cost = distance * (1 + OFF_AIM_COST * offAim) + bias;
      if (cost > this.cost || (cost === this.cost && thing.owner < this.best!.owner)) return;
      this.best = thing;
      this.cost = cost;
      this.face = Math.abs(panel.dx) > Math.abs(panel.dy) ? 1 + Math.sign(panel.dx) : 2 + Math.sign(panel.dy);
      this.bestPoint.x = point.x;
      this.bestPoint.y = point.y;
      this.bestPoint.z = point.z;
      return;
    }
  }
}

function isInteractive(spec: Usable & Partial<Record<keyof Tile, unknown>>): boolean {
  const { door, push, lift, terminal, onUse } = spec;
  return spec.interactive ?? Boolean(door ?? push ?? lift ?? spec.switch ?? terminal ?? onUse);
}

function surfaceOf(thing: Candidate): Hit['surface'] {
  if (doorOf(thing)) return 'door';
  if (thing.kind !== 'cell') return thing.kind;
  return thing.fields.wall === undefined ? 'floor' : 'block';
}

/** Keeps a share of a panel clear of its edges, where the wall beside it would hide it. */
function inside(share: number): number {
  return Math.min(Math.max(share, 0.02), 0.98);
}
