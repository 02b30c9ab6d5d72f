// The `use` input: it acts once for each press, and while it is held it waits for a target.
import type { AnyThing } from '../state/state';
import type { Actions } from './actions';
import type { Context, Rule } from './rule';
import type { Targeting } from './target';

export class Using implements Rule {
  held = false;
  waiting = false;

  constructor(
    private readonly context: Context,
    private readonly targeting: Targeting,
    private readonly actions: Actions,
  ) {}

  /** Takes the input at the start of an update. */
  press(isHeld: boolean): void {
    const isNew = isHeld && !this.held;
    this.held = isHeld;
    this.waiting = isNew || (this.waiting && isHeld);
    if (isNew) this.step();
  }

  step(): void {
    const thing = this.waiting && this.targeting.find();
    if (!thing) return;
    this.waiting = false;
    this.useNow(thing);
  }

  useNow(thing: AnyThing): void {
    this.context.events.hold(() => this.actions.use(thing));
  }
}
