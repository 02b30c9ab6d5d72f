// Grids: rows of plain values, from an array, a spreadsheet, ASCII art or an array literal.
import { didYouMean } from '../../level/errors';
import type { PlayerSpec, Tile } from '../../level/types';
import { type ImportContext, type Imported, quote, refuse } from '../context';
import { DEFAULT_SKY, distinctColors } from '../looks';
import { mapRows } from '../rows';
import { findStart, Ground, standAt } from '../start';
import { canonical, type Grid, gridOf, rowsOfList } from './cells';
import { readLiteral } from './literal';
import { readText } from './text';

/** -1 is the empty cell of the CSV that map editors export. */
const OPEN_KEYS = ['0', '.', '_', '-1'];

/** `value` is the array, when the caller gave one or the file's `text` is JSON. */
export function importGrid(value: unknown, text: string | undefined, context: ImportContext): Imported {
  // A flat list in a file has its width in its line breaks, which only the text knows.
  const isReady = Array.isArray(value) && (text === undefined || value.every(Array.isArray));
  const rows = isReady
    ? rowsOfList(value.map(plainRow), [], context)
    : (readLiteral(text!, context) ?? readText(text!, context));
  const grid = gridOf(rows, context);
  const start = context.options.player === undefined ? undefined : canonical(`${context.options.player}`);
  const legend = legendOf(grid.keys, start, context);
  const map = mapRows(grid.cells, grid.width, grid.keys);
  const player = playerOf(grid, legend, start, context);
  const { textures } = context.options;
  return { level: { version: 1, ...(textures && { textures }), legend, map, sky: DEFAULT_SKY, player } };
}

function plainRow(row: unknown): unknown {
  return ArrayBuffer.isView(row) ? Array.from(row as Uint8Array) : row;
}

function legendOf(
  keys: string[],
  start: string | undefined,
  { options, notes }: ImportContext,
): Record<string, Tile> {
  const given = new Map(
    Object.entries(options.legend ?? {}).map(([key, tile]) => [canonical(key) || ' ', tile]),
  );
  const colors = distinctColors();
  const unlisted: string[] = [];
  const byValue = (a: string, b: string): number => Number(a) - Number(b) || (a < b ? -1 : 1);
  const entries = keys.toSorted(byValue).map((key): [string, Tile] => {
    if (given.has(key)) return [key, given.get(key)!];
    if (key === start) return [key, OPEN_KEYS.map((open) => given.get(open)).find(Boolean) ?? {}];
    if (OPEN_KEYS.includes(key)) return [key, {}];
    unlisted.push(key);
    return [key, { wall: colors.next().value }];
  });
  if (options.legend && unlisted.length > 0)
    notes.add(`The legend lacks ${quote(unlisted)}: each is a plain block.`);
  return Object.fromEntries(entries);
}

function playerOf(
  grid: Grid,
  legend: Record<string, Tile>,
  start: string | undefined,
  { name, notes }: ImportContext,
): PlayerSpec | undefined {
  const { width, height, keys } = grid;
  const grounds = keys.map((key) =>
    legend[key].wall ? Ground.solid : legend[key].door ? Ground.door : Ground.open,
  );
  const terrain = { width, height, cells: new Uint8Array(grid.cells.length) };
  for (let cell = 0; cell < grid.cells.length; cell++) terrain.cells[cell] = grounds[grid.cells[cell]];
  if (start !== undefined) {
    const cell = grid.cells.indexOf(keys.indexOf(start));
    if (cell < 0)
      refuse(name, `no cell holds the player's mark ${quote(start)}.${didYouMean(start, keys)}`, 'argument');
    return standAt(terrain, { x: cell % width, y: Math.floor(cell / width) });
  }
  const player = findStart(terrain);
  if (!player)
    refuse(name, 'read as a grid, it has no open cell. Use 0, "." or a blank for those, or give a legend.');
  notes.add(`The player starts at ${player.x}, ${player.y}.`);
  return player;
}
