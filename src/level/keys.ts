// Names for a level's things that last through edits of the level, so that a save can find them again.
import { fingerprintOf } from './fingerprint';
import type { Named, Place } from './types';

type Keyed = Named & Place & { side?: string; texture?: string; pickup?: string };

/**
 * For each thing of a list, the keys that no other has, the most telling first. They are its id, its place with
 * its texture, all that it is but its place, and its place alone. So a thing that is moved or repainted keeps a key.
 */
export function keysOf(specs: readonly Keyed[]): string[][] {
  const counts = new Map<string, number>();
  const count = (key: string): number => counts.set(key, (counts.get(key) ?? 0) + 1).get(key)!;
  const all = specs.map(({ x, y, storey, side, ...rest }) => {
    const place = `${rest.id ?? rest.pickup ?? ''}@${[x, y, storey || '', side ?? ''].join().replace(/,+$/, '')}`;
    const exact = `${place} ${rest.texture ?? ''}`;
    const keys = [`${exact} ${count(exact)}`, `=${fingerprintOf(rest)}`, place];
    if (rest.id !== undefined) keys.unshift(`#${rest.id}`);
    keys.forEach(count);
    return keys;
  });
  return all.map((keys) => keys.filter((key) => counts.get(key) === 1));
}
