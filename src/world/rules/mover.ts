import { BodyField } from '../../kernel/abi';
import type { Body, Moved } from '../api';
import { checkNumber } from '../arguments';
import { STEP } from '../clock';
import type { Scene } from '../scene/scene';

/** Units a second, each second. */
export const GRAVITY = 12;

export const DEFAULT_BODY = { radius: 0.25, height: 0.6, stepHeight: 0.3 };

/** An upright cylinder that the kernel moves. Set its fields, call `move`, and read them again. */
export class Mover {
  x = 0;
  y = 0;
  /** Its feet. */
  z = 0;
  dx = 0;
  dy = 0;
  radius = DEFAULT_BODY.radius;
  height = DEFAULT_BODY.height;
  stepHeight = DEFAULT_BODY.stepHeight;
  /** The address of the sprite that is this body, or 0. */
  self = 0;
  /** `Ignore` bits. */
  ignores = 0;
  /** Upwards, in units a second. */
  rise = 0;
  floor = 0;
  ceiling = Infinity;
  isBlocked = false;
  /** The owner of what it last pressed against, or 0. */
  blocker = 0;

  constructor(protected readonly scene: Scene) {}

  get isOnGround(): boolean {
    return this.z <= this.floor && this.rise <= 0;
  }

  get result(): Moved {
    return { x: this.x, y: this.y, z: this.z, floor: this.floor, blocked: this.isBlocked };
  }

  /** Takes its size from a caller. */
  shape(size: Omit<Body, 'x' | 'y'>, name: string): this {
    this.radius = checkNumber(size.radius ?? DEFAULT_BODY.radius, `${name}: radius`, 0.01, 4);
    this.height = checkNumber(size.height ?? DEFAULT_BODY.height, `${name}: height`, 0);
    this.stepHeight = checkNumber(size.stepHeight ?? DEFAULT_BODY.stepHeight, `${name}: stepHeight`, 0);
    return this;
  }

  /** Describes it to the kernel, and returns the record. */
  write(): number {
    const { kernel, bodyRecord: record } = this.scene;
    kernel.setFloat(record + BodyField.X, this.x);
    kernel.setFloat(record + BodyField.Y, this.y);
    kernel.setFloat(record + BodyField.Z, this.z);
    kernel.setFloat(record + BodyField.Radius, this.radius);
    kernel.setFloat(record + BodyField.Height, this.height);
    kernel.setFloat(record + BodyField.StepHeight, this.stepHeight);
    kernel.setFloat(record + BodyField.Dx, this.dx);
    kernel.setFloat(record + BodyField.Dy, this.dy);
    kernel.setInt(record + BodyField.Self, this.self);
    kernel.setInt(record + BodyField.Ignores, this.ignores);
    return record;
  }

  /** Goes `dx, dy`, as far as it can. */
  move(): void {
    const { kernel, address } = this.scene;
    const record = this.write();
    this.isBlocked = kernel.call.move(address, record) !== 0;
    this.x = kernel.float(record + BodyField.X);
    this.y = kernel.float(record + BodyField.Y);
    this.floor = kernel.float(record + BodyField.Floor);
    this.z = Math.max(kernel.float(record + BodyField.Z), this.floor);
    this.ceiling = kernel.float(record + BodyField.Ceiling);
    this.blocker = kernel.int(record + BodyField.Blocker);
  }

  /** One step of gravity, between the floor and the ceiling that the last move found. */
  fall(): void {
    if (this.isOnGround) return;
    const highest = Math.max(this.ceiling - this.height, this.z);
    this.z += (this.rise - (GRAVITY * STEP) / 2) * STEP;
    this.rise -= GRAVITY * STEP;
    if (this.z > this.floor && this.z <= highest) return;
    this.z = Math.max(Math.min(this.z, highest), this.floor);
    this.rise = 0;
  }
}
