// Node's own zlib does the inflating, bounded by the size in the header. The portable PNG libraries
// inflate without bound and misread interlaced images of under 8 bits; the others break users' bundlers.
import type { Image } from '../../level/types';

/** Samples a pixel, by colour type. */
const CHANNELS: Record<number, number | undefined> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };
const PALETTE_TYPE = 3;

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

/** Any PNG as 8-bit RGBA with the values that a canvas gives: 16 bits cut to 8, clear pixels all zero. */
export function decodePng(bytes: Uint8Array, width: number, height: number): Image {
  const chunks = readChunks(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  const [depth, type, , , interlaced] = bytes.subarray(24, 29);
  const channels = CHANNELS[type];
  if (!channels || ![1, 2, 4, 8, 16].includes(depth) || width * height === 0)
    throw new Error('its header is damaged');
  const passes = (interlaced ? ADAM7 : [[0, 0, 1, 1]]).map(([left, top, stepX, stepY]) => {
    const columns = Math.ceil((width - left) / stepX);
    const rows = columns > 0 ? Math.ceil((height - top) / stepY) : 0;
    return {
      left,
      top,
      stepX,
      stepY,
      columns,
      rows,
      stride: 1 + Math.ceil((columns * channels * depth) / 8),
    };
  });
  const size = passes.reduce((sum, { rows, stride }) => sum + rows * stride, 0);
  const raw = inflate(Buffer.concat(chunks.get('IDAT') ?? []), size);
  if (raw.length < size) throw new Error('some of its rows are missing');

  const data = new Uint8Array(width * height * 4);
  const write = pixelWriter(data, { depth, channels, isIndexed: type === PALETTE_TYPE }, chunks);
  let at = 0;
  for (const { left, top, stepX, stepY, columns, rows, stride } of passes) {
    let above: Uint8Array = new Uint8Array(stride);
    for (let y = 0; y < rows; y++, at += stride) {
      const row = new Uint8Array(raw.buffer, raw.byteOffset + at + 1, stride - 1);
      unfilter(raw[at], row, above, Math.ceil((channels * depth) / 8));
      for (let x = 0; x < columns; x++) write(row, x, ((top + y * stepY) * width + left + x * stepX) * 4);
      above = row;
    }
  }
  return { width, height, data };
}

function readChunks(file: Buffer): Map<string, Buffer[]> {
  const chunks = new Map<string, Buffer[]>();
  for (let at = 8; at + 12 <= file.length && !chunks.has('IEND');) {
    const end = at + 8 + file.readUInt32BE(at);
    const name = file.toString('latin1', at + 4, at + 8);
    if (!chunks.has(name)) chunks.set(name, []);
    chunks.get(name)!.push(file.subarray(at + 8, end));
    at = end + 4;
  }
  return chunks;
}

function inflate(packed: Buffer, size: number): Buffer {
  try {
    // Some encoders leave a few bytes after the last row.
    return process.getBuiltinModule('node:zlib').inflateSync(packed, { maxOutputLength: size * 2 });
  } catch (cause) {
    throw new Error('its pixel data is damaged', { cause });
  }
}

function unfilter(filter: number, row: Uint8Array, above: Uint8Array, pixelBytes: number): void {
  if (filter > 4) throw new Error('its pixel data is damaged');
  if (filter === 0) return;
  if (filter === 2) {
    for (let at = 0; at < row.length; at++) row[at] += above[at];
    return;
  }
  // A channel at a time, so that the neighbours to the left stay in registers.
  for (let channel = 0; channel < pixelBytes; channel++) {
    for (let at = channel, left = 0, corner = 0; at < row.length; at += pixelBytes) {
      const up = above[at];
      const guess = filter === 1 ? left : filter === 3 ? (left + up) >> 1 : paeth(left, up, corner);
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

function pixelWriter(
  data: Uint8Array,
  { depth, channels, isIndexed }: { depth: number; channels: number; isIndexed: boolean },
  chunks: Map<string, Buffer[]>,
): (row: Uint8Array, x: number, out: number) => void {
  const most = 2 ** depth - 1;
  const sample = (row: Uint8Array, index: number): number => {
    if (depth === 16) return (row[index * 2] << 8) | row[index * 2 + 1];
    return (row[(index * depth) >> 3] >> (8 - depth - ((index * depth) & 7))) & most;
  };
  const put = (out: number, r: number, g: number, b: number, a: number): void => {
    if (a === 0) return;
    data[out] = r;
    data[out + 1] = g;
    data[out + 2] = b;
    data[out + 3] = a;
  };
  const [palette] = chunks.get('PLTE') ?? [];
  const [clear] = chunks.get('tRNS') ?? [];
  if (isIndexed) {
    if (!palette) throw new Error('its palette is missing');
    return (row, x, out) => {
      const index = sample(row, x);
      put(out, palette[index * 3], palette[index * 3 + 1], palette[index * 3 + 2], clear?.[index] ?? 255);
    };
  }
  if (depth === 8 && channels > 2 && !clear) {
    return (row, x, out) => {
      const first = x * channels;
      put(out, row[first], row[first + 1], row[first + 2], channels === 4 ? row[first + 3] : 255);
    };
  }
  const byte = (value: number): number => (depth === 16 ? value >> 8 : (value * 255) / most);
  const step = channels > 2 ? 1 : 0;
  const key = [0, step, 2 * step].map((index) =>
    clear?.length === channels * 2 ? clear.readUInt16BE(index * 2) : -1,
  );
  return (row, x, out) => {
    const first = x * channels;
    const r = sample(row, first);
    const g = sample(row, first + step);
    const b = sample(row, first + 2 * step);
    const isKey = r === key[0] && g === key[1] && b === key[2];
    const alpha = channels % 2 === 0 ? byte(sample(row, first + channels - 1)) : isKey ? 0 : 255;
    put(out, byte(r), byte(g), byte(b), alpha);
  };
}
