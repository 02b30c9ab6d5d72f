import { line, type Pixel, type Shape } from './shapes.ts';

/** The letters in use. Each is pen strokes through points `xy`, with x from 0 to 4 and y from 0 to 8. */
const GLYPHS: Record<string, string> = {
  ' ': '',
  A: '08 01 10 30 41 48, 04 44',
  B: '34 43 41 30 00 08 38 47 45 34 04',
  C: '40 10 01 07 18 48',
  D: '00 30 41 47 38 08 00',
  E: '40 00 08 48, 04 34',
  F: '40 00 08, 04 34',
  G: '40 10 01 07 18 48 44',
  H: '00 08, 40 48, 04 44',
  I: '00 40, 20 28, 08 48',
  J: '40 47 38 18 07 06',
  L: '00 08 48',
  M: '08 00 24 40 48',
  N: '08 00 01 47 48 40',
  O: '10 30 41 47 38 18 07 01 10',
  P: '08 00 30 41 42 34 04',
  Q: '10 30 41 46 37 17 06 01 10, 26 48',
  R: '08 00 30 41 42 34 04, 24 46 48',
  S: '40 10 01 02 14 34 46 47 38 08',
  T: '00 40, 20 28',
  U: '00 08 48 40',
  V: '00 06 28 46 40',
  W: '00 08 26 48 40',
  X: '00 01 47 48, 40 41 07 08',
  Y: '00 02 24 42 40, 24 28',
  Z: '00 40 41 07 08 48',
  0: '00 40 48 08 00',
  5: '40 00 04 34 46 38 08',
};

/** Capitals centred on `centre`. At size 1 they are 3 by 5 pixels; larger ones keep the thin stroke. */
export function text(words: string, centre: number, top: number, size = 1, gap = size + 1): Shape {
  const advance = 2 * size + gap;
  const left = Math.floor(centre - (words.length * advance - gap) / 2);
  // Rounds towards the glyph's middle, so that a symmetrical letter stays so at every size.
  const scaled = (digit: string, middle: number): number =>
    (middle * size) / 2 + Math.trunc(((Number(digit) - middle) * size) / 2);
  return words.split('').flatMap((letter, place) => {
    const toPixel = ([x, y]: string): Pixel => [left + place * advance + scaled(x, 2), top + scaled(y, 4)];
    return GLYPHS[letter].split(', ').flatMap((stroke) => line(...stroke.split(' ').map(toPixel)));
  });
}
