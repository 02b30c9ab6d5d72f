// Tiles as the kernel reads them. Cells that are alike share one record.
import { TileField, TileFlag } from '../../kernel/abi';
import { packLight } from '../../level/color';
import { EDGES } from '../../level/sheets';
import type { Tile, Usable } from '../../level/types';
import type { Scene } from './scene';
import { PLAIN_FLOOR } from './textures';

export interface SharedTile {
  spec: Tile;
  key: string;
  address: number;
  /** The legend's tiles count as in use for good. */
  users: number;
}

/** The texture that a thing shows, which its switch may stand in for. */
export function shownTexture<Name extends string | undefined>(
  { switch: toggle }: Usable,
  own: Name,
): string | Name {
  return (toggle?.on && toggle.texture) || own;
}

export class Tiles {
  /** The tile of the ring around the map. */
  readonly outside: number;
  private readonly byKey = new Map<string, SharedTile>();
  private readonly byAddress = new Map<number, SharedTile>();
  private readonly flats = new Map<string, number>();
  private flatsCount = 0;

  constructor(private readonly scene: Scene) {
    const { kernel } = scene;
    this.outside = kernel.allocate(2 * TileField.Bytes);
    for (const address of [this.outside, this.outside + TileField.Bytes]) {
      kernel.setFloat(address + TileField.CeilingZ, -Infinity);
      kernel.setFloat(address + TileField.Peak, Infinity);
      kernel.setInts(address + TileField.Flags, [TileFlag.Outside, this.outside + TileField.Bytes]);
    }
    this.relight();
  }

  get specs(): Tile[] {
    return Array.from(this.byKey.values(), (tile) => tile.spec);
  }

  at(address: number): SharedTile | undefined {
    return this.byAddress.get(address);
  }

  /** Each `take` needs a `drop`. */
  take(spec: Tile): SharedTile {
    const key = JSON.stringify(spec);
    let tile = this.byKey.get(key);
    if (!tile) {
      // A block is followed by the tile that stands in for it while it holds the eye.
      const address = this.scene.kernel.allocate(TileField.Bytes * (spec.wall === undefined ? 1 : 2));
      tile = { spec, key, address, users: 0 };
      this.byKey.set(key, tile);
      this.byAddress.set(address, tile);
      this.write(tile);
    }
    tile.users++;
    return tile;
  }

  drop(tile: SharedTile): void {
    if (--tile.users > 0) return;
    this.byKey.delete(tile.key);
    this.byAddress.delete(tile.address);
    this.scene.kernel.release(tile.address);
  }

  /** Follows a change of the ambient light. */
  relight(): void {
    this.scene.kernel.setInt(this.outside + TileField.Light, this.lightOf({}));
    for (const tile of this.byKey.values()) this.write(tile);
  }

  private write({ spec, address }: SharedTile): void {
    const {
      wall,
      faces,
      height = 1,
      floorHeight = 0,
      ceilingHeight = 1,
      ceiling,
      floor = PLAIN_FLOOR,
    } = spec;
    const open = {
      floor,
      floorZ: floorHeight,
      groundZ: floorHeight,
      ceiling,
      sides: EDGES.map(() => floor),
      flags: 0,
    };
    if (wall === undefined) {
      this.writeRecord(address, address, spec, {
        ...open,
        upper: ceiling && spec.upper,
        upperZ: ceilingHeight,
      });
      return;
    }
    const top = floorHeight + height;
    const isLow = spec.height !== undefined && ceiling !== undefined && ceilingHeight > top;
    const hollow = address + TileField.Bytes;
    this.writeRecord(hollow, hollow, spec, { ...open, upper: undefined, upperZ: 0 });
    this.writeRecord(address, hollow, spec, {
      floor: faces?.top ?? wall,
      floorZ: top,
      groundZ: isLow ? top : floorHeight,
      ceiling: isLow ? ceiling : undefined,
      upper: spec.upper,
      upperZ: isLow ? ceilingHeight : top,
      sides: EDGES.map((side) => shownTexture(spec, faces?.[side] ?? wall)),
      flags: TileFlag.Block | (isLow ? 0 : TileFlag.Reaches),
    });
  }

  private writeRecord(address: number, hollow: number, spec: Tile, shape: Shape): void {
    const { kernel, textures } = this.scene;
    const { floor, floorZ, groundZ, ceiling, upper, upperZ, sides, flags } = shape;
    const ceilingZ = ceiling === undefined ? -Infinity : (spec.ceilingHeight ?? 1);
    const shown = [floor, ceiling, upper, ...sides].map((name) => textures.address(name));
    kernel.setFloats(address + TileField.FloorZ, [floorZ, ceilingZ, upperZ, groundZ]);
    kernel.setInts(address + TileField.Floor, [...shown, this.lightOf(spec), flags, hollow]);
    const peak = upper === undefined ? Math.max(floorZ, ceilingZ) : Infinity;
    kernel.setFloat(address + TileField.Peak, peak);
    kernel.setInt(
      address + TileField.Flats,
      this.numberFlats([floorZ, ceilingZ, ...shown.slice(0, 3)].join()),
    );
    this.scene.reachUp(peak, groundZ);
  }

  private numberFlats(key: string): number {
    // Forgetting a number costs a little speed, and keeps a floor that rises for ever from filling memory.
    if (this.flats.size > 4 * this.byKey.size) this.flats.clear();
    if (!this.flats.has(key)) this.flats.set(key, ++this.flatsCount);
    return this.flats.get(key)!;
  }

  private lightOf(spec: Tile): number {
    return packLight(spec.light ?? this.scene.environment.spec.ambient ?? 1);
  }
}

interface Shape {
  floor: string;
  floorZ: number;
  groundZ: number;
  ceiling: string | undefined;
  upper: string | undefined;
  upperZ: number;
  sides: string[];
  flags: number;
}
