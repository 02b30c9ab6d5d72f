// How a spec differs from the level's. A save holds only this, so the other fields follow edits of the level.
import { anything, listOf, text, tuple, type Type } from '../../level/declare';
import { TilecastError } from '../../level/errors';
import { copyOf } from '../json';

/** The keys that lead to a field, and its new value. Without a value, the field has been taken away. */
export type Change = [path: string[], value?: unknown];

type Fields = Record<string, unknown>;

const copiedChanges: Type<Change[]> = listOf(tuple(listOf(text), anything)) as never;

const isChange = (change: unknown): boolean =>
  Array.isArray(change) &&
  change.length < 3 &&
  Array.isArray(change[0]) &&
  change[0].every((key) => typeof key === 'string');

/** Changes are most of a save, and are only read, so sound ones are not copied. */
export const changesSchema: Type<Change[]> = {
  ...copiedChanges,
  clean: (changes: Change[], inspection) =>
    changes.findIndex((change) => !isChange(change)) < 0 ? changes : inspection.check(copiedChanges, changes),
};

/** The values in the changes are copies. */
export function changesOf(
  before: unknown,
  after: unknown,
  path: string[] = [],
  changes: Change[] = [],
): Change[] {
  if (before === after) return changes;
  if (isRecord(before) && isRecord(after)) {
    const keys = Object.keys({ ...before, ...after }).filter((key) => before[key] !== after[key]);
    // The order of a spec's fields depends on how it came about, and a game may rely on that of its own data.
    if (path[0] !== 'data') keys.sort();
    for (const key of keys) changesOf(own(before, key), own(after, key), [...path, key], changes);
  } else if (Number.isFinite(after)) {
    // Most changes are numbers, which are slow to turn into text.
    changes.push([path, after]);
  } else {
    const change = copyOf<Change>(after === undefined ? [path] : [path, after]);
    if (JSON.stringify(before) !== JSON.stringify(after)) changes.push(change);
  }
  return changes;
}

/** A copy with the changes made. It throws if one is to a part that is no longer there. */
export function withChanges<Spec>(spec: Spec | undefined, changes: Change[]): Spec {
  const changed = (holder: unknown, path: string[], depth: number, value: unknown): unknown => {
    if (depth === path.length) return typeof value === 'object' ? copyOf(value) : value;
    if (!isRecord(holder)) throw new TilecastError('save', `the level gives it no ${path[depth - 1]} now.`);
    const key = path[depth];
    const copy = { ...holder, [key]: changed(own(holder, key), path, depth + 1, value) };
    if (copy[key] === undefined) delete copy[key];
    return copy;
  };
  return changes.reduce<unknown>((result, [path, value]) => changed(result, path, 0, value), spec) as Spec;
}

function isRecord(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function own(fields: Fields, key: string): unknown {
  return Object.hasOwn(fields, key) ? fields[key] : undefined;
}
