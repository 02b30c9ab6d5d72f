import type { Level, Tile } from '../../level/types';
import { mapRows } from '../rows';

const BLOCK_KEYS = '#ABCDEFGHIJKLMNOPQRSTUVWXYZ123456789@%&$';
const OPEN_KEYS = ".abcdefghijklmnopqrstuvwxyz,:;_-+=~^*!?'";

/**
 * Gives each different tile a key: a character while they last, capitals for blocks, and else a number.
 * `cells` holds indices into `tiles`.
 */
export function legendAndMap(
  tiles: Tile[],
  cells: Uint32Array,
  width: number,
): Pick<Level, 'legend' | 'map'> {
  const texts = tiles.map((tile) => JSON.stringify(tile));
  const different = new Map(texts.map((text, index) => [text, tiles[index]]));
  const fits = different.size <= BLOCK_KEYS.length + OPEN_KEYS.length;
  const [blockKeys, openKeys] = [BLOCK_KEYS.split(''), OPEN_KEYS.split('')];
  const keys = new Map<string, string>();
  for (const [text, { wall }] of different) {
    const [own, other] = wall ? [blockKeys, openKeys] : [openKeys, blockKeys];
    keys.set(text, fits ? (own.shift() ?? other.pop()!) : `${keys.size}`);
  }
  const keyOfTile = texts.map((text) => keys.get(text)!);
  return {
    legend: Object.fromEntries([...different].map(([text, tile]) => [keys.get(text)!, tile])),
    map: mapRows(cells, width, keyOfTile),
  };
}
