// Actors in linear memory: sprites that the kernel walks as bodies.
import { FARTHEST } from '../level/limits';
import { ActorField, type Progress } from './abi';
import type { Scene } from './scene';
import type { SpriteRecord } from './sprites';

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
