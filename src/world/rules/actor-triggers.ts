// Areas that notice actors coming in and going out.
import { listOf, whole } from '../../level/declare';
import { byOwner } from '../collections';
import { about } from '../events';
import type { LiveSprite } from '../state/sprite';
import type { AnyThing, LiveTrigger } from '../state/state';
import type { Actions } from './actions';
import type { Context, Rule, SavePart } from './rule';

export class ActorTriggers implements Rule {
  /** The owners of the actors that are inside each. */
  private readonly inside = new Map<AnyThing, number[]>();

  readonly thingPart: SavePart<AnyThing, number[]> = {
    schema: listOf(whole(0, 2 ** 31)),
    save: (thing) => (this.inside.get(thing)?.length ? this.inside.get(thing) : undefined),
    restore: (thing, owners = []) => {
      if (this.inside.has(thing)) this.inside.set(thing, owners);
    },
  };

  constructor(
    private readonly context: Context,
    private readonly actions: Actions,
  ) {}

  follow(thing: AnyThing): void {
    if (thing.kind !== 'trigger') return;
    if (thing.removed || (thing.fields.by ?? 'player') === 'player') this.inside.delete(thing);
    else this.inside.set(thing, this.inside.get(thing) ?? []);
  }

  step(): void {
    if (this.inside.size === 0) return;
    for (const trigger of [...this.inside.keys()].sort(byOwner)) this.notice(trigger as LiveTrigger);
  }

  private notice(trigger: LiveTrigger): void {
    const { state, events } = this.context;
    const { x, y, width = 1, height = 1 } = trigger.fields;
    const before = this.inside.get(trigger) ?? [];
    const holds = (sprite: LiveSprite): boolean =>
      sprite.isActor &&
      sprite.x >= x &&
      sprite.x < x + width &&
      sprite.y >= y &&
      sprite.y < y + height &&
      sprite.storey === trigger.storey;
    const now = state
      .spritesAround(trigger, Math.ceil(Math.max(width, height)))
      .filter(holds)
      .sort(byOwner);
    const tell = (actor: LiveSprite | undefined, isIn: boolean): void => {
      const { on = true, once, onEnter, onLeave } = trigger.fields;
      if (trigger.removed || (isIn && !on)) return;
      if (isIn) before.push(actor!.owner);
      if (isIn && once) trigger.set({ on: false });
      trigger.touch();
      events.raise(isIn ? 'enter' : 'leave', { ...about(trigger), actor });
      for (const action of (isIn ? onEnter : onLeave) ?? []) {
        // The other actions are about the player.
        if ('target' in action) this.actions.run([action]);
        if (action.do === 'teleport') actor?.set({ x: action.x, y: action.y, z: 0, storey: action.storey });
      }
    };
    for (const owner of before.splice(0)) {
      const actor = state.owners.get(owner) as LiveSprite;
      if (now.includes(actor)) before.push(owner);
      else tell(actor, false);
    }
    for (const actor of now) if (!before.includes(actor.owner)) tell(actor, true);
  }
}
