// Which cells differ between two levels, found without looking at the rows that they share.
import { type Level, mapSize, rowKeys } from 'tilecast';
import { forEachCellOf } from './grid';
import { own } from './records';

export function isSameSize(before: Level, after: Level): boolean {
  return before.map.length === after.map.length && mapSize(before.map).width === mapSize(after.map).width;
}

/** Calls `visit` for each run of cells in a row that may look different. The levels are of one size. */
export function forEachChange(
  before: Level,
  after: Level,
  visit: (x: number, y: number, count: number) => void,
): void {
  after.map.forEach((row, y) => {
    if (row === before.map[y]) return;
    const [old, keys] = [rowKeys(before.map[y]), rowKeys(row)];
    for (let x = 0; x < keys.length; x++) {
      if (keys[x] === old[x]) continue;
      const from = x;
      while (keys[x + 1] === keys[from] && keys[x + 1] !== old[x + 1]) x++;
      visit(from, y, x + 1 - from);
    }
  });
  if (before.legend !== after.legend) {
    const edited = Object.keys(before.legend).filter((key) => own(after.legend, key) !== before.legend[key]);
    forEachCellOf(after, new Set(edited.filter((key) => own(after.legend, key))), (x, y) => visit(x, y, 1));
  }
  if (before.cells !== after.cells) {
    const [old, now] = [new Set(before.cells), new Set(after.cells)];
    for (const cell of new Set([...old, ...now]))
      if (old.has(cell) !== now.has(cell)) visit(cell.x, cell.y, 1);
  }
}
