// Colours and lights as words: bytes of red, green, blue and alpha, from the lowest up.

export const WHITE: u32 = 0xffffff;
export const FULL_ALPHA: u32 = 0xff000000;

/** Scales red, green and blue by `factor` / 256, and clears alpha. */
export function dim(color: u32, factor: u32): u32 {
  return ((((color & 0xff00ff) * factor) & 0xff00ff00) | (((color & 0xff00) * factor) & 0xff0000)) >>> 8;
}

/** Scales each byte by the same byte of `light`, where 255 leaves it as it is. */
export function dimBy(color: u32, light: u32): u32 {
  const red = ((color & 0xff) * ((light & 0xff) + 1)) >>> 8;
  const green = (((color >>> 8) & 0xff) * (((light >>> 8) & 0xff) + 1)) & 0xff00;
  const blue = (((color >>> 16) & 0xff) * (((light >>> 16) & 0xff) + 1)) & 0xff00;
  const alpha = ((color >>> 24) * ((light >>> 24) + 1)) & 0xff00;
  return red | green | (blue << 8) | (alpha << 16);
}

/** Adds the bytes, each up to 255. */
export function addUpToFull(color: u32, other: u32): u32 {
  const sum = ((color & 0x7f7f7f7f) + (other & 0x7f7f7f7f)) ^ ((color ^ other) & 0x80808080);
  const carries = ((color & other) | ((color | other) & ~sum)) & 0x80808080;
  return sum | ((carries >>> 7) * 255);
}

/** Goes `share` / 256 of the way from one colour to another, alpha included. */
export function mix(from: u32, to: u32, share: u32): u32 {
  const even = (from & 0xff00ff) * (256 - share) + (to & 0xff00ff) * share;
  const odd = ((from >>> 8) & 0xff00ff) * (256 - share) + ((to >>> 8) & 0xff00ff) * share;
  return ((even >>> 8) & 0xff00ff) | (odd & 0xff00ff00);
}

/** A colour's alpha out of 256. It gains one from 128 up, so that 255 is all. */
export function shareOf(color: u32): u32 {
  return (color >>> 24) + (color >>> 31);
}

/** Half way between two colours, rounded up. */
export function mean(color: u32, other: u32): u32 {
  return (color | other) - (((color ^ other) & 0xfefefefe) >>> 1);
}
