// The rows of a list: of rows, of strings, of binary numbers, or of all the cells one after another.
import { LIMITS } from '../../level/limits';
import { type ImportContext, quote, refuse } from '../context';
import type { Rows } from './cells';
import { areNames } from './quoted';

const BINARY = /^(?:0b|B)([01_]+)$/;

/** `lineLengths` counts the list's items on each line of its file. */
export function rowsOfList(list: unknown[], lineLengths: number[], context: ImportContext): Rows {
  const isText = (item: unknown): item is string => typeof item === 'string';
  if (list.length > 0 && list.every((item) => isText(item) && BINARY.test(item))) {
    const lines = cut(list, (row) => (lineLengths.length > 1 ? lineLengths[row] : 1));
    return lines.map((line) =>
      Array.from(
        line
          .map((item) => BINARY.exec(item as string)![1])
          .join('')
          .replaceAll('_', ''),
      ),
    );
  }
  const isDrawing =
    list.every(isText) &&
    list.some((item) => item.length > 1) &&
    !lineLengths.some((length, line) => line > 0 && length > 1);
  if (!isDrawing && !list.some(Array.isArray)) return rowsOfFlatList(list, lineLengths, context);

  const isWrapped = list.every((row) => Array.isArray(row) && row.length === 1 && row[0]?.length > 2);
  const rows = isWrapped ? list.flat() : list;
  if (rows.every(isText) && areNames(rows)) refuse(context.name, `${quote(rows[0])} is not a row of a grid.`);
  return rows.map((row, y) => {
    if (Array.isArray(row)) return row;
    return isText(row)
      ? Array.from(row)
      : refuse(`${context.name}: [${y}]`, `expected a row, not ${quote(row)}.`);
  });
}

function rowsOfFlatList(
  list: unknown[],
  lineLengths: number[],
  { name, options, notes }: ImportContext,
): Rows {
  const isEven = lineLengths.length > 1 && lineLengths.every((length) => length === lineLengths[0]);
  const likely = [isEven ? lineLengths[0] : NaN, Math.sqrt(list.length)].filter(Number.isInteger);
  const width = options.columns ?? walledWidth(list, likely) ?? likely[0];
  if (width === undefined ? lineLengths.length < 2 : list.length % width > 0) {
    refuse(name, `its ${list.length} cells are in one list. Set the option columns to the length of a row.`);
  }
  if (width && !options.columns && !(isEven && width === lineLengths[0]))
    notes.add(
      `The flat list is taken as ${width}×${list.length / width}. The option columns sets its width.`,
    );
  return cut(list, (row) => width ?? lineLengths[row]);
}

/** The width at which the open cells keep off the outline. */
function walledWidth(list: unknown[], likely: number[]): number | undefined {
  const widths = Array.from({ length: Math.min(list.length, LIMITS.mapSide) }, (_, index) => index + 1);
  const floor = [' ', -1, 0, '0', '.'].find((value) => list.includes(value));
  if (floor === undefined) return undefined;
  return [...likely, ...widths].find((width) => {
    if (width < 3 || list.length % width > 0 || list.length < 3 * width) return false;
    for (let x = 0; x < width; x++) if (list[x] === floor || list.at(-1 - x) === floor) return false;
    for (let at = width; at < list.length; at += width)
      if (list[at] === floor || list[at - 1] === floor) return false;
    return true;
  });
}

function cut(list: unknown[], lengthOf: (row: number) => number): unknown[][] {
  const rows: unknown[][] = [];
  for (let at = 0; at < list.length; at += rows.at(-1)!.length)
    rows.push(list.slice(at, at + lengthOf(rows.length)));
  return rows;
}
