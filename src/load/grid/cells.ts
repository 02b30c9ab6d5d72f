import { checkMapSize, type ImportContext, quote, refuse } from '../context';

/** Rows of values as they were written. They may be ragged. */
export type Rows = ArrayLike<unknown>[];

export interface Grid {
  width: number;
  height: number;
  /** Each cell's index into `keys`, row by row. */
  cells: Uint32Array;
  /** A blank is the empty string. */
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

/** Squares off the rows: empty ones go, and short ones end in blanks. */
export function gridOf(written: Rows, { name, options, notes }: ImportContext): Grid {
  const rows = written.filter((row) => row.length > 0);
  const longest = rows.reduce((most, row) => Math.max(most, row.length), 0);
  if (longest === 0) refuse(name, 'the grid is empty.');
  const [width, height] = options.swapAxes ? [rows.length, longest] : [longest, rows.length];
  checkMapSize(name, width, height);
  if (rows.reduce((sum, row) => sum + row.length, 0) * 16 < width * height)
    refuse(name, `its longest row has ${longest} cells and most have far fewer, so it is not a grid.`);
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
  const keys = [...new Set(spelt)];
  const indices = new Map(keys.map((key, index) => [key, index]));
  const merged = spelt.map((key) => indices.get(key)!);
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
