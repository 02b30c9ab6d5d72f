import { CellField, SceneField, SpriteField } from '../../kernel/abi';
import { TilecastError } from '../../level/errors';
import { LIMITS } from '../../level/limits';
import { spriteSchema } from '../../level/schema';
import type { Point, SpriteSpec } from '../../level/types';
import { EntityList } from './entities';
import { LiveSprite } from './sprite';

export class Sprites extends EntityList<LiveSprite, SpriteSpec> {
  readonly name = 'sprites';
  readonly schema = spriteSchema;
  /** Those that show, in the order of the kernel's list. */
  private readonly shown: LiveSprite[] = [];
  private capacity = 0;
  /** Those that are walking or falling, in the order of their serials once sorted. */
  private readonly moving: LiveSprite[] = [];
  private isSorted = true;

  override add(spec: SpriteSpec): LiveSprite {
    if (this.size >= LIMITS.sprites)
      throw new TilecastError('limit', `sprites.add: the limit is ${LIMITS.sprites} sprites.`);
    return super.add(spec);
  }

  /** Puts a sprite's record on the kernel's list. */
  show(sprite: LiveSprite): void {
    const { kernel, address } = this.scene;
    if (this.shown.length === this.capacity) {
      this.capacity = Math.max(2 * this.capacity, 64);
      const list = kernel.allocate(4 * this.capacity);
      kernel.release(kernel.int(address + SceneField.Sprites));
      kernel.setInt(address + SceneField.Sprites, list);
      this.shown.forEach((other, slot) => this.putInSlot(other, slot));
    }
    this.putInSlot(sprite, this.shown.length);
    kernel.setInt(address + SceneField.SpriteCount, this.shown.length);
  }

  hide(sprite: LiveSprite): void {
    const last = this.shown.pop()!;
    if (last !== sprite) this.putInSlot(last, sprite.slot);
    this.scene.kernel.setInt(this.scene.address + SceneField.SpriteCount, this.shown.length);
  }

  /** At least all the shown sprites that come within `distance` of a point, by serial. */
  touching(point: Point, distance: number, found: LiveSprite[] = []): LiveSprite[] {
    const { kernel, address, cells, owners, width } = this.scene;
    const reach = distance + kernel.float(address + SceneField.SpriteReach);
    const rowBytes = (width + 2) * CellField.Bytes;
    const first = cells.holding(point.x - reach, point.y - reach);
    const span = cells.holding(point.x + reach, point.y - reach) - first;
    const last = cells.holding(point.x - reach, point.y + reach);
    found.length = 0;
    for (let row = first; row <= last && this.shown.length > 0; row += rowBytes) {
      for (let cell = row; cell <= row + span; cell += CellField.Bytes) {
        for (
          let record = kernel.int(cell + CellField.Sprites);
          record;
          record = kernel.int(record + SpriteField.Next)
        ) {
          found.push(owners.get(kernel.int(record + SpriteField.Owner)) as LiveSprite);
        }
      }
    }
    return found.length > 1 ? found.sort(bySerial) : found;
  }

  /** Has a sprite stepped from now on, until it comes to rest. */
  wake(sprite: LiveSprite): void {
    if (sprite.isAwake) return;
    sprite.isAwake = true;
    this.moving.push(sprite);
    this.isSorted = false;
  }

  step(): void {
    const { moving } = this;
    if (!this.isSorted) moving.sort(bySerial);
    this.isSorted = true;
    let kept = 0;
    for (let index = 0; index < moving.length; index++) {
      const sprite = moving[index];
      sprite.isAwake = sprite.step();
      if (sprite.isAwake) moving[kept++] = sprite;
    }
    moving.length = kept;
  }

  protected create(serial: number): LiveSprite {
    return new LiveSprite(this.scene, this, serial);
  }

  private putInSlot(sprite: LiveSprite, slot: number): void {
    const { kernel, address } = this.scene;
    kernel.setInt(kernel.int(address + SceneField.Sprites) + 4 * slot, sprite.record);
    this.shown[slot] = sprite;
    sprite.slot = slot;
  }
}

function bySerial(one: LiveSprite, other: LiveSprite): number {
  return one.serial - other.serial;
}
