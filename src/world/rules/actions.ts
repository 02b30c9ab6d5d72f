// What a level can do with no code: its actions, and what happens when a thing is used.
import { attempt } from '../../level/errors';
import type { ActionOf, Verb } from '../../level/fields/actions';
import { clearedTile } from '../../level/solids';
import type { Action, Usable } from '../../level/types';
import { about } from '../events';
import type { AnyThing } from '../state/state';
import { isAnimated } from './animations';
import { doorOf } from './doors';
import type { LivePlayer } from './player';
import type { Context, Rule } from './rule';

type Choice = (isOn: boolean) => boolean;
type Effect<Name extends Verb> = (action: ActionOf<Name>) => unknown;

const TOGGLE: Choice = (isOn) => !isOn;

export class Actions {
  /** The one table of what each action does. */
  private readonly effects: { [Name in Verb]: Effect<Name> };

  constructor(
    private readonly context: Context,
    private readonly player: LivePlayer,
    private readonly rules: readonly Rule[],
  ) {
    const onEach =
      (act: (thing: AnyThing) => unknown) =>
      ({ target }: { target: string }): void =>
        context.state.find(target).forEach(act);
    const on = onEach((thing) => this.turn(thing, () => true));
    const off = onEach((thing) => this.turn(thing, () => false));
    // These need a page or files, so the world only tells of them.
    const announce = ({ do: type, ...event }: ActionOf<'travel' | 'say' | 'link'>): void =>
      context.events.raise(type, event);
    this.effects = {
      on,
      off,
      open: on,
      close: off,
      toggle: onEach((thing) => this.turn(thing, TOGGLE)),
      lock: onEach((thing) => doorOf(thing)?.lock()),
      unlock: onEach((thing) => doorOf(thing)?.unlock()),
      remove: onEach((thing) => this.remove(thing)),
      give: ({ item }) => player.items.add(item),
      take: ({ item }) => player.items.delete(item),
      teleport: (action) => this.teleport(action),
      travel: announce,
      say: announce,
      link: announce,
      play: ({ target, animation, next }) => {
        for (const thing of context.state.find(target)) {
          if (isAnimated(thing)) attempt(() => thing.play(animation, next));
        }
      },
    };
  }

  run(actions: readonly Action[] = []): void {
    for (const action of actions) this.effects[action.do](action as never);
  }

  use(thing: AnyThing): void {
    const { state, events } = this.context;
    const { switch: toggle, onUse, terminal } = thing.fields as Usable;
    const door = doorOf(thing);
    events.raise('use', about(thing));

    const isLocked = door?.locked && !door.isOpening;
    const key = isLocked ? door.spec.key : toggle?.key;
    if ((isLocked || key !== undefined) && (key === undefined || !this.player.items.has(key))) {
      return events.raise('refused', { ...about(thing), key });
    }
    if (isLocked) door.unlock();
    door?.turn(!door.isOpening || door.isHeld);
    if (toggle && !(toggle.once && toggle.on)) {
      this.throwSwitch(thing, !toggle.on);
      // A switch may share its id with what it works.
      const targets = new Set(toggle.targets?.flatMap((id) => state.find(id)));
      for (const target of targets) if (target !== thing) this.turn(target, TOGGLE);
    }
    if (terminal) events.raise('terminal', about(thing));
    for (const rule of this.rules) rule.use?.(thing);
    this.run(onUse);
  }

  /** On is open for a door, lit for a light, and showing for anything that has no other two states. */
  private turn(thing: AnyThing, choose: Choice): void {
    const door = doorOf(thing);
    const { switch: toggle } = thing.fields as Usable;
    if (door) door.turn(choose(door.isOpening && !door.isHeld));
    else if (toggle) this.throwSwitch(thing, choose(toggle.on ?? false));
    else if (this.rules.some((rule) => rule.turn?.(thing, choose))) return;
    else if (thing.kind === 'light' || thing.kind === 'trigger')
      thing.set({ on: choose(thing.fields.on ?? true) });
    else if (thing.kind !== 'cell') thing.set({ hidden: !choose(!thing.fields.hidden) });
  }

  private remove(thing: AnyThing): void {
    if (thing.kind !== 'cell') return thing.remove();
    const { cells } = this.context.state;
    const { x, y, storey, fields } = thing;
    const around = [-1, 1].flatMap((step) => [
      cells.fieldsAt(x + step, y, storey),
      cells.fieldsAt(x, y + step, storey),
    ]);
    const isBlock = fields.wall !== undefined;
    const beside = around.find((tile) => isBlock && tile && tile.wall === undefined);
    thing.assign(clearedTile(fields, beside));
  }

  private throwSwitch(thing: AnyThing, on: boolean): void {
    const toggle = (thing.fields as Usable).switch;
    if (on === Boolean(toggle?.on)) return;
    thing.set({ switch: { ...toggle, on } } as never);
    this.context.events.raise('switch', { ...about(thing), on });
  }

  private teleport(action: ActionOf<'teleport'>): void {
    const { camera } = this.context.state;
    const to = { x: action.x, y: action.y };
    this.context.events.raise('teleport', { from: { x: camera.x, y: camera.y }, to });
    camera.angle = action.angle ?? camera.angle;
    this.player.standAt(action);
    for (const rule of this.rules) rule.teleported?.();
  }
}
