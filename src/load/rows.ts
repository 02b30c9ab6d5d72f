import type { MapRow } from '../level/types';

/** A map from each cell's index into `keys`: strings when every key is one character, else lists. */
export function mapRows(cells: Uint32Array, width: number, keys: string[]): MapRow[] {
  const asText = keys.every((key) => /^.$/u.test(key));
  const values = asText ? keys : keys.map((key) => (`${Number(key)}` === key ? Number(key) : key));
  const map: MapRow[] = [];
  for (let first = 0; first < cells.length; first += width) {
    const row: (string | number)[] = [];
    for (let x = 0; x < width; x++) row.push(values[cells[first + x]]);
    map.push(asText ? row.join('') : row);
  }
  return map;
}
