import type { Point } from '../../level/types';
import { RADIANS } from '../angles';
import type { Moved, PathOptions, WalkOptions } from '../api';
import { checkNumber, checkPoint } from '../arguments';
import { STEP } from '../clock';
import { about } from '../events';
import type { Scene } from '../scene/scene';
import type { LiveSprite } from '../scene/sprite';
import type { LiveDoor } from './door';
import { DEFAULT_BODY, Mover } from './mover';

export interface ActorState {
  /** The points still to come, the next one last. */
  path: Point[];
  speed: number;
  stepHeight: number;
  doors: NonNullable<PathOptions['doors']>;
  rise: number;
  isFalling: boolean;
}

/** A tall sprite still fits under an ordinary ceiling. */
const TALLEST_BODY = 0.7;

/** A sprite as a body: it collides, falls and follows paths. */
export class Actor {
  private readonly body: Mover;

  constructor(
    private readonly scene: Scene,
    private readonly sprite: LiveSprite,
    readonly state: ActorState = {
      path: [],
      speed: 1,
      stepHeight: DEFAULT_BODY.stepHeight,
      doors: 'unlocked',
      rise: 0,
      isFalling: false,
    },
  ) {
    this.body = new Mover(scene);
  }

  get isWalking(): boolean {
    return this.state.path.length > 0;
  }

  move(dx: number, dy: number): Moved {
    this.scene.player.takePlace();
    const body = this.readBody();
    body.dx = checkNumber(dx, 'sprite.move: dx');
    body.dy = checkNumber(dy, 'sprite.move: dy');
    body.move();
    this.writeBody();
    if (this.state.isFalling) this.scene.sprites.wake(this.sprite);
    return body.result;
  }

  walkTo(goal: Point, options: WalkOptions = {}): boolean {
    const { radius, height } = this.readBody();
    const path = this.scene.paths.find(this.sprite, goal, { radius, height, ...options }, this.sprite.record);
    this.follow(path ?? [], options);
    return path !== null;
  }

  follow(path: readonly Point[], options: WalkOptions = {}): void {
    const { speed = 1, stepHeight = DEFAULT_BODY.stepHeight, doors = 'unlocked' } = options;
    Object.assign(this.state, {
      path: path.map((point) => checkPoint(point, 'path')).reverse(),
      speed: checkNumber(speed, 'speed', 0),
      stepHeight: checkNumber(stepHeight, 'stepHeight', 0),
      doors,
    });
    this.scene.sprites.wake(this.sprite);
  }

  stop(): void {
    this.state.path = [];
  }

  /** Returns whether it has more to do. */
  step(): boolean {
    if (!this.isWalking && !this.state.isFalling) return false;
    const body = this.readBody();
    if (this.isWalking) this.walk();
    else body.move();
    body.fall();
    this.writeBody();
    return true;
  }

  private walk(): void {
    const { body, state, sprite } = this;
    const { path } = state;
    for (let left = state.speed * STEP; left > 0 && path.length > 0;) {
      const toX = path[path.length - 1].x - body.x;
      const toY = path[path.length - 1].y - body.y;
      const distance = Math.sqrt(toX * toX + toY * toY);
      const stride = Math.min(left, distance);
      if (distance > 0) sprite.pose.angle = Math.atan2(toY, toX) / RADIANS;
      body.dx = distance && (toX / distance) * stride;
      body.dy = distance && (toY / distance) * stride;
      body.move();
      // Something stands on the point, or beside it, and this is as near as it will get.
      const isNearEnough = body.isBlocked && distance < 2 * body.radius + 0.3 && !this.blockingDoor();
      if (body.isBlocked && !isNearEnough) return this.getPast();
      if (stride < distance && !isNearEnough) return;
      left -= stride;
      path.pop();
      if (path.length === 0) this.scene.events.raise('arrive', about(sprite));
    }
  }

  /** Opens a door in its way. Anything else it passes on the right, so that two who meet get by. */
  private getPast(): void {
    const { body, state } = this;
    const door = this.blockingDoor();
    if (!door) {
      [body.dx, body.dy] = [-body.dy / 2, body.dx / 2];
      body.move();
    } else if (state.doors === 'all' || (state.doors === 'unlocked' && !door.locked)) {
      door.turn(true, body);
    }
  }

  private blockingDoor(): LiveDoor | undefined {
    return (this.scene.owners.get(this.body.blocker) as { door?: LiveDoor } | undefined)?.door;
  }

  private readBody(): Mover {
    const { body, sprite, state } = this;
    body.x = sprite.pose.x;
    body.y = sprite.pose.y;
    body.z = sprite.foot;
    body.dx = body.dy = 0;
    body.radius = sprite.radius;
    body.height = Math.min(sprite.height, TALLEST_BODY);
    body.stepHeight = state.stepHeight;
    body.rise = state.rise;
    body.self = sprite.record;
    return body;
  }

  private writeBody(): void {
    const { body, sprite, state } = this;
    sprite.pose.x = body.x;
    sprite.pose.y = body.y;
    sprite.pose.z = body.z - this.scene.cells.heightAt(body.x, body.y);
    state.rise = body.rise;
    state.isFalling = body.z > body.floor + 1e-9;
    sprite.moved();
  }
}
