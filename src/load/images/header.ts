// What an image file says of itself, without decoding it.
import type { Size } from '../../level/types';

/** How each format begins. */
const SIGNATURES = {
  png: /^\x89PNG/,
  jpeg: /^\xff\xd8/,
  gif: /^GIF8[79]a/,
  webp: /^RIFF[^]{4}WEBP/,
  // oxlint-disable-next-line no-control-regex
  bmp: /^BM[^]{13}\0{3}/,
  aseprite: /^[^]{4}\xe0\xa5/,
  xpm: /^(?:\xef\xbb\xbf)?\s*(?:\/\*\s*XPM\s*\*\/|static (?:const )?char\s*\*)/,
};

export type ImageType = keyof typeof SIGNATURES;

const startOf = (bytes: Uint8Array, length: number): string =>
  String.fromCharCode(...bytes.subarray(0, length));

/** The format of an image that opens everywhere, by its content. */
export function imageType(bytes: Uint8Array): ImageType | undefined {
  const start = startOf(bytes, 32);
  return (Object.keys(SIGNATURES) as ImageType[]).find((type) => SIGNATURES[type].test(start));
}

/** What to say of a file that was named as an image and is none. */
export function whyNoImage(bytes: Uint8Array): string {
  if (bytes.length === 0) return 'the file is empty';
  const start = startOf(bytes, 1024);
  if (start.startsWith('version https://git-lfs')) return 'it is a Git LFS pointer. Run "git lfs pull"';
  if (!/^(?:\xef\xbb\xbf)?\s*</.test(start))
    return 'it is not a PNG, JPEG, GIF, WebP, BMP, XPM or Aseprite image';
  if (/<svg\b/.test(start) && !/<(?:!doctype )?html/i.test(start))
    return 'it is an SVG drawing, which has no pixels. Export it as a PNG';
  // A development server answers with its index page for a file that it does not have.
  return 'it is an HTML or XML page. Check the path';
}

/** The size of an image that a browser or a library is about to decode, so that the limits come first. */
export function declaredSize(bytes: Uint8Array, type: ImageType | undefined): Size | undefined {
  const short = (at: number): number => bytes[at] | (bytes[at + 1] << 8);
  const long = (at: number): number => short(at) | (short(at + 2) << 16);
  const size = (width: number, height: number): Size => ({ width, height });
  if (type === 'jpeg') return jpegFrame(bytes);
  if (type === 'gif') return size(short(6), short(8));
  if (type === 'bmp')
    return long(14) === 12 ? size(short(18), short(20)) : size(long(18), Math.abs(long(22)));
  if (type !== 'webp') return undefined;
  const kind = startOf(bytes, 16)[15];
  if (kind === 'X') return size((long(24) & 0xffffff) + 1, (long(27) & 0xffffff) + 1);
  if (kind === 'L') return size((long(21) & 0x3fff) + 1, ((long(21) >> 14) & 0x3fff) + 1);
  return size(short(26) & 0x3fff, short(28) & 0x3fff);
}

/** A JPEG's size, and whether its samples are red, green and blue rather than the usual YCbCr. */
export function jpegFrame(bytes: Uint8Array): Size & { isRgb: boolean } {
  const short = (at: number): number => (bytes[at] << 8) | bytes[at + 1];
  let isRgb: boolean | undefined;
  for (let at = 2; at < bytes.length;) {
    const marker = short(at);
    // As in libjpeg, a JFIF block decides, then Adobe's, then the names of the components.
    if (marker === 0xffe0) isRgb = false;
    if (marker === 0xffee) isRgb ??= bytes[at + 15] === 0;
    // A start of frame is any of C0 to CF, but for the three tables C4, C8 and CC.
    if (marker >> 4 === 0xffc && (marker % 4 > 0 || marker === 0xffc0)) {
      // With no end mark, a browser would show the top of the picture and say nothing.
      if (bytes.findLastIndex((_, end) => short(end) === 0xffd9) < at) break;
      isRgb ??= String.fromCharCode(bytes[at + 10], bytes[at + 13], bytes[at + 16]) === 'RGB';
      return { width: short(at + 7), height: short(at + 5), isRgb };
    }
    at += marker > 0xff00 && marker < 0xffff ? 2 + short(at + 2) : 1;
  }
  throw new Error('the file is cut short');
}
