import { SceneField, SpriteField, SpriteFlag } from '../../kernel/abi';
import type { Point, SpriteSpec } from '../../level/types';
import { RADIANS } from '../angles';
import type { Moved, Sprite, WalkOptions } from '../api';
import { Actor, type ActorState } from '../rules/actor';
import { Entity, OwnerKind, ownerNumber } from './entities';
import { shownTexture } from './tiles';

export interface SpriteState {
  /** The time at which its animation began. */
  since: number;
  actor?: ActorState;
}

export class LiveSprite extends Entity<SpriteSpec, SpriteState> implements Sprite {
  readonly kind = 'sprite';
  /** Its address in linear memory while it shows, and its place on the kernel's list. */
  record = 0;
  slot = 0;
  isAwake = false;
  width = 0;
  height = 0;
  radius = 0;
  /** Where it is. An actor changes this in every step, and its spec catches up only when it is asked for. */
  readonly pose = { x: 0, y: 0, z: 0, angle: 0 };
  private isSpecStale = false;
  private since = 0;
  private texture = '';
  private actor: Actor | undefined;

  override get spec(): SpriteSpec {
    if (this.isSpecStale) this.fields = { ...this.fields, ...this.pose };
    this.isSpecStale = false;
    return this.fields;
  }

  override get x(): number {
    return this.pose.x;
  }

  override get y(): number {
    return this.pose.y;
  }

  get angle(): number {
    return this.pose.angle;
  }

  get isSolid(): boolean {
    return this.fields.solid ?? this.actor !== undefined;
  }

  get pickup(): string | undefined {
    return this.fields.pickup;
  }

  /** The absolute height of its foot. */
  get foot(): number {
    return this.scene.cells.heightAt(this.pose.x, this.pose.y) + this.pose.z;
  }

  get walking(): boolean {
    return this.actor?.isWalking ?? false;
  }

  get state(): SpriteState | undefined {
    return this.since || this.actor ? { since: this.since, actor: this.actor?.state } : undefined;
  }

  set state(state: SpriteState | undefined) {
    this.since = state?.since ?? 0;
    this.actor = state?.actor && new Actor(this.scene, this, state.actor);
    if (this.actor) this.scene.sprites.wake(this);
    this.sync();
  }

  move(dx: number, dy: number): Moved {
    return this.asActor().move(dx, dy);
  }

  walkTo(goal: Point, options?: WalkOptions): boolean {
    return this.asActor().walkTo(goal, options);
  }

  follow(path: readonly Point[], options?: WalkOptions): void {
    this.asActor().follow(path, options);
  }

  stop(): void {
    this.actor?.stop();
  }

  /** Returns whether it has more to do. */
  step(): boolean {
    return !this.removed && (this.actor?.step() ?? false);
  }

  override assign(spec: SpriteSpec): void {
    const { pose } = this;
    ({ x: pose.x, y: pose.y, z: pose.z = 0, angle: pose.angle = 0 } = spec);
    this.isSpecStale = false;
    super.assign(spec);
  }

  /** Follows a change made straight to `pose`. */
  moved(): void {
    this.isSpecStale = true;
    this.writePose();
  }

  sync(): void {
    const { scene, fields: spec } = this;
    const { kernel } = scene;
    const name = shownTexture(spec, spec.texture);
    if (name !== this.texture) this.since = scene.time;
    this.texture = name;
    this.setShown(!this.removed && !spec.hidden);
    if (this.removed) return;

    const texture = scene.textures.record(name);
    const aspect = texture.plan.width / texture.plan.height;
    const [scaleX, scaleY] = texture.scale;
    const shape = texture.plan.spec.scale === undefined ? aspect : scaleX / scaleY;
    this.width = spec.width ?? (spec.height ? spec.height * shape : scaleX);
    this.height = spec.height ?? (spec.width ? spec.width / shape : scaleY);
    this.radius = spec.radius ?? Math.min(Math.max(this.width / 2, 0.01), 0.4);
    const { record } = this;
    if (!record) return;

    const isSolid = this.isSolid ? SpriteFlag.Solid : 0;
    const flags = isSolid | (spec.glow ? SpriteFlag.Glows : 0) | (this.actor ? SpriteFlag.Actor : 0);
    kernel.setFloats(record + SpriteField.Width, [this.width, this.height]);
    kernel.setFloats(record + SpriteField.Radius, [this.radius, this.since]);
    kernel.setInts(record + SpriteField.Texture, [texture.address, flags, this.owner]);
    scene.widen(SceneField.SpriteReach, Math.max(this.width / 2, this.radius));
    if (isSolid) scene.widen(SceneField.BodyReach, this.radius);
    this.writePose();
  }

  get owner(): number {
    return ownerNumber(OwnerKind.Sprite, this.serial);
  }

  private writePose(): void {
    const { scene, record, pose } = this;
    const { kernel } = scene;
    if (!record) return;
    kernel.setFloat(record + SpriteField.X, pose.x);
    kernel.setFloat(record + SpriteField.Y, pose.y);
    kernel.setFloat(record + SpriteField.Lift, pose.z);
    kernel.setFloat(record + SpriteField.Angle, (pose.angle % 360) * RADIANS);
    kernel.call.linkSprite(scene.address, record);
    scene.reachUp(-Infinity, -Infinity, pose.z + this.height);
  }

  private setShown(isShown: boolean): void {
    const { kernel, sprites, owners } = this.scene;
    if (isShown && !this.record) {
      this.record = kernel.allocate(SpriteField.Bytes);
      owners.set(this.owner, this);
      sprites.show(this);
    } else if (!isShown && this.record) {
      sprites.hide(this);
      owners.delete(this.owner);
      kernel.call.unlinkSprite(this.record);
      kernel.release(this.record);
      this.record = 0;
    }
  }

  private asActor(): Actor {
    if (!this.actor) {
      this.actor = new Actor(this.scene, this);
      this.sync();
    }
    return this.actor;
  }
}
