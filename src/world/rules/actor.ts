import { ActorField, Progress } from '../../kernel/abi';
import { FARTHEST } from '../../level/schema';
import type { Point } from '../../level/types';
import { RADIANS } from '../angles';
import type { Moved, WalkOptions } from '../api';
import { STEP } from '../clock';
import type { Stepper } from '../collections';
import { about } from '../events';
import type { Scene } from '../scene/scene';
import type { LiveSprite } from '../scene/sprite';
import { doorOf } from './actions';
import { DEFAULT_BODY } from './mover';

export type Gait = Required<Pick<WalkOptions, 'speed' | 'stepHeight' | 'doors'>>;

export interface ActorState extends Gait {
  /** The points still to come. */
  path: Point[];
  rise: number;
  /** The nearest that it has come to the next point, and the steps in which it has been held up since. */
  nearest: number;
  stalls: number;
  isBusy: boolean;
}

const AT_REST: ActorState = {
  path: [],
  speed: 1,
  stepHeight: DEFAULT_BODY.stepHeight,
  doors: 'unlocked',
  rise: 0,
  nearest: 0,
  stalls: 0,
  isBusy: false,
};

/** A tall sprite still fits under an ordinary ceiling. */
const TALLEST_BODY = 0.7;

/** A sprite as a body. The kernel walks it to one point at a time; this deals with what happens on the way. */
export class Actor implements Stepper {
  isBusy = false;
  private record: number;
  /** The next point is the last. */
  private path: Point[] = [];
  private gait: Gait = AT_REST;

  constructor(
    private readonly scene: Scene,
    private readonly sprite: LiveSprite,
    { path, rise, nearest, stalls, isBusy, ...gait } = AT_REST,
  ) {
    const { kernel, actors } = scene;
    const record = (this.record = kernel.allocate(ActorField.Bytes));
    this.setOut([...path], gait);
    kernel.setFloat(record + ActorField.Rise, rise);
    if (this.isWalking) kernel.setFloat(record + ActorField.Nearest, nearest);
    kernel.setInts(record + ActorField.Stalls, [stalls, sprite.record]);
    if (isBusy) actors.add(this);
  }

  static heightOf(sprite: LiveSprite): number {
    return Math.min(sprite.height, TALLEST_BODY);
  }

  get owner(): number {
    return this.sprite.owner;
  }

  get isWalking(): boolean {
    return this.path.length > 0;
  }

  get state(): ActorState {
    const { scene, record, gait, path, isBusy } = this;
    const { kernel } = scene;
    return {
      ...gait,
      path: [...path].reverse(),
      rise: kernel.float(record + ActorField.Rise),
      nearest: Math.max(kernel.float(record + ActorField.Nearest), 0),
      stalls: kernel.int(record + ActorField.Stalls),
      isBusy,
    };
  }

  /** Follows a change in its sprite's size. */
  sync(): void {
    this.scene.kernel.setFloat(this.record + ActorField.Height, Actor.heightOf(this.sprite));
  }

  move(dx: number, dy: number): Moved {
    const { scene, sprite, record } = this;
    scene.player.takePlace();
    const blocked = scene.kernel.call.shove(scene.address, record, dx, dy) !== 0;
    const floor = scene.kernel.float(record + ActorField.Floor);
    const z = sprite.foot;
    if (z > floor) scene.actors.add(this);
    return { x: sprite.x, y: sprite.y, z, floor, blocked };
  }

  /** Takes over `path`. */
  follow(path: Point[], gait = this.gait): void {
    this.setOut(path, gait);
    this.displaced();
  }

  /** Goes on from wherever the game has put it. */
  displaced(): void {
    this.aim();
    this.faceGoal();
    this.scene.actors.add(this);
  }

  step(): boolean {
    const { scene, record } = this;
    if (!record) return false;
    const progress = scene.kernel.call.act(scene.address, record, STEP);
    return progress === Progress.Moving || this.respond(progress);
  }

  destroy(): undefined {
    this.scene.kernel.release(this.record);
    this.record = 0;
  }

  private respond(progress: Progress): boolean {
    const { scene, record, sprite, path } = this;
    const { kernel, events } = scene;
    while (progress === Progress.Reached) {
      path.pop();
      this.aim();
      this.faceGoal();
      if (path.length === 0) events.raise('arrive', about(sprite));
      // What is left of its stride takes it on towards the next point.
      progress = path.length > 0 ? kernel.call.act(scene.address, record, 0) : Progress.Moving;
    }
    if (progress === Progress.Stuck) events.raise('stuck', about(sprite));
    if (progress === Progress.Stuck || (progress === Progress.AtDoor && this.openDoor())) {
      kernel.setInt(record + ActorField.Stalls, 0);
    }
    return progress !== Progress.Resting;
  }

  /** Returns whether the door in its way is opening. */
  private openDoor(): boolean {
    const { kernel, owners } = this.scene;
    const { doors } = this.gait;
    const door = doorOf(owners.get(kernel.int(this.record + ActorField.Door))!)!;
    if (doors === 'all' || (doors === 'unlocked' && !door.locked)) door.turn(true, this.sprite);
    return door.isOpening;
  }

  private setOut(path: Point[], gait: Gait): void {
    const { kernel } = this.scene;
    this.path = path.reverse();
    this.gait = gait;
    kernel.setFloat(this.record + ActorField.Speed, gait.speed);
    kernel.setFloat(this.record + ActorField.StepHeight, gait.stepHeight);
    this.aim();
  }

  private faceGoal(): void {
    const { sprite } = this;
    const goal = this.path.at(-1);
    if (!goal || (goal.x === sprite.x && goal.y === sprite.y)) return;
    sprite.face(Math.atan2(goal.y - sprite.y, goal.x - sprite.x) / RADIANS);
  }

  private aim(): void {
    const { kernel } = this.scene;
    const { record } = this;
    const goal = this.path.at(-1);
    kernel.setFloat(record + ActorField.Nearest, goal ? FARTHEST : -1);
    kernel.setInt(record + ActorField.Stalls, 0);
    if (!goal) return;
    kernel.setFloat(record + ActorField.GoalX, goal.x);
    kernel.setFloat(record + ActorField.GoalY, goal.y);
  }
}
