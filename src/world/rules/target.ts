// What `use` would act on. It is found in the world, not in the frame, so no resolution changes it.
import { RADIANS } from '../../level/angles';
import { EDGES, isInFront } from '../../level/sheets';
import type { Hit } from '../api';
import type { LiveCell } from '../scene/cell';
import type { Scene } from '../scene/scene';
import type { LiveSprite } from '../scene/sprite';
import type { LiveDecal, LiveWall } from '../scene/walls';
import { Vector, Way } from '../vector';
import { doorOf, isInteractive } from './actions';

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

type Candidate = LiveCell | LiveWall | LiveDecal | LiveSprite;

class Upright extends Way {
  bottom = 0;
  top = 0;
}

/** A game may ask in every frame, so this keeps its workings from one search to the next. */
export class Targeting {
  private best: Candidate | undefined;
  private cost = Infinity;
  private face = 0;
  private readonly bestPoint = new Vector();
  private readonly point = new Vector();
  private readonly sheet = new Upright();
  private cos = 0;
  private sin = 0;

  constructor(private readonly scene: Scene) {}

  find(): Candidate | undefined {
    const { camera, player, cells, decals, walls, sprites, width, height } = this.scene;
    this.best = undefined;
    this.cost = Infinity;
    this.cos = Math.cos(camera.angle * RADIANS);
    this.sin = Math.sin(camera.angle * RADIANS);
    const lastX = Math.min(Math.floor(camera.x + player.reach), width - 1) | 0;
    const lastY = Math.min(Math.floor(camera.y + player.reach), height - 1) | 0;
    for (let y = Math.max(Math.ceil(camera.y - player.reach) - 1, 0) | 0; y <= lastY; y++) {
      for (let x = Math.max(Math.ceil(camera.x - player.reach) - 1, 0) | 0; x <= lastX; x++) {
        decals.byCell.get(y * width + x).forEach(this.considerSheets);
        walls.byCell.get(y * width + x).forEach(this.considerSheets);
        if (isInteractive(cells.tile(x, y)!)) this.considerSheets(cells.at(x, y));
      }
    }
    sprites.visitAround(camera, Math.ceil(player.reach + sprites.widestInteractive / 2), this.considerSprite);
    return this.best;
  }

  /** What `find` last found, in full. */
  hit(): Hit | null {
    const { best: thing, bestPoint: point } = this;
    const { camera } = this.scene;
    if (!thing) return null;
    return {
      distance: Math.hypot(point.x - camera.x, point.y - camera.y),
      point: { x: point.x, y: point.y, z: point.z },
      cell: { x: Math.floor(thing.x), y: Math.floor(thing.y) },
      face: EDGES[this.face],
      surface: surfaceOf(thing),
      thing,
    };
  }

  private readonly considerSheets = (thing: Exclude<Candidate, LiveSprite>): void => {
    if (!isInteractive(thing.spec)) return;
    const { sheet } = this;
    for (let index = 0; index < thing.sheets.length; index++) {
      ({
        x: sheet.x,
        y: sheet.y,
        dx: sheet.dx,
        dy: sheet.dy,
        bottom: sheet.bottom,
        top: sheet.top,
      } = thing.sheets[index]);
      this.consider(thing);
    }
  };

  private readonly considerSprite = (sprite: LiveSprite): void => {
    const { sheet, point } = this;
    if (!sprite.isInteractive) return;
    sprite.readFoot(point);
    sheet.dx = -this.sin * sprite.width;
    sheet.dy = this.cos * sprite.width;
    sheet.x = point.x - sheet.dx / 2;
    sheet.y = point.y - sheet.dy / 2;
    sheet.bottom = point.z;
    sheet.top = point.z + sprite.height;
    this.consider(sprite);
  };

  /** Tries the point of `sheet` that is nearest the middle of the view. It must be in reach and in sight. */
  private consider(thing: Candidate): void {
    const { camera, player, rays } = this.scene;
    const { cos, sin, point, sheet } = this;
    if (!isInFront(sheet, camera)) return;
    // The sheet as the eye has it: how far its left end is ahead and to the right, and the way to its other end.
    const ahead = (sheet.x - camera.x) * cos + (sheet.y - camera.y) * sin;
    const right = (sheet.y - camera.y) * cos - (sheet.x - camera.x) * sin;
    const onward = sheet.dx * cos + sheet.dy * sin;
    const across = sheet.dy * cos - sheet.dx * sin;
    const middle = across > 0 ? -right / across : onward > 0 ? 1 : 0;
    const height = sheet.top - sheet.bottom;
    const pitch = camera.pitch * RADIANS;

    for (let look = 0; look < SECOND_LOOKS.length; look++) {
      const share = inside(inside(middle) + SECOND_LOOKS[look]);
      const depth = ahead + onward * share;
      const side = right + across * share;
      const distance = Math.sqrt(depth * depth + side * side);
      const level = height && (camera.z + Math.tan(pitch) * distance - sheet.bottom) / height;
      point.x = sheet.x + sheet.dx * share;
      point.y = sheet.y + sheet.dy * share;
      point.z = sheet.bottom + height * inside(inside(level) + SECOND_LOOKS[look] / 2);
      const offAim = Math.max(
        Math.abs(Math.atan2(side, depth)) / WIDEST_AIM,
        Math.abs(Math.atan2(point.z - camera.z, distance) - pitch) / STEEPEST_AIM,
      );
      if (distance > player.reach || offAim > 1 || !rays.isInSight(camera, point)) continue;

      const bias = thing.kind === 'decal' ? -DECAL_LEAD : doorOf(thing)?.isOpening ? OPEN_DOOR_COST : 0;
      const cost = distance * (1 + OFF_AIM_COST * offAim) + bias;
      if (cost > this.cost || (cost === this.cost && thing.owner < this.best!.owner)) return;
      this.best = thing;
      this.cost = cost;
      this.face = Math.abs(sheet.dx) > Math.abs(sheet.dy) ? 1 + Math.sign(sheet.dx) : 2 + Math.sign(sheet.dy);
      this.bestPoint.x = point.x;
      this.bestPoint.y = point.y;
      this.bestPoint.z = point.z;
      return;
    }
  }
}

function surfaceOf(thing: Candidate): Hit['surface'] {
  if (doorOf(thing)) return 'door';
  if (thing.kind !== 'cell') return thing.kind;
  return thing.spec.wall === undefined ? 'floor' : 'block';
}

/** Keeps a share of a sheet clear of its edges, where the wall beside it would hide it. */
function inside(share: number): number {
  return Math.min(Math.max(share, 0.02), 0.98);
}
