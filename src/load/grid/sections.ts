// Divides plain text into the runs of lines that may each be a grid, between its headings and settings.
import { LIMITS } from '../../level/limits';
import { refuse } from '../context';
import { isProse, refuseAsRow, type WrittenLine } from './captions';
import { MOST_PIECES } from './cells';
import type { Candidate } from './choose';
import { MOST_LINES, readLines } from './text';

/** A line, as far as it can be judged before the way that its file divides cells is known. */
interface Sketch extends WrittenLine {
  /** How many values it has between separators or, where there are none, between spaces. */
  width: number;
  /** Whether none of its cells is open. */
  isWall: boolean;
}

interface Section {
  /** The word above it. */
  name?: string;
  lines: Sketch[];
  /** Words in the middle of its rows. */
  stray?: Sketch;
}

/** A closing bracket, a word or a path, or a letter with numbers after it, as in `F 220,100,0`. */
const WORDS = /^\s*[\]})]+[;,]?$|(\p{L})(?!\1)(\p{L})(?!\1|\2)\p{L}|^\s*\p{L}+[ :=]+\d+(?:[,x.]| \d\d)/u;
/** What stands before each row in BASIC and in assembly. */
const DATA_STATEMENT = /^\s*(?:\d+ +)?(?:data|\.?d[bw]|\.byte)\s+(?=\d+\s*,)/i;
const COMMENT = /^\s*(?:\/\/|# )/;

export function gridsInLines(text: string, firstLine = 1): Candidate[] {
  const written = linesOf(text, firstLine);
  const length = (lines: Sketch[]): number => lines.reduce((sum, line) => sum + line.text.length, 0);
  const sections = sectionsOf(written).flatMap(framedTables);
  const total = length(written);
  const isWhole = (lines: Sketch[]): boolean =>
    length(lines) > 0.8 * total || (sections.length === 1 && lines.length * 2 > written.length);
  // With no rows at all, the reading says what is wrong with the first line.
  if (sections.length === 0 && written.length > 0) sections.push({ lines: written, stray: written[0] });
  return sections.map(({ name, lines, stray }) => ({
    name,
    line: lines[0].number,
    size: length(lines),
    isWholeFile: isWhole(lines),
    read: (context) => {
      if (written.length > MOST_PIECES)
        refuse(context.name, `it has more rows than the limit of ${LIMITS.mapSide}.`, 'limit');
      if (stray) refuseAsRow(stray, context.name);
      if (lines.length < written.length && isWhole(lines))
        context.notes.add(`Only lines ${lines[0].number} to ${lines.at(-1)!.number} are rows of the map.`);
      return readLines(lines, context);
    },
  }));
}

/** The lines that are not blank. */
function linesOf(text: string, firstLine: number): Sketch[] {
  const lines: Sketch[] = [];
  let number = firstLine;
  let from = 0;
  for (const { 0: line, index } of text.matchAll(/[^\r\n]+/g)) {
    for (; from < index; from++) if (text[from] === '\r' || text[from - 1] !== '\r') number++;
    from += line.length;
    // A spreadsheet may save a million empty rows.
    if (!(lines.length > MOST_LINES ? /[^\s,;]/ : /\S/).test(line)) continue;
    if (lines.push(sketchOf(number, line.trimEnd().replace(DATA_STATEMENT, ''))) > MOST_PIECES) break;
  }
  return lines;
}

/** A section ends at words, and at a blank line after a wall that closes it. */
function sectionsOf(written: Sketch[]): Section[] {
  const sections: Section[] = [];
  let section: Section = { lines: [] };
  const begin = (name?: string): void => {
    if (section.lines.length > 0) sections.push(section);
    section = { name, lines: [] };
  };
  written.forEach((line, index) => {
    const [above, below] = [written[index - 1], written[index + 1]];
    const isComment = COMMENT.test(line.text) && isProse(line.text) && !/#$/.test(line.text);
    if (!isComment && (!WORDS.test(line.text) || areAlike(line, above) || areAlike(line, below))) {
      if (line.number > above?.number + 1 && isClosed(section.lines)) begin();
      section.lines.push(line);
    } else if (
      section.lines.length > 0 &&
      below?.number === above.number + 2 &&
      areAlike(above, below) &&
      !isClosed(section.lines)
    ) {
      if (!COMMENT.test(line.text)) section.stray ??= line;
    } else begin(/^\W*([\p{L}_][\p{L}\d_]*)\W*$/u.exec(line.text)?.[1]);
  });
  begin();
  return sections;
}

function sketchOf(number: number, text: string): Sketch {
  const fields = text.trim().split(/[,;\t]/.exec(text)?.[0] ?? /\s+/, MOST_LINES * 2);
  const cells =
    fields.length > 1
      ? fields.slice(0, fields.at(-1) === '' ? -1 : undefined)
      : fields[0].slice(0, MOST_LINES).split('');
  const isWall = cells.length >= 3 && !cells.some((cell) => /^\s*(?:0*|[._]|-1)$/.test(cell.slice(0, 9)));
  return { number, text, width: fields.length, isWall };
}

/** Rows of one grid are as long as each other, or have as many fields, or have the same wall at both ends. */
function areAlike(line: Sketch, other: Sketch | undefined): boolean {
  if (!other) return false;
  const [a, b] = [line.text.trim(), other.text.trim()];
  if (/[,;\t]/.test(a) && line.width === other.width) return true;
  const isAkin =
    /\p{L}/u.test(b) || Array.from(a.slice(0, 100)).some((cell) => cell !== ' ' && b.includes(cell));
  return (
    (line.text.length === other.text.length && isAkin) ||
    (a[0] === b[0] && a.at(-1) === b.at(-1) && a[0] === a.at(-1))
  );
}

function isClosed(lines: Sketch[]): boolean {
  const last = lines.at(-1)!;
  return (
    lines.length >= 3 &&
    last.isWall &&
    lines.slice(0, 3).some(({ isWall, width }) => isWall && width === last.width)
  );
}

/** Numbers may stand right above or below a table: its size, a start, a list of sprites. Its walls set it apart. */
function framedTables(section: Section): Section[] {
  const { lines } = section;
  const widths = lines.map(({ width }) => width);
  const tables: Section[] = [];
  for (let first = 0, end = 1; first < lines.length; first = end++) {
    while (widths[end] === widths[first]) end++;
    const isApart = [first - 1, end].every((beside) => !(widths[beside] * 3 > widths[first] * 2));
    const run = lines.slice(first, end);
    const isFramed =
      run.length >= 3 && run[0].isWall && run.at(-1)!.isWall && !run.every(({ isWall }) => isWall);
    if (widths[first] >= 4 && isApart && isFramed) tables.push({ name: section.name, lines: run });
  }
  return tables.length > 0 && !section.stray ? tables : [section];
}
