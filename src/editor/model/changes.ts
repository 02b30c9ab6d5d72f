// Which cells differ between two levels, found without looking at the rows that they share.
import { type Level, mapSize, type Place, rowKeys } from 'tilecast';
import { forEachCellOf } from './grid';
import { fingerprint, own } from './records';
import { type Area, cellOf } from './shapes';
import { mapsOf } from './storeys';

const shapeOf = ({ map, storeys = [] }: Level): string =>
  JSON.stringify([mapSize(map), storeys.map(({ z, thickness }) => [z, thickness])]);

/** The cells that may look different; nothing when the sizes or storeys differ, or there are more than `most`. */
export function changedCells(before: Level, after: Level, most: number): Area[] | undefined {
  if (shapeOf(before) !== shapeOf(after)) return undefined;
  const cells: Area[] = [];
  const add = (place: Place): unknown => cells.length <= most && cells.push(cellOf(place));
  const olds = mapsOf(before);
  mapsOf(after).forEach((map, storey) => {
    for (let y = 0; y < map.length && cells.length <= most; y++) {
      if (map[y] === olds[storey][y]) continue;
      const [old, keys] = [rowKeys(olds[storey][y]), rowKeys(map[y])];
      for (let x = 0; x < keys.length; x++) if (keys[x] !== old[x]) add({ x, y, storey });
    }
  });
  if (before.legend !== after.legend && cells.length <= most) {
    const isEdited = (key: string): boolean => {
      const [old = after.legend[key], tile] = [own(before.legend, key), after.legend[key]];
      // Each move of a drag makes its new tiles afresh.
      return old !== tile && fingerprint(old) !== fingerprint(tile);
    };
    forEachCellOf(after, new Set(Object.keys(after.legend).filter(isEdited)), add);
  }
  if (before.cells !== after.cells) {
    const [old, now] = [new Set(before.cells), new Set(after.cells)];
    for (const cell of new Set([...old, ...now])) if (old.has(cell) !== now.has(cell)) add(cell);
  }
  return cells.length <= most ? cells : undefined;
}
