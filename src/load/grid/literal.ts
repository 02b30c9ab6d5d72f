// Array literals as C, JavaScript, Python and their kin write them. They are read as data, never run.
import { LIMITS } from '../../level/limits';
import { type ImportContext, placeInText, quote, refuse } from '../context';
import { MOST_PIECES, type Rows, rowsOfList } from './cells';
import { cellsIn, looksLikeName, quotedRows, unescape } from './quoted';

/** A value, a comment, a string, a line break, or any other one character. */
const TOKEN =
  /-?[\w.$]+|(?:\/\/|#|--).*|\/\*[^]*?(?:\*\/|$)|"(?:\\.|[^"\\\r\n])*"|'(?:\\.|[^'\\\r\n])*'|\r\n?|\n|\S/g;
/** What some languages put before each row's bracket: `new int[] {`, `vec![`, `.{`, `list(`. */
const ROW_PREFIX =
  /\bnew [\w<>]{0,30} ?(?:\[\w*\] ?)*(?=\{)|\bvec!|\.(?=\{)|\b(?:list|(?:new )?Array|(?:[a-z]+A|a)rrayOf|listOf)(?=\()/g;
const ZERO = '0'.charCodeAt(0);
const CUT_SHORT = 'this bracket is never closed. Is the file cut short?';
const CLOSERS: Record<string, string | undefined> = { '[': ']', '{': '}', '(': ')' };

interface Fault {
  offset: number;
  cause: string;
}

/** What stands between two brackets. */
class Group {
  readonly items: unknown[] = [];
  /** How many items each line has. */
  readonly lineLengths: number[] = [];
  /** The groups in it that could be the grid, should this one turn out to be code. */
  readonly inner: Group[] = [];
  cells = 0;
  commas = 0;
  isCode = false;
  fault?: Fault;
  /** A missing comma. It is no fault in a list that has none at all, as NumPy prints them. */
  private gap?: Fault;
  private hasComma = false;
  private line = -1;
  private wantsComma = false;

  constructor(
    readonly closer: string,
    readonly offset: number,
  ) {}

  add(item: unknown, what: string, offset: number, line: number): void {
    if (this.wantsComma) this.gap ??= { offset, cause: `expected a comma before ${what}.` };
    if (line === this.line) this.lineLengths[this.lineLengths.length - 1]++;
    else this.lineLengths.push(1);
    this.items.push(item);
    this.line = line;
    this.wantsComma = true;
  }

  comma(line: number, offset: number): void {
    if (!this.wantsComma) this.add('', 'this', offset, line);
    this.wantsComma = false;
    this.hasComma = true;
    this.commas++;
  }

  adopt(group: Group, line: number): void {
    if (group.hasComma) group.fault ??= group.gap;
    this.isCode ||= group.isCode;
    if (group.isCode) for (const inner of group.inner) this.inner.push(inner);
    else this.inner.push(group);
    this.add(group.items, 'a bracket', group.offset, line);
    this.cells += group.cells;
    if (this.closer) this.commas += group.commas;
    this.fault ??= group.fault;
  }

  complain(offset: number, cause: string): void {
    this.fault ??= { offset, cause };
  }
}

/** The rows of the largest array in the text; undefined when the text is not mainly an array. */
export function readLiteral(text: string, context: ImportContext): Rows | undefined {
  const quoted = quotedRows(text);
  const root = scan(/[[{(]/.test(text) ? text : '', context.name);
  const isOpening = /^\s*[[{(]\s*(?:[[{("']|\d+\s*,)/.test(text);
  // Rows are often copied without the brackets around them all.
  const isBare = isOpening && root.inner.length > 1 && root.inner.every(isRow);
  const largest = isBare
    ? root
    : root.inner.reduce((best, group) => (group.cells > best.cells ? group : best), new Group('', 0));
  const isJoined = quoted.length > 0 && cellsIn(quoted) >= largest.cells;
  if (isJoined && largest.fault?.cause !== CUT_SHORT) return rowsOfList(quoted, [], context);
  const commasInside = root.inner.reduce((sum, group) => sum + group.commas, 0);
  // A title may have brackets too: "Cellar (north, lower)".
  const isList = largest.cells > 3 || largest.inner.length > 0 || largest.lineLengths.length > 1;
  if (!isOpening && !isJoined && (!isList || commasInside <= root.commas)) return undefined;
  if (largest.fault) refuse(placeInText(context.name, text, largest.fault.offset), largest.fault.cause);
  if (!isBare && root.inner.filter((group) => group.cells > 3).length > 1) {
    context.notes.add('The file has several arrays; the first of the largest is the map.');
  }
  let list = largest;
  // `array([[…]])` has a pair of brackets to spare.
  while (
    list.items.length === 1 &&
    list.inner.length === 1 &&
    (list.closer === ')' || list.inner[0].inner.length > 0)
  ) {
    list = list.inner[0];
  }
  return rowsOfList(list.items, list.lineLengths, context);
}

function isRow({ inner, lineLengths, isCode }: Group): boolean {
  return inner.length === 0 && lineLengths.length === 1 && !isCode;
}

function scan(text: string, name: string): Group {
  const open = [new Group('', 0)];
  let group = open[0];
  let line = 0;
  const close = (): void => {
    const closed = open.pop()!;
    group = open.at(-1)!;
    group.adopt(closed, line);
  };
  let brackets = 0;
  const checkSize = (): void => {
    if (group.items.length <= LIMITS.mapSide ** 2 && brackets <= MOST_PIECES) return;
    refuse(name, `this holds more than the limit of ${LIMITS.mapSide}×${LIMITS.mapSide} cells.`, 'limit');
  };
  const add = (item: unknown, cells: number, offset: number): void => {
    group.add(item, 'this value', offset, line);
    group.cells += cells;
    checkSize();
  };
  const code = text.replace(ROW_PREFIX, (prefix) => ' '.repeat(prefix.length));
  const tokens = new RegExp(TOKEN);
  /** Nearly all of a map is digits and commas, which need no pattern. Returns where they end. */
  const takeNumbers = (from: number): number => {
    for (let at = from, value = -1; ; at++) {
      const digit = code.charCodeAt(at) - ZERO;
      if (digit >= 0 && digit <= 9) value = Math.max(value, 0) * 10 + digit;
      else if (value >= 0 && code[at] === ',') {
        add(value, 1, from);
        group.comma(line, at);
        from = at + 1;
        value = -1;
      } else if (value < 0 && code[at] === ' ') from++;
      else return from;
    }
  };
  for (let match; (match = tokens.exec(code));) {
    const [token] = match;
    const [first] = token;
    if (CLOSERS[first]) brackets++;
    checkSize();
    if (open.length === 1 && !CLOSERS[first]) group.commas += Number(first === ',');
    else if (first === ',') {
      group.comma(line, match.index);
      tokens.lastIndex = takeNumbers(tokens.lastIndex);
    } else if (first === '\n' || first === '\r') line++;
    else if (/^-?[\w.$]/.test(token)) add(token.replace(/^(-?[\d.]+)[ful]+$/i, '$1'), 1, match.index);
    else if (token.length > 1 && `"'`.includes(first)) {
      const item = unescape(token.slice(1, -1));
      add(item, looksLikeName(item) ? 1 : Math.max(item.length, 1), match.index);
    } else if (CLOSERS[first]) open.push((group = new Group(CLOSERS[first], match.index)));
    else if (first === group.closer) close();
    else if ('=;:'.includes(first)) group.isCode = true;
    else if (token.length === 1 && first !== '#') {
      group.complain(
        match.index,
        `expected a number or a name, not ${quote(token)}. Expressions are not worked out.`,
      );
    }
  }
  while (open.length > 1) {
    group.isCode = false;
    group.complain(group.offset, CUT_SHORT);
    close();
  }
  return group;
}
