// One PNG decoder for pages, workers and Node. A canvas would not give a file's own pixels: browsers apply
// gamma, round translucent colours, and may add noise against fingerprinting. The portable libraries are
// several times this size, and inflate without bound.
import type { Image, Size } from '../../level/types';
import type { Bytes } from '../files';
import { inflate } from './inflate';

/** Samples a pixel, by colour type. */
const CHANNELS = [1, 0, 3, 1, 2, 0, 4];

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

const textAt = (bytes: Uint8Array, at: number): string => String.fromCharCode(...bytes.subarray(at, at + 4));

export const isPng = (bytes: Uint8Array): boolean => textAt(bytes, 0) === '\x89PNG';

/** Any PNG as 8-bit RGBA. Gamma, profiles and Exif are ignored, and clear pixels are all zero. */
export async function decodePng(bytes: Bytes, checkSize: (size: Size) => void): Promise<Image> {
  const file = new DataView(bytes.buffer, bytes.byteOffset);
  const chunks: Record<string, Bytes[] | undefined> = {};
  for (let at = 8; !chunks.IEND;) {
    if (at + 8 > bytes.length) throw new Error('the file is cut short');
    const end = at + 8 + file.getUint32(at);
    (chunks[textAt(bytes, at + 4)] ??= []).push(bytes.subarray(at + 8, end));
    at = end + 4;
  }
  const [depth, type, , , interlaced] = bytes.subarray(24);
  const channels = CHANNELS[type];
  const palette = type === 3 && chunks.PLTE?.[0];
  const width = channels && file.getUint32(16);
  const height = width && file.getUint32(20);
  if (!height || 16 % depth !== 0 || palette === undefined) throw new Error('its header is damaged');
  checkSize({ width, height });

  const rowBytes = (columns: number): number => Math.ceil((columns * channels * depth) / 8);
  const passes = (interlaced ? ADAM7 : [[0, 0, 1, 1]])
    .filter(([left]) => left < width)
    .map(([left, top, stepX, stepY]) => [
      left,
      top,
      stepX,
      stepY,
      rowBytes(Math.ceil((width - left) / stepX)),
    ]);
  let size = 0;
  for (const [, top, , stepY, length] of passes) size += Math.ceil((height - top) / stepY) * (1 + length);
  const raw = await inflate(chunks.IDAT ?? [], size);

  const data = new Uint8Array(width * height * 4);
  const writePixel = pixelWriter(data, depth, channels, palette, chunks.tRNS?.[0]);
  let at = 0;
  for (const [left, top, stepX, stepY, length] of passes) {
    let above = new Uint8Array(length);
    for (let y = top; y < height; y += stepY) {
      const filter = raw[at++];
      const row = raw.subarray(at, (at += length));
      if (filter > 4) throw new Error('its pixel data is damaged');
      if (filter > 0) unfilter(filter, row, above, rowBytes(1));
      for (let x = left, first = 0; x < width; x += stepX, first += channels)
        writePixel(row, first, (y * width + x) * 4);
      above = row;
    }
  }
  return { width, height, data };
}

function unfilter(filter: number, row: Bytes, above: Bytes, pixelBytes: number): void {
  // A channel at a time, so that the neighbours to the left stay in registers.
  for (let channel = 0; channel < pixelBytes; channel++) {
    for (let at = channel, left = 0, corner = 0; at < row.length; at += pixelBytes) {
      const up = above[at];
      const guess =
        filter === 1 ? left : filter === 2 ? up : filter === 3 ? (left + up) >> 1 : paeth(left, up, corner);
      row[at] = left = (row[at] + guess) & 255;
      corner = up;
    }
  }
}

function paeth(left: number, up: number, corner: number): number {
  const fromLeft = Math.abs(up - corner);
  const fromUp = Math.abs(left - corner);
  const fromCorner = Math.abs(left + up - 2 * corner);
  return fromLeft <= fromUp && fromLeft <= fromCorner ? left : fromUp <= fromCorner ? up : corner;
}

/** `clear` is each palette entry's alpha, or else the one colour that is clear. */
function pixelWriter(
  data: Uint8Array,
  depth: number,
  channels: number,
  palette: Bytes | false,
  clear: Bytes | undefined,
): (row: Bytes, firstSample: number, out: number) => void {
  // The usual kinds go faster without the sampling below.
  if (depth === 8 && channels > 2 && !clear) {
    return (row, first, out) => {
      const alpha = channels > 3 ? row[first + 3] : 255;
      if (alpha === 0) return;
      for (let color = 0; color < 3; color++) data[out + color] = row[first + color];
      data[out + 3] = alpha;
    };
  }
  const most = (1 << depth) - 1;
  const word = (from: Bytes, index: number): number => (from[index * 2] << 8) | from[index * 2 + 1];
  const sample = (row: Bytes, index: number): number =>
    depth > 8 ? word(row, index) : (row[(index * depth) >> 3] >> (8 - depth - ((index * depth) & 7))) & most;
  const toByte = (value: number): number => (depth > 8 ? value >> 8 : (value * 255) / most);
  // Grey has one sample for all three colours.
  const step = channels > 2 ? 1 : 0;
  return (row, first, out) => {
    const index = sample(row, first);
    let isKey = clear?.length === channels * 2;
    for (let channel = 0; isKey && channel < channels; channel++)
      isKey = sample(row, first + channel) === word(clear!, channel);
    const alpha = palette
      ? (clear?.[index] ?? 255)
      : channels % 2 === 0
        ? toByte(sample(row, first + channels - 1))
        : isKey
          ? 0
          : 255;
    if (alpha === 0) return;
    for (let color = 0; color < 3; color++)
      data[out + color] = palette ? palette[index * 3 + color] : toByte(sample(row, first + color * step));
    data[out + 3] = alpha;
  };
}
