// A layer's or chunk's tile numbers, from any of Tiled's encodings.
import { fromBase64 } from '../../level/from-base64';
import { TilecastError } from '../../level/errors';
import { quote, refuse } from '../context';
import { type Bytes, collect } from '../files';
import type { TiledLayer } from './schema';

/** Exactly `count` tiles, with their flip bits. Nothing past that is ever unpacked. */
export async function readTiles(
  data: string | unknown[],
  count: number,
  layer: TiledLayer,
  place: string,
): Promise<Uint32Array> {
  const expectCount = (found: number): void => {
    if (found !== count)
      refuse(place, `expected ${count} tiles, but it has ${found > count ? 'more' : Math.floor(found)}.`);
  };
  if (typeof data === 'string' && layer.encoding !== 'csv') {
    if (layer.encoding && layer.encoding !== 'base64')
      refuse(place, `the encoding ${quote(layer.encoding)} is unknown.`);
    try {
      const bytes = await unpack(fromBase64(data), layer.compression, count * 4, place, expectCount);
      expectCount(bytes.length / 4);
      // Tiled writes little-endian numbers, as does every machine that runs JavaScript.
      return new Uint32Array(bytes.buffer, bytes.byteOffset, count);
    } catch (error) {
      if (error instanceof TilecastError) throw error;
      refuse(place, `its ${layer.compression || 'base64'} data is damaged or cut short.`);
    }
  }
  const tiles = new Uint32Array(count);
  let found = 0;
  const add = (value: unknown): void => {
    // Some exporters write the flip bits as a sign.
    if (value !== (value as number) >>> 0 && value !== ((value as number) | 0)) {
      refuse(place, `expected a number for tile ${found + 1}, not ${quote(value)}.`);
    }
    tiles[found++] = value as number;
  };
  if (typeof data === 'string') scanNumbers(data, add);
  else for (const value of data) add(value);
  expectCount(found);
  return tiles;
}

/** Splitting would make millions of strings. */
function scanNumbers(text: string, visit: (value: unknown) => void): void {
  for (let at = 0, value = -1; at <= text.length; at++) {
    const code = at < text.length ? text.charCodeAt(at) : 0;
    if (code >= 48 && code <= 57) value = Math.max(value, 0) * 10 + code - 48;
    else if (code > 32 && code !== 44) visit(/^[^,\s]*/.exec(text.slice(at, at + 20))![0]);
    else if (value >= 0) {
      visit(value);
      value = -1;
    }
  }
}

async function unpack(
  packed: Bytes,
  compression: string,
  size: number,
  place: string,
  expectCount: (found: number) => void,
): Promise<Uint8Array> {
  const check = (sizeSoFar: number): void => {
    if (sizeSoFar > size) expectCount(Infinity);
  };
  if (compression === '') return packed;
  if (compression === 'zstd') return (await import('./zstd')).unpackZstd(packed, size, check);
  if (compression !== 'zlib' && compression !== 'gzip')
    refuse(place, `the compression ${quote(compression)} is unknown.`);
  const inflater = new DecompressionStream(compression === 'zlib' ? 'deflate' : compression);
  return collect(new Blob([packed]).stream().pipeThrough(inflater), check);
}
