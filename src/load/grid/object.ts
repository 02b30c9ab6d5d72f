// Grids inside parsed JSON, under any key and at any depth.
import type { Point } from '../../level/types';
import { MOST_PIECES } from './cells';
import type { Candidate } from './choose';
import { rowsOfList } from './lists';
import { looksLikeName } from './quoted';
import { gridsInLines } from './sections';

const WIDTH_KEY = /^(?:map_?)?(?:width|w|columns|cols)$/i;
const START_KEY = /^(?:player|start|spawn)/i;

const isPlain = (value: unknown): boolean => value === null || typeof value !== 'object';
const isRow = (value: unknown): value is unknown[] => Array.isArray(value) && value.every(isPlain);

export function gridsInObject(root: object): Candidate[] {
  const found: Candidate[] = [];
  const seen = new Set<object>();
  const visit = (value: unknown, name: string, width?: number): void => {
    if (found.length > MOST_PIECES) return;
    if (typeof value === 'string') {
      if (value.includes('\n'))
        found.push(
          ...gridsInLines(value).map((each) => ({ ...each, name, line: undefined, isWholeFile: false })),
        );
      else if (!looksLikeName(value)) visit(Array.from(value.length > 8 ? value : ''), name, width);
    } else if (isPlain(value) || seen.has(value as object)) return;
    else if (
      Array.isArray(value) &&
      (isRow(value) || value.every(isRow) || (value === root && isRow(value[0])))
    ) {
      const size = value.reduce((sum: number, item) => sum + ((item as string)?.length ?? 1), 0);
      const lines =
        width && value.length % width === 0 ? Array<number>(value.length / width).fill(width) : [];
      found.push({ name, size, isWholeFile: value === root, read: (own) => rowsOfList(value, lines, own) });
    } else {
      seen.add(value as object);
      const entries = Object.entries(value as object);
      const stated: unknown = entries.find(([key]) => WIDTH_KEY.test(key))?.[1];
      const inner = Number.isInteger(stated) && (stated as number) > 1 ? (stated as number) : width;
      for (const [key, member] of entries)
        visit(member, Array.isArray(value) ? `${name}[${key}]` : name ? `${name}.${key}` : key, inner);
    }
  };
  visit(root, '');
  return found;
}

/** The start that an object gives: `startX` and `startY`, or a point under a key such as `player`. */
export function statedStart(value: unknown, depth = 0): Point | undefined {
  if (isPlain(value) || Array.isArray(value) || depth > 1) return undefined;
  const entries = Object.entries(value as object).filter(([key]) => depth > 0 || START_KEY.test(key));
  const along = (axis: string): unknown =>
    entries.find(([key]) => new RegExp(`^(?:player|start|spawn|pos|_)*${axis}$`, 'i').test(key))?.[1];
  const own = pointOf([along('x'), along('y')]);
  const inside = entries.filter(([key]) => depth === 0 || /start|spawn|pos/i.test(key));
  return own ?? inside.map(([, member]) => pointOf(member) ?? statedStart(member, depth + 1)).find(Boolean);
}

function pointOf(value: unknown): Point | undefined {
  const [x, y] = Array.isArray(value) ? value : [Object(value).x, Object(value).y];
  return Number.isFinite(x) && Number.isFinite(y) && x >= 0 ? { x, y } : undefined;
}
