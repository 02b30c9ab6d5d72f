// Reads and rewrites whatever a level's declarations mark as a name or a place. No field is known by name here.
import { forEachReference, type Level, type Part, type Path, type Role } from 'tilecast';
import { changedFields, isRecord, withFields } from './records';

/** Gives the value that should stand in the place of a reference, or nothing to remove it. */
export type Rewrite = (role: Role, value: unknown, path: Path) => unknown;

export const valueAt = (value: unknown, path: Path): unknown =>
  path.reduce((holder: unknown, key) => Object(holder)[key], value);

export const isAction = (value: unknown): boolean => isRecord(value) && 'do' in value;

/** An action goes when it loses a field, and a list when it loses its last member. */
function changedAt(holder: unknown, [key, ...rest]: Path, change: (old: unknown) => unknown): unknown {
  if (key === undefined) return change(holder);
  const next = changedAt(Object(holder)[key], rest, change);
  if (Array.isArray(holder)) {
    if (next !== undefined) return holder.with(key as number, next);
    return holder.length > 1 ? holder.toSpliced(key as number, 1) : undefined;
  }
  return next === undefined && isAction(holder) ? undefined : withFields(holder as object, { [key]: next });
}

/** All that does not change is shared with the original. */
export function rewritten<Value>(part: Part, value: Value, rewrite: Rewrite): Value {
  const edits: [Path, (now: unknown) => unknown][] = [];
  forEachReference(part, value, (role, old, path) => {
    const next = rewrite(role, old, path);
    if (next === old) return;
    // A place is an object, whose other fields may have been rewritten too.
    const fields = isRecord(next) && changedFields(old as object, next);
    edits.push([[...path], (now) => (fields ? withFields(now as object, fields) : next)]);
  });
  // From the end, so that a removal shifts nothing that is still to come.
  return edits.reduceRight(
    (result: unknown, [path, change]) => changedAt(result, path, change),
    value,
  ) as Value;
}

export function namesIn(part: Part, value: unknown, ...roles: Role[]): string[] {
  const names: string[] = [];
  forEachReference(part, value, (role, name) => roles.includes(role) && names.push(name as string));
  return names;
}

/** Changes each name in these roles that `names` has. One that it maps to nothing is removed. */
export function renamed<Value>(
  part: Part,
  value: Value,
  roles: Role[],
  names: ReadonlyMap<string, string | undefined>,
): Value {
  if (names.size === 0) return value;
  return rewritten(part, value, (role, name) =>
    roles.includes(role) && names.has(name as string) ? names.get(name as string) : name,
  );
}

export const withoutLinksTo = (level: Level, ids: string[]): Level =>
  renamed('level', level, ['target'], new Map(ids.map((id) => [id, undefined])));
