import { ActorField, Progress } from '../../kernel/abi';
import { RADIANS } from '../../level/angles';
import { FARTHEST } from '../../level/limits';
import type { Point } from '../../level/types';
import type { Moved, WalkOptions } from '../api';
import { STEP } from '../clock';
import { about } from '../events';
import { Roster } from '../roster';
import type { Scene } from '../scene/scene';
import type { LiveSprite } from '../scene/sprite';
import { Vector } from '../vector';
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

export const USUAL_GAIT: Gait = { speed: 1, stepHeight: DEFAULT_BODY.stepHeight, doors: 'unlocked' };

/** A tall sprite still fits under an ordinary ceiling. */
const TALLEST_BODY = 0.7;

export function actorRoster(scene: Scene): Roster<Actor> {
  return new Roster((actor, record) => {
    const progress = scene.kernel.call.act(scene.address, record, STEP);
    return progress === Progress.Moving || actor.respond(progress);
  });
}

/** A sprite as a body. The kernel walks it to one point at a time; this deals with what happens on the way. */
export class Actor {
  readonly owner: number;
  private readonly record: number;
  /** The points still to come, backwards, as x and y in turn: a crowd's paths then take little memory. */
  private path: number[] = [];
  private gait: Gait = USUAL_GAIT;

  constructor(
    private readonly scene: Scene,
    private readonly sprite: LiveSprite,
  ) {
    this.owner = sprite.owner;
    this.record = scene.kernel.allocate(ActorField.Bytes);
    scene.kernel.setInt(this.record + ActorField.Sprite, sprite.record);
    this.setOut([], USUAL_GAIT);
  }

  static heightOf(sprite: LiveSprite): number {
    return Math.min(sprite.height, TALLEST_BODY);
  }

  get isWalking(): boolean {
    return this.path.length > 0;
  }

  get state(): ActorState {
    const { record, gait, path } = this;
    const { kernel, actors } = this.scene;
    const points = [];
    for (let at = path.length - 2; at >= 0; at -= 2) points.push({ x: path[at], y: path[at + 1] });
    return {
      ...gait,
      path: points,
      rise: kernel.float(record + ActorField.Rise),
      nearest: Math.max(kernel.float(record + ActorField.Nearest), 0),
      stalls: kernel.int(record + ActorField.Stalls),
      isBusy: actors.has(this),
    };
  }

  set state({ path, rise, nearest, stalls, isBusy, ...gait }: ActorState) {
    const { record } = this;
    const { kernel, actors } = this.scene;
    const { angle } = this.sprite;
    this.setOut(path, gait);
    this.sprite.face(angle);
    kernel.setFloat(record + ActorField.Rise, rise);
    if (this.isWalking) kernel.setFloat(record + ActorField.Nearest, nearest);
    kernel.setInt(record + ActorField.Stalls, stalls);
    if (isBusy) actors.add(this, record);
    else actors.delete(this);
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
    const { x, y, z } = sprite.readFoot(new Vector());
    if (z > floor) scene.actors.add(this, record);
    return { x, y, z, floor, blocked };
  }

  follow(path: Point[], gait = this.gait): void {
    this.setOut(path, gait);
    this.scene.actors.add(this, this.record);
  }

  /** Goes on from wherever the game has put it. */
  displaced(): void {
    this.aim();
    this.scene.actors.add(this, this.record);
  }

  destroy(): undefined {
    this.scene.actors.delete(this);
    this.scene.kernel.release(this.record);
  }

  /** Returns whether it has more to do. */
  respond(progress: Progress): boolean {
    const { scene, record, sprite, path } = this;
    const { kernel, events } = scene;
    while (progress === Progress.Reached) {
      path.pop();
      path.pop();
      this.aim();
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
    const mayOpen = doors === 'all' || (doors === 'unlocked' && !door.locked);
    if (mayOpen && !door.isOpening) door.turn(true, this.sprite);
    return door.isOpening;
  }

  private setOut(path: Point[], gait: Gait): void {
    const { kernel } = this.scene;
    this.path = [];
    for (let at = path.length - 1; at >= 0; at--) this.path.push(path[at].x, path[at].y);
    this.gait = gait;
    kernel.setFloat(this.record + ActorField.Speed, gait.speed);
    kernel.setFloat(this.record + ActorField.StepHeight, gait.stepHeight);
    this.aim();
  }

  /** Gives the kernel the next point, and faces it. */
  private aim(): void {
    const { record, path, sprite } = this;
    const { kernel } = this.scene;
    kernel.setFloat(record + ActorField.Nearest, this.isWalking ? FARTHEST : -1);
    kernel.setInt(record + ActorField.Stalls, 0);
    if (!this.isWalking) return;
    const x = path[path.length - 2];
    const y = path[path.length - 1];
    kernel.setFloat(record + ActorField.GoalX, x);
    kernel.setFloat(record + ActorField.GoalY, y);
    if (x !== sprite.x || y !== sprite.y) sprite.face(Math.atan2(y - sprite.y, x - sprite.x) / RADIANS);
  }
}
