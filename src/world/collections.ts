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

/**
 * The things that have something to do. They step in the order of their owners, which a restore cannot change.
 * Each has its record in linear memory listed beside it, so that a step need not read the thing itself.
 */
export class Roster<Item extends { owner: number }> {
  private readonly items: Item[] = [];
  private readonly records: number[] = [];

  /** `stepOne` returns whether the item has more to do. */
  constructor(private readonly stepOne: (item: Item, record: number) => boolean) {}

  has(item: Item): boolean {
    return this.items[this.placeOf(item)] === item;
  }

  add(item: Item, record = 0): void {
    const place = this.placeOf(item);
    if (this.items[place] === item) return;
    this.items.splice(place, 0, item);
    this.records.splice(place, 0, record);
  }

  delete(item: Item): void {
    const place = this.placeOf(item);
    if (this.items[place] === item) this.deleteAt(place);
  }

  step(): void {
    const { items, records } = this;
    let done: number[] | undefined;
    for (let index = 0; index < items.length; index++) {
      if (!this.stepOne(items[index], records[index])) (done ??= []).push(index);
    }
    while (done?.length) this.deleteAt(done.pop()!);
  }

  private deleteAt(place: number): void {
    this.items.splice(place, 1);
    this.records.splice(place, 1);
  }

  private placeOf({ owner }: Item): number {
    let low = 0;
    for (let high = this.items.length; low < high;) {
      const middle = (low + high) >>> 1;
      if (this.items[middle].owner < owner) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

export function byOwner(one: { owner: number }, other: { owner: number }): number {
  return one.owner - other.owner;
}

export function bySerial(one: { serial: number }, other: { serial: number }): number {
  return one.serial - other.serial;
}
