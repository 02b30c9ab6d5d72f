import type { Level, Tile } from '../../level/types';
import { mapRows } from '../rows';

const BLOCK_KEYS = '#ABCDEFGHIJKLMNOPQRSTUVWXYZ123456789@%&$';
const OPEN_KEYS = ".abcdefghijklmnopqrstuvwxyz,:;_-+=~^*!?'";

type Rows = NonNullable<Level['storeys']>[0]['map'];

/**
 * Gives each different tile a key: a character while they last, capitals for blocks, and else a number.
 * Each storey's `cells` hold indices into its `tiles`.
 */
export function legendAndMaps(
  storeys: { tiles: Tile[]; cells: Uint32Array }[],
  width: number,
): { legend: Level['legend']; maps: Rows[] } {
  const different: Tile[] = [];
  const indices = new Map<string, number>();
  const indexOf = (tile: Tile, isAboveGround: boolean): number => {
    const text = JSON.stringify(tile);
    if (isAboveGround && text === '{}') return -1;
    let index = indices.get(text);
    if (index === undefined) indices.set(text, (index = different.push(tile) - 1));
    return index;
  };
  const used = storeys.map(({ tiles }, storey) => tiles.map((tile) => indexOf(tile, storey > 0)));

  const fits = different.length <= BLOCK_KEYS.length + OPEN_KEYS.length;
  const [blockKeys, openKeys] = [BLOCK_KEYS.split(''), OPEN_KEYS.split('')];
  const legend: Level['legend'] = {};
  const keys = different.map((tile, index) => {
    const key = fits
      ? ((tile.wall ? blockKeys : openKeys).shift() ?? (tile.wall ? openKeys : blockKeys).pop()!)
      : index;
    legend[key] = tile;
    return `${key}`;
  });
  const maps = storeys.map(({ cells }, storey) =>
    mapRows(
      cells,
      width,
      used[storey].map((index) => keys[index] ?? ' '),
    ),
  );
  // In a list, nothing at all is null.
  const withNulls = (rows: Rows): Rows =>
    rows.map((row) => (typeof row === 'string' ? row : row.map((key) => (key === ' ' ? null : key))));
  return { legend, maps: maps.map((rows, storey) => (storey > 0 ? withNulls(rows) : rows)) };
}
