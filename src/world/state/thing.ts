// What cells, walls, decals, sprites, lights and triggers have in common.
import type { ObjectType } from '../../level/declare';
import { TilecastError } from '../../level/errors';
import { heightAt } from '../../level/layout';
import { KIND_NAMES } from '../../level/schema';
import type { Kind, Place, Usable } from '../../level/types';
import { frozen, hasLooseData } from '../json';
import type { Stage } from './stage';

/** Each kind has its own range of the numbers that panels and sprites carry, and things step in their order. */
export function ownerNumber(kind: Kind | 'cell', serial: number): number {
  return (KIND_NAMES.indexOf(kind as Kind) + 2) * 2 ** 28 + (serial % 2 ** 28);
}

export abstract class LiveThing<Spec extends Usable = Usable> {
  abstract readonly kind: Kind | 'cell';
  removed = false;
  /** Its spec as it was last set. The world reads this, and a game reads `spec`. */
  fields: Spec;

  constructor(
    readonly stage: Stage<LiveThing>,
    readonly owner: number,
    /** Its spec in the level, or as it was added. */
    readonly origin: Spec,
  ) {
    this.fields = origin;
  }

  get spec(): Spec {
    if (hasLooseData(this.fields)) this.touch();
    return frozen(this.current());
  }

  get id(): string | undefined {
    return this.fields.id;
  }

  get data(): unknown {
    if (hasLooseData(this.fields)) this.touch();
    return this.fields.data;
  }

  get x(): number {
    return this.place.x;
  }

  get y(): number {
    return this.place.y;
  }

  get storey(): number {
    return this.place.storey ?? 0;
  }

  get ground(): number {
    return heightAt(this.stage.layout, this.place, 'ground');
  }

  get sound(): Spec['sound'] {
    return this.fields.sound;
  }

  abstract get place(): Place;

  abstract set(fields: Partial<Spec>): void;

  /** Its fields, with any that the kernel has changed since they were set. */
  current(): Spec {
    return this.fields;
  }

  /** Gives it a spec that has been checked. */
  assign(spec: Spec): void {
    this.note(spec);
    if (!this.removed) this.refresh();
  }

  /** The same for a change that linear memory need not hear of. */
  note(spec: Spec): void {
    if (!this.removed) this.stage.ids.refile(this, this.fields.id, spec.id);
    this.fields = spec;
    this.touch();
  }

  /** Notes that it may now differ from the level. */
  touch(): void {
    if (!this.removed) this.stage.touched.add(this);
  }

  /** Follows a change in its spec, or in what it stands on. */
  refresh(): void {
    this.write();
    this.stage.changed(this);
  }

  /** Makes linear memory agree with its spec, or lets go of all that it has there once it is removed. */
  protected write(): void {}
}

/** Makes assigning to a field of a handle throw, where it would otherwise do nothing. */
export function guardFields({ prototype }: { prototype: LiveThing }, { entries }: ObjectType<unknown>): void {
  const getterOf = (owner: object | null, name: string): (() => unknown) | undefined => {
    const own: { get?: () => unknown } | null | undefined =
      owner && Object.getOwnPropertyDescriptor(owner, name);
    return own?.get ?? (owner ? getterOf(Object.getPrototypeOf(owner), name) : undefined);
  };
  for (const name of ['x', 'y', 'storey', ...Object.keys(entries)]) {
    Object.defineProperty(prototype, name, {
      configurable: true,
      get: getterOf(prototype, name),
      set(this: LiveThing): never {
        throw new TilecastError(
          'argument',
          `${this.kind}.${name}: this is read only. Call set({ ${name}: … }).`,
        );
      },
    });
  }
}
