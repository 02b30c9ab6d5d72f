// One picture of 3×2 pixels in each format that is neither PNG nor JPEG.
import { deflateSync } from 'node:zlib';

const [RED, TEAL, NAVY] = [
  [255, 0, 0, 255],
  [0, 128, 128, 255],
  [16, 32, 48, 255],
];
const [WHITE, CLEAR] = [
  [255, 255, 255, 255],
  [0, 0, 0, 0],
];

/** A run-length BMP has no clear pixels, and is black where it skips one. */
export const pixelsOf = (name) =>
  [RED, TEAL, NAVY, WHITE, name.startsWith('runs') ? [0, 0, 0, 255] : CLEAR, RED].flat();

const words = (...values) => Buffer.from(Int16Array.from(values).buffer);
const longs = (...values) => Buffer.from(Int32Array.from(values).buffer);
const join = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));

/** Rows go from the bottom up. */
function bmp(depth, compression, palette, body) {
  const colors = palette.flatMap(([r, g, b]) => [b, g, r, 0]);
  const masks = join(longs(0xff0000, 0xff00, 0xff, 0xff << 24), 'BGRs', Buffer.alloc(48));
  const start = 122 + colors.length;
  const info = join(
    longs(108, 3, 2),
    words(1, depth),
    longs(compression, body.length, 0, 0, palette.length, 0),
  );
  return join('BM', longs(start + body.length, 0, start), info, masks, colors, body);
}

const chunk = (type, ...parts) => join(longs(6 + join(...parts).length), words(type), ...parts);

export const layer = ({ flags = 1, isGroup = false, nesting = 0, opacity = 255 } = {}) =>
  chunk(0x2004, words(flags, +isGroup, nesting, 0, 0, 0, opacity, 0, 0));

export const cel = (index, [x, y, width, height], samples, type = 2) =>
  chunk(
    0x2005,
    words(index, x, y),
    [255],
    words(type),
    Buffer.alloc(7),
    words(width, height),
    deflateSync(Buffer.from(samples)),
  );

export function aseprite(depth, chunks) {
  const frame = join(
    longs(16 + join(...chunks).length),
    words(0xf1fa, chunks.length, 100, 0, 0, 0),
    ...chunks,
  );
  return join(longs(128 + frame.length), words(0xa5e0, 1, 3, 2, depth, 1), Buffer.alloc(112), frame);
}

export const OTHER_FORMATS = {
  // Written by ImageMagick and libwebp. The animation's second frame is a negative of the first.
  'cut-out.gif': Buffer.from(
    'R0lGODlhAwACAPIAABAgMP8AAACAgP///wAAAAAAAAAAAAAAACH5BAEAAAQAIf8LSW1hZ2VNYWdpY2sNZ2FtbWE9MC40NTQ1NQAsAAAAAAMAAgAAAwQYAkORADs=',
    'base64',
  ),
  'still.webp': Buffer.from(
    'UklGRjwAAABXRUJQVlA4TC8AAAAvAkAAECcgECCsOPM/YUMgQFjwP+mAQICw5MT/jPkPAHOmqoAg2za07WSP6H98CQA=',
    'base64',
  ),
  'animated.webp': Buffer.from(
    'UklGRsQAAABXRUJQVlA4WAoAAAASAAAAAgAAAQAAQU5JTQYAAAD/////AQBBTk1GSAAAAAAAAAAAAAIAAAEAAGQAAAJWUDhMLwAAAC8CQAAQJyAQIKw48z9hQyBAWPA/6YBAgLDkxP+M+Q8Ac6aqgCDbNrTtZI/of3wJAEFOTUZIAAAAAAAAAAAAAgAAAQAAZAAAAlZQOEwvAAAALwJAABAnIBAg/FdIc2JDIJCEsL/kCgIBwn+NFEfmPwBw65hAkG0b2nazR/Q/PgMA',
    'base64',
  ),
  'plain.bmp': bmp(
    32,
    3,
    [],
    [WHITE, CLEAR, RED, RED, TEAL, NAVY].flatMap(([r, g, b, a]) => [b, g, r, a]),
  ),
  'runs8.bmp': bmp(
    8,
    1,
    [RED, TEAL, NAVY, WHITE],
    [1, 3, 0, 2, 1, 0, 2, 0, 0, 0, 0, 3, 0, 1, 2, 0, 0, 0, 0, 1],
  ),
  'runs4.bmp': bmp(4, 2, [RED, TEAL, NAVY, WHITE], [1, 0x30, 0, 2, 1, 0, 1, 0, 0, 0, 0, 3, 0x01, 0x20, 0, 1]),
  'names.xpm': Buffer.from(`/* XPM */\r
    static char *picture[] = {\r
    /* "columns" rows colours characters */
    "3 2 5 2 ",
    "   c None", "/*\tc #FFFF00000000", "*/ s sea m black c Teal", "c  c #102030", "w. c Grey 100",
    "/**/c ",
    "w.  /*"
    };`),
  'layers.aseprite': aseprite(32, [
    layer(),
    layer({ flags: 0, isGroup: true }),
    layer({ nesting: 1 }),
    layer(),
    cel(3, [2, -1, 2, 2], [RED, RED, NAVY, RED].flat()),
    cel(0, [0, 0, 3, 2], [RED, TEAL, WHITE, WHITE, CLEAR, RED].flat()),
    cel(2, [0, 0, 1, 1], WHITE),
  ]),
  'indexed.aseprite': aseprite(8, [
    chunk(
      0x2019,
      longs(5, 0, 4, 0, 0),
      [WHITE, RED, TEAL, NAVY, WHITE].flatMap((color) => [0, 0, ...color]),
    ),
    layer(),
    cel(0, [0, 0, 3, 2], [1, 2, 3, 4, 0, 1]),
  ]),
};
