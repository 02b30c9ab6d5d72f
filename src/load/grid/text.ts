// Grids as plain text: values between separators, or a character a cell.
import { LIMITS } from '../../level/limits';
import { checkMapSize, type ImportContext, refuse } from '../context';
import { type Line, withoutCaptions, type WrittenLine } from './captions';
import { isNumber, type Rows } from './cells';
import { rowsOfList } from './lists';

/** Enough lines to tell how a file is laid out. */
const SAMPLE = 40;

/** Room for titles and notes around the largest map. */
export const MOST_LINES = LIMITS.mapSide + 100;

/** Enough to tell that even a flat list is past the limit. */
const MOST_FIELDS = LIMITS.mapSide ** 2 + LIMITS.mapSide;

type Split = (text: string) => string[];

/** Finds how the lines are divided into cells, and drops the captions around them. */
export function readLines(written: WrittenLine[], context: ImportContext): Rows {
  const middle = Math.max((written.length - SAMPLE) >> 1, 0);
  const sample = written.slice(middle, middle + SAMPLE).map((line) => line.text.slice(0, 4 * LIMITS.mapSide));
  const split = bySeparator(sample) ?? bySpaces(sample);

  const lines: Line[] = [];
  for (const line of written) {
    if (!split && line.text.length > 4 * MOST_LINES)
      checkMapSize(context.name, line.text.length, written.length);
    const cells = split ? split(line.text) : Array.from(line.text);
    if (cells.length >= MOST_FIELDS) checkMapSize(context.name, cells.length, written.length);
    while (cells.at(-1) === '') cells.pop();
    if (cells.length > 0) lines.push({ ...line, cells });
    if (written.length > 1 && (lines.length > MOST_LINES || cells.length > 2 * MOST_LINES)) {
      checkMapSize(context.name, cells.length, written.length);
    }
  }
  const body = withoutCaptions(lines, split !== undefined, context.name);
  noteLeftOut(written, body, context);
  const rows = body.map((line) => line.cells);
  if (rows.length !== 1) return withoutMargins(rows, split === undefined);
  if (!rows[0].every(isNumber)) refuse(context.name, 'this is one line of text, not a level or a grid.');
  return rowsOfList(rows[0].map(Number), [], context);
}

/** Titles and headings, and rows that a spreadsheet saved with nothing in them. */
function noteLeftOut(written: WrittenLine[], body: Line[], { notes }: ImportContext): void {
  const kept = new Set(body.map(({ number }) => number));
  const numbers = written.map(({ number }) => number).filter((number) => !kept.has(number));
  const list = `${numbers.slice(0, 10).join(', ')}${numbers.length > 10 ? ' and more' : ''}`;
  if (list) notes.add(`Left out as titles, notes or empty rows: line ${list}.`);
}

/** ASCII art may use a comma as a cell, so a separator counts only when single values stand between. */
function bySeparator(sample: string[]): Split | undefined {
  const isValue = (field: string): boolean =>
    isNumber(field) || /^(?:\S?|[\p{L}\p{N}_ -]+|[\w-]+(?:[.:][\w-]+)+|#[A-Z/\d]+[!?]?)$/u.test(field);
  const fitting = ['\t', ';', ',', '|'].map((separator) => {
    const split: Split = (text) => splitFields(text, separator);
    const fits = sample.filter((text) => text.trimStart().includes(separator) && split(text).every(isValue));
    const isArt = sample.some(
      (text) =>
        !text.includes(separator) &&
        text.length === fits[0]?.length &&
        /^(?:(\S)\1+|[^\p{L}\p{N}]+)$/u.test(text),
    );
    const hasCells = fits.reduce((sum, text) => sum + text.length, 0) * 3 > sample.join('').length;
    return { split, count: isArt || !hasCells ? 0 : fits.length };
  });
  const best = fitting.reduce((a, b) => (b.count > a.count ? b : a));
  return best.count * 3 >= sample.length && best.count > 0 ? best.split : undefined;
}

function splitFields(text: string, separator: string): string[] {
  if (!text.includes('"')) {
    const fields = text.split(separator, MOST_FIELDS);
    return /\s/.test(text) ? fields.map((field) => field.trim()) : fields;
  }
  const field = new RegExp(
    `(?:^|[${separator}])(?: *"((?:[^"]|"")*)" *(?=[${separator}]|$)|([^${separator}]*))`,
    'g',
  );
  const fields = Array.from(text.matchAll(field), ([, quoted, plain]) =>
    (quoted?.replaceAll('""', '"') ?? plain).trim(),
  );
  return text.startsWith(separator) ? splitFields(` ${text}`, separator) : fields;
}

/** Numbers with spaces between, unlike digits with blanks for open cells, come to as many on most lines. */
function bySpaces(sample: string[]): Split | undefined {
  const split: Split = (text) => text.trim().split(/\s+/, MOST_FIELDS);
  const rows = sample.map(split).filter((fields) => fields.every(isNumber));
  const most = Math.max(...rows.map((fields) => fields.length));
  const isSpaced = rows.length * 2 >= sample.length && rows.every((fields) => fields.length > 1);
  const full = rows.filter((fields) => fields.length === most);
  const isEven =
    full.length * 2 > rows.length && (most > 2 || rows.flat().every((field) => field.length < 3));
  const hasLongNumbers = rows.flat().some((field) => field.length > 1);
  // Single digits a space apart are read as ASCII art, which keeps the place of blanks.
  const isAligned =
    !hasLongNumbers && sample.some((text) => /\d {3}\d/.test(text)) && full.length < rows.length;
  return isSpaced && !isAligned && (isEven || !hasLongNumbers) ? split : undefined;
}

function withoutMargins(rows: string[][], isArt: boolean): Rows {
  const indent = Math.min(...rows.map((row) => row.findIndex((cell) => cell.trim() !== '')));
  const flush = indent > 0 ? rows.map((row) => row.slice(indent)) : rows;
  return isArt ? withoutSpacing(flush) : flush;
}

/** Takes every other column out of a drawing that is spaced out to look square. */
export function withoutSpacing(rows: string[][]): string[][] {
  const isSpacedOut = rows.every((row) => row.every((cell, x) => x % 2 === 0 || cell === ' '));
  return isSpacedOut ? rows.map((row) => row.filter((_, x) => x % 2 === 0)) : rows;
}
