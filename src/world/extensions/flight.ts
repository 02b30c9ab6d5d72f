import { Flights } from '../rules/flights';
import type { Rules } from '../rules/rules';

export function extend(rules: Rules): void {
  rules.join({ flight: new Flights(rules.context, rules.player, rules.rays) });
}
