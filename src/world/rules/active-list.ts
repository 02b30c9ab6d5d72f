import { byOwner } from '../collections';

/** In place of the record of an item that has left. */
const GONE = -1;

/**
 * The things that have something to do. They step in the order of their owners, which a restore cannot change.
 * Each has its record in linear memory listed beside it, so that a step need not read the thing itself.
 * The lists change only around a step, so that a whole crowd can come or go in one pass.
 */
export class ActiveList<Item extends { owner: number }> {
  private readonly items: Item[] = [];
  private readonly records: number[] = [];
  private readonly newcomers = new Map<Item, number>();
  private hasGaps = false;

  /** `stepOne` returns whether the item has more to do. */
  constructor(private readonly stepOne: (item: Item, record: number) => boolean) {}

  has(item: Item): boolean {
    return this.placeOf(item) >= 0 || this.newcomers.has(item);
  }

  add(item: Item, record = 0): void {
    if (this.placeOf(item) < 0) this.newcomers.set(item, record);
  }

  delete(item: Item): void {
    const place = this.placeOf(item);
    if (place >= 0) this.leave(place);
    else this.newcomers.delete(item);
  }

  step(): void {
    const { items, records } = this;
    if (this.hasGaps) this.closeGaps();
    if (this.newcomers.size > 0) this.admitNewcomers();
    for (let place = 0; place < items.length; place++) {
      if (records[place] !== GONE && !this.stepOne(items[place], records[place])) this.leave(place);
    }
  }

  private leave(place: number): void {
    this.records[place] = GONE;
    this.hasGaps = true;
  }

  private closeGaps(): void {
    const { items, records } = this;
    let to = records.indexOf(GONE);
    for (let from = to; from < items.length; from++) {
      if (records[from] === GONE) continue;
      items[to] = items[from];
      records[to++] = records[from];
    }
    items.length = records.length = to;
    this.hasGaps = false;
  }

  /** Merges them in from the end. */
  private admitNewcomers(): void {
    const { items, records, newcomers } = this;
    const waiting = [...newcomers.keys()].sort(byOwner);
    let from = items.length - 1;
    for (const item of waiting) {
      items.push(item);
      records.push(GONE);
    }
    for (let to = items.length - 1, item; (item = waiting.pop()); to--) {
      for (; from >= 0 && items[from].owner > item.owner; from--, to--) {
        items[to] = items[from];
        records[to] = records[from];
      }
      items[to] = item;
      records[to] = newcomers.get(item)!;
    }
    newcomers.clear();
  }

  /** -1 when it is not listed, or has left. */
  private placeOf(item: Item): number {
    const { items } = this;
    let low = 0;
    for (let high = items.length; low < high;) {
      const middle = (low + high) >>> 1;
      if (items[middle].owner < item.owner) low = middle + 1;
      else high = middle;
    }
    return items[low] === item && this.records[low] !== GONE ? low : -1;
  }
}
