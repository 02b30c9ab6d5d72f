// Which cells differ between two levels, found without looking at the rows that they share.
import { type Level, mapSize, rowKeys } from 'tilecast';
import { forEachCellOf } from './grid';
import { own } from './records';
import { type Area, cellOf } from './shapes';

/** The cells that may look different; nothing when the sizes differ, or there are more than `most`. */
export function changedCells(before: Level, after: Level, most: number): Area[] | undefined {
  const [was, size] = [mapSize(before.map), mapSize(after.map)];
  if (was.width !== size.width || was.height !== size.height) return undefined;
  const cells: Area[] = [];
  const add = (x: number, y: number): unknown => cells.length <= most && cells.push(cellOf({ x, y }));
  for (let y = 0; y < size.height && cells.length <= most; y++) {
    if (after.map[y] === before.map[y]) continue;
    const [old, keys] = [rowKeys(before.map[y]), rowKeys(after.map[y])];
    for (let x = 0; x < keys.length; x++) if (keys[x] !== old[x]) add(x, y);
  }
  if (before.legend !== after.legend) {
    const isEdited = (key: string): boolean =>
      (own(before.legend, key) ?? after.legend[key]) !== after.legend[key];
    forEachCellOf(after, new Set(Object.keys(after.legend).filter(isEdited)), add);
  }
  if (before.cells !== after.cells) {
    const [old, now] = [new Set(before.cells), new Set(after.cells)];
    for (const cell of new Set([...old, ...now])) if (old.has(cell) !== now.has(cell)) add(cell.x, cell.y);
  }
  return cells.length <= most ? cells : undefined;
}
