// Bodies in linear memory: what the kernel moves, with collision.
import { BodyField, SceneField, SpriteField, SpriteFlag } from './abi';
import type { Scene } from './scene';

export const DEFAULT_BODY = { radius: 0.25, height: 0.6, stepHeight: 0.3 };

/** An upright cylinder. Set its fields, call one of its methods, and read them again. */
export class BodyRecord {
  x = 0;
  y = 0;
  /** Its feet. -Infinity stands it on the floor. */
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
  /** Whether it is the player's, and so passes through the player. */
  isPlayer = false;
  /** `Ignore` bits. */
  ignores = 0;
  floor = 0;
  ceiling = Infinity;
  /** The height that it gained by steps, as opposed to slopes. */
  stepped = 0;
  protected readonly address: number;

  constructor(protected readonly scene: Scene) {
    this.address = scene.kernel.allocate(BodyField.Bytes);
  }

  /** Goes as far as it can, and returns whether anything was in its way. */
  move(): boolean {
    const { address, scene } = this;
    const { kernel } = scene;
    this.write();
    const isBlocked = kernel.call.move(scene.address, address) !== 0;
    this.x = kernel.float(address + BodyField.X);
    this.y = kernel.float(address + BodyField.Y);
    this.z = kernel.float(address + BodyField.Z);
    this.rise = kernel.float(address + BodyField.Rise);
    this.floor = kernel.float(address + BodyField.Floor);
    this.ceiling = kernel.float(address + BodyField.Ceiling);
    this.stepped = kernel.float(address + BodyField.Stepped);
    return isBlocked;
  }

  /** Puts it at a point, or on what is in the way of its feet there, and finds its floor and ceiling. */
  standAt(x: number, y: number, z: number): this {
    this.x = x;
    this.y = y;
    this.z = z;
    this.dx = this.dy = 0;
    this.move();
    return this;
  }

  /** Makes it the player that other bodies collide with. */
  standAsPlayer(): void {
    const { scene } = this;
    const { kernel } = scene;
    const sprite = kernel.int(scene.address + SceneField.Player) || addPlayer(scene);
    kernel.setFloat(sprite + SpriteField.X, this.x);
    kernel.setFloat(sprite + SpriteField.Y, this.y);
    kernel.setFloat(sprite + SpriteField.Z, this.z);
    kernel.setFloat(sprite + SpriteField.Height, this.height);
    kernel.setFloat(sprite + SpriteField.Radius, this.radius);
  }

  write(): void {
    const { address, scene } = this;
    const { kernel } = scene;
    kernel.setFloat(address + BodyField.X, this.x);
    kernel.setFloat(address + BodyField.Y, this.y);
    kernel.setFloat(address + BodyField.Z, this.z);
    kernel.setFloat(address + BodyField.Rise, this.rise);
    kernel.setFloat(address + BodyField.Radius, this.radius);
    kernel.setFloat(address + BodyField.Height, this.height);
    kernel.setFloat(address + BodyField.StepHeight, this.stepHeight);
    kernel.setFloat(address + BodyField.Dx, this.dx);
    kernel.setFloat(address + BodyField.Dy, this.dy);
    kernel.setFloat(address + BodyField.Seconds, this.seconds);
    kernel.setInt(
      address + BodyField.Self,
      this.isPlayer ? kernel.int(scene.address + SceneField.Player) : 0,
    );
    kernel.setInt(address + BodyField.Ignores, this.ignores);
  }
}

function addPlayer(scene: Scene): number {
  const { kernel } = scene;
  const sprite = kernel.allocate(SpriteField.Bytes);
  kernel.setInt(sprite + SpriteField.Flags, SpriteFlag.Solid | SpriteFlag.Actor);
  kernel.setInt(scene.address + SceneField.Player, sprite);
  return sprite;
}
