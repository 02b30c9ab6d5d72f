// The keys by which a save knows the level's own things, the most telling first.
import { keysOf as keysOfSpecs } from '../../level/keys';
import type { Kind } from '../../level/types';
import type { LiveCell } from '../state/cell';
import type { Grid } from '../state/grid';
import type { AnyThing, State } from '../state/state';

interface Index {
  bySerial: string[][];
  byKey: Map<string, AnyThing>;
}

/** By the originals of a list, which never change. */
const indices = new WeakMap<AnyThing[], Index>();

export function keysOf({ cells }: State, thing: AnyThing): string[] {
  if (thing.kind !== 'cell') return [...indexOf(thing.list.originals as AnyThing[]).bySerial[thing.serial]];
  // A cell's id in the level is a key only if no other cell has it.
  const { origin, x, y, storey } = thing;
  return [...(cells.levelIds.get(origin.id!)?.length === 1 ? [`#${origin.id}`] : []), `@${x},${y},${storey}`];
}

export function withKey({ cells, lists }: State, kind: Kind | 'cell', key: string): AnyThing | undefined {
  return kind === 'cell' ? cellWithKey(cells, key) : indexOf(lists[kind].originals).byKey.get(key);
}

function cellWithKey(cells: Grid, key: string): LiveCell | undefined {
  const named = key[0] === '#' && cells.levelIds.get(key.slice(1));
  if (named) return named.length === 1 ? cells.handle(named[0]) : undefined;
  const [x, y, storey] = key.slice(1).split(',').map(Number);
  return key[0] === '@' && cells.has(x, y, storey) ? cells.at(x, y, storey) : undefined;
}

function indexOf(originals: AnyThing[]): Index {
  if (!indices.has(originals)) {
    const bySerial = keysOfSpecs(originals.map(({ origin }) => origin as never));
    const pairs = bySerial.flatMap((keys, serial) => keys.map((key) => [key, originals[serial]] as const));
    indices.set(originals, { bySerial, byKey: new Map(pairs) });
  }
  return indices.get(originals)!;
}
