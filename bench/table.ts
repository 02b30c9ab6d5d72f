// Results as plain JSON, and as Markdown.
import { markdownTable } from 'markdown-table';
import type { Timing } from './measure';

export interface Figure {
  value: number;
  /** A plain ratio has `×`. */
  unit: string;
  spread?: number;
  atMost?: number;
  atLeast?: number;
}

export type Row = Record<string, Figure>;

export interface Table {
  title: string;
  rows: Record<string, Row>;
}

export const milliseconds = ({ median, spread }: Timing): Figure => ({ value: median, unit: 'ms', spread });

export function ratio(one: Timing, other: Timing, goal: Pick<Figure, 'atMost' | 'atLeast'> = {}): Figure {
  return { value: one.median / other.median, unit: '×', ...goal };
}

export function mapValues<From, To>(
  record: Record<string, From>,
  change: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));
}

const THREE_DIGITS = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });
const CHANGE = new Intl.NumberFormat('en', { style: 'percent', signDisplay: 'always' });

export function formatFigure({ value, unit, spread, atMost, atLeast }: Figure, saved?: Figure): string {
  const parts = [THREE_DIGITS.format(value) + (unit === '×' ? unit : ` ${unit}`)];
  if (spread !== undefined) parts.push(`±${Math.round(100 * spread)}%`);
  if (atMost !== undefined && value > atMost) parts.push(`(goal ≤ ${atMost})`);
  if (atLeast !== undefined && value < atLeast) parts.push(`(goal ≥ ${atLeast})`);
  if (saved?.value) parts.push(`[${CHANGE.format(value / saved.value - 1)}]`);
  return parts.join(' ');
}

/** A goal shows only where it is missed. With `saved`, each figure also says how it has changed. */
export function formatTable({ title, rows }: Table, saved?: Table): string {
  const columns = [...new Set(Object.values(rows).flatMap(Object.keys))];
  const lines = Object.entries(rows).map(([name, row]) => [
    name,
    ...columns.map((column) => (row[column] ? formatFigure(row[column], saved?.rows[name]?.[column]) : '')),
  ]);
  const align = ['l', ...columns.map(() => 'r')];
  return `${title}\n\n${markdownTable([['', ...columns], ...lines], { align })}\n`;
}
