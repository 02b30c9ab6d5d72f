import { checkMapSize, type ImportContext, quote, refuse } from '../context';

/** Rows of values as they were written. They may be ragged. */
export type Rows = ArrayLike<unknown>[];

export interface Grid {
  width: number;
  height: number;
  /** Each cell's index into `keys`, row by row. */
  cells: Uint32Array;
  keys: string[];
}

/** Of lines, strings or brackets: far more than the largest map has, with a program around it. */
export const MOST_PIECES = 100_000;

const NUMBER = /^[+-]?(?:\d+(?:[.,]\d*)?(?:e[+-]?\d+)?|0x[\da-f]+)$/i;
const NOTHING = /^(?:none|null|nil|undefined)$/i;
const NOT_FINITE = /^[+-]?(?:nan|infinity|inf|#?n\/a)$|^#[a-z/\d]{3,}[!?]$/i;

export function isNumber(text: string): boolean {
  return NUMBER.test(text);
}

/** One spelling for each value: `01`, `1.0` and `true` are all `1`, and a blank is the empty string. */
export function canonical(written: string): string {
  const text = written.trim().replace(/[０-９]/g, (digit) => digit.normalize('NFKC'));
  if (isNumber(text)) return `${Number(text.replace(',', '.'))}`;
  if (/^(?:true|false)$/i.test(text)) return text.length === 4 ? '1' : '0';
  return NOTHING.test(text) ? '' : text;
}

/** The rows of a list of rows, of strings, or of all the cells. `lineLengths` counts its items a line. */
export function rowsOfList(list: unknown[], lineLengths: number[], context: ImportContext): Rows {
  const { name, options, notes } = context;
  const isText = (item: unknown): boolean => typeof item === 'string';
  if (list.some(Array.isArray) || (list.every(isText) && list.some((item) => (item as string).length > 1))) {
    const isWrapped = list.every((row) => Array.isArray(row) && row.length === 1 && row[0]?.length > 2);
    return (isWrapped ? list.flat() : list).map((row, y) => {
      if (Array.isArray(row)) return row;
      return typeof row === 'string'
        ? Array.from(row)
        : refuse(`${name}: [${y}]`, `expected a row, not ${quote(row)}.`);
    });
  }
  const side = Math.sqrt(list.length);
  const isEven = lineLengths.length > 1 && lineLengths.every((length) => length === lineLengths[0]);
  const width = options.columns ?? (!isEven && Number.isInteger(side) ? side : undefined);
  if (width === undefined ? lineLengths.length < 2 : list.length % width > 0) {
    refuse(name, `its ${list.length} cells are in one list. Set the option columns to the length of a row.`);
  }
  if (width && !options.columns) notes.add(`The flat list is taken as a square of ${width}×${width}.`);
  const rows: Rows = [];
  for (let at = 0; at < list.length; at += rows.at(-1)!.length) {
    rows.push(list.slice(at, at + (width ?? lineLengths[rows.length])));
  }
  return rows;
}

/** Squares off the rows: empty ones go, and short ones end in blanks. */
export function gridOf(written: Rows, { name, options, notes }: ImportContext): Grid {
  const rows = written.filter((row) => row.length > 0);
  const longest = rows.reduce((most, row) => Math.max(most, row.length), 0);
  if (longest === 0) refuse(name, 'the grid is empty.');
  const [width, height] = options.swapAxes ? [rows.length, longest] : [longest, rows.length];
  checkMapSize(name, width, height);
  if (rows.some((row) => row.length < longest)) notes.add('Short rows are filled up with open cells.');

  // Cells first index the values as written, which several spellings of a key then share.
  const cells = new Uint32Array(width * height);
  const [stepX, stepY] = options.swapAxes ? [width, 1] : [1, width];
  const spellings = new Map<unknown, number>();
  const spelt: string[] = [];
  rows.forEach((row, y) => {
    for (let x = 0, index = 0; x < longest; x++) {
      const value = row[x];
      if (x === 0 || value !== row[x - 1]) index = spellings.get(value) ?? spelt.length;
      if (index === spelt.length) {
        spellings.set(value, index);
        spelt.push(keyOf(value, `${name}: row ${y + 1}, column ${x + 1}`));
      }
      cells[y * stepY + x * stepX] = index;
    }
  });
  const blank = blankKey(spelt, options.legend);
  const keys = [...new Set(spelt.map((key) => key || blank))];
  const indices = new Map(keys.map((key, index) => [key, index]));
  const merged = spelt.map((key) => indices.get(key || blank)!);
  for (let cell = 0; cell < cells.length; cell++) cells[cell] = merged[cells[cell]];
  return { width, height, cells, keys };
}

function keyOf(value: unknown, place: string): string {
  const isPlain = value === null || !['object', 'function', 'symbol'].includes(typeof value);
  const key = isPlain ? canonical(`${value as string}`) : '';
  if (!isPlain || NOT_FINITE.test(key))
    refuse(place, `expected a finite number or a name, not ${quote(value)}.`);
  return key;
}

/** A blank is the same as the grid's own open cell, unless the legend gives it a meaning. */
function blankKey(keys: string[], legend: object = {}): string {
  if (' ' in legend || '' in legend) return ' ';
  return (
    ['0', '.', '_'].find((key) => keys.includes(key)) ??
    (keys.every((key) => !key || isNumber(key)) ? '0' : '.')
  );
}
