// Each rule's own part of a save. A rule that loads on demand brings its part along. Those of the others are here,
// so that only a page which saves downloads them.
import {
  anything,
  between,
  byName,
  coordinate,
  exactly,
  finite,
  flag,
  object,
  share,
  tuple,
} from '../../level/declare';
import { isAnimated } from '../rules/animations';
import { doorOf, type Motion } from '../rules/doors';
import type { Footsteps } from '../rules/footsteps';
import type { LivePlayer } from '../rules/player';
import type { Rule, SavePart } from '../rules/rule';
import type { Rules } from '../rules/rules';
import type { Triggers } from '../rules/triggers';
import type { Using } from '../rules/using';
import type { AnyThing, State } from '../state/state';
import { playerPart } from './player';
import { rescuePart } from './rescue';

/** By the names of the rules, in the order in which they are restored. */
export function partsOf(rules: Rules): Map<string, Rule> {
  const { player, using, context } = rules;
  const { state } = context;
  const parts: Record<string, Rule> = {
    player: { worldPart: playerPart(player, state.layout) },
    jolts: { worldPart: joltsPart(player) },
    feet: { worldPart: feetPart(player, rules.byName.get('feet') as Footsteps) },
    inside: { thingPart: insidePart(rules.byName.get('inside') as Triggers) },
    use: { worldPart: usePart(using) },
    door: { thingPart: doorPart },
    since: { thingPart: animationPart },
    memo: { worldPart: memoPart(state) },
    rescue: { worldPart: rescuePart(state, player, rules.paths!) },
  };
  return new Map([...rules.byName, ...Object.entries(parts)]);
}

const joltsPart = ({ jolts }: LivePlayer): SavePart<void, number[]> => ({
  schema: tuple(coordinate, coordinate, coordinate),
  save: () => jolts.amounts,
  restore: (_, saved = [0, 0, 0]) => void Object.assign(jolts.amounts, saved),
});

/** Where the feet and the hand are in their motion. */
const feetPart = (player: LivePlayer, feet: Footsteps): SavePart<void, [number, number, number]> => ({
  schema: tuple(coordinate, coordinate, finite),
  save: () => [player.paces, feet.fall, player.handSince],
  restore: (_, saved = [0, 0, -1]) => void ([player.paces, feet.fall, player.handSince] = saved),
});

const insidePart = (triggers: Triggers): SavePart<AnyThing, boolean> => ({
  schema: flag,
  save: (thing) => triggers.occupied.includes(triggers.areas.get(thing)!) || undefined,
  restore(thing, isInside) {
    const area = triggers.areas.get(thing);
    if (area) triggers.setOccupied(area, isInside);
  },
});

const usePart = (using: Using): SavePart<void, { isHeld: boolean; isWaiting: boolean }> => ({
  schema: object({ isHeld: flag, isWaiting: flag }),
  save: () => (using.held ? { isHeld: true, isWaiting: using.waiting } : undefined),
  restore(_, saved) {
    using.held = saved?.isHeld ?? false;
    using.waiting = saved?.isWaiting ?? false;
  },
});

const doorPart: SavePart<AnyThing, Motion> = {
  schema: object({
    openness: share,
    waited: between(0, Number.MAX_VALUE),
    swing: exactly(1, -1),
    isHeld: flag,
  }),
  save(thing) {
    const door = doorOf(thing);
    if (!door) return undefined;
    const { openness, waited, swing, isHeld } = door.motion;
    return openness === +door.isOpening && waited === 0 && swing === 1 && !isHeld ? undefined : door.motion;
  },
  restore(thing, motion) {
    const door = doorOf(thing);
    if (door) door.motion = motion ?? door.restingMotion();
    door?.show();
  },
};

/** The moment at which an animation began. */
const animationPart: SavePart<AnyThing, number> = {
  schema: between(0, Number.MAX_VALUE),
  save: (thing) => (isAnimated(thing) && thing.since) || undefined,
  restore: (thing, since = 0) => (isAnimated(thing) ? thing.rewind(since) : undefined),
};

/** A game's own JSON about the level. */
const memoPart = (state: State): SavePart<void, State['memo']> => ({
  schema: byName(anything),
  save: () => state.memo,
  restore: (_, saved = {}) => void (state.memo = saved),
});
