import { SpriteRecord } from '../../kernel/sprites';
import { Vector } from '../../kernel/vector';
import { heightAt } from '../../level/layout';
import { resolveThing } from '../../level/resolve';
import { spriteSchema } from '../../level/schema';
import type { Place, Point, SpriteSpec } from '../../level/types';
import type { Moved, Sprite, WalkOptions } from '../api';
import { present } from '../arguments';
import { AnimatedThing } from './animated';
import { ThingList } from './list';
import { guardFields } from './thing';

/** What moves sprites as bodies. A rule provides it. */
export interface Locomotion {
  isWalking(sprite: LiveSprite): boolean;
  move(sprite: LiveSprite, dx: number, dy: number): Moved;
  walkTo(sprite: LiveSprite, goal: Point, options: WalkOptions): boolean;
  walkThrough(sprite: LiveSprite, path: readonly Point[], options: WalkOptions): void;
  stop(sprite: LiveSprite): void;
  /** The game has put it somewhere else. */
  displaced(sprite: LiveSprite): void;
  /** Turns it the way that it is walking, if it is. */
  faceWay(sprite: LiveSprite): void;
}

export class SpriteList extends ThingList<'sprite', LiveSprite> {
  locomotion: Locomotion | undefined;
  /** Reads back the spec of a sprite that moves by itself. The rules that move one provide it. */
  specInMotion!: (sprite: LiveSprite) => SpriteSpec;
}

/** How a sprite is flying now: its velocity, and the steps that it has left. */
export interface Flight extends Vector {
  gravity: number;
  steps: number;
  isNew: boolean;
}

const PLACE_FIELDS = ['x', 'y', 'z', 'storey'];
const foot = new Vector();

export class LiveSprite extends AnimatedThing<'sprite'> implements Sprite {
  static {
    guardFields(this, spriteSchema);
  }

  /** Its part of linear memory, until it is removed. */
  record: SpriteRecord | undefined;
  /** Whether the kernel moves it. If so, `record` and not `fields` says where it is. */
  isActor = false;
  /** The same goes for one that flies. */
  flight: Flight | undefined;
  private heading = 0;

  override get x(): number {
    return this.record ? this.record.x : this.fields.x;
  }

  override get y(): number {
    return this.record ? this.record.y : this.fields.y;
  }

  override get place(): Place {
    return this.current();
  }

  get angle(): number {
    return this.heading;
  }

  get isSolid(): boolean {
    return this.fields.solid ?? this.isActor;
  }

  /** Whether it is on its way through the air, where no floor carries it. */
  get isFlying(): boolean {
    const { flight } = this;
    return Boolean(flight && (flight.x || flight.y || flight.z));
  }

  get walking(): boolean {
    return this.isActor && this.locomotion.isWalking(this);
  }

  move(dx: number, dy: number): Moved {
    return this.locomotion.move(this, dx, dy);
  }

  walkTo(goal: Point, options: WalkOptions = {}): boolean {
    return this.locomotion.walkTo(this, goal, options);
  }

  follow(path: readonly Point[], options: WalkOptions = {}): void {
    this.locomotion.walkThrough(this, path, options);
  }

  stop(): void {
    this.locomotion.stop(this);
  }

  face(angle: number): void {
    this.record?.face((this.heading = angle));
  }

  override current(): SpriteSpec {
    return this.isActor || this.flight ? (this.list as SpriteList).specInMotion(this) : this.fields;
  }

  override set(fields: Partial<SpriteSpec>): void {
    const spec = this.stage.checked('sprite', spriteSchema, this.current(), fields, 'sprite.set');
    let isMoved = false;
    let isRestyled = false;
    for (const name in fields) {
      if (PLACE_FIELDS.includes(name)) isMoved = true;
      else if (name !== 'angle') isRestyled = true;
    }
    this.note(spec);
    if (this.removed) return;
    // Games move many sprites in every frame, and then nothing else need be written.
    if (isRestyled) this.refresh();
    else this.stand();
    if (isMoved && this.isActor) this.locomotion.displaced(this);
    else if (this.isActor) this.locomotion.faceWay(this);
  }

  /** Puts it where its fields say. */
  stand(): void {
    const { fields } = this;
    foot.x = fields.x;
    foot.y = fields.y;
    foot.z = heightAt(this.stage.layout, fields, 'ground') + (fields.z ?? 0);
    this.record?.place(foot);
    this.face(fields.angle ?? 0);
  }

  /** Writes all but its place. */
  restyle(): void {
    const { layout, scene } = this.stage;
    const sprite = resolveThing(layout, 'sprite', this.fields);
    const texture = this.takeTexture();
    const { recipe, scale } = scene.textures.record(texture);
    const shape = recipe.spec.scale === undefined ? recipe.width / recipe.height : scale[0] / scale[1];
    const width = sprite.width ?? (sprite.height ? sprite.height * shape : scale[0]);
    const height = sprite.height ?? (sprite.width ? sprite.width / shape : scale[1]);
    const radius = sprite.radius ?? Math.min(Math.max(width / 2, 0.01), 0.4);
    const { glow, tint, opacity, blend, shadow, flat, hidden } = sprite;
    const { isSolid: solid, isActor, since } = this;
    this.record?.write({
      texture,
      glow,
      tint,
      opacity,
      blend,
      shadow,
      flat,
      hidden,
      width,
      height,
      radius,
      solid,
      isActor,
      since,
    });
  }

  protected override write(): void {
    if (this.removed) return (this.record = this.record?.release());
    this.record ??= new SpriteRecord(this.stage.spriteTable, this.owner);
    this.stand();
    this.restyle();
  }

  private get locomotion(): Locomotion {
    return present((this.list as SpriteList).locomotion, 'sprite', 'actors');
  }
}
