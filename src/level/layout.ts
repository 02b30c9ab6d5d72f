// The map, resolved: which stack of solids each cell is.
import { isBlank, isNothing, mapSize, mapsOf, rowKeys } from './map';
import {
  heightOf,
  type ResolvedTile,
  resolveTile,
  type Solid,
  type Stack,
  stackOf,
  type StoreyHeights,
  storeysOf,
} from './solids';
import type { Level, Place, Point, Size } from './types';

export interface Layout extends Size {
  /** The ground first. */
  storeys: StoreyHeights[];
  /** Each kind of cell. */
  stacks: Stack[];
  /** Each cell's index into `stacks`, row by row. */
  cells: Uint32Array;
}

export function resolveLayout(level: Level): Layout {
  const { width, height } = mapSize(level.map);
  const storeys = storeysOf(level);
  const maps = mapsOf(level);
  const stacks: Stack[] = [];
  const cells = new Uint32Array(width * height);
  const indices = new Map<unknown, number>();
  const intern = (name: unknown, tiles: () => Stack['tiles']): number => {
    if (!indices.has(name)) indices.set(name, stacks.push(stackOf(tiles())) - 1);
    return indices.get(name)!;
  };
  const legends = storeys.map(() => new Map<unknown, ResolvedTile>());
  const tileOf = (key: unknown, storey: number): ResolvedTile | undefined => {
    if (storey && isNothing(key)) return undefined;
    const known = legends[storey];
    if (!known.has(key)) known.set(key, resolveTile(level.legend[key as string], storeys[storey]));
    return known.get(key);
  };

  const byGroundKey = new Map<unknown, number>();
  const byCode: number[] = [];
  for (let y = 0; y < height; y++) {
    const ground = rowKeys(level.map[y]);
    // A blank row of a storey is passed over, so empty storeys cost nothing.
    const rows = maps.map((map, storey) => (storey && !isBlank(map[y]) ? rowKeys(map[y]) : undefined));
    const upper = rows.filter((row) => row !== undefined);
    if (upper.length === 0 && typeof ground === 'string') {
      // Most rows are like this, and codes are several times quicker than strings of one character.
      for (let x = 0; x < width; x++)
        cells[y * width + x] = byCode[ground.charCodeAt(x)] ??= add(ground, rows, x);
      continue;
    }
    for (let x = 0, index = 0; x < width; x++) {
      let isNew = x === 0 || ground[x] !== ground[x - 1];
      let isBare = true;
      for (let at = 0; at < upper.length; at++) {
        isNew ||= upper[at][x] !== upper[at][x - 1];
        isBare &&= isNothing(upper[at][x]);
      }
      if (isNew) index = (isBare ? byGroundKey.get(ground[x]) : undefined) ?? add(ground, rows, x);
      cells[y * width + x] = index;
    }
  }

  function add(ground: ArrayLike<unknown>, rows: (ArrayLike<unknown> | undefined)[], x: number): number {
    const keys = rows.map((row, storey) => (storey ? (row?.[x] ?? ' ') : ground[x]));
    while (keys.length > 1 && isNothing(keys.at(-1))) keys.pop();
    const index = intern(keys.join('\0'), () => keys.map(tileOf));
    if (keys.length === 1) byGroundKey.set(ground[x], index);
    return index;
  }

  for (const { x, y, storey = 0, ...fields } of level.cells ?? []) {
    const before = cells[y * width + x];
    cells[y * width + x] = intern(JSON.stringify([before, storey, fields]), () => {
      const tiles = [...stacks[before].tiles];
      tiles[storey] = resolveTile({ ...tiles[storey]?.spec, ...fields }, storeys[storey]);
      return tiles;
    });
  }
  return { width, height, storeys, stacks, cells };
}

/** The stack of the cell that holds a point, or nothing off the map. */
export function stackAt({ width, height, stacks, cells }: Layout, { x, y }: Point): Stack | undefined {
  return x >= 0 && y >= 0 && x < width && y < height ? stacks[cells[(y | 0) * width + (x | 0)]] : undefined;
}

export function tileAt(layout: Layout, place: Place): ResolvedTile | undefined {
  return stackAt(layout, place)?.tiles[place.storey ?? 0];
}

/** The height of one of the planes of the tile at a place. Where there is no tile, it is that of the storey. */
export function heightAt(layout: Layout, place: Place, plane: 'floor' | 'ground' | 'surface'): number {
  const tile = tileAt(layout, place);
  return tile ? heightOf(tile[plane], place) : layout.storeys[place.storey ?? 0].z;
}

/** The highest floor, block or upper whose top is at or below a point. */
export function solidBelow(layout: Layout, point: Point, z: number): Solid | undefined {
  const isBelow = ({ kind, top }: Solid): boolean => kind !== 'ceiling' && heightOf(top, point) <= z + 1e-6;
  return stackAt(layout, point)?.solids.findLast(isBelow);
}

/** The storey that a body with its feet at a point is on. */
export function storeyAt(layout: Layout, point: Point, z: number): number {
  return layout.storeys.length > 1 ? (solidBelow(layout, point, z)?.storey ?? 0) : 0;
}

/** Whether a solid fills any of the heights from `low` to `high` at a point. */
export function isFilled(layout: Layout, point: Point, low: number, high: number): boolean {
  const fills = ({ bottom, top }: Solid): boolean =>
    heightOf(bottom, point) < high && heightOf(top, point) > low;
  return stackAt(layout, point)?.solids.some(fills) ?? false;
}
