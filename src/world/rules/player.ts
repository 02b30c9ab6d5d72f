// The player moves in fixed steps. Between them the camera shows the part of the next step that has passed,
// so the view is smooth at any frame rate while the state is the same at all of them.
import { GRAVITY, SceneField, SpriteField, SpriteFlag } from '../../kernel/abi';
import { cosOf, DEFAULT_FOV, RADIANS, sinOf, STEEPEST_LOOK } from '../../level/angles';
import { playerSchema } from '../../level/schema';
import type { PlayerSpec, Point } from '../../level/types';
import { patched } from '../../level/validate';
import type { Input, Player } from '../api';
import { checkCamera } from '../arguments';
import type { Scene } from '../scene/scene';
import { DEFAULT_BODY, Mover } from './mover';

const RUN_SPEED = 1.8;
const CROUCH_SPEED = 0.5;
const CROUCH_HEIGHT = 0.55;
const ABOVE_EYE = 0.1;
/** Units a second at which the eye catches up after a step or a crouch. */
const EYE_SPEED = 2.5;

/** What a save holds of the player's body, and of the player. */
export const BODY_NUMBERS = ['x', 'y', 'z', 'rise', 'floor', 'dx', 'dy', 'seconds'] as const;
export const VIEW_NUMBERS = ['eye', 'shownX', 'shownY', 'shownZ'] as const;

export class LivePlayer implements Player {
  spec: PlayerSpec;
  readonly items = new Set<string>();
  crouching = false;
  /** Whether `use` was held in the last update. */
  isUsing = false;
  /** Whether it is held and has found nothing to use yet. */
  isReaching = false;
  /** As the last step left it. Its `seconds`, `dx` and `dy` add up the part of the next that has passed. */
  readonly body: Mover;
  /** The eye above the feet. */
  eye = 0.5;
  /** What it last put in the camera. Any other value there was assigned by the game. */
  shownX = 0.5;
  shownY = 0.5;
  shownZ = 0.5;
  /** Where the input so far will bring the body and the eye. */
  private readonly ahead: Mover;
  private eyeAhead = 0.5;
  /** The spec with its defaults, in one shape, which is quicker to read in each step. */
  private build!: Required<Omit<PlayerSpec, 'x' | 'y' | 'storey' | 'angle' | 'pitch' | 'fov' | 'items'>>;

  constructor(private readonly scene: Scene) {
    const { kernel, address, level, cells } = scene;
    this.spec = level.player ?? firstOpenPlace(scene);
    this.body = new Mover(scene);
    this.ahead = new Mover(scene);
    const self = (this.body.self = this.ahead.self = kernel.allocate(SpriteField.Bytes));
    kernel.setInt(self + SpriteField.Flags, SpriteFlag.Solid | SpriteFlag.Actor);
    // The ground of the ring is at 0, so its lift is its feet.
    kernel.setInt(self + SpriteField.Cell, cells.address(-1, -1));
    kernel.setInt(address + SceneField.Player, self);
  }

  get onGround(): boolean {
    return this.body.z <= this.body.floor && this.body.rise <= 0;
  }

  get reach(): number {
    return this.build.reach;
  }

  /** Takes over the camera, once the level is sure to load. */
  start(): void {
    const { angle = 0, pitch = 0, fov = DEFAULT_FOV } = this.spec;
    this.set({ ...this.spec, angle, pitch, fov });
  }

  set(fields: Partial<PlayerSpec>): void {
    const { camera } = this.scene;
    this.assign(patched(playerSchema, this.spec, fields, 'player.set'), fields.items);
    for (const name of ['angle', 'pitch', 'fov'] as const) camera[name] = fields[name] ?? camera[name];
    if ('x' in fields || 'y' in fields) this.standAt({ x: fields.x ?? camera.x, y: fields.y ?? camera.y });
  }

  assign(spec: PlayerSpec, items: readonly string[] | undefined): void {
    const { eyeHeight = 0.5, speed = 3, turnSpeed = 150, jumpHeight = 0.4, reach = 1.5 } = spec;
    const { radius = DEFAULT_BODY.radius, stepHeight = DEFAULT_BODY.stepHeight } = spec;
    this.spec = spec;
    this.build = { eyeHeight, speed, turnSpeed, jumpHeight, reach, radius, stepHeight };
    if (!items) return;
    this.items.clear();
    for (const item of items) this.items.add(item);
  }

  /** Puts it on the floor at a point. */
  standAt({ x, y }: Point): void {
    const { body, ahead } = this;
    Object.assign(body, { x, y, z: -Infinity, rise: 0, dx: 0, dy: 0 });
    this.fit();
    this.lookAhead();
    body.z = body.floor = ahead.z;
    this.eye = this.eyeGoal;
    this.show();
    this.takePlace();
  }

  /** Takes up whatever the game has assigned to the camera, and tells the kernel where the body is. */
  takePlace(): Mover {
    const { body, scene } = this;
    const { camera, kernel } = scene;
    checkCamera(camera);
    if (camera.x !== this.shownX || camera.y !== this.shownY) {
      body.x = this.shownX = camera.x;
      body.y = this.shownY = camera.y;
      body.dx = body.dy = 0;
    }
    if (camera.z !== this.shownZ) {
      body.z = (this.shownZ = camera.z) - this.eye;
      body.rise = 0;
    }
    this.fit();
    kernel.setFloat(body.self + SpriteField.X, body.x);
    kernel.setFloat(body.self + SpriteField.Y, body.y);
    kernel.setFloat(body.self + SpriteField.Lift, body.z);
    kernel.setFloat(body.self + SpriteField.Height, body.height);
    kernel.setFloat(body.self + SpriteField.Radius, body.radius);
    return body;
  }

  /** Adds up the input for a part of the next step. */
  intend(input: Required<Input>, part: { seconds: number }): void {
    const { body, build } = this;
    const { camera } = this.scene;
    const { forward, strafe } = input;
    const { seconds } = part;
    const turn = input.turn * build.turnSpeed * seconds;
    // It walks an arc. The chords of an arc's parts add up to its own, however time is cut.
    const halfTurn = (turn / 2) * RADIANS;
    const chord = halfTurn === 0 ? 1 : Math.sin(halfTurn) / halfTurn;
    const pace = this.crouching ? CROUCH_SPEED : input.run ? RUN_SPEED : 1;
    const push = Math.max(Math.sqrt(forward * forward + strafe * strafe), 1);
    const stride = (build.speed * pace * seconds * chord) / push;
    const cos = cosOf(camera.angle + turn / 2) * stride;
    const sin = sinOf(camera.angle + turn / 2) * stride;
    body.dx += forward * cos - strafe * sin;
    body.dy += forward * sin + strafe * cos;
    body.seconds += seconds;
    camera.angle += turn;
    if (input.look) {
      const pitch = camera.pitch + input.look * build.turnSpeed * seconds;
      camera.pitch = Math.min(Math.max(pitch, -STEEPEST_LOOK), STEEPEST_LOOK);
    }
    if (input.jump && this.onGround && !this.crouching) body.rise = Math.sqrt(2 * GRAVITY * build.jumpHeight);
  }

  /** Puts the camera where the input so far will bring it. */
  show(): void {
    const { camera } = this.scene;
    const { ahead } = this;
    this.lookAhead();
    camera.x = this.shownX = ahead.x;
    camera.y = this.shownY = ahead.y;
    camera.z = this.shownZ = ahead.z + this.eyeAhead;
  }

  step(input: Required<Input>): void {
    const { body, ahead } = this;
    this.show();
    body.x = ahead.x;
    body.y = ahead.y;
    body.z = ahead.z;
    body.rise = ahead.rise;
    body.floor = ahead.floor;
    body.dx = body.dy = body.seconds = 0;
    this.eye = this.eyeAhead;
    const hasHeadroom = body.z + this.build.eyeHeight + ABOVE_EYE <= ahead.ceiling;
    if (input.crouch || hasHeadroom) this.crouching = input.crouch;
    this.takePlace();
  }

  private get eyeGoal(): number {
    return this.build.eyeHeight * (this.crouching ? CROUCH_HEIGHT : 1);
  }

  private fit(): void {
    const { body, ahead, build } = this;
    body.radius = ahead.radius = build.radius;
    ahead.stepHeight = build.stepHeight;
    body.height = ahead.height = this.eyeGoal + ABOVE_EYE;
  }

  private lookAhead(): void {
    const { body, ahead } = this;
    ahead.x = body.x;
    ahead.y = body.y;
    ahead.z = body.z;
    ahead.rise = body.rise;
    ahead.dx = body.dx;
    ahead.dy = body.dy;
    ahead.seconds = body.seconds;
    ahead.move();
    // The eye stays behind when the feet go up a step, but never so far as to sink into it.
    const goal = this.eyeGoal;
    const eye = Math.max(this.eye - Math.max(ahead.floor - body.z, 0), Math.min(this.eye, goal / 3));
    const stride = EYE_SPEED * body.seconds;
    // Nor does it stay up so long as to enter a ceiling that the body has ducked under.
    const highest = Math.max(ahead.ceiling - ahead.z - ABOVE_EYE, goal);
    this.eyeAhead = Math.min(Math.max(goal, eye - stride), eye + stride, highest);
  }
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
