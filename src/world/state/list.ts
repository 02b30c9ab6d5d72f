// The things that a level lists and a game may add or remove.
import { TilecastError } from '../../level/errors';
import { LIMITS } from '../../level/limits';
import { KINDS, specsOf } from '../../level/schema';
import type { Kind, Place, Specs } from '../../level/types';
import type { Things } from '../api';
import { byOwner } from '../collections';
import { withOwnData } from '../json';
import type { Stage } from './stage';
import { LiveThing, ownerNumber } from './thing';

export abstract class ListedThing<Name extends Kind = Kind> extends LiveThing<Specs[Name]> {
  readonly kind: Name;
  override removed = true;
  /** Tells a thing that a game added from another that took its serial number after a restore. */
  birth: string | undefined;
  readonly bornAt: number;

  constructor(
    readonly list: ThingList<Name, ListedThing<Name>>,
    /** Its place in the level file, and after that in the order of adding. */
    readonly serial: number,
    origin: Specs[Name],
  ) {
    super(list.stage, ownerNumber(list.kind, serial), origin);
    this.kind = list.kind;
    this.bornAt = list.stage.steps;
  }

  get place(): Place {
    return this.fields;
  }

  set(fields: Partial<Specs[Name]>): void {
    const { kind } = this;
    this.assign(this.stage.checked(kind, KINDS[kind], this.current(), fields, `${kind}.set`));
  }

  remove(): void {
    const { stage, list } = this;
    stage.checkLive(`${this.kind}.remove`);
    if (this.removed) return;
    // Read while it still has its place in the world.
    this.fields = this.current();
    this.removed = true;
    list.live.delete(this.serial);
    stage.owners.delete(this.owner);
    stage.ids.refile(this, this.id, undefined);
    if (list.originals[this.serial]) stage.touched.add(this);
    else stage.touched.delete(this);
    this.refresh();
  }
}

export class ThingList<Name extends Kind, Item extends ListedThing<Name>> implements Things<
  Item,
  Specs[Name]
> {
  /** By serial number, and in that order. */
  readonly live = new Map<number, Item>();
  /** The level's own stay here when they are removed, so that a restore revives the same handles. */
  readonly originals: Item[] = [];
  /** How many a game has added. */
  added = 0;

  constructor(
    readonly stage: Stage<LiveThing>,
    readonly kind: Name,
    private readonly Thing: new (
      list: ThingList<Name, ListedThing<Name>>,
      serial: number,
      origin: Specs[Name],
    ) => Item,
  ) {}

  get size(): number {
    return this.live.size;
  }

  [Symbol.iterator](): Iterator<Item> {
    return this.live.values();
  }

  get(id: string): Item | undefined {
    return [...this.stage.ids.get(id)].sort(byOwner).find(({ kind }) => kind === this.kind) as
      Item | undefined;
  }

  add(spec: Specs[Name]): Item {
    const { kind } = this;
    const checked = this.stage.checked<Specs[Name]>(kind, KINDS[kind], undefined, spec, `${kind}s.add`);
    const item = this.create(this.added, checked);
    this.enter(item, withOwnData(checked));
    this.added++;
    return item;
  }

  /** Brings in the level's own. */
  start(): void {
    for (const spec of specsOf(this.stage.level, this.kind)) this.originals.push(this.create(0, spec));
    for (const item of this.originals) this.enter(item, withOwnData(item.origin));
  }

  /** A handle that is not in the world yet. `number` counts from the end of the level's own. */
  create(number: number, origin: Specs[Name]): Item {
    return new this.Thing(this, this.originals.length + number, origin);
  }

  /** Brings a thing into the world, or starts it again. */
  enter(item: Item, spec: Specs[Name]): void {
    const { stage } = this;
    if (item.removed) {
      if (this.kind === 'sprite' && this.size >= LIMITS.sprites) {
        throw new TilecastError('limit', `sprites.add: the limit is ${LIMITS.sprites} sprites.`);
      }
      this.live.set(item.serial, item);
      stage.owners.set(item.owner, item);
      stage.ids.refile(item, undefined, item.id);
      item.removed = false;
    }
    item.assign(spec);
  }
}
