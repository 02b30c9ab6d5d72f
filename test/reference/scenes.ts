// Seeded random levels and poses.
import type { Camera, DoorSpec, Image, LoadedLevel, Placed, Side, Texture, Tile, WallSpec } from 'tilecast';
import { cellOf, heightsOf, holds, solidsAt, solidsOfTile } from './solids';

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
  'slopes',
  'storeys',
  'looks',
  'mirrors',
] as const;

/** With these the tracer knows a pixel's colour only roughly, so they are left out unless asked for. */
export const SOFT_FEATURES = ['smooth light', 'shadows'] as const;
export type Feature = (typeof FEATURES | typeof SOFT_FEATURES)[number];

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
    const offer = (textures: Record<string, Texture>) => {
      Object.assign(this.textures, textures);
      for (const list of [this.solids, this.clears, this.figures]) list.push(...Object.keys(textures));
    };
    if (this.has('looks')) {
      offer({
        beacon: { src: 'odd', fog: false },
        photo: { src: 'odd', filter: 'smooth', scale: [1.5, 0.8] },
      });
    }
    if (this.has('mirrors')) {
      offer({
        mirror: { src: 'square', reflect: 1 },
        wet: { src: 'glass', reflect: dice.between(0.2, 0.9) },
      });
    }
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
    offer(options);
    Object.assign(this.textures, {
      figure: { src: 'sheet', frames: 2, facings: dice.pick([2, 3, 4, 8]), mirror: dice.chance(0.5), fps: 7 },
      views: { facings: ['fence', 'strip', 'veil'], mirror: dice.chance(0.5) },
    });
    this.figures.push('figure', 'figure', 'figure', 'views', 'views');
  }

  has = (feature: Feature) => this.features.includes(feature);
  solid = () => this.dice.pick(this.solids);
  clear = () => this.dice.pick(this.clears);
  cell = () => ({ x: this.dice.below(this.width), y: this.dice.below(this.height) });
  point = () => ({ x: this.dice.between(0, this.width), y: this.dice.between(0, this.height) });
  storey = () => this.some('storeys', 0.5, { storey: 1 + this.dice.below(2) });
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
      ...(this.some('slopes', 0.5, {
        slope: { toward: dice.pick(SIDES), rise: dice.pick([0.15, 0.4, 0.625]) },
      }) ?? this.some('slopes', 0.3, { lift: { to: dice.pick([0.2, 0.55]), on: dice.chance(0.5) } })),
      ...this.some('storeys', 0.7, { upperHeight: dice.pick([1.15, 2.3, 3.4]) }),
      ...this.some('storeys', 0.4, { faces: { [dice.pick(SIDES)]: this.solid(), bottom: this.solid() } }),
    };
  }

  /** Tiles whose floors stay below their ceilings, and whose slopes stay below the ends of their uppers. */
  private sound(make: () => Tile): Tile {
    for (;;) {
      const tile = make();
      const { floorHeight = 0, ceilingHeight = 1, upperHeight = Infinity, height = 1, lift, slope } = tile;
      const low = (lift?.on ? lift.to : floorHeight) + (tile.wall ? height : 0);
      const isCut = (z: number) => z >= low && z <= low + (slope?.rise ?? -1);
      if (!isCut(ceilingHeight) && !isCut(upperHeight)) return tile;
    }
  }

  block(): Tile {
    const { dice } = this;
    return {
      ...this.open(),
      wall: this.solid(),
      ...dice.maybe(0.4, { faces: { [dice.pick([...SIDES, 'bottom'])]: this.solid(), top: this.solid() } }),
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
      ...this.storey(),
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
      ...this.some('storeys', 0.5, { upperHeight: dice.between(1, 4) }),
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
      ...this.storey(),
      ...this.some('looks', 0.4, { tint: dice.color() }),
      ...this.some('looks', 0.4, { opacity: dice.pick([0, 0.3, 0.8]) }),
      ...this.some('looks', 0.3, { blend: 'add' }),
      ...this.some('shadows', 0.7, { shadow: true }),
      ...dice.maybe(0.05, { hidden: true }),
    };
  }

  light() {
    const { dice } = this;
    const beam = { cone: dice.between(30, 200), angle: dice.between(0, 360), pitch: dice.between(-60, 30) };
    return {
      ...this.point(),
      ...this.storey(),
      color: dice.color(),
      radius: dice.between(1, 7),
      ...dice.maybe(0.3, beam),
      ...dice.maybe(0.5, { z: dice.between(0.1, 0.9) }),
    };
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
      ...this.some('looks', 0.7, { faceShade: dice.between(0, 1) }),
      ...this.some('smooth light', 1, { lighting: 'smooth' }),
      ...this.some('fog', 0.4, { drawDistance: dice.between(2, 7) }),
    };
  }

  level(): LoadedLevel {
    const { dice, width, height, textures, images } = this;
    const many = <Item>(feature: Feature, count: number, make: () => Item) =>
      Array.from({ length: this.has(feature) ? count : 0 }, make);
    const legend: Record<string, Tile> = {};
    for (const key of 'abcd') legend[key] = this.sound(() => this.open());
    for (const key of 'ABC') legend[key] = this.sound(() => this.block());
    const map = Array.from({ length: height }, () =>
      Array.from({ length: width }, () => dice.pick('aaaaabbbccddABC'.split(''))),
    );
    const doors = apart(many('doors', 4, this.cell), ({ x, y }) => [x, y]).map((cell) => ({
      ...cell,
      door: { ...this.door(), texture: this.clear(), axis: dice.pick(['x', 'y']) },
    }));
    const player = { x: 0.5, y: 0.5 };
    for (const { x, y } of [...doors, { x: 0, y: 0 }]) map[y][x] = 'a';
    const level: LoadedLevel = {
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
    if (this.has('storeys')) this.addStoreys(level);
    return level;
  }

  /** Two storeys, with tiles only where they clear all that is below them. */
  private addStoreys(level: LoadedLevel): void {
    const { dice } = this;
    const door = { ...this.door(), texture: this.clear(), axis: dice.pick(['x', 'y']) };
    Object.assign(level.legend, {
      slab: { floor: this.solid() },
      door: { floor: this.solid(), ...this.some('doors', 1, { door }) },
    });
    level.storeys = [];
    for (const storey of [1, 2]) {
      const map = level.map.map(() => Array<string | null>(this.width).fill(null));
      level.storeys.push({
        map,
        ...dice.maybe(0.4, { z: 1.47 * storey, thickness: dice.pick([0.1, 0.33]) }),
      });
      for (let count = this.width * this.height; count > 0; count--) {
        const cell = this.cell();
        const key = dice.pick(['slab', 'slab', 'slab', 'door', ...'abcdAB'.split('')]);
        const [lowest] = solidsOfTile(level, cell, storey, level.legend[key]);
        const below = solidsAt(level, cell).findLast((solid) => solid.storey < storey)!;
        const corners = [0, 1].map((step) => ({ x: cell.x + step, y: cell.y + step }));
        const others = [0, 1].map((step) => ({ x: cell.x + step, y: cell.y + 1 - step }));
        const isClear = lowest && [...corners, ...others].every((at) => lowest.bottom(at) >= below.top(at));
        const hasDecal = level.decals!.some(({ x, y }) => x === cell.x && y === cell.y);
        if (isClear && !(key === 'door' && hasDecal)) map[cell.y][cell.x] = key;
      }
    }
  }

  /** Above a floor, and now and then in a block, over the roofs or off the map; never in a slab or an `upper`. */
  camera(level: LoadedLevel): Camera {
    const { dice } = this;
    // Nothing says how things below height 0 look from off the map.
    const isOutside = this.has('outdoors') && !this.has('heights') && dice.chance(0.15);
    const around = dice.between(0, 2 * Math.PI);
    const { x, y } = isOutside
      ? { x: this.width / 2 + 7 * Math.cos(around), y: this.height / 2 + 7 * Math.sin(around) }
      : this.point();
    // Half way up is the usual height, and lets a floor and its ceiling be drawn together.
    const eye = dice.chance(0.4)
      ? 0.5
      : dice.between(0.05, this.has('heights') && dice.chance(0.4) ? 4 : 0.95);
    const z = heightsOf(level, { x, y }, this.storey()?.storey).floor({ x, y }) + eye;
    const solids = solidsAt(level, cellOf({ x, y }));
    const holder = solids.find((solid) => holds(solid, { x, y, z: z + 1e-6 }) || solid.top({ x, y }) === z);
    if (holder && (holder.kind !== 'block' || solids.at(-1)!.storey)) return this.camera(level);
    const toMiddle = (Math.atan2(this.height / 2 - y, this.width / 2 - x) * 180) / Math.PI;
    return {
      x,
      y,
      z,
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
