import { Lifts } from '../rules/lifts';
import type { Rules } from '../rules/rules';

export function extend(rules: Rules): void {
  rules.join({ lift: new Lifts(rules.context, rules.occupants) });
}
