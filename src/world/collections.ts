const NOTHING: ReadonlySet<never> = new Set();

/** Items filed under keys, in no set order. */
export class Groups<Key, Item> {
  private readonly groups = new Map<Key, Set<Item>>();

  get(key: Key): ReadonlySet<Item> {
    return this.groups.get(key) ?? NOTHING;
  }

  /** Moves an item from one key to another. `undefined` is none. */
  refile(item: Item, from: Key | undefined, to: Key | undefined): void {
    if (from === to) return;
    const { groups } = this;
    const old = groups.get(from as Key);
    if (old?.delete(item) && old.size === 0) groups.delete(from as Key);
    if (to !== undefined) groups.set(to, (groups.get(to) ?? new Set<Item>()).add(item));
  }
}

export function byOwner(one: { owner: number }, other: { owner: number }): number {
  return one.owner - other.owner;
}
