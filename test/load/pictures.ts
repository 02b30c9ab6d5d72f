// Image files of every kind, written here so that the decoders are tried on more than one encoder's habits.
import { crc32, deflateSync } from 'node:zlib';
import jpeg from 'jpeg-js';

const [WIDTH, HEIGHT] = [13, 11];
const CHANNELS = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };
const DEPTHS = { 0: [1, 2, 4, 8, 16], 2: [8, 16], 3: [1, 2, 4, 8], 4: [8, 16], 6: [8, 16] };
/** Each pixel's pass, in the repeating 8×8 pattern of an interlaced file. */
const PASSES = [
  '16462646',
  '77777777',
  '56565656',
  '77777777',
  '36463646',
  '77777777',
  '56565656',
  '77777777',
];

const count = (length) => Array.from({ length }, (_, index) => index);
const long = (value) => Buffer.from(Uint32Array.of(value).buffer).reverse();

export function pngFile(header, chunks) {
  const all = [
    [
      'IHDR',
      Buffer.concat([
        long(header.width),
        long(header.height),
        Buffer.of(header.depth, header.type, 0, 0, header.interlaced),
      ]),
    ],
    ...chunks,
    ['IEND', Buffer.of()],
  ];
  const parts = all.flatMap(([name, body]) => {
    const named = Buffer.concat([Buffer.from(name), body]);
    return [long(body.length), named, long(crc32(named))];
  });
  return Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), ...parts]);
}

function pack(samples, depth) {
  const bits = samples.map((sample) => sample.toString(2).padStart(depth, '0')).join('');
  return bits.match(/.{1,8}/g).map((byte) => parseInt(byte.padEnd(8, '0'), 2));
}

function filtered(row, above, filter, step) {
  const bytes = row.map((byte, at) => {
    const [a = 0, b = 0, c = 0] = [row[at - step], above[at], above[at - step]];
    const nearest = [a, b, c].toSorted((p, q) => Math.abs(a + b - c - p) - Math.abs(a + b - c - q))[0];
    return byte - [0, a, b, (a + b) >> 1, nearest][filter];
  });
  return [filter, ...bytes];
}

function picture(type, depth, interlaced, keyed) {
  const [channels, most] = [CHANNELS[type], 2 ** depth - 1];
  const pixel = (x, y) =>
    count(channels).map((channel) => {
      if (channels % 2 === 0 && channel === channels - 1) return [0, most, most >> 4][(x + y) % 3];
      return (((x % 7) * 4099 + (y % 5) * 13_001 + channel * 771) >> (depth < 8 ? 1 : 0)) & most;
    });
  const bytes = (interlaced ? '1234567'.split('') : ['']).flatMap((pass) => {
    const rows = count(HEIGHT)
      .map((y) => count(WIDTH).flatMap((x) => (!pass || PASSES[y % 8][x % 8] === pass ? pixel(x, y) : [])))
      .flatMap((samples) => (samples.length > 0 ? [pack(samples, depth)] : []));
    return rows.flatMap((row, y) =>
      filtered(row, rows[y - 1] ?? [], (y + 4) % 5, Math.ceil((channels * depth) / 8)),
    );
  });
  const packed = deflateSync(Buffer.from(bytes));
  return pngFile({ width: WIDTH, height: HEIGHT, depth, type, interlaced }, [
    // A gamma of 1 would change every colour, were it applied.
    ['gAMA', long(100_000)],
    // Chromium would turn the picture by this.
    ['eXIf', Buffer.from('4d4d002a00000008000101120003000000010006000000000000', 'hex')],
    ...(type === 3 ? [['PLTE', Buffer.from(count(3 * 2 ** depth).map((at) => at * 37))]] : []),
    ...(keyed ? [['tRNS', Buffer.from(type === 3 ? [255, 0] : pack(pixel(1, 1), 16))]] : []),
    ['IDAT', packed.subarray(0, 9)],
    ['IDAT', packed.subarray(9)],
  ]);
}

/** Every colour type at every depth, plain and interlaced, opaque, translucent and cut out. */
export const PNGS: Record<string, Buffer> = Object.fromEntries(
  Object.entries(DEPTHS).flatMap(([type, depths]) =>
    depths.flatMap((depth) =>
      [0, 1].flatMap((interlaced) =>
        (Number(type) < 4 ? [0, 1] : [0]).map((keyed) => [
          `type${type}-${depth}bit-i${interlaced}-k${keyed}.png`,
          picture(Number(type), depth, interlaced, keyed),
        ]),
      ),
    ),
  ),
);

// Some encoders leave bytes after the end of the compressed data.
PNGS['stray-bytes.png'] = pngFile({ width: 300, height: 300, depth: 8, type: 0, interlaced: 0 }, [
  ['IDAT', Buffer.concat([deflateSync(Buffer.alloc(301 * 300, 1)), Buffer.alloc(9)])],
]);

/** 32×16 as stored, its top left corner red, with each Exif orientation. */
export const JPEGS: Record<string, Buffer> = Object.fromEntries(
  count(8).map((index) => {
    const data = Buffer.from(
      count(32 * 16).flatMap((at) => (at % 32 < 8 && at < 32 * 8 ? [255, 0, 0, 255] : [0, 90, 200, 255])),
    );
    const plain = jpeg.encode({ width: 32, height: 16, data }, 95).data;
    const exif = Buffer.from(
      `ffe10022457869660000 4d4d002a00000008 0001 0112000300000001000${index + 1}0000 00000000`.replaceAll(
        ' ',
        '',
      ),
      'hex',
    );
    return [`turn${index + 1}.jpg`, Buffer.concat([plain.subarray(0, 2), exif, plain.subarray(2)])];
  }),
);

export const levelOf = (sources: string[]) => ({
  version: 1,
  textures: Object.fromEntries(sources.map((src, index) => [`t${index}`, src])),
  legend: { '.': {} },
  map: ['.'],
});
