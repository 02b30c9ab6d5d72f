// What a body is touching.
import {
  BodyField,
  CellField,
  GRAVITY,
  Ignore,
  PanelField,
  PanelFlag,
  SceneField,
  SpriteField,
  SpriteFlag,
  TileField,
  TileFlag,
} from '../abi';
import { clamp, greatest, least } from '../numbers';
import { cellAt, cellHolding, columnOf, rowOf, tileIs, tileOf } from '../scene/grid';
import { panelIs } from '../scene/panels';
import { footOf, spriteIs, visitSprites } from '../scene/sprites';

/** An overlap this small is only touching. */
export const TOUCH: f64 = 1e-7;

@unmanaged
export class Body {
  x: f64;
  y: f64;
  z: f64;
  radius: f64;
  height: f64;
  stepHeight: f64;
  /** Upwards, in units a second. */
  rise: f64;
  /** Where it last stood. It may come no closer to a sprite that it overlapped there, but may leave. */
  fromX: f64;
  fromY: f64;
  /** Found by `findContact`: the deepest overlap, and the unit vector that leads out of it. */
  overlap: f64;
  outX: f64;
  outY: f64;
  /** Found by `findRoom`. */
  floor: f64;
  ceiling: f64;
  /** Of all that it has pressed against: the radius of the largest sprite, and the owner of a door, or 0. */
  widestMet: f64;
  doorMet: usize;
  scene: usize;
  self: usize;
  ignores: i32;
  /** The cell that it last stood in, which never stops it. */
  home: usize;

  /** There is one at a time. */
  static take(scene: usize, self: usize, ignores: i32): Body {
    const body = changetype<Body>(memory.data(offsetof<Body>(), 8));
    body.scene = scene;
    body.self = self;
    body.ignores = ignores;
    body.widestMet = 0;
    body.doorMet = 0;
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
    this.x = this.fromX = x;
    this.y = this.fromY = y;
    this.home = cellHolding(this.scene, x, y);
    const tile = tileOf(this.home);
    this.z = greatest(z, load<f64>(tile + (this.isWall(tile) ? TileField.GroundZ : TileField.FloorZ)));
  }

  /** Gravity, between the floor and the ceiling that `findRoom` found. */
  fall(seconds: f64): void {
    const highest = greatest(this.ceiling - this.height, this.z);
    const z = this.z + (this.rise - 0.5 * GRAVITY * seconds) * seconds;
    this.z = greatest(least(z, highest), this.floor);
    this.rise = this.z === z ? this.rise - GRAVITY * seconds : 0;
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
    const firstX = columnOf(scene, x - this.radius);
    const lastX = columnOf(scene, x + this.radius);
    const lastY = rowOf(scene, y + this.radius);
    for (let cellY = rowOf(scene, y - this.radius); cellY <= lastY; cellY++) {
      for (let cellX = firstX; cellX <= lastX; cellX++) {
        const cell = cellAt(scene, cellX, cellY);
        if (cell !== this.home && this.isStoppedBy(tileOf(cell))) {
          this.touch(awayFrom(cellX, x), awayFrom(cellY, y), this.radius);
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
    if (reach > 0) visitSprites(scene, this.x, this.y, this.x, this.y, this.radius + reach, this);
    this.sprite(load<usize>(scene, SceneField.Player));
  }

  /** Finds the highest floor and the lowest ceiling among the cells that it overlaps. */
  findRoom(): void {
    const scene = this.scene;
    this.floor = -Infinity;
    this.ceiling = Infinity;
    const firstX = columnOf(scene, this.x - this.radius);
    const lastX = columnOf(scene, this.x + this.radius);
    const lastY = rowOf(scene, this.y + this.radius);
    for (let cellY = rowOf(scene, this.y - this.radius); cellY <= lastY; cellY++) {
      for (let cellX = firstX; cellX <= lastX; cellX++) {
        const cell = cellAt(scene, cellX, cellY);
        const tile = tileOf(cell);
        if (cell !== this.home) {
          const awayX = this.x - clamp(this.x, cellX, cellX + 1);
          const awayY = this.y - clamp(this.y, cellY, cellY + 1);
          if (awayX * awayX + awayY * awayY >= this.radius * this.radius || this.isStoppedBy(tile)) continue;
        }
        const floor = this.floorOf(tile);
        this.floor = greatest(this.floor, floor);
        const ceiling = load<f64>(tile, TileField.CeilingZ);
        if (ceiling > floor) this.ceiling = least(this.ceiling, ceiling);
      }
    }
  }

  isStoppedBy(tile: usize): bool {
    const home = tileOf(this.home);
    if (tileIs(tile, TileFlag.Outside)) return tile !== home;
    const floor = load<f64>(tile, TileField.FloorZ);
    const ceiling = load<f64>(tile, TileField.CeilingZ);
    const feet = this.z + TOUCH;
    if (load<usize>(tile, TileField.Upper) && feet >= ceiling) return true;
    // Under a ceiling, a block's faces go all the way up.
    const over = load<f64>(home, TileField.CeilingZ);
    if (tileIs(tile, TileFlag.Reaches) && over > greatest(feet, floor)) return true;
    if (this.isWall(tile)) return feet < floor;
    if (floor > feet + this.stepHeight) return true;
    // A riser joins two ceilings of different heights.
    const lower = least(ceiling, over);
    if (lower > -Infinity && feet >= lower && feet < greatest(ceiling, over)) return true;
    return ceiling > feet && ceiling + TOUCH < greatest(floor, this.z) + this.height;
  }

  /** A block of full height is never a step, even from a floor that comes nearly to its top. */
  isWall(tile: usize): bool {
    const height = load<f64>(tile, TileField.FloorZ) - load<f64>(tile, TileField.GroundZ);
    return height >= 1 || height > this.stepHeight + TOUCH;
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
    const before = sqrt(lengthSquared(this.fromX - x, this.fromY - y));
    this.touch(this.x - x, this.y - y, least(apart, before));
    this.widestMet = greatest(this.widestMet, radius);
  }

  /** The highest surface of a tile that it can stand on: a roof, a floor, or the ground inside a block. */
  private floorOf(tile: usize): f64 {
    const feet = this.z + TOUCH;
    const floor = load<f64>(tile, TileField.FloorZ);
    if (feet < floor && this.isWall(tile)) return load<f64>(tile, TileField.GroundZ);
    const ceiling = load<f64>(tile, TileField.CeilingZ);
    return ceiling > floor && feet >= ceiling ? ceiling : floor;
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
    const along = clamp((x * dx + y * dy) / lengthSquared(dx, dy), 0, 1);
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
