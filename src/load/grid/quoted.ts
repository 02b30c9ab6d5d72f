// Rows as strings that a program joins or appends, one to a line, with or without a list around them.
import { MOST_PIECES } from './cells';

/** Code that leads up to a string, the string, and what may close its statement. */
const LINE =
  /^(?:[^"',\r\n]*[=+([{<-])?[ \t]*(?:L|u8)?(?:"([^"\r\n]+)"|'([^'\r\n]+)')[ \t,;+\\)\]}]*(?:(?:\/\/|\/\*|#|--).*)?$/gm;

export interface QuotedRun {
  rows: string[];
  /** Where it starts and ends in the text. */
  offset: number;
  end: number;
}

export function unescape(written: string): string {
  return written.replace(/\\[rn]|\\(.)/g, '$1');
}

/** A name or a path has these, and a row of a drawing hardly ever. */
export function looksLikeName(text: string): boolean {
  return /(\p{Ll})(?!\1)(\p{Ll})(?!\1|\2)\p{Ll}/u.test(text);
}

export function areNames(rows: string[]): boolean {
  return (
    rows.filter(
      (row) => looksLikeName(row) || (/^[A-Z]{2,}_[A-Z\d]\w*[A-Z]$/.test(row) && new Set(row).size > 6),
    ).length *
      2 >=
    rows.length
  );
}

/** Each run of lines that hold one such string each. */
export function quotedRuns(text: string): QuotedRun[] {
  if (!/["']/.test(text)) return [];
  const runs: QuotedRun[] = [];
  let strings = 0;
  for (const { 0: line, 1: double, 2: single, index } of text.matchAll(LINE)) {
    if (++strings > MOST_PIECES) return [];
    if (runs.length === 0 || /\S/.test(text.slice(runs.at(-1)!.end, index))) {
      const lead = line.search(/["']/);
      runs.push({ rows: [], offset: index + lead, end: 0 });
    }
    runs.at(-1)!.rows.push(unescape(double ?? single));
    runs.at(-1)!.end = index + line.length;
  }
  return runs.filter(({ rows }) => rows.length > 1 && !areNames(rows));
}
