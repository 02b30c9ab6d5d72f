// Keys, switches and actions that lead nowhere.
import { didYouMean, type Path } from '../level/errors';
import { forEachReference } from '../level/roles';
import type { Kind } from '../level/types';
import type { Finding } from './finding';
import { actionsOf, type Entry, type Survey, warning } from './survey';

/** A suggestion compares every name, which is too slow for a level with thousands of faults. */
const MOST_SUGGESTIONS = 100;

export function wiringWarnings({ level, entries }: Survey): Finding[] {
  const ids = new Set<string | undefined>();
  const items = new Set(level.player?.items);
  const unlocked = new Set<string | undefined>();
  for (const { spec } of entries) {
    if (spec.id !== undefined) ids.add(spec.id);
    if (spec.pickup !== undefined) items.add(spec.pickup);
    for (const target of spec.switch?.targets ?? []) unlocked.add(target);
    for (const action of actionsOf(spec)) {
      if (action.do === 'give') items.add(action.item);
      if ('target' in action && ['unlock', 'open', 'toggle', 'on', 'remove'].includes(action.do)) {
        unlocked.add(action.target);
      }
    }
  }

  const found: Finding[] = [];
  const expect = (entry: Entry, field: Path, name: string, known: Set<string | undefined>): void => {
    if (known.has(name)) return;
    const fault = known === ids ? 'nothing has the id' : 'no pickup or action gives the player';
    const hint = found.length < MOST_SUGGESTIONS ? didYouMean(name, [...known] as string[]) : '';
    found.push(warning(entry, field, `${fault} ${JSON.stringify(name)}.${hint}`));
  };

  for (const entry of entries) {
    const { id, door, switch: lever, onUse } = entry.spec;
    if (door && (door.locked ?? door.key !== undefined) && !unlocked.has(id)) {
      if (door.key !== undefined) expect(entry, ['door', 'key'], door.key, items);
      else
        found.push(warning(entry, ['door'], 'this door is locked, with no key and nothing that unlocks it.'));
    }
    if (lever?.key !== undefined) expect(entry, ['switch', 'key'], lever.key, items);
    if (lever && !lever.targets?.length && !onUse?.length) {
      found.push(warning(entry, ['switch'], 'this switch has no target.'));
    }
    const list = entry.path[0] as string;
    const part = list === 'legend' || list === 'cells' ? 'tile' : (list.slice(0, -1) as Kind);
    forEachReference(part, entry.spec, (role, name, path) => {
      const isPlayer = path[0] === 'attach' && name === 'player';
      if (role === 'target' && !isPlayer) expect(entry, path, name as string, ids);
    });
  }
  return found;
}
