// Draws a floor and its ceiling together, where they share their offsets.
import { twoTexels } from './gather';
import { factorsOf, shadeFour } from './shade';

function twinTexels(list: usize, at: usize, middle: usize, twinMiddle: usize, isPaired: bool): v128 {
  const offset = load<usize>(list + at);
  return isPaired ? pairAt(middle, offset) : twoTexels(middle + offset, twinMiddle + offset);
}

/** A floor's texel and its ceiling's from their paired copy, with a 16-bit lane for each channel. */
export function pairAt(middle: usize, offset: usize): v128 {
  return v128.load8x8_u(middle + (offset << 1));
}

/** Stores four pixels of a floor and four of its ceiling, which come in turns. */
export function storeTwins(to: usize, toTwin: usize, left: v128, right: v128): void {
  v128.store(to, v128.shuffle<i32>(left, right, 0, 2, 4, 6));
  v128.store(to + toTwin, v128.shuffle<i32>(left, right, 1, 3, 5, 7));
}

/**
 * As `lightRun`, and also for the run that lies `toTwin` further on. With `isPaired`, `middle` is that of the copy that holds
 * both images. Callers inline it with a constant for that.
 */
export function lightTwins(
  to: usize,
  list: usize,
  middle: usize,
  bytes: usize,
  light: u32,
  haze: u32,
  toTwin: usize,
  twinMiddle: usize,
  isPaired: bool,
): void {
  const end = list + bytes;
  const factors = factorsOf(light);
  const hazes = i32x4.splat(haze);
  do {
    const a = inline.always(twinTexels(list, 0, middle, twinMiddle, isPaired));
    const b = inline.always(twinTexels(list, 4, middle, twinMiddle, isPaired));
    const c = inline.always(twinTexels(list, 8, middle, twinMiddle, isPaired));
    const d = inline.always(twinTexels(list, 12, middle, twinMiddle, isPaired));
    storeTwins(to, toTwin, shadeFour(a, b, factors, hazes), shadeFour(c, d, factors, hazes));
    to += 16;
  } while ((list += 16) < end);
}
