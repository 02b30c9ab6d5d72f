// Plain data that is never changed in place.

/** A copy with `fields` replaced, less those that are `undefined`. Fields keep their order. */
export function withFields<Spec extends object>(spec: Spec, fields: Partial<Spec>): Spec {
  const entries = Object.entries({ ...spec, ...fields });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as Spec;
}

/** The named fields, `undefined` ones included, so that `withFields` takes those away. */
export function pick<Spec extends object>(spec: Spec, names: readonly (keyof Spec)[]): Partial<Spec> {
  return Object.fromEntries(names.map((name) => [name, spec[name]])) as Partial<Spec>;
}

/** A name in a level may be `constructor` or `toString`. */
export function own<Value>(table: Record<string, Value> | undefined, name: string): Value | undefined {
  return table && Object.hasOwn(table, name) ? table[name] : undefined;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The same text for values that differ only in the order of their fields. */
export function fingerprint(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) =>
    isRecord(part) ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1))) : part,
  );
}

/** `value` with its fields in the order that `model` has them, all the way down. */
export function inOrderOf<Value>(value: Value, model: unknown): Value {
  if (Array.isArray(value) && Array.isArray(model))
    return value.map((member, index) => inOrderOf(member, model[index])) as Value;
  if (!isRecord(value) || !isRecord(model)) return value;
  const names = Object.keys({ ...model, ...value }).filter((name) => Object.hasOwn(value, name));
  return Object.fromEntries(names.map((name) => [name, inOrderOf(value[name], own(model, name))])) as Value;
}

/** Works out something about an object once. */
export function cached<Key extends object, Value>(derive: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => known.get(key) ?? known.set(key, derive(key)).get(key)!;
}

/** `stem`, or else the first of `stem-2`, `stem-3`… that is not taken. */
export function freeName(stem: string, isTaken: (name: string) => boolean): string {
  let name = stem;
  for (let count = 2; isTaken(name); count++) name = `${stem}-${count}`;
  return name;
}

/** The fields in which `next` differs from `spec`, with `undefined` for those that it has lost. */
export function changedFields<Spec extends object>(spec: Spec, next: Spec): Partial<Spec> {
  const names = Object.keys({ ...spec, ...next }) as (keyof Spec)[];
  return pick(
    next,
    names.filter((name) => spec[name] !== next[name]),
  );
}

export function mapValues<Value, Result>(
  table: Record<string, Value>,
  change: (value: Value, name: string) => Result,
): Record<string, Result> {
  return Object.fromEntries(Object.entries(table).map(([name, value]) => [name, change(value, name)]));
}
