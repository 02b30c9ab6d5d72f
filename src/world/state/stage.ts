// What all the things of a level share.
import type { Kernel } from '../../kernel/kernel';
import { Scene } from '../../kernel/scene';
import { SpriteTable } from '../../kernel/sprites';
import type { ObjectType } from '../../level/declare';
import { TilecastError } from '../../level/errors';
import { type Layout, resolveLayout } from '../../level/layout';
import type { Panel } from '../../level/panels';
import { ReferenceChecker } from '../../level/references';
import type { Part } from '../../level/roles';
import type { Level, Named, Place, Texture, WallSpec } from '../../level/types';
import { patched, validate } from '../../level/validate';
import type { Camera } from '../api';
import { STEPS_A_SECOND } from '../clock';
import { Groups } from '../collections';
import { withOwnData } from '../json';

/** A door or a moving block. Given a decal that faces out of its cell, it returns what shows, if it takes the decal. */
export type DecalCarrier = (decal: Panel) => Panel[] | undefined;

export class Stage<Thing> {
  readonly layout: Layout;
  readonly scene: Scene;
  readonly spriteTable: SpriteTable;
  /** It has no prototype, so no name that a level chooses is taken already. */
  readonly textureSpecs: Record<string, Texture> = Object.create(null);
  /** By the number that each has in linear memory. */
  readonly owners = new Map<number, Thing>();
  readonly ids = new Groups<string, Thing>();
  /** Thin walls and decals, by the index of the ground cell that they are in or over. */
  readonly placed = new Groups<number, Thing>();
  /** By `carrierKey`. */
  readonly carriers = new Map<string, DecalCarrier>();
  /** All that may differ from the level. Saves and restores look at nothing else. */
  readonly touched = new Set<Thing>();
  /** The step for which the cells' light is right, or -1. */
  litAt = -1;
  /** Set when another level has taken its place. */
  isOver = false;
  private readonly checker: ReferenceChecker;
  private stepCount = 0;

  constructor(
    kernel: Kernel,
    readonly level: Level,
    readonly camera: Camera,
    hasMipmaps: boolean,
  ) {
    this.layout = resolveLayout(level);
    this.scene = new Scene(kernel, this.layout, hasMipmaps);
    this.spriteTable = new SpriteTable(this.scene);
    this.checker = new ReferenceChecker(this.textureSpecs, this.layout, this.layout.storeys.length);
  }

  get steps(): number {
    return this.stepCount;
  }

  set steps(count: number) {
    this.scene.setTime((this.stepCount = count), STEPS_A_SECOND);
  }

  get time(): number {
    return this.stepCount / STEPS_A_SECOND;
  }

  /** Called after a thing has been added, changed or removed. The rules take its place. */
  changed(_thing: Thing): void {}

  /** A cell's index, counted through all storeys. `x` and `y` are whole. */
  indexOf({ x, y, storey = 0 }: Place): number {
    return (storey * this.layout.height + y) * this.layout.width + x;
  }

  /** Names a cell, or one of its thin walls. */
  carrierKey(place: Place, wall?: Pick<WallSpec, 'side' | 'inset'>): string {
    return [this.indexOf(place), wall?.side, wall?.inset || 0].join();
  }

  checkLive(subject: string): void {
    if (!this.isOver) return;
    const advice = 'Read it from the engine again after each load.';
    throw new TilecastError(
      'state',
      `${subject}: this belongs to a level that is no longer loaded. ${advice}`,
    );
  }

  /** A checked copy of `spec` with new `fields`, or of `fields` alone. It shares no `data` with the caller. */
  checked<Spec extends object>(
    part: Part,
    schema: ObjectType<Spec>,
    spec: Spec | undefined,
    fields: Partial<Spec>,
    subject: string,
  ): Spec {
    this.checkLive(subject);
    const result = spec ? patched(schema, spec, fields, subject) : validate(schema, fields, subject);
    this.checkReferences(part, result, subject, fields);
    return (result as Named).data === (spec as Named)?.data ? result : withOwnData(result);
  }

  checkReferences(part: Part, spec: object, subject: string, fields?: object): void {
    this.checker.part(part, spec, [], fields);
    this.checker.throwIfAny('argument', subject);
  }
}
