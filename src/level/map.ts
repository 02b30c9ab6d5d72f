import type { Level, MapRow, Size, StoreyRow } from './types';

/** A row's legend keys, one a cell. An emoji is one cell, although it is two UTF-16 units. */
export function rowKeys<Key = never>(row: string | Key[]): ArrayLike<string | Key> {
  return typeof row === 'string' && /[\ud800-\udbff]/.test(row) ? Array.from(row) : row;
}

export function mapSize(map: MapRow[]): Size {
  return { width: rowKeys(map[0]).length, height: map.length };
}

/** On a storey, these keys stand for no tile at all. */
export function isNothing(key: unknown): key is null | ' ' {
  return key === ' ' || key === null;
}

/** Whether a row of a storey has no tile. */
export function isBlank(row: StoreyRow): boolean {
  return typeof row === 'string' ? !/[^ ]/.test(row) : row.every(isNothing);
}

/** The level's own map, and then each storey's. */
export function mapsOf({ map, storeys = [] }: Level): StoreyRow[][] {
  return [map, ...storeys.map((storey) => storey.map)];
}
