// The things that differ from the level: which they are, how their fields differ, and what the rules keep of them.
import type { ObjectType } from '../../level/declare';
import { attempt } from '../../level/errors';
import { fingerprintOf } from '../../level/fingerprint';
import { KINDS, tileSchema } from '../../level/schema';
import type { Kind, Usable } from '../../level/types';
import type { Dropped } from '../api';
import { byOwner } from '../collections';
import { copyOf, withOwnData } from '../json';
import type { Rule } from '../rules/rule';
import type { ListedThing, ThingList } from '../state/list';
import type { AnyThing, State } from '../state/state';
import { changesOf, withChanges } from './changes';
import { keysOf, withKey } from './keys';
import type { SavedThing } from './schema';

type Rules = Map<string, Rule>;

/** Any of the lists, for code that treats them all alike. */
type AnyList = ThingList<Kind, ListedThing>;

export function saveThings(state: State, rules: Rules): SavedThing[] {
  return [...state.touched].sort(byOwner).flatMap((thing): SavedThing | [] => {
    const { kind } = thing;
    const number = kind === 'cell' ? -1 : thing.serial - thing.list.originals.length;
    if (thing.removed) return { kind, keys: keysOf(state, thing), removed: true };
    const changes = changesOf(number < 0 ? thing.origin : undefined, thing.current());
    const saved: SavedThing = { kind, changes };
    rules.forEach(({ thingPart }, name) => {
      const part = thingPart?.save(thing);
      if (part !== undefined) (saved.rules ??= {})[name] = copyOf(part);
    });
    if (changes.length === 0 && !saved.rules) return [];
    if (number < 0) saved.keys = keysOf(state, thing);
    else saved.added = [number, birthOf(thing as ListedThing)];
    return saved;
  });
}

export function restoreThings(state: State, rules: Rules, saved: SavedThing[], dropped: Dropped[]): void {
  const drop = ({ kind, keys, added }: SavedThing, reason: string): unknown =>
    dropped.push({ kind, key: keys?.[0] ?? `added ${added?.[0]}`, reason });
  const found = findThings(state, saved);
  const claimed = new Set(found.values());
  for (const entry of saved) if (!claimed.has(entry)) drop(entry, 'the level no longer has it.');

  // What has gone is taken out first, which frees its number and its room.
  const all = new Map<AnyThing, SavedThing | undefined>();
  for (const thing of state.touched) if (!found.has(thing)) all.set(thing, undefined);
  for (const [thing, entry] of found) all.set(thing, entry);
  for (const [thing, entry] of all) {
    if (thing.kind !== 'cell' && (entry ? entry.removed : !isOriginal(thing))) thing.remove();
    if (entry ? entry.removed : !isOriginal(thing)) all.delete(thing);
  }
  const ordered = [...all].sort(([one], [other]) => byOwner(one, other));
  const listsWithRevived = ordered
    .filter(([thing]) => thing.removed)
    .map(([thing]) => (thing as ListedThing).list);
  for (const [thing, entry] of ordered) {
    const fault = entry && attempt(() => revise(state, thing, entry));
    if (fault) drop(entry, fault);
    if (fault) all.set(thing, undefined);
    if (entry && !fault) continue;
    if (isOriginal(thing)) attempt(() => revise(state, thing, {}));
    else (thing as ListedThing).remove();
  }
  new Set(listsWithRevived).forEach(putInOrder);
  for (const [thing] of ordered) {
    const entry = all.get(thing);
    for (const [name, rule] of thing.removed ? [] : rules) {
      const fault = rule.thingPart?.restore(thing, entry?.rules?.[name]);
      if (fault) drop(entry!, fault);
    }
    if (!entry && !thing.removed) state.touched.delete(thing);
  }
}

/** A revived thing enters its list last, whatever its serial number. */
function putInOrder({ live }: AnyList): void {
  const things = [...live.values()].sort(byOwner);
  live.clear();
  for (const thing of things) live.set(thing.serial, thing);
}

function isOriginal(thing: AnyThing): boolean {
  return thing.kind === 'cell' || thing.serial < thing.list.originals.length;
}

/** A restore lets a handle live on only if its thing was added at the same moment, and in the same way. */
function birthOf(thing: ListedThing): string {
  return (thing.birth ??= fingerprintOf([thing.bornAt, thing.origin]));
}

/** Gives each entry its thing. Every entry tries its best key before any tries its next. */
function findThings(state: State, saved: SavedThing[]): Map<AnyThing, SavedThing> {
  const found = new Map<AnyThing, SavedThing>();
  const numbers = new Set<string>();
  let waiting = saved;
  for (let rank = 0; waiting.length > 0; rank++) {
    waiting = waiting.filter((entry) => {
      const { kind, keys, added } = entry;
      const list = kind === 'cell' ? undefined : (state.lists[kind] as AnyList);
      let thing: object | undefined = (keys?.[rank] && withKey(state, kind, keys[rank])) || undefined;
      if (list && added && !keys && !numbers.has(kind + added[0])) {
        numbers.add(kind + added[0]);
        const live = list.live.get(list.originals.length + added[0]);
        thing = live && birthOf(live) === added[1] ? live : list.create(added[0], {} as never);
        (thing as ListedThing).birth = added[1];
        list.added = Math.max(list.added, added[0] + 1);
      }
      if (!thing || found.has(thing as AnyThing)) return rank + 1 < (keys?.length ?? 0);
      found.set(thing as AnyThing, entry);
      return false;
    });
  }
  return found;
}

/** Gives a thing the level's spec with a save's changes. It throws if the two do not make a sound spec. */
function revise(state: State, thing: AnyThing, { changes = [] }: Pick<SavedThing, 'changes'>): void {
  const { kind } = thing;
  const schema = (kind === 'cell' ? tileSchema : KINDS[kind]) as ObjectType<Usable>;
  const fields = withChanges<Usable>(isOriginal(thing) ? thing.origin : undefined, changes);
  const isAsLoaded = fields === thing.origin;
  const spec = isAsLoaded
    ? withOwnData(fields)
    : state.checked(kind === 'cell' ? 'tile' : kind, schema, undefined, fields, '');
  if (thing.kind === 'cell') thing.assign(spec);
  else thing.list.enter(thing as never, spec as never);
}
