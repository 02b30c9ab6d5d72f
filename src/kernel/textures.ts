// Texture records by name. A colour comes into being when it is named, and goes when nothing shows it.
import { isColor } from '../level/color';
import { partsOf } from '../level/references';
import type { Kernel } from './kernel';
import { colorRecipe, type TextureRecipe } from './texture-recipe';
import { TextureRecord } from './texture-record';

const SPARE_COLORS = 256;

export class TextureTable {
  readonly records = new Map<string, TextureRecord>();
  /** The addresses of those that have frames or facings. */
  animated: number[] = [];
  /** The names that are not defined as textures. */
  private readonly colors = new Set<string>();
  private sweepAt = SPARE_COLORS;

  constructor(
    private readonly kernel: Kernel,
    readonly hasMipmaps: boolean,
  ) {}

  /** `name` must have been checked. */
  record(name: string): TextureRecord {
    if (!this.records.has(name)) {
      if (this.colors.size >= this.sweepAt) this.sweep();
      this.undefine(name);
    }
    return this.records.get(name)!;
  }

  /** A texture keeps its address, so all that shows it follows. Its parts must be there already. */
  define(name: string, recipe: TextureRecipe): TextureRecord {
    const record = this.records.get(name) ?? new TextureRecord(this.kernel);
    const wasStill = record.isStill;
    const uses = new TextureUses(this);
    this.records.set(name, record);
    this.colors.delete(name);
    record.write(
      recipe,
      partsOf(recipe.spec).map((part) => uses.take(part)),
    );
    uses.release();
    if (wasStill && !record.isStill) this.animated.push(record.address);
    if (!wasStill && record.isStill)
      this.animated = this.animated.filter((other) => other !== record.address);
    return record;
  }

  /** Frees a texture's pixels. Whatever still names it shows the colour of that name, or black. */
  undefine(name: string): void {
    this.define(name, colorRecipe({ src: isColor(name) ? name : '#000' }));
    this.colors.add(name);
  }

  private sweep(): void {
    for (const name of this.colors) {
      const record = this.records.get(name)!;
      if (record.users > 0) continue;
      record.release();
      this.records.delete(name);
      this.colors.delete(name);
    }
    // Waiting in proportion to the work keeps the cost of each new colour constant.
    this.sweepAt = 2 * this.colors.size + SPARE_COLORS;
  }
}

/** The textures that one record points to, which stay until it releases them. */
export class TextureUses {
  private readonly taken: TextureRecord[] = [];
  private own: TextureRecord | undefined;

  private lastName: string | undefined;

  constructor(private readonly table: TextureTable) {}

  take(name: string): TextureRecord {
    // A solid's faces mostly show one texture.
    if (name === this.lastName) return this.taken.at(-1)!;
    const record = this.table.record(name);
    this.lastName = name;
    record.users++;
    this.taken.push(record);
    return record;
  }

  /** The address of a texture, or 0 for none. With `since`, its animation starts at that time. */
  address(name: string | undefined, since = 0): number {
    if (name === undefined) return 0;
    const record = this.take(name);
    if (this.table.hasMipmaps) record.shrink();
    if (!since || record.isStill) return record.address;
    if (!this.own) this.table.animated.push((this.own = record.startingAt(since)).address);
    return this.own.address;
  }

  release(): void {
    const { own, table } = this;
    if (own) table.animated.splice(table.animated.indexOf(own.address), 1);
    own?.release();
    this.own = undefined;
    this.lastName = undefined;
    for (let record; (record = this.taken.pop());) record.users--;
  }
}
