// What walls, decals, sprites, lights and triggers have in common: a spec, a number, and a list to be in.
import type * as v from 'valibot';
import type { Path } from '../../level/errors';
import type { ReferenceChecker } from '../../level/references';
import type { Named, Point } from '../../level/types';
import { patched, validate } from '../../level/validate';
import type { Things } from '../api';
import { bySerial, Groups } from '../collections';
import { copyOf, hasLooseData, isSame, withOwnData } from '../json';
import type { Scene } from './scene';

export type SpecSchema<Spec> = v.GenericSchema<unknown, Spec> & { entries: v.ObjectEntries };

/** Each kind of thing has its own range of the numbers that panels and sprites carry. */
export const enum OwnerKind {
  Cell = 1,
  Wall,
  Decal,
  Sprite,
}

export function ownerNumber(kind: OwnerKind, serial: number): number {
  return kind * 2 ** 28 + (serial % 2 ** 28);
}

export abstract class Entity<Spec extends Named & Point, State = unknown> {
  abstract readonly kind: string;
  removed = true;
  protected fields!: Spec;

  constructor(
    readonly scene: Scene,
    private readonly list: EntityList<Entity<Spec>, Spec>,
    /** Its place in the level file, and after that in the order of adding. */
    readonly serial: number,
  ) {}

  get spec(): Spec {
    if (hasLooseData(this.fields)) this.touch();
    return this.fields;
  }

  get id(): string | undefined {
    return this.fields.id;
  }

  get data(): unknown {
    if (hasLooseData(this.fields)) this.touch();
    return this.fields.data;
  }

  get x(): number {
    return this.fields.x;
  }

  get y(): number {
    return this.fields.y;
  }

  set(fields: Partial<Spec>): void {
    const subject = `${this.kind}.set`;
    this.assign(this.list.checked(patched(this.list.schema, this.spec, fields, subject), fields, subject));
  }

  remove(): void {
    if (this.removed) return;
    // Read while it still has its place in the world.
    this.fields = this.spec;
    this.removed = true;
    this.list.forget(this);
    this.sync();
  }

  assign(spec: Spec): void {
    const { id } = this.fields;
    this.fields = spec;
    // After a restore, its number may be another's.
    if (this.removed) return;
    this.list.ids.refile(this, id, spec.id);
    this.touch();
    this.sync();
  }

  /** Brings it into the world, or starts it again. */
  enter(spec: Spec): void {
    if (this.removed) this.list.ids.refile(this, undefined, (this.fields = spec).id);
    this.removed = false;
    this.assign(spec);
  }

  /** Notes that it may now differ from the level. */
  touch(): void {
    if (!this.removed) this.list.touched.add(this);
  }

  /** Makes linear memory agree with its spec, or lets go of all it has there when it is removed. */
  abstract sync(): void;

  /** What a save needs besides the spec; `undefined` when it is as it would start. */
  abstract state: State | undefined;
}

interface SavedEntity<Spec> {
  serial: number;
  spec: Spec;
  state?: unknown;
}

export interface SavedList<Spec> {
  next: number;
  removed: number[];
  changed: SavedEntity<Spec>[];
}

export abstract class EntityList<Item extends Entity<Spec>, Spec extends Named & Point> implements Things<
  Item,
  Spec
> {
  abstract readonly name: 'walls' | 'decals' | 'sprites' | 'lights' | 'triggers';
  abstract readonly schema: SpecSchema<Spec>;
  readonly ids = new Groups<string, Item>();
  /** All that may differ from the level. Saves and restores look at nothing else. */
  readonly touched = new Set<Item>();
  protected readonly live = new Map<number, Item>();
  /** False once a restore has revived something, until the order is next wanted. */
  private isSorted = true;
  /** The level's own stay here when they are removed, so that a restore revives the same handles. */
  private originals: Item[] = [];
  private next = 0;

  constructor(
    protected readonly scene: Scene,
    private readonly specs: readonly Spec[] = [],
  ) {}

  get size(): number {
    return this.live.size;
  }

  [Symbol.iterator](): Iterator<Item> {
    if (!this.isSorted) {
      for (const item of [...this.live.values()].sort(bySerial)) {
        this.live.delete(item.serial);
        this.live.set(item.serial, item);
      }
      this.isSorted = true;
    }
    return this.live.values();
  }

  get(id: string): Item | undefined {
    return this.withId(id)[0];
  }

  withId(id: string): Item[] {
    return [...this.ids.get(id)].sort(bySerial);
  }

  add(spec: Spec): Item {
    const subject = `${this.name}.add`;
    const checked = this.checked(validate(this.schema, spec, subject), spec, subject);
    return this.enter(this.create(this.next++), checked);
  }

  start(): void {
    this.originals = this.specs.map((spec) => this.enter(this.create(this.next++), withOwnData(spec)));
    this.touched.clear();
  }

  forget(item: Item): void {
    this.live.delete(item.serial);
    this.ids.refile(item, item.id, undefined);
    if (item.serial < this.specs.length) this.touched.add(item);
    else this.touched.delete(item);
  }

  /** Checks what the schema cannot, of the fields that are new. */
  checked(spec: Spec, fields: Partial<Spec>, subject: string): Spec {
    const check = this.scene.checker();
    this.checkReferences(check, spec, [], fields);
    check.throwIfAny('argument', subject);
    // Data that no save could hold is refused now, while its source is plain to see.
    if (fields.data !== undefined) copyOf([fields.data]);
    return spec;
  }

  checkReferences(check: ReferenceChecker, spec: Spec, at: Path, fields: Partial<Spec> = spec): void {
    check.part(this.name.slice(0, -1) as never, spec, at, fields);
  }

  save(): SavedList<Spec> {
    const saved: SavedList<Spec> = { next: this.next, removed: [], changed: [] };
    for (const { serial, removed, spec, state } of [...this.touched].sort(bySerial)) {
      if (removed) saved.removed.push(serial);
      else if (state !== undefined || !isSame(spec, this.specs[serial]))
        saved.changed.push({ serial, spec, state });
    }
    return saved;
  }

  restore({ next, removed, changed }: SavedList<Spec>): void {
    const saved = new Set([...removed, ...changed.map(({ serial }) => serial)]);
    for (const item of this.touched) {
      if (saved.has(item.serial)) continue;
      const spec = this.specs[item.serial];
      if (spec) this.revive(item.serial, withOwnData(spec), undefined);
      else item.remove();
      this.touched.delete(item);
    }
    for (const { serial, spec, state } of changed) this.revive(serial, spec, state);
    for (const serial of removed) this.live.get(serial)?.remove();
    this.next = next;
  }

  protected abstract create(serial: number): Item;

  private revive(serial: number, spec: Spec, state: unknown): void {
    const item = this.live.get(serial) ?? this.originals[serial] ?? this.create(serial);
    this.isSorted &&= !item.removed;
    this.enter(item, spec).state = state;
  }

  private enter(item: Item, spec: Spec): Item {
    this.live.set(item.serial, item);
    item.enter(spec);
    return item;
  }
}
