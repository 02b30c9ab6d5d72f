// The kinds of PNG that few levels use, and so few pages fetch: grey, 16-bit, colour-keyed and interlaced.
import type { Bytes } from '../files';
import { inflate } from './inflate';
import { decodeRows, filteredBytes, type Format, packedSample, type PixelWriter } from './png';

/** The passes of an interlaced image: first column, first row, column step, row step. */
const ADAM7 = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

/** Each pass of an interlaced image is stored as a small image of its own. */
export async function decodeRare(parts: Bytes[], format: Format, interlaced: number): Promise<Uint8Array> {
  const writePixel = format.palette ? undefined : rareWriter(format);
  const passes = (interlaced ? ADAM7 : [[0, 0, 1, 1]])
    .filter(([left]) => left < format.width)
    .map(([left, top, stepX, stepY]) => {
      const width = Math.ceil((format.width - left) / stepX);
      const height = Math.ceil((format.height - top) / stepY);
      return { ...format, width, height, left, top, stepX, stepY };
    });
  let filtered = await inflate(
    parts,
    passes.reduce((size, pass) => size + filteredBytes(pass), 0),
  );
  const pixels = new Int32Array(format.width * format.height);
  for (const pass of passes) {
    const { width, height, left, top, stepX, stepY } = pass;
    const own = new Int32Array(decodeRows(filtered, pass, writePixel).buffer);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++)
        pixels[(top + y * stepY) * format.width + left + x * stepX] = own[y * width + x];
    }
    filtered = filtered.subarray(filteredBytes(pass));
  }
  return new Uint8Array(pixels.buffer);
}

const word = (from: Bytes, index: number): number => (from[index * 2] << 8) | from[index * 2 + 1];

function rareWriter({ depth, channels, clear }: Format): PixelWriter {
  const sample = (row: Bytes, index: number): number =>
    depth > 8 ? word(row, index) : packedSample(row, index, depth);
  const most = (1 << depth) - 1;
  const toByte = (value: number): number => (depth > 8 ? value >> 8 : (value * 255) / most);
  // Grey has one sample for all three colours.
  const step = channels > 2 ? 1 : 0;
  return (pixels, out, row, first) => {
    let isKey = clear?.length === channels * 2;
    for (let channel = 0; isKey && channel < channels; channel++)
      isKey = sample(row, first + channel) === word(clear!, channel);
    const alpha = channels % 2 === 0 ? toByte(sample(row, first + channels - 1)) : isKey ? 0 : 255;
    if (alpha === 0) return;
    pixels[out] = alpha << 24;
    for (let color = 0; color < 3; color++)
      pixels[out] |= toByte(sample(row, first + color * step)) << (8 * color);
  };
}
