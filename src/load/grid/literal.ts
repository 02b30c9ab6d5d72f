// Array literals as C, JavaScript, Python and their kin write them. They are read as data, never run.
import { LIMITS } from '../../level/limits';
import { quote, refuse } from '../context';
import { MOST_PIECES } from './cells';
import { looksLikeName, unescape } from './quoted';

/** A value, a comment, a string, a line break, or any other one character. */
const TOKEN =
  /-?[\w.$]+(?:::\w+)*|(?:\/\/|#|(?<![\w\])])--(?!\w)).*|\/\*[^]*?(?:\*\/|$)|"(?:\\.|[^"\\\r\n])*"|'(?:\\.|[^'\\\r\n])*'|\r\n?|\n|\S/g;
/** What some languages put before each row's bracket: `new int[] {`, `vec![`, `.{`, `list(`. */
const ROW_PREFIX =
  /\bnew [\w<>]{0,30} ?(?:\[\w*\] ?)*(?=\{)|\[\w*\]\w+(?=\{)|\bvec!|\b(?:b|r|L|u8)(?=")|[.&@](?=[[{])|\b(?:list|(?:new )?[Aa]rray|List|Vector|(?:[a-z]+A|a)rrayOf|listOf)(?=\()/g;
/** A longer one may be a whole map, beside others of its size. */
const LONGEST_LOOSE_ROW = 63;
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
  /** The items that are groups themselves. */
  readonly inner: Group[] = [];
  cells = 0;
  /** 1 for a list of values, 2 for a list of those. */
  depth = 1;
  end = 0;
  isCode = false;
  hasComma = false;
  hasQuotes = false;
  fault?: Fault;
  /** The list of grids that it is one of. */
  owner?: { offset: number; index: number };
  /** A missing comma. It is no fault in a list that has none at all, as NumPy prints them. */
  private gap?: Fault;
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
  }

  adopt(group: Group, line: number): void {
    if (group.hasComma) group.fault ??= group.gap;
    this.isCode ||= group.isCode;
    this.inner.push(group);
    this.add(group.items, 'a bracket', group.offset, line);
    this.cells += group.cells;
    // A call or a sum in a row is a fault of that row, and no further dimension.
    if (!(this.gap && this.hasComma && group.closer === ')' && group.depth === 1))
      this.depth = Math.max(this.depth, group.depth + 1);
    this.fault ??= group.fault;
  }

  complain(offset: number, cause: string): void {
    this.fault ??= { offset, cause };
  }
}

/** The lists, and the lists of rows, in a text. */
export function arraysIn(text: string, name: string): Group[] {
  const found: Group[] = [];
  const search = (group: Group): void => {
    const { isCode, depth, inner, items, hasComma } = group;
    const isList =
      depth === 1
        ? hasComma && !isEnum(group)
        : depth === 2 && inner.length * 2 > items.length && inner.length > 1;
    if (isList && !isCode) found.push(group);
    else {
      if (!isCode && depth === 3 && inner.length > 1)
        inner.forEach((each, index) => (each.owner = { offset: group.offset, index }));
      const rows = looseRows(inner, text);
      found.push(...rows);
      const taken = new Set(rows.flatMap((run) => run.inner));
      for (const each of inner) if (!taken.has(each) || each.cells > LONGEST_LOOSE_ROW) search(each);
    }
  };
  const root = scan(/[[{(]/.test(text) ? text : '', name);
  root.isCode = true;
  search(root);
  return found;
}

/** Names that mostly differ from each other. A map repeats a few. */
function isEnum({ items, hasQuotes }: Group): boolean {
  const names = items.slice(0, 1000).filter((item) => typeof item === 'string' && /^[a-z_]\w\w/i.test(item));
  return !hasQuotes && new Set(names).size * 3 > Math.min(items.length, 1000);
}

/** Rows are often copied without the brackets around them all, or listed in YAML, or added one by one. */
function looseRows(groups: Group[], text: string): Group[] {
  const runs: Group[] = [];
  for (const group of groups) {
    // What is left out here is mostly an index, as in `map[0] = {…}`.
    if (group.depth > 1 || group.isCode || group.items.length < 2 || group.lineLengths.length > 1) continue;
    const last = runs.at(-1)?.inner.at(-1);
    const between = last && group.offset - last.end < 80 ? text.slice(last.end, group.offset) : '';
    const follows =
      /^[\s,-]+$/.test(between) ||
      (group.items.length === last?.items.length && group.closer !== ')' && /^.*\r?\n.*$/.test(between));
    if (!follows) runs.push(new Group('', group.offset));
    runs.at(-1)!.adopt(group, 0);
    runs.at(-1)!.end = group.end;
  }
  return runs.filter(({ inner }) => inner.length > 1);
}

function scan(text: string, name: string): Group {
  const open = [new Group('', 0)];
  let group = open[0];
  let line = 0;
  const close = (end: number): void => {
    const closed = open.pop()!;
    closed.end = end;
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
    if (open.length === 1 && !CLOSERS[first]) continue;
    if (first === ',') {
      group.comma(line, match.index);
      tokens.lastIndex = takeNumbers(tokens.lastIndex);
    } else if (first === '\n' || first === '\r') line++;
    else if (/^-?[\w.$]/.test(token))
      add(valueOf(token), token.startsWith('0b') ? token.length : 1, match.index);
    else if (token.length > 1 && `"'`.includes(first)) {
      group.hasQuotes = true;
      const item = unescape(token.slice(1, -1));
      add(item, looksLikeName(item) ? 1 : Math.max(item.length, 1), match.index);
    } else if (CLOSERS[first]) open.push((group = new Group(CLOSERS[first], match.index)));
    else if (first === group.closer) close(match.index + 1);
    else if ('=;:'.includes(first)) group.isCode = true;
    else if (token.length === 1 && first !== '#') {
      group.complain(
        match.index,
        `expected a number or a name, not ${quote(token)}. Expressions are not worked out.`,
      );
    }
  }
  while (open.length > 1) {
    group.complain(group.offset, CUT_SHORT);
    close(text.length);
  }
  return group;
}

/** A number loses the suffix that gives its type. A name stays text. */
function valueOf(token: string): unknown {
  const number = /^(-?[\d.]+)(?:[ful]+|_?[iuf]\d+)?$/i.exec(token)?.[1];
  return Number.isFinite(Number(number)) ? Number(number) : token;
}
