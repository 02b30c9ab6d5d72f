// The rules of the game. They need an engine with the level loaded, and no page.
import type { Engine, Point, Save, Thing, Wall } from 'tilecast';
import { distanceBetween } from './bearings';
import { Guard, isGuard } from './guard';
import { type Goal, goalOf, linesOf, NOTICED, OPENING, promptFor } from './story';

export type Outcome = 'escaped' | 'caught';

/** The least brightness that shows the player up. */
const GLARE = 0.55;
/** How far below the eye the light is judged. */
const CHEST = 0.15;
/** A pace of this many times the walking speed is a run, which guards hear. */
const RUN = 1.3;
/** How far each carries. */
const NOISE = { run: 4.5, crash: 9 };

/** Plain JSON. */
export interface GameSave {
  world: Save;
  refuge: string;
}

export interface GameListeners {
  /** Someone has something to say. */
  say?(text: string): void;
  /** The case has moved on to another goal. */
  progress?(): void;
  /** The boarded door gave way. */
  crash?(): void;
  end?(outcome: Outcome): void;
}

export class Game {
  readonly guards: Guard[];
  goal: Goal;
  outcome: Outcome | undefined;
  /** Where the player goes after being caught: one of the level's `starts`, which no guard's round looks into. */
  private refuge = 'street';
  private readonly beginning: GameSave;
  private readonly lastPlace: Point = { x: 0, y: 0 };
  private isRunning = false;
  private target: Thing | undefined;

  constructor(
    readonly engine: Engine,
    private readonly listeners: GameListeners = {},
  ) {
    const say = (text: string): void => this.say(text);
    this.guards = [...engine.sprites].filter(isGuard).map((sprite) => new Guard(engine, sprite, say));
    this.goal = goalOf(engine);
    this.beginning = this.save();
    engine.on('step', ({ seconds }) => this.step(seconds));
    engine.on('target', ({ target }) => (this.target = target?.thing));
    engine.on('use', ({ thing }) => this.use(thing));
    engine.on('pickup', ({ thing }) => this.say(linesOf(thing).says));
    engine.on('refused', ({ thing }) => this.say(linesOf(thing).refusal));
    engine.on('enter', ({ thing, data }) => {
      this.refuge = data?.refuge ?? this.refuge;
      this.say(linesOf(thing).says);
    });
    engine.on('footstep', () => this.isRunning && this.makeNoise(NOISE.run));
    engine.on('door', ({ thing, state }) => {
      if (thing.id === 'boards' && state === 'unlocked') this.splinter(thing as Wall);
      // The terminal opens the vault for good.
      if (thing.id === 'vault' && state === 'opening') thing.set({ interactive: false });
    });
  }

  get isTorchOn(): boolean {
    return !!this.engine.lights.get('torch')!.spec.on;
  }

  set isTorchOn(on: boolean) {
    this.engine.lights.get('torch')!.set({ on });
  }

  /** Whether a guard who looked this way would see the player. */
  get isLit(): boolean {
    const { x, y, z } = this.engine.camera;
    return this.isTorchOn || this.engine.lightAt(x, y, z - CHEST).brightness >= GLARE;
  }

  /** The most suspicious guard's, from 0 to 1. */
  get suspicion(): number {
    return this.guards.reduce((most, { mind }) => Math.max(most, mind.suspicion), 0);
  }

  /** What `use` would do now. */
  get prompt(): string | undefined {
    return this.target && promptFor(this.engine, this.target);
  }

  save(): GameSave {
    return { world: this.engine.save(), refuge: this.refuge };
  }

  /** Goes on from a save, or from the refuge if the player had just been caught. */
  restore({ world, refuge }: GameSave): void {
    this.engine.restore(world);
    this.refuge = refuge;
    this.goal = goalOf(this.engine);
    this.outcome = undefined;
    if (this.suspicion === 1) this.retry();
  }

  /** Puts the world back as the level has it. */
  reset(): void {
    this.restore(this.beginning);
  }

  begin(): void {
    this.reset();
    this.engine.player.set({ hand: 'hand-torch' });
    this.say(OPENING);
  }

  /** Being caught costs the way back from the last refuge. All that the player has done stays done. */
  retry(): void {
    const { engine } = this;
    engine.player.set({ storey: 0, pitch: 0, ...engine.level!.starts![this.refuge] });
    for (const guard of this.guards) guard.standDown();
    this.isTorchOn = false;
    this.outcome = undefined;
  }

  private step(seconds: number): void {
    if (this.outcome) return;
    const { camera, player } = this.engine;
    this.isRunning = distanceBetween(this.lastPlace, camera) > RUN * player.spec.speed! * seconds;
    ({ x: this.lastPlace.x, y: this.lastPlace.y } = camera);

    const wasUnnoticed = this.suspicion === 0;
    for (const guard of this.guards) guard.step(seconds, () => this.isLit);
    if (wasUnnoticed && this.suspicion > 0) this.say(NOTICED);
    if (this.suspicion === 1) return this.end('caught');

    const goal = goalOf(this.engine);
    if (goal === this.goal) return;
    this.goal = goal;
    this.listeners.progress?.();
  }

  private use(thing: Thing): void {
    if (thing.id === 'car' && this.engine.player.items.has('ledger')) this.end('escaped');
    else this.say(linesOf(thing).says);
  }

  private splinter(boards: Wall): void {
    boards.set({ texture: 'door-broken', door: undefined, solid: false });
    this.makeNoise(NOISE.crash);
    this.listeners.crash?.();
  }

  private makeNoise(range: number): void {
    for (const guard of this.guards) guard.hear(range);
  }

  private say(text: string | undefined): void {
    if (text) this.listeners.say?.(text);
  }

  private end(outcome: Outcome): void {
    if (this.outcome) return;
    this.outcome = outcome;
    this.listeners.end?.(outcome);
  }
}
