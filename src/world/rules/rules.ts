// The one place where the rules are joined to one another and to the state.
import type { SpriteSpec, Tile } from '../../level/types';
import type { PathFinder } from '../paths/finder';
import type { Restored, Save } from '../api';
import { Actions } from './actions';
import { Animations } from './animations';
import { Clearance } from './clearance';
import { Doors } from './doors';
import { Footsteps } from './footsteps';
import { Occupants } from './occupants';
import { Pickups } from './pickups';
import { LivePlayer } from './player';
import { Rays } from './rays';
import type { Context, Rule } from './rule';
import { Targeting } from './target';
import { Triggers } from './triggers';
import { Using } from './using';

/** Adds rules that a page downloads only if it wants them. They may come in the middle of a level. */
export type Extension = (rules: Rules) => void;

/** The extensions that are fetched as soon as a thing has a use for them. */
export type AutomaticFeature = 'flight' | 'lifts' | 'pushWalls';

export interface Saving {
  save(lens: number): Save;
  /** Checks a save, and returns the function that applies it, which cannot fail. */
  prepareRestore(save: Save, lens: number): () => Restored;
}

/** Keeps the place of a rule that an extension brings. */
const ABSENT: Rule = {};

export class Rules {
  readonly rays: Rays;
  readonly player: LivePlayer;
  readonly occupants: Occupants;
  readonly targeting: Targeting;
  readonly actions: Actions;
  readonly using: Using;
  paths: PathFinder | undefined;
  saves: Saving | undefined;
  /** In the order in which they step and are restored. Saves know each by its name, so a name must never change. */
  readonly byName = new Map<string, Rule>();
  readonly all: Rule[] = [];

  /** `askFor` starts to fetch an extension. */
  constructor(
    readonly context: Context,
    askFor: (feature: AutomaticFeature) => void,
  ) {
    const { state } = context;
    const rays = (this.rays = new Rays(state));
    const player = (this.player = new LivePlayer(state));
    const occupants = (this.occupants = new Occupants(state, player));
    const clearance = new Clearance(state, occupants, rays);
    state.reshape = (cell, change) => clearance.keepDuring(cell, change);
    const targeting = (this.targeting = new Targeting(state, player, rays));
    const actions = (this.actions = new Actions(context, player, this.all));
    this.using = new Using(context, targeting, actions);

    function askForRules(spec: object): void {
      const { push, lift, velocity, gravity, lifetime } = spec as Tile & SpriteSpec;
      if (push) askFor('pushWalls');
      if (lift) askFor('lifts');
      if (velocity || gravity || lifetime !== undefined) askFor('flight');
    }

    this.join({
      player,
      jolts: player.jolts,
      feet: new Footsteps(context, player),
      pickups: new Pickups(context, player, rays),
      inside: new Triggers(context, player, actions),
      paths: ABSENT,
      targeting,
      use: this.using,
      actor: ABSENT,
      actors: ABSENT,
      flight: ABSENT,
      push: ABSENT,
      lift: ABSENT,
      door: new Doors(context, occupants),
      since: new Animations(context),
      features: { follow: ({ fields }) => askForRules(fields) },
    });
    for (const { tiles } of state.layout.stacks) for (const tile of tiles) askForRules(tile?.spec ?? {});
  }

  /** Puts rules in their places, and tells them of the things that are there already. */
  join(rules: Record<string, Rule>): void {
    const { byName, all } = this;
    const { state } = this.context;
    for (const [name, rule] of Object.entries(rules)) {
      byName.set(name, rule);
      for (const thing of state.owners.values()) rule.follow?.(thing);
    }
    all.splice(0, Infinity, ...byName.values());
    const followers = all.filter((rule) => 'follow' in rule);
    state.changed = (thing) => followers.forEach((rule) => rule.follow!(thing));
  }
}
