import { SpriteField, SpriteFlag } from '../../kernel/abi';
import { RADIANS } from '../../level/angles';
import { TilecastError } from '../../level/errors';
import type { Point, SpriteSpec } from '../../level/types';
import type { Moved, Point3, Sprite, WalkOptions } from '../api';
import { checkChoice, checkNumber, checkObject, checkPoints } from '../arguments';
import { isInteractive } from '../rules/actions';
import { Actor, type ActorState, type Gait, USUAL_GAIT } from '../rules/actor';
import { DOOR_RULES } from '../rules/paths';
import { Entity, OwnerKind, ownerNumber } from './entities';
import { shownTexture } from './tiles';

export interface SpriteState {
  /** The time at which its animation began. */
  since: number;
  actor?: ActorState;
}

export class LiveSprite extends Entity<SpriteSpec, SpriteState> implements Sprite {
  readonly kind = 'sprite';
  /** Its address in linear memory, until it is removed. The kernel moves an actor there, so that says where it is. */
  record = 0;
  /** Its place on the kernel's list, or -1 while it does not show. */
  slot = -1;
  width = 0;
  height = 0;
  radius = 0;
  angle = 0;
  isInteractive = false;
  pickup: string | undefined;
  private since = 0;
  private texture = '';
  private actor: Actor | undefined;

  override get spec(): SpriteSpec {
    const { fields, actor, x, y, angle } = this;
    const z = actor && this.scene.kernel.float(this.record + SpriteField.Lift);
    if (actor && (x !== fields.x || y !== fields.y || z !== fields.z || angle !== fields.angle)) {
      this.fields = { ...fields, x, y, z, angle };
    }
    return super.spec;
  }

  override get x(): number {
    return this.record ? this.scene.kernel.float(this.record + SpriteField.X) : this.fields.x;
  }

  override get y(): number {
    return this.record ? this.scene.kernel.float(this.record + SpriteField.Y) : this.fields.y;
  }

  get owner(): number {
    return ownerNumber(OwnerKind.Sprite, this.serial);
  }

  get isSolid(): boolean {
    return this.fields.solid ?? this.actor !== undefined;
  }

  get walking(): boolean {
    return this.actor?.isWalking ?? false;
  }

  get state(): SpriteState | undefined {
    return this.since || this.actor ? { since: this.since, actor: this.actor?.state } : undefined;
  }

  set state(state: SpriteState | undefined) {
    this.since = state?.since ?? 0;
    if (state?.actor) this.asActor().state = state.actor;
    else this.actor = this.actor?.destroy();
    this.sync();
  }

  move(dx: number, dy: number): Moved {
    checkNumber(dx, 'sprite.move: dx');
    checkNumber(dy, 'sprite.move: dy');
    return this.asActor().move(dx, dy);
  }

  walkTo(goal: Point, options: WalkOptions = {}): boolean {
    const gait = gaitOf(options);
    const { radius = this.radius, height = Actor.heightOf(this) } = options;
    const path = this.scene.paths.find(this, goal, { ...gait, radius, height });
    if (path) this.asActor().follow(path, gait);
    else this.stop();
    return path !== null;
  }

  follow(path: readonly Point[], options: WalkOptions = {}): void {
    const points = checkPoints(path, 'sprite.follow: path');
    const gait = gaitOf(options);
    this.asActor().follow(points, gait);
  }

  stop(): void {
    this.actor?.follow([]);
  }

  /** Writes where its foot is, with the absolute height, and returns that. */
  readFoot(foot: Point3): Point3 {
    const { cells, kernel } = this.scene;
    const { record } = this;
    foot.x = kernel.float(record + SpriteField.X);
    foot.y = kernel.float(record + SpriteField.Y);
    foot.z = cells.heightAt(foot.x, foot.y) + kernel.float(record + SpriteField.Lift);
    return foot;
  }

  face(angle: number): void {
    this.angle = angle;
    if (this.record) this.scene.kernel.setFloat(this.record + SpriteField.Angle, (angle % 360) * RADIANS);
  }

  override set(fields: Partial<SpriteSpec>): void {
    super.set(fields);
    if ('x' in fields || 'y' in fields || 'z' in fields) this.actor?.displaced();
  }

  override assign(spec: SpriteSpec): void {
    const { kernel, owners } = this.scene;
    if (!this.removed) {
      this.record ||= kernel.allocate(SpriteField.Bytes);
      owners.set(this.owner, this);
      kernel.setFloat(this.record + SpriteField.X, spec.x);
      kernel.setFloat(this.record + SpriteField.Y, spec.y);
      kernel.setFloat(this.record + SpriteField.Lift, spec.z ?? 0);
    }
    this.face(spec.angle ?? 0);
    super.assign(spec);
  }

  sync(): void {
    const { scene, record, fields: spec } = this;
    const { kernel } = scene;
    if (!record) return;
    scene.sprites.show(this, !this.removed && !spec.hidden);
    if (this.removed) return this.release();

    const name = shownTexture(spec, spec.texture);
    if (name !== this.texture) this.since = scene.time;
    this.texture = name;
    const texture = scene.textures.record(name);
    const aspect = texture.plan.width / texture.plan.height;
    const [scaleX, scaleY] = texture.scale;
    const shape = texture.plan.spec.scale === undefined ? aspect : scaleX / scaleY;
    this.width = spec.width ?? (spec.height ? spec.height * shape : scaleX);
    this.height = spec.height ?? (spec.width ? spec.width / shape : scaleY);
    this.radius = spec.radius ?? Math.min(Math.max(this.width / 2, 0.01), 0.4);
    this.isInteractive = isInteractive(spec);
    this.pickup = spec.pickup;

    const isSolid = this.isSolid ? SpriteFlag.Solid : 0;
    const flags = isSolid | (spec.glow ? SpriteFlag.Glows : 0) | (this.actor ? SpriteFlag.Actor : 0);
    kernel.setFloat(record + SpriteField.Radius, this.radius);
    kernel.setFloat(record + SpriteField.Width, this.width);
    kernel.setFloat(record + SpriteField.Height, this.height);
    kernel.setFloat(record + SpriteField.Since, this.since);
    kernel.setInt(record + SpriteField.Flags, flags);
    kernel.setInts(record + SpriteField.Texture, [texture.address, this.owner]);
    scene.sprites.measure(this);
    this.actor?.sync();
  }

  private release(): void {
    this.actor = this.actor?.destroy();
    this.scene.owners.delete(this.owner);
    this.scene.kernel.release(this.record);
    this.record = 0;
  }

  private asActor(): Actor {
    if (this.removed) throw new TilecastError('state', 'This sprite has been removed, so it cannot move.');
    if (!this.actor) {
      this.actor = new Actor(this.scene, this);
      this.touch();
      this.sync();
    }
    return this.actor;
  }
}

function gaitOf(options: WalkOptions): Gait {
  const {
    speed = USUAL_GAIT.speed,
    stepHeight = USUAL_GAIT.stepHeight,
    doors = USUAL_GAIT.doors,
  } = checkObject(options, 'options');
  return {
    speed: checkNumber(speed, 'speed', 0),
    stepHeight: checkNumber(stepHeight, 'stepHeight', 0),
    doors: checkChoice(doors, 'doors', DOOR_RULES),
  };
}
