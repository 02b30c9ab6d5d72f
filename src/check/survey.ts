import type { Path } from '../level/errors';
import { isNothing, mapsOf, rowKeys } from '../level/map';
import { resolve, type ResolvedLevel } from '../level/resolve';
import { KIND_NAMES, specsOf } from '../level/schema';
import type { Action, Level, Place, Point, SpriteSpec, Tile, TriggerSpec, WallSpec } from '../level/types';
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

/** A valid level, arranged for questions. */
export class Survey {
  readonly width: number;
  readonly height: number;
  readonly entries: Entry[] = [];
  readonly resolved: ResolvedLevel;

  constructor(readonly level: Level) {
    this.resolved = resolve(level);
    ({ width: this.width, height: this.height } = this.resolved);
    const used = new Set<string>();
    mapsOf(level).forEach((map, storey) => {
      map.map(rowKeys).forEach((row, y) => {
        for (let x = 0; x < row.length; x++) {
          const key = row[x];
          if ((x > 0 && key === row[x - 1]) || (storey > 0 && isNothing(key)) || used.has(`${key}`)) continue;
          used.add(`${key}`);
          this.entries.push({ path: ['legend', `${key}`], at: { x, y }, spec: level.legend[key!] });
        }
      });
    });
    const lists = [
      ['cells', level.cells ?? []] as const,
      ...KIND_NAMES.map((kind) => [`${kind}s`, specsOf(level, kind)] as const),
    ];
    for (const [list, specs] of lists) {
      specs.forEach((spec, index) =>
        this.entries.push({ path: [list, index], at: { x: spec.x, y: spec.y }, spec }),
      );
    }
  }

  /** The index of the cell that holds a place, counted through all storeys, or -1 off the map. */
  indexOf({ x, y, storey = 0 }: Place): number {
    const isInside = x >= 0 && y >= 0 && x < this.width && y < this.height;
    return isInside ? (storey * this.height + Math.floor(y)) * this.width + Math.floor(x) : -1;
  }

  cellOf(index: number): Point {
    return { x: index % this.width, y: Math.floor(index / this.width) };
  }
}

export const ACTION_FIELDS = ['onUse', 'onEnter', 'onLeave'] as const;

export function actionsOf(spec: AnySpec): Action[] {
  return ACTION_FIELDS.flatMap((field) => spec[field] ?? []);
}

export function warning({ path, at }: Entry, field: Path, message: string): Finding {
  return { path: [...path, ...field], message, at };
}
