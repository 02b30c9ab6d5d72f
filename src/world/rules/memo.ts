// A game's own JSON about the level, which saves keep.
import { anything, byName } from '../../level/declare';
import type { State } from '../state/state';
import type { Rule } from './rule';

export function memo(state: State): Rule {
  return {
    worldPart: {
      schema: byName(anything),
      save: () => state.memo,
      restore: (_, saved = {}) => void (state.memo = saved as State['memo']),
    },
  };
}
