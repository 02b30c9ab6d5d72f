// What walls, decals, sprites, lights and triggers have in common: a spec, a number, and a list to be in.
import type * as v from 'valibot';
import type { Path } from '../../level/errors';
import type { ReferenceChecker } from '../../level/references';
import type { Named, Point } from '../../level/types';
import { patched, validate } from '../../level/validate';
import type { Things } from '../api';
import type { Scene } from './scene';

export type SpecSchema<Spec> = v.GenericSchema<unknown, Spec> & { entries: v.ObjectEntries };

/** Each kind of thing has its own range of the numbers that panels and sprites carry. */
export const enum OwnerKind {
  Cell = 1,
  Wall,
  Decal,
  Sprite,
  Player,
}

export function ownerNumber(kind: OwnerKind, serial: number): number {
  return kind * 2 ** 28 + (serial % 2 ** 28);
}

export abstract class Entity<Spec extends Named & Point, State = unknown> {
  abstract readonly kind: string;
  removed = true;
  protected fields!: Spec;

  constructor(
    protected readonly scene: Scene,
    private readonly list: EntityList<Entity<Spec>, Spec>,
    /** Its place in the level file, and after that in the order of adding. */
    readonly serial: number,
  ) {}

  get spec(): Spec {
    return this.fields;
  }

  get id(): string | undefined {
    return this.fields.id;
  }

  get data(): unknown {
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
    this.fields = spec;
    this.sync();
  }

  /** Makes linear memory agree with its spec, or lets go of all it has there when it is removed. */
  abstract sync(): void;

  /** What a save needs besides the spec; `undefined` when it is as it would start. */
  abstract state: State | undefined;
}

export interface SavedEntity<Spec> {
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
  protected readonly live = new Map<number, Item>();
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
    return this.live.values();
  }

  get(id: string): Item | undefined {
    for (const item of this.live.values()) if (item.id === id) return item;
    return undefined;
  }

  add(spec: Spec): Item {
    const subject = `${this.name}.add`;
    const checked = this.checked(validate(this.schema, spec, subject), spec, subject);
    return this.enter(this.create(this.next++), checked);
  }

  start(): void {
    this.originals = this.specs.map((spec) => this.enter(this.create(this.next++), withOwnData(spec)));
  }

  forget(item: Item): void {
    this.live.delete(item.serial);
  }

  /** Checks what the schema cannot, of the fields that are new. */
  checked(spec: Spec, fields: Partial<Spec>, subject: string): Spec {
    const check = this.scene.checker();
    this.checkReferences(check, spec, [], fields);
    check.throwIfAny('argument', subject);
    return spec;
  }

  checkReferences(check: ReferenceChecker, spec: Spec, at: Path, fields: Partial<Spec> = spec): void {
    check.names(fields, at);
  }

  save(): SavedList<Spec> {
    const changed: SavedEntity<Spec>[] = [];
    for (const { serial, spec, state } of this.live.values()) {
      if (state !== undefined || !isSame(spec, this.specs[serial])) changed.push({ serial, spec, state });
    }
    const removed = this.originals.filter((item) => item.removed).map((item) => item.serial);
    return { next: this.next, removed, changed };
  }

  restore({ next, removed, changed }: SavedList<Spec>): void {
    const wanted = new Map<number, Omit<SavedEntity<Spec>, 'serial'>>();
    this.specs.forEach((spec, serial) => wanted.set(serial, { spec: withOwnData(spec) }));
    for (const saved of changed) wanted.set(saved.serial, saved);
    for (const serial of removed) wanted.delete(serial);

    for (const item of this.live.values()) if (!wanted.has(item.serial)) item.remove();
    const kept = new Map(this.live);
    this.live.clear();
    this.next = next;
    for (const [serial, { spec, state }] of wanted) {
      this.enter(kept.get(serial) ?? this.originals[serial] ?? this.create(serial), spec).state = state;
    }
  }

  protected abstract create(serial: number): Item;

  private enter(item: Item, spec: Spec): Item {
    this.live.set(item.serial, item);
    item.removed = false;
    item.assign(spec);
    return item;
  }
}

/** A game may change `data` in place, which must show up in saves and leave the level as it was. */
function withOwnData<Spec extends Named>(spec: Spec): Spec {
  return typeof spec.data === 'object' ? { ...spec, data: structuredClone(spec.data) } : spec;
}

export function isSame(one: unknown, other: unknown): boolean {
  return one === other || JSON.stringify(one) === JSON.stringify(other);
}
