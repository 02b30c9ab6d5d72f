// One PNG decoder for pages, workers and Node. A canvas would not give a file's own pixels: browsers apply
// gamma, round translucent colours, and may add noise against fingerprinting. The portable libraries are
// several times this size, and inflate without bound.
import type { Image, Size } from '../../level/types';
import type { Bytes } from '../files';
import { inflate } from './inflate';

/** Samples a pixel, by colour type. */
const CHANNELS = [1, 0, 3, 1, 2, 0, 4];

/** How the pixels are stored. */
export interface Format extends Size {
  /** Bits a sample. */
  depth: number;
  channels: number;
  palette: Bytes | false;
  /** Each palette entry's alpha, or else the one colour that is clear. */
  clear: Bytes | undefined;
}

/** Writes the pixel whose samples start at `first` in `row` to `pixels[out]`, as one RGBA word. */
export type PixelWriter = (pixels: Int32Array, out: number, row: Bytes, first: number) => void;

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
  if (!height || (palette ? 8 : 16) % depth !== 0 || palette === undefined)
    throw new Error('its header is damaged');
  checkSize({ width, height });

  const format = { width, height, depth, channels, palette, clear: chunks.tRNS?.[0] };
  const parts = chunks.IDAT ?? [];
  const isUsual = !interlaced && (palette || (depth === 8 && channels > 2 && !format.clear));
  const data = isUsual
    ? decodeRows(await inflate(parts, filteredBytes(format)), format)
    : await (await import('./png-rare')).decodeRare(parts, format, interlaced);
  return { width, height, data };
}

const rowBytes = ({ channels, depth }: Format, width: number): number =>
  Math.ceil((width * channels * depth) / 8);

/** Each row starts with a byte that names its filter. */
export const filteredBytes = (format: Format): number => format.height * (1 + rowBytes(format, format.width));

export function decodeRows(filtered: Bytes, format: Format, writePixel = usualWriter(format)): Uint8Array {
  const { width, height, channels } = format;
  const pixels = new Int32Array(width * height);
  let above = new Uint8Array(rowBytes(format, width));
  for (let at = 0, out = 0; out < pixels.length;) {
    const filter = filtered[at++];
    const row = filtered.subarray(at, (at += above.length));
    if (filter > 4) throw new Error('its pixel data is damaged');
    if (filter > 0) unfilter(filter, row, above, rowBytes(format, 1));
    for (let x = 0; x < width; x++) writePixel(pixels, out++, row, x * channels);
    above = row;
  }
  return new Uint8Array(pixels.buffer);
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

/** A sample of 8 bits or fewer. */
export const packedSample = (row: Bytes, index: number, depth: number): number =>
  (row[(index * depth) >> 3] >> (8 - depth - ((index * depth) & 7))) & ((1 << depth) - 1);

/** For what paint programs write as a rule: a palette, or 8-bit RGB with or without alpha. */
function usualWriter({ depth, channels, palette, clear }: Format): PixelWriter {
  return (pixels, out, row, first) => {
    const index = palette ? packedSample(row, first, depth) : 0;
    const alpha = channels > 3 ? row[first + 3] : (clear?.[index] ?? 255);
    const colors = palette || row;
    const at = palette ? index * 3 : first;
    if (alpha) pixels[out] = colors[at] | (colors[at + 1] << 8) | (colors[at + 2] << 16) | (alpha << 24);
  };
}
