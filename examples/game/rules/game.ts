// The rules of the game. They need an engine with the level loaded, and no page.
import type { Engine, Save, Thing, Wall } from 'tilecast';
import { Guard, type GuardState, isLit, roundOf } from './guard';
import { type Goal, goalOf, linesOf, NOTICED, promptFor } from './story';

export type Outcome = 'escaped' | 'caught';

/** Plain JSON. */
export interface GameSave {
  world: Save;
  guards: GuardState[];
}

export interface GameListeners {
  /** The detective has something to say. */
  say?(text: string): void;
  /** The case has moved on, and no guard is near: a good moment to come back to. */
  checkpoint?(save: GameSave): void;
  /** The boarded door gave way. */
  crash?(): void;
  end?(outcome: Outcome): void;
}

export class Game {
  readonly guards: Guard[];
  goal: Goal;
  outcome: Outcome | undefined;
  private savedGoal: Goal;
  /** Whether something has happened that may have met the goal. */
  private hasNews = false;
  private target: Thing | undefined;

  constructor(
    readonly engine: Engine,
    private readonly listeners: GameListeners = {},
  ) {
    this.guards = [...engine.sprites].filter(roundOf).map((sprite) => new Guard(engine, sprite));
    this.goal = this.savedGoal = goalOf(engine);
    engine.on('step', ({ seconds }) => this.step(seconds));
    engine.on('target', ({ target }) => (this.target = target?.thing));
    for (const type of ['use', 'pickup', 'enter', 'door'] as const)
      engine.on(type, () => (this.hasNews = true));
    engine.on('use', ({ thing }) => this.use(thing));
    engine.on('pickup', ({ thing }) => this.say(linesOf(thing).says));
    engine.on('enter', ({ thing }) => this.say(linesOf(thing).says));
    engine.on('refused', ({ thing }) => this.say(linesOf(thing).refusal));
    engine.on('door', ({ thing, state }) => {
      if (thing.id === 'boards' && state === 'unlocked') this.splinter(thing as Wall);
    });
  }

  /** Whether a guard who looked this way would see the player. */
  get isLit(): boolean {
    return isLit(this.engine);
  }

  /** The most suspicious guard's, from 0 to 1. */
  get suspicion(): number {
    return this.guards.reduce((most, guard) => Math.max(most, guard.state.suspicion), 0);
  }

  /** Whether a game saved now could be played on. */
  get isSafe(): boolean {
    return (
      !this.outcome && this.suspicion === 0 && !(this.isLit && this.guards.some((guard) => guard.isInRange))
    );
  }

  /** What `use` would do now. */
  get prompt(): string | undefined {
    return this.target && promptFor(this.engine, this.target);
  }

  save(): GameSave {
    return { world: this.engine.save(), guards: this.guards.map(({ state }) => ({ ...state })) };
  }

  restore({ world, guards }: GameSave): void {
    this.engine.restore(world);
    this.guards.forEach((guard, index) => (guard.state = { ...guards[index] }));
    this.goal = this.savedGoal = goalOf(this.engine);
    this.outcome = undefined;
  }

  private step(seconds: number): void {
    if (this.outcome) return;
    const wasUnnoticed = this.suspicion === 0;
    for (const guard of this.guards) guard.step(seconds);
    if (wasUnnoticed && this.suspicion > 0) this.say(NOTICED);
    if (this.suspicion === 1) return this.end('caught');
    if (this.hasNews) this.goal = goalOf(this.engine);
    this.hasNews = false;
    if (this.goal === this.savedGoal || !this.isSafe) return;
    this.savedGoal = this.goal;
    this.listeners.checkpoint?.(this.save());
  }

  private use(thing: Thing): void {
    if (thing.id === 'car' && this.engine.player.items.has('ledger')) this.end('escaped');
    else this.say(linesOf(thing).says);
  }

  private splinter(boards: Wall): void {
    boards.set({ texture: 'door-broken', door: undefined, solid: false });
    this.listeners.crash?.();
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
