import { PushWalls } from '../rules/push-walls';
import type { Rules } from '../rules/rules';

export function extend(rules: Rules): void {
  rules.join({ push: new PushWalls(rules.context, rules.occupants, rules.rays) });
}
