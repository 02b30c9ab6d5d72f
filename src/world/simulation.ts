// Time passing, in fixed steps.
import type { Input, Thing } from './api';
import { checkCamera, checkNumber, checkOptions } from './arguments';
import { SLACK, STEP } from './clock';
import type { Context } from './rules/rule';
import type { Rules } from './rules/rules';

/** One update simulates at most this many seconds, so that a wrong unit cannot hang the page. */
const LONGEST_UPDATE = 3600;

const AXES = ['forward', 'strafe', 'turn', 'look'] as const;
const INPUTS: (keyof Input)[] = [...AXES, 'use', 'jump', 'crouch', 'run'];
const STEP_EVENT = Object.freeze({ seconds: STEP });

export class Simulation {
  /** Counts restores and loads, either of which ends the update that a listener calls it from. */
  private interruptions = 0;
  private announced: Thing | undefined;
  // Reuse these objects, so that V8 does not allocate a number on each call.
  private readonly input = {
    forward: 0,
    strafe: 0,
    turn: 0,
    look: 0,
    use: false,
    jump: false,
    crouch: false,
    run: false,
  };
  private readonly part = { seconds: STEP };

  constructor(
    private readonly context: Context,
    private readonly rules: Rules,
  ) {}

  interrupt(): void {
    this.interruptions++;
    this.context.events.dropWaiting();
  }

  update(seconds: number, given: Input): void {
    const { state, events } = this.context;
    const { player, using } = this.rules;
    const { interruptions, input, part } = this;
    // The time of a page's first frame may lie a little before the moment at which it was asked for.
    if (!(seconds < 0 && seconds > -1)) checkNumber(seconds, 'update: seconds', 0, LONGEST_UPDATE);
    this.read(checkOptions(given, 'update: input', INPUTS));
    checkCamera(state.camera);

    using.press(input.use);
    for (let left = +seconds; left > 0 && interruptions === this.interruptions;) {
      // A listener may have run an update of its own.
      this.read(given);
      const body = player.takePlace();
      part.seconds = Math.min(left, STEP - body.seconds);
      left = left - part.seconds > SLACK ? left - part.seconds : 0;
      player.intend(input, part);
      if (body.seconds + SLACK >= STEP) events.hold(this.step);
      else player.show();
    }
    if (events.isHeard('target') && interruptions === this.interruptions) this.announceTarget();
  }

  private read(given: Input): void {
    const { input } = this;
    const { forward = 0, strafe = 0, turn = 0, look = 0 } = given;
    if (!Number.isFinite(forward + strafe + turn + look)) {
      for (const name of AXES) checkNumber(given[name] ?? 0, `update: ${name}`, -1, 1);
    }
    input.forward = Math.min(Math.max(forward, -1), 1);
    input.strafe = Math.min(Math.max(strafe, -1), 1);
    input.turn = Math.min(Math.max(turn, -1), 1);
    input.look = Math.min(Math.max(look, -1), 1);
    input.use = Boolean(given.use);
    input.jump = Boolean(given.jump);
    input.crouch = Boolean(given.crouch);
    input.run = Boolean(given.run);
  }

  private readonly step = (): void => {
    const { all } = this.rules;
    this.context.state.steps++;
    for (let index = 0; index < all.length; index++) all[index].step?.();
    this.context.events.raise('step', STEP_EVENT);
  };

  private announceTarget(): void {
    const { targeting } = this.rules;
    const thing = targeting.find();
    if (thing === this.announced) return;
    this.announced = thing;
    this.context.events.raise('target', { target: targeting.hit() });
  }
}
