// Tells a grid's rows from the words that people put around them.
import { quote, refuse } from '../context';
import { isNumber } from './cells';
import { areNames, looksLikeName } from './quoted';

export interface WrittenLine {
  /** From 1, as an editor counts. */
  number: number;
  text: string;
}

export interface Line extends WrittenLine {
  cells: string[];
}

/** Drops titles, headings and notes above and below the grid. Words in the middle of it are an error. */
export function withoutCaptions(lines: Line[], isSeparated: boolean, name: string): Line[] {
  const width = usualWidth(lines);
  const uses = new Map<string, number>();
  for (const line of lines) {
    if (line.cells.length !== width && hasWords(line.text)) continue;
    for (const cell of new Set(line.cells)) uses.set(cell, (uses.get(cell) ?? 0) + 1);
  }
  const hasDigits = lines.some(({ cells, text }) => cells.length === width && /\d/.test(text));
  const isCaption = (line: Line): boolean => {
    const ownUses = line.cells.length === width || !hasWords(line.text) ? 1 : 0;
    const isForeign = (cell: string): boolean => (uses.get(cell) ?? 0) <= ownUses;
    if (isSeparated) return isHeading(line, width, isForeign);
    // A number by itself: a size, a count, or a part of the start.
    const isLoneNumber = /^-?\d+(?:\.\d+)?$/.test(line.text) && line.cells.length !== width;
    const isSetting =
      isLoneNumber && (!hasDigits || (lines.length > 3 && width > 4 && /\.|^..?$/.test(line.text)));
    return isSetting || isTitle(line, width, isForeign);
  };

  let first = 0;
  let end = lines.length;
  while (first < end - 1 && (isCaption(lines[first]) || givesSize(lines[first], width, end - first - 1)))
    first++;
  while (first < end - 1 && isCaption(lines[end - 1])) end--;
  const body = lines.slice(first, end);
  const isWords = ({ text, cells }: Line): boolean =>
    isSeparated ? cells.some((cell) => cell.includes(' ')) : isProse(text);
  const isListOfNames = !isSeparated && areNames(body.map(({ text }) => text));
  const stray = body.find((line) => isWords(line) || (isListOfNames && looksLikeName(line.text)));
  if (stray) refuseAsRow(stray, name);
  return isSeparated ? withoutLabels(body, lines[first - 1]) : body;
}

export function refuseAsRow({ number, text }: WrittenLine, name: string): never {
  const cause = 'is not a row of a grid, and the file is in no other known format.';
  refuse(`${name}: line ${number}`, `${quote(text.trim())} ${cause}`);
}

/** The commonest length of a line, those with words counting less. */
function usualWidth(lines: Line[]): number {
  const counts = new Map<number, number>();
  for (const { cells, text } of lines)
    counts.set(cells.length, (counts.get(cells.length) ?? 0) + (hasWords(text) ? 0.1 : 1));
  return [...counts].reduce((a, b) => (b[1] > a[1] ? b : a), [0, 0])[0];
}

function hasWords(text: string): boolean {
  return /(\p{L})(?!\1)\p{L}/u.test(text);
}

/** Two words in a row, which no drawing has by chance. */
export function isProse(text: string): boolean {
  const words = /\p{L}\p{Ll}{1,20}[,:]? \p{L}\p{Ll}{1,20}/u.exec(text);
  return words !== null && new Set(words[0]).size > 5;
}

/** In ASCII art: words whose letters the rows do not use, or a ruled line under them. */
function isTitle({ text, cells }: Line, width: number, isForeign: (cell: string) => boolean): boolean {
  if (/^\s*(?:-{3,}|={3,})$/.test(text)) return isForeign(cells.at(-1)!) && cells.length !== width;
  const letters = [...new Set(text.match(/\p{L}/gu))];
  const foreign = letters.filter(isForeign).length;
  if (foreign < 2 || foreign * 2 < letters.length) return false;
  const isFramed = !isForeign(text.trim()[0]) && !isForeign(cells.at(-1)!) && !/^\s*# /.test(text);
  if (cells.length === width || isFramed)
    return /\p{Lu}\p{Ll}{2}|\p{L}{3} [\p{L}\d]/u.test(text) || (!isFramed && looksLikeName(text));
  return /\p{L}[\p{L}\d]/u.test(text);
}

/** In a spreadsheet: a title in a cell or two, or a different new name over each column. */
function isHeading({ cells }: Line, width: number, isForeign: (cell: string) => boolean): boolean {
  const filled = cells.filter((cell) => cell !== '');
  const names = filled.filter((cell) => /\p{L}/u.test(cell) && isForeign(cell));
  if (filled.filter(isNumber).length * 2 > width) return false;
  if (names.some((cell) => cell.includes(' '))) return true;
  if (filled.length < width && filled.length <= 2) return names.some((cell) => cell.length > 1);
  return new Set(names).size >= Math.max(filled.length - 1, 2) && new Set(filled).size === filled.length;
}

/** A first line such as `24 24`. */
function givesSize({ text, cells }: Line, width: number, height: number): boolean {
  const [, a, b] = /^\s*(\d+)[\s,;x×]+(\d+)[,;\s]*$/.exec(text) ?? [];
  return cells.length !== width && ((+a === width && +b === height) || (+a === height && +b === width));
}

/** Drops the column and row numbers of a table with an empty corner, as pandas and R write it. */
function withoutLabels(body: Line[], heading: Line | undefined): Line[] {
  const counts = (cells: string[]): boolean =>
    cells.length > 1 && cells.every((cell, index) => isNumber(cell) && +cell === +cells[0] + index);
  const isNumbered = body.length > 2 && body[0].cells[0] === '' && counts(body[0].cells.slice(1));
  const rows = isNumbered ? body.slice(1) : body;
  if (!(isNumbered || heading?.cells[0] === '') || !counts(rows.map(({ cells }) => cells[0]))) return body;
  return rows.map((line) => ({ ...line, cells: line.cells.slice(1) }));
}
