import { PathFinder } from '../paths/finder';
import { ActorTriggers } from '../rules/actor-triggers';
import { Actors } from '../rules/actors';
import type { Rules } from '../rules/rules';

export function extend(rules: Rules): void {
  const { context, player, actions } = rules;
  const paths = (rules.paths = new PathFinder(context.state));
  rules.join({
    paths,
    actor: new Actors(context, player, paths),
    actors: new ActorTriggers(context, actions),
  });
}
