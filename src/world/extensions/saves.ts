import type { Rules } from '../rules/rules';
import { Saves } from '../saves/saves';

/** It comes after all the others. */
export function extend(rules: Rules): void {
  rules.saves = new Saves(rules.context.state, rules);
}
