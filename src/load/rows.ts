import type { MapRow } from '../level/types';

/** A map from each cell's index into `keys`: strings when every key is one character, else lists. */
export function mapRows(cells: Uint32Array, width: number, keys: string[]): MapRow[] {
  const rows = Array.from({ length: cells.length / width }, (_, y) =>
    cells.subarray(y * width, (y + 1) * width),
  );
  if (keys.every((key) => /^.$/u.test(key))) {
    const codes = keys.map((key) => key.codePointAt(0)!);
    return rows.map((row) => String.fromCodePoint(...lookUp(row, codes)));
  }
  const values = keys.map((key) => (`${Number(key)}` === key ? Number(key) : key));
  return rows.map((row) => lookUp(row, values));
}

function lookUp<Value>(indices: Uint32Array, values: Value[]): Value[] {
  const found = Array<Value>(indices.length);
  for (let at = 0; at < indices.length; at++) found[at] = values[indices[at]];
  return found;
}
