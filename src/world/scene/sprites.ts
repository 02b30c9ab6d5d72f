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
  /** Bounds on all that it has ever held, which say how far around a point to look. */
  widestRadius = 0;
  widestInteractive = 0;
  hasHadPickups = false;
  /** Those that show, in the order of the kernel's list. */
  private readonly shown: LiveSprite[] = [];
  private capacity = 0;

  override add(spec: SpriteSpec): LiveSprite {
    if (this.size >= LIMITS.sprites)
      throw new TilecastError('limit', `sprites.add: the limit is ${LIMITS.sprites} sprites.`);
    return super.add(spec);
  }

  /** Puts a sprite's record on the kernel's list and under its cell, or takes it off both. */
  show(sprite: LiveSprite, isShown: boolean): void {
    const { kernel, address } = this.scene;
    const { shown } = this;
    if (isShown && sprite.slot < 0) {
      if (shown.length === this.capacity) this.grow();
      this.putInSlot(sprite, shown.length);
    } else if (!isShown && sprite.slot >= 0) {
      const last = shown.pop()!;
      if (last !== sprite) this.putInSlot(last, sprite.slot);
      sprite.slot = -1;
    }
    kernel.setInt(address + SceneField.SpriteCount, shown.length);
    if (isShown) kernel.call.linkSprite(address, sprite.record);
    else kernel.call.unlinkSprite(sprite.record);
  }

  /** Stretches the bounds to take in a sprite. */
  measure(sprite: LiveSprite): void {
    const { scene } = this;
    const { width, height, radius, record } = sprite;
    scene.widen(SceneField.SpriteReach, width / 2);
    scene.reachUp(-Infinity, -Infinity, scene.kernel.float(record + SpriteField.Lift) + height);
    if (sprite.isSolid) scene.widen(SceneField.BodyReach, radius);
    if (sprite.isInteractive) this.widestInteractive = Math.max(this.widestInteractive, width);
    this.widestRadius = Math.max(this.widestRadius, radius);
    this.hasHadPickups ||= sprite.pickup !== undefined;
  }

  /** Visits, in no set order, the shown sprites in the cells up to a whole number `reach` from a point's. */
  visitAround(point: Point, reach: number, visit: (sprite: LiveSprite) => void): void {
    const { kernel, cells, owners, width } = this.scene;
    const x = Math.floor(point.x) | 0;
    const y = Math.floor(point.y) | 0;
    const first = cells.holding(x - reach, y - reach);
    const span = cells.holding(x + reach, y - reach) - first;
    const last = cells.holding(x - reach, y + reach);
    for (let row = first; row <= last; row += (width + 2) * CellField.Bytes) {
      for (let cell = row; cell <= row + span; cell += CellField.Bytes) {
        let record = kernel.int(cell + CellField.Sprites);
        for (; record; record = kernel.int(record + SpriteField.Next)) {
          visit(owners.get(kernel.int(record + SpriteField.Owner)) as LiveSprite);
        }
      }
    }
  }

  /** Whether the player, or a sprite that comes within `distance` of a point, passes a test. */
  isAnyAround(
    point: Point,
    distance: number,
    test: (body: Point & { radius: number; isSolid?: boolean }) => boolean,
  ): boolean {
    let isAny = test(this.scene.player.takePlace());
    this.visitAround(point, Math.ceil(distance + this.widestRadius), (sprite) => (isAny ||= test(sprite)));
    return isAny;
  }

  protected create(serial: number): LiveSprite {
    return new LiveSprite(this.scene, this, serial);
  }

  private grow(): void {
    const { kernel, address } = this.scene;
    this.capacity = Math.max(2 * this.capacity, 64);
    const list = kernel.allocate(4 * this.capacity);
    kernel.release(kernel.int(address + SceneField.Sprites));
    kernel.setInt(address + SceneField.Sprites, list);
    this.shown.forEach((sprite, slot) => this.putInSlot(sprite, slot));
  }

  private putInSlot(sprite: LiveSprite, slot: number): void {
    const { kernel, address } = this.scene;
    kernel.setInt(kernel.int(address + SceneField.Sprites) + 4 * slot, sprite.record);
    this.shown[slot] = sprite;
    sprite.slot = slot;
  }
}
