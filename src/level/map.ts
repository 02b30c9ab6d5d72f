import type { MapRow, Size } from './types';

/** A row's legend keys, one a cell. An emoji is one cell, although it is two UTF-16 units. */
export function rowKeys(row: MapRow): ArrayLike<string | number> {
  return typeof row === 'string' && /[\ud800-\udbff]/.test(row) ? Array.from(row) : row;
}

export function mapSize(map: MapRow[]): Size {
  return { width: rowKeys(map[0]).length, height: map.length };
}
