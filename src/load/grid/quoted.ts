// Rows as strings that a program joins or appends, one to a line, with or without a list around them.
import { MOST_PIECES } from './cells';

/** Code that leads up to a string, the string, and what may close its statement. */
const LINE =
  /^(?:[^"',\r\n]*[=+([{<])?[ \t]*(?:L|u8)?(?:"([^"\r\n]+)"|'([^'\r\n]+)')[ \t,;+\\)\]}]*(?:(?:\/\/|\/\*|#|--).*)?$/gm;

export function unescape(written: string): string {
  return written.replace(/\\[rn]|\\(.)/g, '$1');
}

/** A name or a path has these, and a row of a drawing hardly ever. */
export function looksLikeName(text: string): boolean {
  return /(\p{Ll})(?!\1)(\p{Ll})(?!\1|\2)\p{Ll}/u.test(text);
}

export function cellsIn(rows: string[]): number {
  return rows.reduce((sum, row) => sum + row.length, 0);
}

/** The largest run of lines that each hold one such string. */
export function quotedRows(text: string): string[] {
  if (!/["']/.test(text)) return [];
  const runs: string[][] = [];
  let end = 0;
  let strings = 0;
  for (const { 0: line, 1: double, 2: single, index } of text.matchAll(LINE)) {
    if (++strings > MOST_PIECES) return [];
    if (runs.length === 0 || /\S/.test(text.slice(end, index))) runs.push([]);
    runs.at(-1)!.push(unescape(double ?? single));
    end = index + line.length;
  }
  return runs
    .filter((run) => run.length > 1 && run.filter(looksLikeName).length * 2 < run.length)
    .reduce((best, run) => (cellsIn(run) > cellsIn(best) ? run : best), []);
}
