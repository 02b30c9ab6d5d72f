// The player moves in fixed steps. Between them the camera shows the part of the next step that has passed,
// so the view is smooth at any frame rate while the state is the same at all of them.
import { SceneField, SpriteField, SpriteFlag } from '../../kernel/abi';
import { playerSchema } from '../../level/schema';
import type { PlayerSpec, Point } from '../../level/types';
import { patched } from '../../level/validate';
import { cosOf, sinOf } from '../angles';
import type { Input, Player } from '../api';
import { STEP } from '../clock';
import { OwnerKind, ownerNumber } from '../scene/entities';
import type { Scene } from '../scene/scene';
import { DEFAULT_BODY, GRAVITY, Mover } from './mover';

const RUN_SPEED = 1.8;
const CROUCH_SPEED = 0.5;
const CROUCH_HEIGHT = 0.55;
const ABOVE_EYE = 0.1;
/** Degrees: shearing looks wrong beyond this. */
const STEEPEST_LOOK = 45;
/** Units a second at which the eye catches up after a step or a crouch. */
const EYE_SPEED = 2.5;

/** All the numbers in the player's state, as a save holds them. */
export const PLAYER_NUMBERS = [
  ...(['x', 'y', 'z', 'rise', 'floor', 'eye', 'angle', 'pitch', 'crouched', 'using'] as const),
  ...(['elapsed', 'forward', 'strafe', 'turn', 'look'] as const),
  ...(['shownX', 'shownY', 'shownZ', 'shownAngle', 'shownPitch'] as const),
];

export class LivePlayer extends Mover implements Player {
  spec: PlayerSpec;
  readonly items: Set<string>;
  /** The eye above the feet. */
  eye = 0;
  angle = 0;
  pitch = 0;
  /** 0 or 1. */
  crouched = 0;
  using = 0;
  /** The seconds of the next step that have passed, and the units and degrees asked for in them. */
  elapsed = 0;
  forward = 0;
  strafe = 0;
  turn = 0;
  look = 0;
  /** What it last put in the camera. Any other value there was assigned by the game. */
  shownX = 0;
  shownY = 0;
  shownZ = 0;
  shownAngle = 0;
  shownPitch = 0;

  constructor(scene: Scene) {
    super(scene);
    const { kernel, address, level } = scene;
    this.spec = level.player ?? firstOpenPlace(scene);
    this.items = new Set(this.spec.items);
    this.self = kernel.allocate(SpriteField.Bytes);
    kernel.setInts(this.self + SpriteField.Flags, [
      SpriteFlag.Solid | SpriteFlag.Actor,
      ownerNumber(OwnerKind.Player, 0),
    ]);
    kernel.setInt(address + SceneField.Player, this.self);
  }

  get onGround(): boolean {
    return this.isOnGround;
  }

  get crouching(): boolean {
    return this.crouched === 1;
  }

  /** Takes over the camera, once the level is sure to load. */
  start(): void {
    this.set({ angle: 0, pitch: 0, fov: 80, ...this.spec });
  }

  set(fields: Partial<PlayerSpec>): void {
    const { camera } = this.scene;
    const {
      x = camera.x,
      y = camera.y,
      angle = camera.angle,
      pitch = camera.pitch,
      fov = camera.fov,
    } = fields;
    this.spec = patched(playerSchema, this.spec, fields, 'player.set');
    Object.assign(camera, { angle, pitch, fov });
    if (fields.items) this.hold(fields.items);
    if (fields.x !== undefined || fields.y !== undefined) this.standAt({ x, y });
  }

  hold(items: readonly string[]): void {
    this.items.clear();
    for (const item of items) this.items.add(item);
  }

  /** Puts it on the floor at a point, facing the way that the camera does. */
  standAt({ x, y }: Point): void {
    const { camera, cells } = this.scene;
    const z = cells.heightAt(x, y);
    Object.assign(this, {
      x,
      y,
      z,
      floor: z,
      rise: 0,
      eye: this.eyeGoal(),
      angle: camera.angle,
      pitch: camera.pitch,
    });
    this.forward = this.strafe = this.turn = this.look = 0;
    this.show();
    this.takePlace();
  }

  /** Takes up whatever the game has assigned to the camera, and tells the kernel where its body is. */
  takePlace(): this {
    const { camera, kernel, cells } = this.scene;
    if (camera.x !== this.shownX || camera.y !== this.shownY) {
      this.x = this.shownX = camera.x;
      this.y = this.shownY = camera.y;
      this.forward = this.strafe = 0;
    }
    if (camera.z !== this.shownZ) {
      this.z = (this.shownZ = camera.z) - this.eye;
      this.rise = 0;
    }
    if (camera.angle !== this.shownAngle) {
      this.angle = this.shownAngle = camera.angle;
      this.turn = 0;
    }
    if (camera.pitch !== this.shownPitch) {
      this.pitch = this.shownPitch = camera.pitch;
      this.look = 0;
    }
    this.radius = this.spec.radius ?? DEFAULT_BODY.radius;
    this.stepHeight = this.spec.stepHeight ?? DEFAULT_BODY.stepHeight;
    this.height = this.eyeGoal() + ABOVE_EYE;
    kernel.setFloat(this.self + SpriteField.X, this.x);
    kernel.setFloat(this.self + SpriteField.Y, this.y);
    kernel.setFloat(this.self + SpriteField.Lift, this.z);
    kernel.setFloat(this.self + SpriteField.Height, this.height);
    kernel.setFloat(this.self + SpriteField.Radius, this.radius);
    // The ground of the ring is at 0, so its lift is its feet.
    kernel.setInt(this.self + SpriteField.Cell, cells.address(-1, -1));
    return this;
  }

  /** Adds up the input for a part of the next step. */
  intend(input: Input, seconds: number): void {
    const { speed = 3, turnSpeed = 150 } = this.spec;
    const forward = axis(input.forward);
    const strafe = axis(input.strafe);
    const pace = this.crouched ? CROUCH_SPEED : input.run ? RUN_SPEED : 1;
    const stride = (speed * pace * seconds) / Math.max(Math.sqrt(forward * forward + strafe * strafe), 1);
    this.elapsed += seconds;
    this.forward += forward * stride;
    this.strafe += strafe * stride;
    this.turn += axis(input.turn) * turnSpeed * seconds;
    this.look += axis(input.look) * turnSpeed * seconds;
    if (input.jump && this.isOnGround && !this.crouched)
      this.rise = Math.sqrt(2 * GRAVITY * (this.spec.jumpHeight ?? 0.4));
  }

  step(input: Input): void {
    const feet = this.z;
    this.walk();
    this.angle += this.turn;
    this.pitch = this.pitchAhead();
    this.elapsed = this.forward = this.strafe = this.turn = this.look = 0;
    // The eye stays behind when the feet go up a step, but never so far as to sink into it.
    this.eye = Math.max(this.eye - (this.z - feet), Math.min(this.eye, this.eyeGoal() / 3));
    this.fall();

    const hasHeadroom = this.z + (this.spec.eyeHeight ?? 0.5) + ABOVE_EYE <= this.ceiling;
    if (input.crouch || hasHeadroom) this.crouched = input.crouch ? 1 : 0;
    const lag = this.eyeGoal() - this.eye;
    this.eye =
      Math.abs(lag) > EYE_SPEED * STEP ? this.eye + Math.sign(lag) * EYE_SPEED * STEP : this.eyeGoal();
    this.show();
    this.takePlace();
  }

  /** Puts the camera where the input so far will bring it. */
  show(): void {
    const { camera } = this.scene;
    const { x, y, z, floor } = this;
    if (this.forward || this.strafe) this.walk();
    camera.x = this.shownX = this.x;
    camera.y = this.shownY = this.y;
    camera.z = this.shownZ =
      Math.max(z + Math.min(this.rise, 0) * this.elapsed, Math.min(floor, z)) + this.eye;
    camera.angle = this.shownAngle = this.angle + this.turn;
    camera.pitch = this.shownPitch = this.pitchAhead();
    this.x = x;
    this.y = y;
    this.z = z;
    this.floor = floor;
  }

  private walk(): void {
    const heading = this.angle + this.turn / 2;
    const cos = cosOf(heading);
    const sin = sinOf(heading);
    this.dx = this.forward * cos - this.strafe * sin;
    this.dy = this.forward * sin + this.strafe * cos;
    this.move();
  }

  private pitchAhead(): number {
    return this.look ? Math.min(Math.max(this.pitch + this.look, -STEEPEST_LOOK), STEEPEST_LOOK) : this.pitch;
  }

  private eyeGoal(): number {
    return (this.spec.eyeHeight ?? 0.5) * (this.crouched ? CROUCH_HEIGHT : 1);
  }
}

function axis(value = 0): number {
  return Math.min(Math.max(value, -1), 1);
}

function firstOpenPlace({ cells, width, height }: Scene): Point {
  for (let y = 0.5; y < height; y++) {
    for (let x = 0.5; x < width; x++) {
      const { wall, door } = cells.tile(x, y)!;
      if (wall === undefined && !door) return { x, y };
    }
  }
  return { x: 0.5, y: 0.5 };
}
