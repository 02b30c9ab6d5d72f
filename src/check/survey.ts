import type { Path } from '../level/errors';
import { mapSize, rowKeys } from '../level/map';
import type { Action, Level, Point, SpriteSpec, Tile, TriggerSpec, WallSpec } from '../level/types';
import type { Finding } from './finding';

/** The fields that the checks read, whatever kind of thing has them. */
type AnySpec = Omit<Tile, 'door'> &
  Partial<Pick<WallSpec, 'door' | 'side'> & Pick<SpriteSpec, 'pickup'> & Omit<TriggerSpec, 'x' | 'y'>>;

/** A legend entry that the map uses, or an entry of one of the level's lists. */
export interface Entry {
  path: Path;
  /** For a legend entry, its first cell. */
  at: Point;
  spec: AnySpec;
}

const LISTS = ['walls', 'decals', 'sprites', 'lights', 'triggers'] as const;

/** A valid level, arranged for questions. */
export class Survey {
  readonly width: number;
  readonly height: number;
  readonly entries: Entry[] = [];
  /** The legend's tiles that the map uses, then those that `cells` makes of them. */
  readonly tiles: Tile[] = [];
  /** Each cell's index into `tiles`, row by row. */
  readonly cells: Uint32Array;

  constructor(readonly level: Level) {
    const { width, height } = mapSize(level.map);
    this.width = width;
    this.height = height;
    this.cells = new Uint32Array(width * height);
    const indices = new Map<string | number, number>();
    const add = (key: string | number, at: Point): number => {
      const index = indices.get(`${key}`) ?? this.tiles.length;
      indices.set(key, index).set(`${key}`, index);
      if (index < this.tiles.length) return index;
      this.tiles.push(level.legend[key]);
      this.entries.push({ path: ['legend', `${key}`], at, spec: level.legend[key] });
      return index;
    };
    level.map.map(rowKeys).forEach((row, y) => {
      for (let x = 0, index = 0; x < width; x++) {
        if (x === 0 || row[x] !== row[x - 1]) index = indices.get(row[x]) ?? add(row[x], { x, y });
        this.cells[y * width + x] = index;
      }
    });
    level.cells?.forEach(({ x, y, ...spec }, index) => {
      this.cells[y * width + x] = this.tiles.push({ ...this.tile({ x, y }), ...spec }) - 1;
      this.entries.push({ path: ['cells', index], at: { x, y }, spec });
    });
    for (const list of LISTS) {
      level[list]?.forEach((spec, index) => {
        this.entries.push({ path: [list, index], at: { x: spec.x, y: spec.y }, spec });
      });
    }
  }

  /** The index of the cell that holds a point, or -1 off the map. */
  indexOf({ x, y }: Point): number {
    const isInside = x >= 0 && y >= 0 && x < this.width && y < this.height;
    return isInside ? Math.floor(y) * this.width + Math.floor(x) : -1;
  }

  cellOf(index: number): Point {
    return { x: index % this.width, y: Math.floor(index / this.width) };
  }

  tile(point: Point): Tile | undefined {
    const index = this.indexOf(point);
    return index < 0 ? undefined : this.tileAt(index);
  }

  tileAt(index: number): Tile {
    return this.tiles[this.cells[index]];
  }
}

export const ACTION_FIELDS = ['onUse', 'onEnter', 'onLeave'] as const;

export function actionsOf(spec: AnySpec): Action[] {
  return ACTION_FIELDS.flatMap((field) => spec[field] ?? []);
}

export function warning({ path, at }: Entry, field: Path, message: string): Finding {
  return { path: [...path, ...field], message, at };
}
