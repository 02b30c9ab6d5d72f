// The one place where the rules are joined to one another and to the state.
import { PathFinder } from '../paths/finder';
import { Actions } from './actions';
import { ActorTriggers } from './actor-triggers';
import { Actors } from './actors';
import { Animations } from './animations';
import { Clearance } from './clearance';
import { Doors } from './doors';
import { Flights } from './flights';
import { Footsteps } from './footsteps';
import { Lifts } from './lifts';
import { memo } from './memo';
import { Occupants } from './occupants';
import { Pickups } from './pickups';
import { LivePlayer } from './player';
import { PushWalls } from './push-walls';
import { Rays } from './rays';
import { rescue } from './rescue';
import type { Context, Rule } from './rule';
import { Targeting } from './target';
import { Triggers } from './triggers';
import { Using } from './using';

export class Rules {
  readonly rays: Rays;
  readonly paths: PathFinder;
  readonly player: LivePlayer;
  readonly targeting: Targeting;
  readonly actions: Actions;
  readonly using: Using;
  /** In the order in which they step and are restored. Saves know each by its name, so a name must never change. */
  readonly byName = new Map<string, Rule>();
  readonly all: Rule[] = [];

  constructor(context: Context) {
    const { state } = context;
    const rays = (this.rays = new Rays(state));
    const paths = (this.paths = new PathFinder(state));
    const player = (this.player = new LivePlayer(state));
    const occupants = new Occupants(state, player);
    const clearance = new Clearance(state, occupants);
    state.reshape = (cell, change) => clearance.keepDuring(cell, change);
    const targeting = (this.targeting = new Targeting(state, player, rays));
    const actions = (this.actions = new Actions(context, player, this.all));
    this.using = new Using(context, targeting, actions);

    this.byName
      .set('player', player)
      .set('jolts', player.jolts)
      .set('memo', memo(state))
      .set('feet', new Footsteps(context, player))
      .set('rescue', rescue(state, player, paths))
      .set('pickups', new Pickups(context, player, rays))
      .set('inside', new Triggers(context, player, actions))
      .set('paths', paths)
      .set('targeting', targeting)
      .set('use', this.using)
      .set('actor', new Actors(context, player, paths))
      .set('actors', new ActorTriggers(context, actions))
      .set('flight', new Flights(context, player, rays))
      .set('push', new PushWalls(context, occupants, rays))
      .set('lift', new Lifts(context, occupants))
      .set('door', new Doors(context, occupants))
      .set('since', new Animations(context));
    this.all.push(...this.byName.values());

    const followers = this.all.filter((rule) => 'follow' in rule);
    state.changed = (thing) => followers.forEach((rule) => rule.follow!(thing));
  }
}
