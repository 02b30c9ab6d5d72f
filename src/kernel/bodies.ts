// Bodies in linear memory: what the kernel moves, with collision.
import { FARTHEST } from '../level/limits';
import type { Point } from '../level/types';
import {
  ActorField,
  type Approach,
  BodyField,
  type Progress,
  SceneField,
  SpriteField,
  SpriteFlag,
} from './abi';
import type { Scene } from './scene';
import type { SpriteRecord } from './sprites';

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
  private readonly address: number;

  constructor(private readonly scene: Scene) {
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

  /** The open space of its cell that `move` or `approach` left it in, counted from the ground up. */
  get space(): number {
    return this.scene.kernel.int(this.address + BodyField.Space);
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

  /** How it would get from one point to another close by. */
  approach(from: Point & { z: number }, to: Point): Approach {
    this.x = from.x;
    this.y = from.y;
    this.z = from.z;
    this.dx = to.x - from.x;
    this.dy = to.y - from.y;
    this.write();
    return this.scene.kernel.call.approach(this.scene.address, this.address);
  }

  /** Finds where it can walk to from the middle of a cell, for `exit` to tell. Call `write` first. */
  findExits(x: number, y: number, space: number): void {
    this.scene.kernel.call.exits(this.scene.address, this.address, x, y, space);
  }

  /** The space that it comes to in one of the 3×3 cells, or -1. */
  exit(index: number): number {
    return this.scene.kernel.int(this.address + BodyField.Exits + 4 * index);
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

/** How an actor is getting on. */
export interface ActorProgress {
  rise: number;
  /** The nearest that it has come to its goal, and the steps in which it has been held up since. */
  nearest: number;
  stalls: number;
}

/** Lets `seconds` pass for the actor at an address. A crowd steps without its objects being read. */
export function stepActor(scene: Scene, address: number, seconds: number): Progress {
  return scene.kernel.call.act(scene.address, address, seconds);
}

/** A sprite that the kernel walks to one point at a time. */
export class ActorRecord {
  readonly address: number;

  constructor(
    private readonly scene: Scene,
    sprite: SpriteRecord,
  ) {
    this.address = scene.kernel.allocate(ActorField.Bytes);
    scene.kernel.setInt(this.address + ActorField.Sprite, sprite.address);
  }

  /** The owner of the door that it is at. */
  get door(): number {
    return this.scene.kernel.int(this.address + ActorField.Door);
  }

  /** The floor under it after `shove`. */
  get floor(): number {
    return this.scene.kernel.float(this.address + ActorField.Floor);
  }

  readProgress(): ActorProgress {
    const { kernel } = this.scene;
    return {
      rise: kernel.float(this.address + ActorField.Rise),
      nearest: Math.max(kernel.float(this.address + ActorField.Nearest), 0),
      stalls: kernel.int(this.address + ActorField.Stalls),
    };
  }

  writeProgress({ rise, nearest, stalls }: ActorProgress): void {
    const { kernel } = this.scene;
    const hasGoal = kernel.float(this.address + ActorField.Nearest) >= 0;
    kernel.setFloat(this.address + ActorField.Rise, rise);
    if (hasGoal) kernel.setFloat(this.address + ActorField.Nearest, nearest);
    kernel.setInt(this.address + ActorField.Stalls, stalls);
  }

  setBuild(height: number, speed: number, stepHeight: number): void {
    const { kernel } = this.scene;
    kernel.setFloat(this.address + ActorField.Height, height);
    kernel.setFloat(this.address + ActorField.Speed, speed);
    kernel.setFloat(this.address + ActorField.StepHeight, stepHeight);
  }

  /** Without a point, it has no goal. */
  setGoal(x: number | undefined, y = 0): void {
    const { kernel } = this.scene;
    kernel.setFloat(this.address + ActorField.Nearest, x === undefined ? -1 : FARTHEST);
    kernel.setFloat(this.address + ActorField.GoalX, x ?? 0);
    kernel.setFloat(this.address + ActorField.GoalY, y);
    this.clearStalls();
  }

  clearStalls(): void {
    this.scene.kernel.setInt(this.address + ActorField.Stalls, 0);
  }

  /** Moves it at once, and returns whether anything was in its way. */
  shove(dx: number, dy: number): boolean {
    return this.scene.kernel.call.shove(this.scene.address, this.address, dx, dy) !== 0;
  }

  release(): void {
    this.scene.kernel.release(this.address);
  }
}
