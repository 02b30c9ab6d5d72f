import { memo } from '../rules/memo';
import { rescue } from '../rules/rescue';
import type { Rules } from '../rules/rules';
import { Saves } from '../saves/saves';

/** It comes after all the others. */
export function extend(rules: Rules): void {
  const { state } = rules.context;
  rules.join({ memo: memo(state), rescue: rescue(state, rules.player, rules.paths!) });
  rules.saves = new Saves(state, rules);
}
