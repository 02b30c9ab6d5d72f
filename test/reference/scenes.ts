// Seeded random levels and poses.
import type { Camera, DoorSpec, Image, LoadedLevel, Placed, Side, Texture, Tile, WallSpec } from 'tilecast';
import { tileAt } from './surfaces';

export const FEATURES = [
  'heights',
  'outdoors',
  'thin walls',
  'doors',
  'decals',
  'sprites',
  'light',
  'fog',
  'texture options',
] as const;
export type Feature = (typeof FEATURES)[number];

export class Dice {
  constructor(private state: number) {}

  between(least: number, most: number): number {
    this.state = (this.state + 0x9e3779b9) | 0;
    let bits = Math.imul(this.state ^ (this.state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return least + (((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32) * (most - least);
  }

  below = (count: number) => Math.floor(this.between(0, count));
  chance = (share: number) => this.between(0, 1) < share;
  pick = <const Item>(items: readonly Item[]): Item => items[this.below(items.length)];
  color = () => `#${this.below(0x1000000).toString(16).padStart(6, '0')}`;
  /** The fields, or none, to be spread into an object. */
  maybe = <const Fields>(share: number, fields: Fields) => (this.chance(share) ? fields : undefined);
}

/** Every texel is another colour, so that a wrong one shows. */
export function noise(dice: Dice, width: number, height: number, alphas = [255]): Image {
  const byte = (_: unknown, at: number) => (at % 4 === 3 ? dice.pick(alphas) : dice.below(256));
  return { width, height, data: Uint8Array.from({ length: width * height * 4 }, byte) };
}

const SIDES: Side[] = ['north', 'east', 'south', 'west'];

/** Makes the parts of random levels, with the given features only. */
export class SceneMaker {
  readonly images: Record<string, Image>;
  readonly textures: Record<string, Texture>;
  readonly width: number;
  readonly height: number;
  private readonly solids = ['square', 'square', 'fence', 'odd', 'wide', 'large', '#c84'];
  private readonly clears = ['fence', 'glass', 'veil', 'square', '#48c8'];
  private readonly figures = [...this.clears];

  constructor(
    readonly dice: Dice,
    private readonly features: readonly Feature[] = FEATURES,
  ) {
    this.width = 4 + dice.below(6);
    this.height = 4 + dice.below(6);
    this.images = {
      square: noise(dice, 8, 8),
      odd: noise(dice, 5, 7),
      wide: noise(dice, 16, 3),
      large: noise(dice, 64, 64),
      fence: noise(dice, 8, 8, [0, 255]),
      glass: noise(dice, 3, 6, [0, 60, 127, 128, 200, 255]),
      veil: noise(dice, 16, 16, [0, 0, 0, 255]),
      sheet: noise(dice, 12, 24, [0, 255, 255]),
    };
    this.textures = Object.fromEntries(Object.keys(this.images).map((name) => [name, name]));
    if (!this.has('texture options')) return;
    const flips = { flipX: dice.chance(0.5), flipY: dice.chance(0.5), transpose: dice.chance(0.5) };
    const options = {
      scaled: { src: 'square', scale: dice.pick([0.5, 2, 3]) },
      oblong: { src: 'glass', scale: [dice.between(0.4, 3), dice.between(0.4, 3)] },
      cut: { src: 'large', rect: [3, 5, 9, 4], ...flips },
      neon: { src: 'fence', glow: true },
      strip: { src: 'sheet', frames: 3, fps: 7 },
      film: { frames: ['odd', 'fence', 'wide'], fps: 11, loop: dice.chance(0.5) },
      pile: { layers: ['square', 'veil'] },
    } satisfies Record<string, Texture>;
    Object.assign(this.textures, options, {
      figure: { src: 'sheet', frames: 2, facings: dice.pick([2, 3, 4, 8]), mirror: dice.chance(0.5), fps: 7 },
      views: { facings: ['fence', 'strip', 'veil'], mirror: dice.chance(0.5) },
    });
    for (const list of [this.solids, this.clears, this.figures]) list.push(...Object.keys(options));
    this.figures.push('figure', 'figure', 'figure', 'views', 'views');
  }

  has = (feature: Feature) => this.features.includes(feature);
  solid = () => this.dice.pick(this.solids);
  clear = () => this.dice.pick(this.clears);
  cell = () => ({ x: this.dice.below(this.width), y: this.dice.below(this.height) });
  point = () => ({ x: this.dice.between(0, this.width), y: this.dice.between(0, this.height) });
  brightness = () => (this.dice.chance(0.5) ? this.dice.between(0.2, 1) : this.dice.color());

  private get deepest(): number {
    return this.has('heights') ? -0.3 : 0;
  }

  private some<const Fields>(feature: Feature, share: number, fields: Fields) {
    return this.has(feature) ? this.dice.maybe(share, fields) : undefined;
  }

  open(): Tile {
    const { dice } = this;
    return {
      ...dice.maybe(0.9, { floor: this.solid() }),
      ...dice.maybe(this.has('outdoors') ? 0.4 : 1, { ceiling: this.solid() }),
      ...this.some('outdoors', 0.3, { upper: this.solid() }),
      ...this.some('heights', 0.6, { floorHeight: dice.pick([-0.7, -0.25, 0.125, 0.3, 0.6]) }),
      ...this.some('heights', 0.7, { ceilingHeight: dice.pick([0.8, 1.25, 1.7, 2, 3.1]) }),
      ...this.some('light', 0.7, { light: this.brightness() }),
    };
  }

  block(): Tile {
    const { dice } = this;
    return {
      ...this.open(),
      wall: this.solid(),
      ...dice.maybe(0.4, { faces: { [dice.pick(SIDES)]: this.solid(), top: this.solid() } }),
      ...this.some('heights', 0.6, { height: dice.pick([0.2, 0.45, 1, 1.5, 2.6]) }),
    };
  }

  door(): DoorSpec {
    return { kind: this.dice.pick(['slide', 'double', 'rise', 'swing']), open: this.dice.chance(0.15) };
  }

  private placed(): Placed {
    const { dice } = this;
    const width = dice.between(0.2, 0.9);
    return {
      ...this.cell(),
      texture: this.clear(),
      ...dice.maybe(0.3, { width, ...dice.maybe(0.5, { offset: dice.between(0, 1 - width) }) }),
      ...dice.maybe(0.4, { height: dice.between(0.2, 2.2) }),
      ...dice.maybe(0.3, { z: dice.between(this.deepest, 0.8) }),
      ...dice.maybe(0.05, { hidden: true }),
    };
  }

  wall(): WallSpec {
    const { dice } = this;
    return {
      ...this.placed(),
      side: dice.pick([...SIDES, 'nw-se', 'sw-ne']),
      ...dice.maybe(0.3, { back: this.clear() }),
      ...dice.maybe(0.3, { inset: dice.between(0.05, 0.95) }),
      ...(this.some('doors', 0.25, { door: this.door() }) ?? dice.maybe(0.3, { fit: true })),
      ...this.some('outdoors', 0.15, { upper: this.solid() }),
    };
  }

  decal() {
    return { ...this.placed(), side: this.dice.pick(SIDES) };
  }

  sprite() {
    const { dice } = this;
    return {
      ...this.point(),
      texture: dice.pick(this.figures),
      angle: dice.between(-400, 400),
      ...dice.maybe(0.6, { width: dice.between(0.1, 1.6) }),
      ...dice.maybe(0.6, { height: dice.between(0.1, 1.6) }),
      ...dice.maybe(0.3, { z: dice.between(this.deepest, 1) }),
      ...dice.maybe(0.2, { glow: true }),
      ...dice.maybe(0.05, { hidden: true }),
    };
  }

  light() {
    const { dice } = this;
    return { ...this.point(), color: dice.color(), radius: dice.between(1, 7) };
  }

  environment() {
    const { dice } = this;
    const sky = {
      texture: dice.pick(['large', 'wide']),
      repeat: 1 + dice.below(4),
      horizon: dice.between(0, 1),
    };
    return {
      sky: this.has('outdoors') && dice.chance(0.7) ? sky : dice.color(),
      ...this.some('light', 0.7, { ambient: this.brightness() }),
      ...this.some('fog', 0.7, {
        fog: { color: dice.color(), near: dice.below(3), far: dice.between(3, 12) },
      }),
      ...this.some('fog', 0.4, { drawDistance: dice.between(2, 7) }),
    };
  }

  level(): LoadedLevel {
    const { dice, width, height, textures, images } = this;
    const many = <Item>(feature: Feature, count: number, make: () => Item) =>
      Array.from({ length: this.has(feature) ? count : 0 }, make);
    const legend: Record<string, Tile> = {};
    for (const key of 'abcd') legend[key] = this.open();
    for (const key of 'ABC') legend[key] = this.block();
    const map = Array.from({ length: height }, () =>
      Array.from({ length: width }, () => dice.pick('aaaaabbbccddABC'.split(''))),
    );
    const doors = apart(many('doors', 4, this.cell), ({ x, y }) => [x, y]).map((cell) => ({
      ...cell,
      door: { ...this.door(), texture: this.clear(), axis: dice.pick(['x', 'y']) },
    }));
    const player = { x: 0.5, y: 0.5 };
    for (const { x, y } of [...doors, { x: 0, y: 0 }]) map[y][x] = 'a';
    return {
      version: 1,
      textures,
      images,
      legend,
      map,
      cells: doors,
      walls: apart(
        many('thin walls', 16, () => this.wall()),
        edgeOf,
      ),
      // The tracer does not draw decals on doors, which have tests of their own.
      decals: apart(
        many('decals', 14, () => this.decal()),
        edgeOf,
      ).filter(({ x, y }) => doors.every((door) => door.x !== x || door.y !== y)),
      sprites: many('sprites', 12, () => this.sprite()),
      lights: many('light', dice.below(3), () => this.light()),
      player,
      ...this.environment(),
    };
  }

  /** Above the floor, and now and then in a block, over the roofs or off the map; never inside an `upper`. */
  camera(level: LoadedLevel): Camera {
    const { dice } = this;
    // Nothing says how things below height 0 look from off the map.
    const isOutside = this.has('outdoors') && !this.has('heights') && dice.chance(0.15);
    const around = dice.between(0, 2 * Math.PI);
    const { x, y } = isOutside
      ? { x: this.width / 2 + 7 * Math.cos(around), y: this.height / 2 + 7 * Math.sin(around) }
      : this.point();
    const { floorHeight = 0, ceilingHeight = 1, upper } = tileAt(level, Math.floor(x), Math.floor(y)) ?? {};
    // Half way up is the usual height, and lets a floor and its ceiling be drawn together.
    const eye = dice.chance(0.4)
      ? 0.5
      : dice.between(0.05, this.has('heights') && dice.chance(0.4) ? 4 : 0.95);
    const z = floorHeight + eye;
    const toMiddle = (Math.atan2(this.height / 2 - y, this.width / 2 - x) * 180) / Math.PI;
    return {
      x,
      y,
      z: upper ? Math.min(z, ceilingHeight - 0.05) : z,
      angle: toMiddle + dice.between(-60, 60),
      pitch: dice.chance(0.5) ? 0 : dice.between(-35, 35),
      fov: dice.between(40, 120),
    };
  }
}

/** The middle of an edge, which is the same from both of its cells. */
function edgeOf({ x, y, side }: Pick<WallSpec, 'x' | 'y' | 'side'>): number[] {
  return [
    x + (Number(side === 'east') - Number(side === 'west')) / 2,
    y + (Number(side === 'south') - Number(side === 'north')) / 2,
  ];
}

/** Keeps one thing for each place, since nothing says which of two in the same plane is in front. */
function apart<Item>(items: Item[], placeOf: (item: Item) => number[]): Item[] {
  return [...new Map(items.map((item) => [placeOf(item).join(), item])).values()];
}
