// A guard walks his round, and sees the player only in the light.
import type { Engine, Point, Sprite } from 'tilecast';

const RADIANS = Math.PI / 180;

/** The least brightness that shows the player up. */
const GLARE = 0.36;
const SIGHT_RANGE = 9;
/** Degrees to either side of the way he faces. */
const SIGHT_ANGLE = 60;
/** Seconds of being seen that end the game: at arm's length, and at the end of his sight. */
const PATIENCE = { near: 0.8, far: 2.2 };
const SECONDS_TO_CALM = 3;
const SECONDS_AT_EACH_STOP = 3;
const WALKING_SPEED = 0.8;
/** His torch lights the ground this far ahead of him. */
const TORCH_THROW = 0.6;

/** All that a save needs beyond the engine's own. */
export interface GuardState {
  /** The stop of his round that he is heading for. */
  stop: number;
  /** Seconds before he moves on. */
  rest: number;
  /** From 0 to 1, at which the player is caught. */
  suspicion: number;
}

export function isLit(engine: Engine): boolean {
  return engine.lightAt(engine.camera.x, engine.camera.y).brightness >= GLARE;
}

export function roundOf(sprite: Sprite): Point[] | undefined {
  return sprite.data?.round;
}

export class Guard {
  state: GuardState = { stop: 0, rest: 0, suspicion: 0 };

  constructor(
    private readonly engine: Engine,
    readonly sprite: Sprite,
  ) {}

  /** Whether he would see the player, given light and a turn of his head. */
  get isInRange(): boolean {
    const { engine, sprite } = this;
    return !sprite.spec.hidden && this.distance < SIGHT_RANGE && engine.canSee(sprite, engine.camera);
  }

  step(seconds: number): void {
    const { sprite, state } = this;
    if (sprite.spec.hidden) return;
    if (this.seesPlayer()) this.stare(seconds);
    else if (state.suspicion > 0) state.suspicion = Math.max(state.suspicion - seconds / SECONDS_TO_CALM, 0);
    else this.patrol(seconds);

    const texture = sprite.walking ? 'guard' : 'guard-idle';
    if (sprite.spec.texture !== texture) sprite.set({ texture });
    if (sprite.walking) this.aimTorch();
  }

  private get distance(): number {
    const { camera } = this.engine;
    return Math.hypot(camera.x - this.sprite.x, camera.y - this.sprite.y);
  }

  private get bearing(): number {
    const { camera } = this.engine;
    return Math.atan2(camera.y - this.sprite.y, camera.x - this.sprite.x) / RADIANS;
  }

  private seesPlayer(): boolean {
    const isAhead = Math.cos((this.bearing - this.sprite.angle) * RADIANS) > Math.cos(SIGHT_ANGLE * RADIANS);
    return isAhead && isLit(this.engine) && this.isInRange;
  }

  private stare(seconds: number): void {
    const { sprite, state } = this;
    const patience = PATIENCE.near + ((PATIENCE.far - PATIENCE.near) * this.distance) / SIGHT_RANGE;
    sprite.stop();
    sprite.set({ angle: this.bearing });
    state.suspicion = Math.min(state.suspicion + seconds / patience, 1);
  }

  private patrol(seconds: number): void {
    const { sprite, state } = this;
    if (sprite.walking || (state.rest -= seconds) > 0) return;
    const round = roundOf(sprite)!;
    const { x, y } = round[state.stop];
    if (Math.hypot(x - sprite.x, y - sprite.y) > 0.75 && sprite.walkTo({ x, y }, { speed: WALKING_SPEED }))
      return;
    state.stop = (state.stop + 1) % round.length;
    state.rest = SECONDS_AT_EACH_STOP;
  }

  private aimTorch(): void {
    const { engine, sprite } = this;
    const { x, y, angle } = sprite;
    // A torch that poked through a wall would light the room beyond.
    const room = engine.castRay(x, y, angle, { range: 2 * TORCH_THROW })?.distance ?? Infinity;
    const ahead = Math.min(TORCH_THROW, room / 2);
    engine.lights
      .get(`${sprite.id}-torch`)
      ?.set({ x: x + Math.cos(angle * RADIANS) * ahead, y: y + Math.sin(angle * RADIANS) * ahead });
  }
}
