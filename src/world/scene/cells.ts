// The grid. It lives in linear memory, and this is its one writer.
import { CellField, SceneField, TileField } from '../../kernel/abi';
import { TilecastError } from '../../level/errors';
import { rowKeys } from '../../level/map';
import type { Point, Tile } from '../../level/types';
import type { Cells } from '../api';
import { byOwner, Groups } from '../collections';
import { isSame } from '../json';
import type { DoorMotion } from '../rules/door';
import { LiveCell } from './cell';
import type { Scene } from './scene';
import { type SharedTile, Tiles } from './tiles';

export interface SavedCell extends Point {
  tile: Tile;
  door?: DoorMotion;
}

export class Grid implements Cells {
  readonly width: number;
  readonly height: number;
  /** All that may differ from the level. Saves and restores look at nothing else. */
  readonly touched = new Set<LiveCell>();
  private readonly origin: number;
  readonly tiles: Tiles;
  /** The rest are by index: `y * width + x`. A cell has a handle once it is a door, or has been asked for. */
  private readonly handles = new Map<number, LiveCell>();
  /** What the level had in each cell that has been given another tile. */
  private readonly originals = new Map<number, SharedTile>();
  private readonly ids = new Groups<string, number>();

  constructor(private readonly scene: Scene) {
    this.width = scene.width;
    this.height = scene.height;
    this.tiles = new Tiles(scene);
    this.origin = this.allocatePlane();
    scene.kernel.setInt(scene.address + SceneField.Cells, this.origin);
  }

  /** Takes memory for a record like a cell's for each cell, and returns the address of the one at 0, 0. */
  allocatePlane(): number {
    const row = (this.width + 2) * CellField.Bytes;
    return this.scene.kernel.allocate(row * (this.height + 2)) + row + CellField.Bytes;
  }

  start(): void {
    const { kernel, level } = this.scene;
    const { width, height, tiles } = this;
    const legend: Record<string, SharedTile> = Object.create(null);
    for (const key in level.legend) legend[key] = tiles.take(level.legend[key]);
    const special: number[] = [];
    const { ints } = kernel;
    for (let y = -1; y <= height; y++) {
      const keys = rowKeys(level.map[y] ?? '');
      let at = (this.address(-1, y) + CellField.Tile) >>> 2;
      let lastKey: string | number | undefined;
      let tile: SharedTile | undefined;
      for (let x = -1; x <= width; x++, at += CellField.Bytes / 4) {
        const key = x >= 0 && x < keys.length ? keys[x] : undefined;
        if (key !== lastKey) tile = key === undefined ? undefined : legend[key];
        lastKey = key;
        ints[at] = tile ? tile.address : tiles.outside;
        if (!tile) continue;
        tile.users++;
        if (tile.spec.door || tile.spec.id !== undefined) special.push(y * width + x);
      }
    }
    for (const index of special) this.register(index);
    for (const { x, y, ...fields } of level.cells ?? []) this.put(x, y, { ...this.tile(x, y), ...fields });
    for (const original of this.originals.values()) tiles.drop(original);
    this.originals.clear();
    this.lightCells();
    for (const cell of this.handles.values()) cell.state = undefined;
    this.touched.clear();
  }

  /** `x` and `y` are whole, and at most one step outside the map. */
  address(x: number, y: number): number {
    return this.origin + (y * (this.width + 2) + x) * CellField.Bytes;
  }

  /** The cell at an address, or the one beside it when that is in the ring. */
  nearest(address: number): LiveCell {
    const index = (address - this.address(-1, -1)) / CellField.Bytes;
    const within = (place: number, size: number): number => Math.min(Math.max(place - 1, 0), size - 1);
    return this.at(
      within(index % (this.width + 2), this.width),
      within(index / (this.width + 2), this.height),
    );
  }

  has(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  /** The address of the cell that holds a point, or of the ring beyond the map. */
  holding(x: number, y: number): number {
    const column = Math.min(Math.max(Math.floor(x), -1), this.width);
    return this.address(column, Math.min(Math.max(Math.floor(y), -1), this.height));
  }

  /** One of the heights in the tile that holds a point. */
  heightAt(x: number, y: number, field: TileField = TileField.GroundZ): number {
    const { kernel } = this.scene;
    return kernel.float(kernel.int(this.holding(x, y) + CellField.Tile) + field);
  }

  tile(x: number, y: number): Tile | undefined {
    return this.has(x, y) ? this.shared(x, y).spec : undefined;
  }

  at(x: number, y: number): LiveCell {
    if (!this.has(x, y)) {
      throw new TilecastError(
        'argument',
        `cells.at: ${x}, ${y} is outside the map, which is ${this.width}×${this.height} cells.`,
      );
    }
    return this.handle(Math.floor(y) * this.width + Math.floor(x));
  }

  get(id: string): LiveCell | undefined {
    return this.withId(id)[0];
  }

  withId(id: string): LiveCell[] {
    return [...this.ids.get(id)].sort((one, other) => one - other).map((index) => this.handle(index));
  }

  /** Makes a cell a tile that has been checked. */
  put(x: number, y: number, spec: Tile): void {
    const { kernel, address, walls, decals, lights } = this.scene;
    const index = y * this.width + x;
    const old = this.shared(x, y);
    const tile = this.tiles.take(spec);
    const original = this.originals.get(index);
    if (original) this.tiles.drop(old);
    else this.originals.set(index, old);
    if (tile === (original ?? old)) {
      this.originals.delete(index);
      this.tiles.drop(tile);
    }
    this.handles.get(index)?.forget();
    if (tile === old) return;

    kernel.setInt(this.address(x, y) + CellField.Tile, tile.address);
    kernel.call.relight(address, this.address(x, y), 1);
    this.register(index, old.spec.id);
    // A door takes its axis from the cells beside it.
    for (const near of [index, index - 1, index + 1, index - this.width, index + this.width])
      this.handles.get(near)?.sync();
    walls.syncCell(index);
    decals.syncCell(index);
    lights.disturb(x, y);
  }

  relight(): void {
    this.tiles.relight();
    this.lightCells();
  }

  /** Makes a cell open floor: its own, or else like that of the open cell `beside`. */
  clear({ x, y, spec }: LiveCell, beside: Tile | undefined): void {
    const { floor, floorHeight, ceiling, ceilingHeight, light } = { ...beside, ...spec };
    this.put(x, y, { floor, floorHeight, ceiling, ceilingHeight, light, upper: spec.upper });
  }

  save(): SavedCell[] {
    return this.changed().flatMap(({ x, y, spec, state }) => {
      const index = y * this.width + x;
      const isAsLoaded = !state && isSame(spec, (this.originals.get(index) ?? this.shared(x, y)).spec);
      return isAsLoaded ? [] : [{ x, y, tile: spec, door: state }];
    });
  }

  restore(saved: SavedCell[]): void {
    const kept = new Set(saved.map(({ x, y }) => this.at(x, y)));
    for (const cell of this.changed()) {
      if (kept.has(cell)) continue;
      const { x, y } = cell;
      this.put(x, y, (this.originals.get(y * this.width + x) ?? this.shared(x, y)).spec);
      cell.state = undefined;
    }
    this.touched.clear();
    for (const { x, y, tile, door } of saved) {
      this.put(x, y, tile);
      this.at(x, y).state = door;
      this.at(x, y).touch();
    }
  }

  private lightCells(): void {
    const { kernel, address } = this.scene;
    kernel.call.relight(address, this.address(-1, -1), (this.width + 2) * (this.height + 2));
  }

  private changed(): LiveCell[] {
    const replaced = [...this.originals.keys()].map((index) => this.handle(index));
    return [...new Set([...replaced, ...this.touched])].sort(byOwner);
  }

  private shared(x: number, y: number): SharedTile {
    return this.tiles.at(this.scene.kernel.int(this.holding(x, y) + CellField.Tile))!;
  }

  private register(index: number, oldId?: string): void {
    const { id, door } = this.shared(index % this.width, index / this.width).spec;
    this.ids.refile(index, oldId, id);
    if (door) this.handle(index);
  }

  private handle(index: number): LiveCell {
    let cell = this.handles.get(index);
    if (!cell) {
      cell = new LiveCell(this.scene, index % this.width, Math.floor(index / this.width));
      this.handles.set(index, cell);
      cell.sync();
    }
    return cell;
  }
}
