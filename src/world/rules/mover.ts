import { BodyField } from '../../kernel/abi';
import type { Body } from '../api';
import { checkNumber, checkObject } from '../arguments';
import type { Scene } from '../scene/scene';

export const DEFAULT_BODY = { radius: 0.25, height: 0.6, stepHeight: 0.3 };

/** An upright cylinder that the kernel moves. Set its fields, call `move`, and read them again. */
export class Mover {
  x = 0;
  y = 0;
  /** Its feet. */
  z = -Infinity;
  /** Upwards, in units a second. */
  rise = 0;
  radius = DEFAULT_BODY.radius;
  height = DEFAULT_BODY.height;
  stepHeight = DEFAULT_BODY.stepHeight;
  dx = 0;
  dy = 0;
  /** How long it falls for, after it has gone `dx, dy`. */
  seconds = 0;
  /** The address of the sprite that is this body, or 0. */
  self = 0;
  /** `Ignore` bits. */
  ignores = 0;
  floor = 0;
  ceiling = Infinity;

  constructor(private readonly scene: Scene) {}

  /** Takes its size from a caller. */
  shape(size: Omit<Body, 'x' | 'y'>): this {
    const {
      radius = this.radius,
      height = this.height,
      stepHeight = this.stepHeight,
    } = checkObject(size, 'options');
    this.radius = checkNumber(radius, 'radius', 0.01, 4);
    this.height = checkNumber(height, 'height', 0);
    this.stepHeight = checkNumber(stepHeight, 'stepHeight', 0);
    return this;
  }

  /** Describes it to the kernel, and returns the record. */
  write(): number {
    const { kernel, bodyRecord: record } = this.scene;
    kernel.setFloat(record + BodyField.X, this.x);
    kernel.setFloat(record + BodyField.Y, this.y);
    kernel.setFloat(record + BodyField.Z, this.z);
    kernel.setFloat(record + BodyField.Rise, this.rise);
    kernel.setFloat(record + BodyField.Radius, this.radius);
    kernel.setFloat(record + BodyField.Height, this.height);
    kernel.setFloat(record + BodyField.StepHeight, this.stepHeight);
    kernel.setFloat(record + BodyField.Dx, this.dx);
    kernel.setFloat(record + BodyField.Dy, this.dy);
    kernel.setFloat(record + BodyField.Seconds, this.seconds);
    kernel.setInt(record + BodyField.Self, this.self);
    kernel.setInt(record + BodyField.Ignores, this.ignores);
    return record;
  }

  /** Goes as far as it can, and returns whether anything was in its way. */
  move(): boolean {
    const { kernel, address } = this.scene;
    const record = this.write();
    const isBlocked = kernel.call.move(address, record) !== 0;
    this.x = kernel.float(record + BodyField.X);
    this.y = kernel.float(record + BodyField.Y);
    this.z = kernel.float(record + BodyField.Z);
    this.rise = kernel.float(record + BodyField.Rise);
    this.floor = kernel.float(record + BodyField.Floor);
    this.ceiling = kernel.float(record + BodyField.Ceiling);
    return isBlocked;
  }
}
