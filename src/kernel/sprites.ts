// Sprites in linear memory. All heights that pass in and out are absolute.
import { RADIANS } from '../level/angles';
import { packLight } from '../level/color';
import type { ResolvedThing } from '../level/resolve';
import type { Point } from '../level/types';
import { CellField, SceneField, SpriteField, SpriteFlag } from './abi';
import type { Scene } from './scene';
import { TextureUses } from './textures';
import type { Vector } from './vector';

export type SpriteLook = Pick<
  ResolvedThing<'sprite'>,
  'texture' | 'glow' | 'tint' | 'opacity' | 'blend' | 'shadow' | 'flat' | 'hidden'
> & {
  width: number;
  height: number;
  radius: number;
  solid: boolean;
  /** Whether it moves about, so that paths do not go round it. */
  isActor: boolean;
  /** The time at which its animation began. */
  since: number;
};

/** The kernel's list of the sprites that show. */
export class SpriteTable {
  /** No sprite has ever had a larger radius, which says how far around a point to look. */
  widestRadius = 0;
  private readonly shown: SpriteRecord[] = [];
  private capacity = 0;

  constructor(readonly scene: Scene) {}

  /** Puts a record on the list and under its cell, or takes it off both. */
  show(record: SpriteRecord, isShown: boolean): void {
    const { kernel, address } = this.scene;
    const { shown } = this;
    if (isShown && record.slot < 0) {
      if (shown.length === this.capacity) this.grow();
      this.putInSlot(record, shown.length);
    } else if (!isShown && record.slot >= 0) {
      const last = shown.pop()!;
      if (last !== record) this.putInSlot(last, record.slot);
      record.slot = -1;
    }
    kernel.setInt(address + SceneField.SpriteCount, shown.length);
    // Its place in its cell's list depends on whether it is solid.
    kernel.call.unlinkSprite(record.address);
    if (isShown) kernel.call.linkSprite(address, record.address);
  }

  /** Visits the owners, in no set order, of the shown sprites in the cells up to `cells` from a point's. */
  visitAround(point: Point, cells: number, visit: (owner: number) => void, isSolidOnly = false): void {
    const { scene } = this;
    const { kernel } = scene;
    const x = Math.floor(point.x) | 0;
    const y = Math.floor(point.y) | 0;
    const first = scene.cellHolding(x - cells, y - cells);
    const span = scene.cellHolding(x + cells, y - cells) - first;
    const last = scene.cellHolding(x - cells, y + cells);
    for (let row = first; row <= last; row += (scene.width + 2) * CellField.Bytes) {
      for (let cell = row; cell <= row + span; cell += CellField.Bytes) {
        let record = kernel.int(cell + CellField.Sprites);
        for (; record; record = kernel.int(record + SpriteField.Next)) {
          // The solid ones come first, so a cell full of sparks costs nothing.
          if (isSolidOnly && !(kernel.int(record + SpriteField.Flags) & SpriteFlag.Solid)) break;
          visit(kernel.int(record + SpriteField.Owner));
        }
      }
    }
  }

  private grow(): void {
    const { kernel, address } = this.scene;
    this.capacity = Math.max(2 * this.capacity, 64);
    const list = kernel.allocate(4 * this.capacity);
    kernel.release(kernel.int(address + SceneField.Sprites));
    kernel.setInt(address + SceneField.Sprites, list);
    this.shown.forEach((record, slot) => this.putInSlot(record, slot));
  }

  private putInSlot(record: SpriteRecord, slot: number): void {
    const { kernel, address } = this.scene;
    kernel.setInt(kernel.int(address + SceneField.Sprites) + 4 * slot, record.address);
    this.shown[slot] = record;
    record.slot = slot;
  }
}

/** One sprite. The kernel moves an actor here, so this says where it is. */
export class SpriteRecord {
  readonly address: number;
  /** Its place on the kernel's list, or -1 while it does not show. */
  slot = -1;
  width = 0;
  height = 0;
  radius = 0;
  private isProp = false;
  private readonly scene: Scene;
  private readonly uses: TextureUses;

  constructor(
    private readonly table: SpriteTable,
    owner: number,
  ) {
    const { kernel, textures } = (this.scene = table.scene);
    this.uses = new TextureUses(textures);
    this.address = kernel.allocate(SpriteField.Bytes);
    kernel.setInt(this.address + SpriteField.Owner, owner);
  }

  get x(): number {
    return this.scene.kernel.float(this.address + SpriteField.X);
  }

  get y(): number {
    return this.scene.kernel.float(this.address + SpriteField.Y);
  }

  /** Writes where its foot is into `foot`, and returns that. */
  readFoot(foot: Vector): Vector {
    const { kernel } = this.scene;
    foot.x = kernel.float(this.address + SpriteField.X);
    foot.y = kernel.float(this.address + SpriteField.Y);
    foot.z = kernel.float(this.address + SpriteField.Z);
    return foot;
  }

  /** Takes an object, so that V8 need not allocate numbers for the call. */
  place({ x, y, z: foot }: Vector): void {
    const { scene, address } = this;
    this.noteProp();
    scene.kernel.setFloat(address + SpriteField.X, x);
    scene.kernel.setFloat(address + SpriteField.Y, y);
    scene.kernel.setFloat(address + SpriteField.Z, foot);
    const tallest = scene.address + SceneField.Tallest;
    scene.kernel.setFloat(tallest, Math.max(scene.kernel.float(tallest), foot + this.height));
    if (this.slot >= 0) scene.kernel.call.linkSprite(scene.address, address);
    this.noteProp();
  }

  face(degrees: number): void {
    this.scene.kernel.setFloat(this.address + SpriteField.Angle, (degrees % 360) * RADIANS);
  }

  write(look: SpriteLook): void {
    const { scene, table, address } = this;
    const { kernel } = scene;
    const { width, height, radius, solid } = look;
    const flags =
      (solid ? SpriteFlag.Solid : 0) |
      (look.glow ? SpriteFlag.Glows : 0) |
      (look.isActor ? SpriteFlag.Actor : 0) |
      (look.blend === 'add' ? SpriteFlag.Adds : 0) |
      (look.flat ? SpriteFlag.Flat : 0) |
      (look.shadow ? SpriteFlag.Shadow : 0);
    this.noteProp();
    this.isProp = solid && !look.isActor;
    if (flags & (SpriteFlag.Shadow | SpriteFlag.Flat)) kernel.askFor('flatSprites');
    this.uses.release();
    kernel.setInt(address + SpriteField.Texture, this.uses.address(look.texture));
    kernel.setInt(address + SpriteField.Flags, flags);
    kernel.setInt(address + SpriteField.Tint, packLight(look.tint) | (Math.round(255 * look.opacity) << 24));
    kernel.setFloat(address + SpriteField.Width, (this.width = width));
    kernel.setFloat(address + SpriteField.Height, (this.height = height));
    kernel.setFloat(address + SpriteField.Radius, (this.radius = radius));
    kernel.setFloat(address + SpriteField.Since, look.since);
    table.show(this, !look.hidden);
    this.noteProp();
    table.widestRadius = Math.max(table.widestRadius, radius);
    scene.raiseBound(SceneField.SpriteReach, width / 2);
    if (solid) scene.raiseBound(SceneField.BodyReach, radius);
    scene.raiseTallest(kernel.float(address + SpriteField.Z) + height);
  }

  release(): undefined {
    this.noteProp();
    this.table.show(this, false);
    this.uses.release();
    this.scene.kernel.release(this.address);
  }

  /** Paths go round props, so they must hear of each change to one. */
  private noteProp(): void {
    if (this.isProp) this.scene.noteObstacle(Math.floor(this.x), Math.floor(this.y), this.radius);
  }
}
