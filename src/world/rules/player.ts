// The player moves in fixed steps. Between them the camera shows the part of the next step that has passed,
// so the view is smooth at any frame rate while the state is the same at all of them.
import { GRAVITY } from '../../kernel/abi';
import { BodyRecord } from '../../kernel/bodies';
import { Segment } from '../../kernel/vector';
import { cosOf, RADIANS, sinOf, STEEPEST_LOOK } from '../../level/angles';
import { heightAt, storeyAt } from '../../level/layout';
import { fillPlayer, startOf } from '../../level/resolve';
import { playerSchema } from '../../level/schema';
import type { Place, PlayerSpec } from '../../level/types';
import type { Input, Player, Point3 } from '../api';
import { checkCamera, checkNumber, checkOptions, wrong } from '../arguments';
import { frozen, withOwnData } from '../json';
import type { State } from '../state/state';
import { Jolts } from './jolts';
import type { Rule } from './rule';

const RUN_SPEED = 1.8;
const CROUCH_SPEED = 0.5;
const CROUCH_HEIGHT = 0.55;
const ABOVE_EYE = 0.1;
/** Units a second at which the eye catches up after a step or a crouch. */
const EYE_SPEED = 2.5;

export function bodyHeightOf(eyeHeight: number, isCrouching: boolean): number {
  return eyeHeight * (isCrouching ? CROUCH_HEIGHT : 1) + ABOVE_EYE;
}

export class LivePlayer implements Player, Rule {
  readonly origin: PlayerSpec;
  spec: PlayerSpec;
  readonly items = new Set<string>();
  crouching = false;
  paces = 0;
  handSince = -1;
  readonly jolts = new Jolts();
  /** Its storey, as of the last step. */
  storey = 0;
  /** As the last step left it. Its `seconds`, `dx` and `dy` add up the part of the next that has passed. */
  readonly body: BodyRecord;
  /** The way that it came in the last step. */
  readonly stride = new Segment();
  /** The eye above the feet. */
  eye = 0.5;
  /** What it last put in the camera. Any other value there was assigned by the game. */
  shownX = 0.5;
  shownY = 0.5;
  shownZ = 0.5;
  /** Where the input so far will bring the body and the eye. */
  private readonly ahead: BodyRecord;
  private eyeAhead = 0.5;
  private wantsToCrouch = false;
  /** The spec with its defaults, in one shape, which is quicker to read in each step. */
  build!: Record<
    'eyeHeight' | 'speed' | 'turnSpeed' | 'jumpHeight' | 'reach' | 'radius' | 'stepHeight',
    number
  >;

  constructor(private readonly state: State) {
    const start = startOf(state.level, state.layout);
    const { angle, pitch, fov } = fillPlayer(start);
    this.spec = this.origin = frozen(withOwnData({ ...start, angle, pitch, fov }));
    this.body = new BodyRecord(state.scene);
    this.ahead = new BodyRecord(state.scene);
    this.ahead.isPlayer = true;
    guardItems(this.items, state);
  }

  get onGround(): boolean {
    return this.body.z <= this.body.floor && this.body.rise <= 0;
  }

  get place(): Place {
    return { x: this.body.x, y: this.body.y, storey: this.storey };
  }

  set(fields: Partial<PlayerSpec>): void {
    const { camera } = this.state;
    this.assign(this.checked(this.spec, fields), fields.items);
    for (const name of ['angle', 'pitch', 'fov'] as const) camera[name] = fields[name] ?? camera[name];
    const { x = camera.x, y = camera.y, storey = 'x' in fields && 'y' in fields ? 0 : this.storey } = fields;
    if ('x' in fields || 'y' in fields || 'storey' in fields) this.standAt({ x, y, storey });
  }

  push(velocity: Partial<Point3>): void {
    const { x = 0, y = 0, z = 0 } = checkOptions(velocity, 'player.push', ['x', 'y', 'z']);
    for (const speed of [x, y, z]) checkNumber(speed, 'player.push', -1000, 1000);
    this.jolts.amounts[0] += x;
    this.jolts.amounts[1] += y;
    this.body.rise += z;
  }

  shake(degrees: number): void {
    const { amounts } = this.jolts;
    amounts[2] = Math.max(amounts[2], checkNumber(degrees, 'player.shake', 0, 45));
  }

  playHand(): void {
    this.handSince = this.state.time;
  }

  /** Puts it on the floor at a point. */
  standAt(place: Place): void {
    const { body, ahead } = this;
    const { x, y, storey = 0 } = place;
    const z = storey ? heightAt(this.state.layout, place, 'surface') : -Infinity;
    this.storey = storey;
    Object.assign(body, { x, y, z, rise: 0, dx: 0, dy: 0 });
    this.fit();
    this.lookAhead();
    body.z = body.floor = ahead.z;
    this.eye = this.eyeGoal;
    this.show();
    this.takePlace();
  }

  /** Moves it without a jolt of the eye, as a lift does. */
  carryTo({ x, y, z, floor }: BodyRecord): void {
    Object.assign(this.body, { x, y, z, floor });
    this.storey = storeyAt(this.state.layout, this.body, z);
    this.show();
    this.takePlace();
  }

  /** Takes up whatever the game has assigned to the camera, and tells the kernel where the body is. */
  takePlace(): BodyRecord {
    const { body } = this;
    const { camera } = this.state;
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
    body.standAsPlayer();
    return body;
  }

  /** Adds up the input for a part of the next step. */
  intend(input: Required<Input>, part: { seconds: number }): void {
    const { body, build } = this;
    const { camera } = this.state;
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
    body.dx += forward * cos - strafe * sin + this.jolts.amounts[0] * seconds;
    body.dy += forward * sin + strafe * cos + this.jolts.amounts[1] * seconds;
    body.seconds += seconds;
    camera.angle += turn;
    if (input.look) {
      const pitch = camera.pitch + input.look * build.turnSpeed * seconds;
      camera.pitch = Math.min(Math.max(pitch, -STEEPEST_LOOK), STEEPEST_LOOK);
    }
    this.wantsToCrouch = input.crouch;
    if (input.jump && this.onGround && !this.crouching) body.rise = Math.sqrt(2 * GRAVITY * build.jumpHeight);
  }

  /** Puts the camera where the input so far will bring it. */
  show(): void {
    const { camera } = this.state;
    const { ahead } = this;
    this.lookAhead();
    camera.x = this.shownX = ahead.x;
    camera.y = this.shownY = ahead.y;
    camera.z = this.shownZ = ahead.z + this.eyeAhead;
  }

  step(): void {
    const { body, ahead, stride } = this;
    this.show();
    stride.x = body.x;
    stride.y = body.y;
    stride.dx = ahead.x - body.x;
    stride.dy = ahead.y - body.y;
    body.x = ahead.x;
    body.y = ahead.y;
    body.z = ahead.z;
    body.rise = ahead.rise;
    body.floor = ahead.floor;
    body.dx = body.dy = body.seconds = 0;
    this.eye = this.eyeAhead;
    const hasHeadroom = body.z + this.build.eyeHeight + ABOVE_EYE <= ahead.ceiling;
    if (this.wantsToCrouch || hasHeadroom) this.crouching = this.wantsToCrouch;
    if (this.state.cells.storeys > 1) this.storey = storeyAt(this.state.layout, body, body.z);
    this.takePlace();
  }

  private get eyeGoal(): number {
    return this.build.eyeHeight * (this.crouching ? CROUCH_HEIGHT : 1);
  }

  checked(spec: PlayerSpec | undefined, fields: Partial<PlayerSpec>): PlayerSpec {
    return this.state.checked('player', playerSchema, spec, fields, 'player.set');
  }

  assign(spec: PlayerSpec, items?: readonly string[]): void {
    const { eyeHeight, speed, turnSpeed, jumpHeight, reach, radius, stepHeight } = fillPlayer(spec);
    this.spec = frozen(spec.data === this.origin.data ? withOwnData(spec) : spec);
    this.build = { eyeHeight, speed, turnSpeed, jumpHeight, reach, radius, stepHeight };
    if (!items) return;
    this.items.clear();
    for (const item of items) this.items.add(item);
  }

  fit(): void {
    const { body, ahead, build } = this;
    body.radius = ahead.radius = build.radius;
    body.stepHeight = ahead.stepHeight = build.stepHeight;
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
    const eye = Math.max(this.eye - ahead.stepped, Math.min(this.eye, goal / 3));
    const stride = EYE_SPEED * body.seconds;
    // Nor does it stay up so long as to enter a ceiling that the body has ducked under.
    const highest = Math.max(ahead.ceiling - ahead.z - ABOVE_EYE, goal);
    this.eyeAhead = Math.min(Math.max(goal, eye - stride), eye + stride, highest);
  }
}

/** It stays a plain `Set`, but refuses what no save could hold, and any change once its level has gone. */
function guardItems(items: Set<string>, state: State): void {
  for (const method of ['add', 'delete', 'clear'] as const) {
    const value = (item: string): unknown => {
      state.checkLive('player.items');
      if (method === 'add' && typeof item !== 'string') throw wrong('player.items.add', 'a string', item);
      return Reflect.apply(Set.prototype[method], items, [item]);
    };
    Object.defineProperty(items, method, { value });
  }
}
