// The `use` input: it acts once for each press, and while it is held it waits for a target.
import { flag, object } from '../../level/declare';
import type { AnyThing } from '../state/state';
import type { Actions } from './actions';
import type { Context, Rule, SavePart } from './rule';
import type { Targeting } from './target';

export class Using implements Rule {
  private held = false;
  private waiting = false;

  readonly worldPart: SavePart<void, { isHeld: boolean; isWaiting: boolean }> = {
    schema: object({ isHeld: flag, isWaiting: flag }),
    save: () => (this.held ? { isHeld: true, isWaiting: this.waiting } : undefined),
    restore: (_, saved) => {
      this.held = saved?.isHeld ?? false;
      this.waiting = saved?.isWaiting ?? false;
    },
  };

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
