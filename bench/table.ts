// Results as plain JSON, and as Markdown.
import { markdownTable } from 'markdown-table';
import type { Timing } from './measure';

export interface Figure {
  value: number;
  /** A plain ratio has `×`. */
  unit: string;
  spread?: number;
  speedUp?: number;
  atMost?: number;
  atLeast?: number;
}

export type Row = Record<string, Figure>;

export interface Table {
  title: string;
  rows: Record<string, Row>;
}

export type Goal = Pick<Figure, 'atMost' | 'atLeast'>;

export function milliseconds({ median, spread, speedUp, samples }: Timing): Figure {
  return { value: median, unit: 'ms', spread: samples.length > 1 ? spread : undefined, speedUp };
}

export function framesASecond(timing: Timing): Figure {
  return { ...milliseconds(timing), value: 1000 / timing.median, unit: 'frames/s' };
}

export function ratio(one: Timing, other: Timing, goal: Goal = {}): Figure {
  return { value: one.median / other.median, unit: '×', ...goal };
}

export function mapValues<From, To>(
  record: Record<string, From>,
  change: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));
}

const THREE_DIGITS = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

export function formatFigure({ value, unit, spread, speedUp, atMost, atLeast }: Figure): string {
  const parts = [unit === '×' ? times(value) : `${threeDigits(value)} ${unit}`];
  if (spread !== undefined) parts.push(`±${Math.round(100 * spread)}%`);
  if (speedUp !== undefined) parts.push(`[${times(speedUp)}]`);
  if (atMost !== undefined) parts.push(`(≤ ${atMost} ${value <= atMost ? '✓' : '✗'})`);
  if (atLeast !== undefined) parts.push(`(≥ ${atLeast} ${value >= atLeast ? '✓' : '✗'})`);
  return parts.join(' ');
}

const times = (value: number): string => `${value.toFixed(value < 10 ? 2 : 1)}×`;

/** No clock here resolves less than a tenth of a microsecond. */
const threeDigits = (value: number): string => THREE_DIGITS.format(Number(value.toFixed(4)));

export function formatTable({ title, rows }: Table): string {
  const columns = [...new Set(Object.values(rows).flatMap(Object.keys))];
  const lines = Object.entries(rows).map(([name, row]) => [
    name,
    ...columns.map((column) => (row[column] ? formatFigure(row[column]) : '')),
  ]);
  const align = ['l', ...columns.map(() => 'r')];
  return `### ${title}\n\n${markdownTable([['', ...columns], ...lines], { align })}`;
}
