// What a body is touching.
import {
  BodyField,
  CellField,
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
  scene: usize;
  self: usize;
  ignores: i32;
  /** The cell that it last stood in, which never stops it. */
  home: usize;
  blocker: usize;

  read(scene: usize, record: usize): void {
    this.scene = scene;
    this.radius = load<f64>(record, BodyField.Radius);
    this.height = load<f64>(record, BodyField.Height);
    this.stepHeight = load<f64>(record, BodyField.StepHeight);
    this.self = load<usize>(record, BodyField.Self);
    this.ignores = load<i32>(record, BodyField.Ignores);
    this.blocker = 0;
  }

  /** Puts it at a place, no lower than the ground there. */
  standAt(x: f64, y: f64, z: f64): void {
    this.x = this.fromX = x;
    this.y = this.fromY = y;
    this.home = cellHolding(this.scene, x, y);
    this.z = greatest(z, load<f64>(tileOf(this.home), TileField.GroundZ));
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
          this.touch(x - clamp(x, cellX, cellX + 1), y - clamp(y, cellY, cellY + 1), this.radius, 0);
        }
        let panel = load<usize>(cell, CellField.Panels);
        for (; panel; panel = load<usize>(panel, PanelField.Next)) this.panel(panel);
      }
    }
    if (withSprites) {
      visitSprites(scene, x, y, x, y, this.radius + load<f64>(scene, SceneField.BodyReach), this);
      this.sprite(load<usize>(scene, SceneField.Player));
    }
    return this.overlap > TOUCH;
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
    // A full block is never a step, and under a ceiling its faces go all the way up.
    if (tileIs(tile, TileFlag.Reaches)) return feet < greatest(floor, load<f64>(home, TileField.CeilingZ));
    if (floor > feet + this.stepHeight) return true;
    return ceiling > feet && ceiling + TOUCH < greatest(floor, this.z) + this.height;
  }

  sprite(sprite: usize): void {
    if (sprite === this.self || !spriteIs(sprite, SpriteFlag.Solid)) return;
    if (this.ignores & Ignore.Actors && spriteIs(sprite, SpriteFlag.Actor)) return;
    const x = load<f64>(sprite, SpriteField.X);
    const y = load<f64>(sprite, SpriteField.Y);
    const apart = this.radius + load<f64>(sprite, SpriteField.Radius);
    if (lengthSquared(this.x - x, this.y - y) >= apart * apart) return;
    const foot = footOf(sprite);
    if (!this.sharesHeights(foot, foot + load<f64>(sprite, SpriteField.Height))) return;
    const before = sqrt(lengthSquared(this.fromX - x, this.fromY - y));
    this.touch(this.x - x, this.y - y, least(apart, before), load<usize>(sprite, SpriteField.Owner));
  }

  /** The highest surface of a tile that it can stand on: a roof, a floor, or the ground inside a block. */
  private floorOf(tile: usize): f64 {
    const feet = this.z + TOUCH;
    const floor = load<f64>(tile, TileField.FloorZ);
    if (tileIs(tile, TileFlag.Reaches) && feet < floor) return load<f64>(tile, TileField.GroundZ);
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
    this.touch(x - along * dx, y - along * dy, this.radius, load<usize>(panel, PanelField.Owner));
  }

  private sharesHeights(bottom: f64, top: f64): bool {
    return top > this.z + TOUCH && bottom + TOUCH < this.z + this.height;
  }

  /** Keeps the contact with a point that lies `awayX, awayY` back from the centre, if it is the deepest. */
  private touch(awayX: f64, awayY: f64, clearance: f64, owner: usize): void {
    const distance = sqrt(lengthSquared(awayX, awayY));
    const overlap = clearance - distance;
    if (overlap < this.overlap || overlap <= TOUCH) return;
    const outX = distance > 0 ? awayX / distance : 0;
    const outY = distance > 0 ? awayY / distance : 0;
    if (overlap === this.overlap && (outX === this.outX ? outY < this.outY : outX < this.outX)) return;
    this.overlap = overlap;
    this.outX = outX;
    this.outY = outY;
    if (owner) this.blocker = owner;
  }
}

export function lengthSquared(x: f64, y: f64): f64 {
  return x * x + y * y;
}
