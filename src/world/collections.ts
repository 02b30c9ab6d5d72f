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

export interface Stepper {
  readonly owner: number;
  /** Whether it is on a roster. */
  isBusy: boolean;
  /** Returns whether it has more to do. */
  step(): boolean;
}

/** The things that have something to do. They step in a fixed order, which a restore then cannot change. */
export class Roster {
  private readonly busy: Stepper[] = [];
  private isSorted = true;

  add(item: Stepper): void {
    if (item.isBusy) return;
    item.isBusy = true;
    this.busy.push(item);
    this.isSorted = false;
  }

  step(): void {
    const { busy } = this;
    if (!this.isSorted) busy.sort(byOwner);
    this.isSorted = true;
    let kept = 0;
    for (let index = 0; index < busy.length; index++) {
      const item = busy[index];
      if (item.step()) busy[kept++] = item;
      else item.isBusy = false;
    }
    if (kept < busy.length) busy.length = kept;
  }
}

export function byOwner(one: { owner: number }, other: { owner: number }): number {
  return one.owner - other.owner;
}

export function bySerial(one: { serial: number }, other: { serial: number }): number {
  return one.serial - other.serial;
}
