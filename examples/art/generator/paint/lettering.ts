import { line, type Pixel, type Shape } from './shapes.ts';

/** Each glyph is pen strokes through points `xy` of a grid three wide and five high. */
const GLYPHS: Record<string, string> = {
  ' ': '',
  A: '04 01 10 21 24, 02 22',
  B: '12 21 10 00 04 14 23 12 02',
  C: '20 10 01 03 14 24',
  D: '00 10 21 23 14 04 00',
  E: '20 00 04 24, 02 12',
  F: '20 00 04, 02 12',
  G: '20 10 01 03 14 24 22',
  H: '00 04, 20 24, 02 22',
  I: '00 20, 10 14, 04 24',
  J: '20 23 14 03',
  K: '00 04, 20 21 12 02, 12 23 24',
  L: '00 04 24',
  M: '04 00 11 20 24',
  N: '04 00 10 21 24',
  O: '10 21 23 14 03 01 10',
  P: '04 00 10 21 12 02',
  R: '04 00 10 21 12 02, 12 23 24',
  S: '20 10 01 23 14 04',
  T: '00 20, 10 14',
  U: '00 04 24 20',
  V: '00 03 14 23 20',
  W: '00 04 13 24 20',
  X: '00 01 23 24, 20 21 03 04',
  Y: '00 01 12 21 20, 12 14',
  Z: '00 20 21 03 04 24',
  0: '00 20 24 04 00',
  5: '20 00 02 12 23 14 04',
  7: '00 20 21 12 14',
};

/** Capitals centred on `centre`. At size 1 they are 3 by 5 pixels; larger ones keep the thin stroke. */
export function text(words: string, centre: number, top: number, size = 1, gap = size + 1): Shape {
  const advance = 2 * size + gap;
  const left = Math.floor(centre - (words.length * advance - gap) / 2);
  return words.split('').flatMap((letter, place) => {
    const toPixel = ([x, y]: string): Pixel => [
      left + place * advance + Number(x) * size,
      top + Number(y) * size,
    ];
    return GLYPHS[letter].split(', ').flatMap((stroke) => line(...stroke.split(' ').map(toPixel)));
  });
}
