// The difference between two JSON values, which can be applied either way. Parts that the two share cost nothing.
import { isRecord, own } from './records';

type Sequence = string | unknown[];
type Both<Value> = [before: Value, after: Value];

/** Which of a patch's two values to arrive at. */
export type Towards = typeof BEFORE | typeof AFTER;
export const BEFORE = 0;
export const AFTER = 1;

export type Patch =
  | { swap: Both<unknown> }
  | { runs: [at: number, ...parts: Both<Sequence>][] }
  | { items: [index: number, patch: Patch][] }
  /** `places` are the field's positions in the object, and -1 where it is absent. */
  | { fields: [name: string, patch: Patch, places: Both<number>][] };

/** Changes this near one another are cheaper to keep as one run. */
const LONGEST_GAP = 16;

export function diff(before: unknown, after: unknown): Patch | undefined {
  if (before === after) return undefined;
  if (typeof before === 'string' && typeof after === 'string') return diffRuns(before, after);
  if (Array.isArray(before) && Array.isArray(after)) {
    const isFlat = typeof before[0] === 'number' || before[0]?.length === 1;
    if (before.length !== after.length || (isFlat && before.every((item) => typeof item !== 'object')))
      return diffRuns(before, after);
    const items = before.flatMap((item, index): [number, Patch][] => {
      const patch = diff(item, after[index]);
      return patch ? [[index, patch]] : [];
    });
    return items.length > 0 ? { items } : undefined;
  }
  return isRecord(before) && isRecord(after) ? diffFields(before, after) : { swap: [before, after] };
}

export function apply<Value>(value: Value, patch: Patch, towards: Towards): Value {
  if ('swap' in patch) return patch.swap[towards] as Value;
  if ('runs' in patch) {
    let result = value as string;
    for (const [at, ...parts] of patch.runs as [number, string, string][])
      result = result.slice(0, at).concat(parts[towards], result.slice(at + parts[1 - towards].length));
    return result as Value;
  }
  if ('items' in patch) {
    const items = [...(value as unknown[])];
    for (const [index, inner] of patch.items) items[index] = apply(items[index], inner, towards);
    return items as Value;
  }
  const record = value as Record<string, unknown>;
  const changed = new Set(patch.fields.map(([name]) => name));
  const entries = Object.entries(record).filter(([name]) => !changed.has(name));
  for (const [name, inner, places] of patch.fields.toSorted((a, b) => a[2][towards] - b[2][towards])) {
    if (places[towards] >= 0)
      entries.splice(places[towards], 0, [name, apply(own(record, name), inner, towards)]);
  }
  return Object.fromEntries(entries) as Value;
}

function diffRuns(before: Sequence, after: Sequence): Patch | undefined {
  const runs: [number, Sequence, Sequence][] = [];
  const growth = after.length - before.length;
  const add = (from: number, to: number): unknown =>
    runs.push([from, cut(before, from, to), cut(after, from, to + growth)]);
  const shared = Math.min(before.length, after.length);
  let from = 0;
  if (growth !== 0) {
    let tail = 0;
    while (from < shared && before[from] === after[from]) from++;
    while (from + tail < shared && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
    add(from, before.length - tail);
    return { runs };
  }
  // Comparing codes is several times quicker than comparing strings of one character.
  const differs =
    typeof before === 'string'
      ? (at: number): boolean => before.charCodeAt(at) !== (after as string).charCodeAt(at)
      : (at: number): boolean => before[at] !== after[at];
  for (; from < shared; from++) {
    if (!differs(from)) continue;
    let last = from;
    // From the far end of each gap, so that a long run of changes is crossed in strides.
    for (let at = Math.min(last + LONGEST_GAP, shared - 1); at > last; at--)
      if (differs(at)) [last, at] = [at, Math.min(at + LONGEST_GAP, shared - 1) + 1];
    add(from, last + 1);
    from = last;
  }
  return runs.length > 0 ? { runs } : undefined;
}

/** A plain slice of a string would keep all of the string alive. */
function cut(sequence: Sequence, from: number, to: number): Sequence {
  const part = sequence.slice(from, to);
  return typeof part === 'string' ? JSON.parse(JSON.stringify(part)) : part;
}

function diffFields(before: Record<string, unknown>, after: Record<string, unknown>): Patch | undefined {
  const [from, to] = [before, after].map(
    (record) => new Map(Object.keys(record).map((key, at) => [key, at])),
  );
  const keptOrder = [...from.keys()].flatMap((name) => to.get(name) ?? []);
  if (keptOrder.some((place, at) => place < keptOrder[at - 1])) return { swap: [before, after] };
  const fields = [...new Set([...from.keys(), ...to.keys()])].flatMap((name) => {
    const patch = diff(own(before, name), own(after, name));
    const places: Both<number> = [from.get(name) ?? -1, to.get(name) ?? -1];
    return patch ? [[name, patch, places] as [string, Patch, Both<number>]] : [];
  });
  return fields.length > 0 ? { fields } : undefined;
}
