// What a body is touching.
import {
  BodyField,
  CellField,
  GRAVITY,
  Ignore,
  PanelField,
  PanelFlag,
  PlaneField,
  SceneField,
  SpriteField,
  SpriteFlag,
} from '../abi';
import { clamp, TINY } from '../numbers';
import { cellAt, columnOf, rowOf } from '../scene/grid';
import { panelIs } from '../scene/panels';
import { bottomOf, heightAt, topOf } from '../scene/solids';
import { footOf, spriteIs, visitSprites } from '../scene/sprites';
import { Footing, riseOf, STEEPEST, TOUCH } from './footing';

@unmanaged
export class Body extends Footing {
  x: f64;
  y: f64;
  radius: f64;
  /** Upwards, in units a second. */
  rise: f64;
  /** Found by `findContact`: the deepest overlap, and the unit vector that leads out of it. */
  overlap: f64;
  outX: f64;
  outY: f64;
  /** Also found by it: the highest floor, the lowest ceiling and the steepest floor among the cells that it overlaps. */
  floor: f64;
  ceiling: f64;
  steepest: f64;
  /** The height that it has gained by steps, as opposed to slopes. */
  stepped: f64;
  /** Of all that it has pressed against: the radius of the largest sprite, and the owner of a door, or 0. */
  widestMet: f64;
  doorMet: usize;
  /** Found by `meetSprites`: the two props that it overlaps most, or 0, and by how much. */
  prop: usize;
  nextProp: usize;
  propDepth: f64;
  nextDepth: f64;
  self: usize;
  ignores: i32;

  /** There is one at a time. */
  static take(scene: usize, self: usize, ignores: i32): Body {
    const body = changetype<Body>(memory.data(offsetof<Body>(), 8));
    body.scene = scene;
    body.self = self;
    body.ignores = ignores;
    body.widestMet = 0;
    body.doorMet = 0;
    body.stepped = 0;
    return body;
  }

  /** The one that a `BodyField` record describes. */
  static read(scene: usize, record: usize): Body {
    const body = Body.take(scene, load<usize>(record, BodyField.Self), load<i32>(record, BodyField.Ignores));
    body.radius = load<f64>(record, BodyField.Radius);
    body.height = load<f64>(record, BodyField.Height);
    body.stepHeight = load<f64>(record, BodyField.StepHeight);
    body.rise = load<f64>(record, BodyField.Rise);
    body.standAt(
      load<f64>(record, BodyField.X),
      load<f64>(record, BodyField.Y),
      load<f64>(record, BodyField.Z),
    );
    return body;
  }

  /** Puts it at a place, no lower than the ground there. */
  standAt(x: f64, y: f64, z: f64): void {
    this.enter((this.x = x), (this.y = y), z);
  }

  /** Gravity, between the floor and the ceiling that `findContact` found. */
  fall(seconds: f64): void {
    const highest = max(this.ceiling - this.height, this.z);
    const z = this.z + (this.rise - 0.5 * GRAVITY * seconds) * seconds;
    this.z = max(min(z, highest), this.floor);
    this.rise = this.z === z ? this.rise - GRAVITY * seconds : 0;
  }

  /** Whether the floor that `findContact` found would lift its head into the ceiling. */
  isCramped(): bool {
    return this.floor > this.z && this.floor + this.height > this.ceiling + TOUCH;
  }

  /** Whether it is as near to a point as a corner, or a sprite that stands there, would let it come. */
  isAsNearAsItGets(distance: f64): bool {
    return distance < 1.5 * this.radius + this.widestMet;
  }

  /** Whether it overlaps anything. The result does not depend on the order of any list. */
  findContact(withSprites: bool): bool {
    const scene = this.scene;
    const x = this.x;
    const y = this.y;
    this.overlap = TOUCH;
    // On level ground, the cells that are like its own have nothing to add.
    const isLevel = this.shape > 0;
    this.floor = isLevel ? load<f64>(topOf(this.homeUnder)) : -Infinity;
    this.ceiling = isLevel ? load<f64>(bottomOf(this.homeOver)) : Infinity;
    this.steepest = 0;
    const firstX = columnOf(scene, x - this.radius);
    const lastX = columnOf(scene, x + this.radius);
    const lastY = rowOf(scene, y + this.radius);
    for (let cellY = rowOf(scene, y - this.radius); cellY <= lastY; cellY++) {
      for (let cellX = firstX; cellX <= lastX; cellX++) {
        const cell = cellAt(scene, cellX, cellY);
        if (!this.isLikeHome(cell)) {
          if (this.fitsIn(cell, cellX, cellY)) this.meetSpace(cell, cellX, cellY);
          else this.touch(awayFrom(cellX, x), awayFrom(cellY, y), this.radius);
        }
        let panel = load<usize>(cell, CellField.Panels);
        for (; panel; panel = load<usize>(panel, PanelField.Next)) this.panel(panel);
      }
    }
    if (withSprites) this.meetSprites();
    return this.overlap > TOUCH;
  }

  meetSprites(): void {
    const scene = this.scene;
    const reach = load<f64>(scene, SceneField.BodyReach);
    this.prop = this.nextProp = 0;
    this.propDepth = this.nextDepth = 0;
    if (reach > 0) visitSprites(scene, this.x, this.y, this.x, this.y, this.radius + reach, this);
    this.sprite(load<usize>(scene, SceneField.Player));
  }

  /** Meets all the sprites within a distance of its rim. */
  lookAround(distance: f64): void {
    const radius = this.radius;
    this.radius += distance;
    this.meetSprites();
    this.radius = radius;
  }

  sprite(sprite: usize): void {
    if (sprite === this.self || !spriteIs(sprite, SpriteFlag.Solid)) return;
    if (this.ignores & (spriteIs(sprite, SpriteFlag.Actor) ? Ignore.Actors : Ignore.Props)) return;
    const x = load<f64>(sprite, SpriteField.X);
    const y = load<f64>(sprite, SpriteField.Y);
    const radius = load<f64>(sprite, SpriteField.Radius);
    const apart = this.radius + radius;
    if (lengthSquared(this.x - x, this.y - y) >= apart * apart) return;
    const foot = footOf(sprite);
    if (!this.sharesHeights(foot, foot + load<f64>(sprite, SpriteField.Height))) return;
    // It may come no closer to a sprite that it overlapped where it last stood, but may leave.
    const before = sqrt(lengthSquared(this.fromX - x, this.fromY - y));
    this.touch(this.x - x, this.y - y, min(apart, before));
    this.widestMet = max(this.widestMet, radius);
    const depth = apart - before;
    if (spriteIs(sprite, SpriteFlag.Actor) || (this.nextProp && depth <= this.nextDepth)) return;
    const isDeepest = !this.prop || depth > this.propDepth;
    this.nextProp = isDeepest ? this.prop : sprite;
    this.nextDepth = isDeepest ? this.propDepth : depth;
    if (!isDeepest) return;
    this.prop = sprite;
    this.propDepth = depth;
  }

  /** Takes account of the floor and the ceiling that `fitsIn` found. */
  private meetSpace(cell: usize, cellX: i32, cellY: i32): void {
    const x = this.x - <f64>cellX;
    const y = this.y - <f64>cellY;
    const nearX = clamp(x, 0, 1);
    const nearY = clamp(y, 0, 1);
    if (cell !== this.home && lengthSquared(x - nearX, y - nearY) >= this.radius * this.radius) return;
    const top = topOf(this.under);
    const bottom = bottomOf(this.over);
    const floor = this.support(cellX, cellY, x, y);
    const ceiling = heightAt(bottom, nearX, nearY);
    const rise = riseOf(top);
    this.floor = max(this.floor, floor);
    this.ceiling = min(this.ceiling, ceiling);
    this.steepest = max(this.steepest, rise);
    if (rise > STEEPEST) this.meetSlope(top, -1, floor - this.z);
    if (riseOf(bottom) > 0 && floor <= this.z + TOUCH)
      this.meetSlope(bottom, 1, this.z + this.height - ceiling);
  }

  /** A floor that is too steep, or a ceiling that comes down to its head, turns it aside as a wall does. */
  private meetSlope(plane: usize, sign: f64, depth: f64): void {
    const dx = sign * load<f64>(plane, PlaneField.Dx);
    const dy = sign * load<f64>(plane, PlaneField.Dy);
    const rise = riseOf(plane);
    this.touch(dx, dy, rise + min(depth, dx * (this.fromX - this.x) + dy * (this.fromY - this.y)) / rise);
  }

  private panel(panel: usize): void {
    if (!panelIs(panel, PanelFlag.Solid)) return;
    const door = panelIs(panel, PanelFlag.Locked) ? Ignore.LockedDoors : Ignore.UnlockedDoors;
    if (panelIs(panel, PanelFlag.Door) && this.ignores & door) return;
    if (!this.sharesHeights(load<f64>(panel, PanelField.Bottom), load<f64>(panel, PanelField.Top))) return;
    const dx = load<f64>(panel, PanelField.Dx);
    const dy = load<f64>(panel, PanelField.Dy);
    // A body right on the line leaves by the south-east side, as a point on an edge belongs to that cell.
    const x = this.x - load<f64>(panel, PanelField.X) + 2e-12;
    const y = this.y - load<f64>(panel, PanelField.Y) + 1e-12;
    const along = clamp((x * dx + y * dy) / (lengthSquared(dx, dy) + TINY), 0, 1);
    if (this.touch(x - along * dx, y - along * dy, this.radius) && panelIs(panel, PanelFlag.Door)) {
      this.doorMet = max(this.doorMet, load<usize>(panel, PanelField.Owner));
    }
  }

  private sharesHeights(bottom: f64, top: f64): bool {
    return top > this.z + TOUCH && bottom + TOUCH < this.z + this.height;
  }

  /** Whether it overlaps a point that lies `awayX, awayY` back from its centre. It keeps the deepest overlap. */
  private touch(awayX: f64, awayY: f64, clearance: f64): bool {
    const distance = sqrt(lengthSquared(awayX, awayY));
    const overlap = clearance - distance;
    if (overlap <= TOUCH) return false;
    const outX = distance > 0 ? awayX / distance : 0;
    const outY = distance > 0 ? awayY / distance : 0;
    const winsTie = outX === this.outX ? outY > this.outY : outX > this.outX;
    if (overlap > this.overlap || (overlap === this.overlap && winsTie)) {
      this.overlap = overlap;
      this.outX = outX;
      this.outY = outY;
    }
    return true;
  }
}

/** Along one axis. A point on a cell's far edge is in the next cell, so it has a way out. */
function awayFrom(cell: f64, at: f64): f64 {
  return at === cell + 1 ? 1e-12 : at - clamp(at, cell, cell + 1);
}

export function lengthSquared(x: f64, y: f64): f64 {
  return x * x + y * y;
}
