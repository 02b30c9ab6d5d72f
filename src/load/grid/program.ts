// All that may be a grid in a text: its arrays, its strings and its own lines.
import { placeInText, refuse } from '../context';
import { type Candidate, worthTrying } from './choose';
import { arraysIn } from './literal';
import { rowsOfList } from './lists';
import { quotedRuns } from './quoted';
import { gridsInLines } from './sections';

const CODE =
  /^[ \t]*(?:#include|#define|#pragma|#ifndef|<\?php|(?:import|def|class|function|fn|func|package|using|export|const|let|var|local|public|return|namespace) +[\w{*])/m;

/** A string over several lines, in three quotes, in backticks, or in plain or raw quotes that end their line. */
const LONG_STRING =
  /("""|'''|`{1,3})(?:(?<=```)\w*(?=[\r\n])|\\(?=[\r\n]))?([^`"'\r\n]*[\r\n][^`"']*)\1|[=(] *(?:r#*|[R@])?"[(\\]?([\r\n][^"]*?)\)?"/g;

const ESCAPED_LINES = /(["'])((?:[^"'\\\r\n]{3,}\\n){2,}[^"'\\\r\n]*)\1/g;
/** A line with a word, a comment or a statement's signs in it. */
const LINE_OF_CODE = /^(?=.*(?:[a-z]{2}|\/[/*]|\*|[;=()[\]{}])).*/gm;

/** The variable or key that a value is given to, past its type, its sizes and any calls around it. */
const ASSIGNMENT =
  /([\p{L}_$][\w$]*)["']?(?:\s*\[[^\]\n]*\])*(?:\s*:[^=\n]*(?==)| +[A-Z]+\b)?\s*(?::=|\+=|<-|=|:)[^=:]*$/u;

export function gridsInText(text: string, name: string): Candidate[] {
  const found: (Candidate & { offset: number; end: number })[] = [];
  const add = (offset: number, end: number, candidate: Candidate): void => {
    found.push({ ...candidate, offset, end, isWholeFile: (end - offset) * 2 > text.trim().length });
  };
  for (const { items, lineLengths, cells, offset, end, fault, owner } of arraysIn(text, name)) {
    add(offset, end, {
      name: owner && `${nameBefore(text, owner.offset) ?? ''}[${owner.index}]`,
      size: cells,
      read: (own) =>
        fault
          ? refuse(placeInText(name, text, fault.offset), fault.cause)
          : rowsOfList(items, lineLengths, own),
    });
  }
  const isInArray = spanFinder(found);
  for (const { rows, offset, end } of quotedRuns(text)) {
    if (!isInArray(offset))
      add(offset, end, { size: rows.join('').length, read: (own) => rowsOfList(rows, [], own) });
  }
  for (const { 0: string, 2: long, 3: plain, index } of text.matchAll(LONG_STRING)) {
    for (const candidate of gridsInLines(long ?? plain)) add(index + 1, index + string.length, candidate);
  }
  for (const { 0: string, 2: lines, index } of text.matchAll(ESCAPED_LINES)) {
    for (const candidate of gridsInLines(lines.replaceAll('\\n', '\n')))
      add(index, index + string.length, candidate);
  }

  const kept = worthTrying(found).toSorted((a, b) => a.offset - b.offset);
  let [line, at] = [1, 0];
  for (const candidate of kept) {
    for (; at < candidate.offset; at++) if (text[at] === '\n') line++;
    candidate.line = line;
    candidate.name ??= nameBefore(text, candidate.offset);
  }
  if (kept.some(({ isWholeFile }) => isWholeFile)) return kept;
  if (!CODE.test(text)) return [...kept, ...gridsInLines(withoutSpans(text, kept))];
  // A program may have its rows in a kind of string that is not known here. They must then prove to be a map.
  const lines = kept.length > 0 ? [] : gridsInLines(text.replace(LINE_OF_CODE, 'code'));
  return [...kept, ...lines.map((candidate) => ({ ...candidate, name: undefined, isWholeFile: false }))];
}

/** Tells whether an offset lies in one of the spans. Both come in the order of the text. */
function spanFinder(all: { offset: number; end: number }[]): (offset: number) => boolean {
  const spans = all.toSorted((a, b) => a.offset - b.offset);
  let next = 0;
  return (offset) => {
    while (spans[next]?.end <= offset) next++;
    return spans[next]?.offset <= offset;
  };
}

/** Keeps the line breaks, so that lines keep their numbers. */
function blankOut(text: string): string {
  return text.replace(/[^\r\n]+/g, '');
}

function withoutSpans(text: string, spans: { offset: number; end: number }[]): string {
  let [rest, from] = ['', 0];
  for (const { offset, end } of spans) {
    if (offset < from) continue;
    rest += text.slice(from, offset) + blankOut(text.slice(offset, end));
    from = end;
  }
  return rest + text.slice(from);
}

function nameBefore(text: string, offset: number): string | undefined {
  const before = text.slice(Math.max(offset - 160, 0), offset).replace(/\/\/.*|\/\*.*?\*\/|# .*|::/g, '');
  const statement = before
    .replace(/\[[^\]]*\]/g, (size) => size.replaceAll(';', ','))
    .split(';')
    .at(-1)!;
  return ASSIGNMENT.exec(statement)?.[1] ?? /(\w+)(?:\[[^\]]*\])*\s*$/.exec(statement)?.[1];
}
