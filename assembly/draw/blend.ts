// Lays a run of see-through pixels over what is there.
import { Opacity } from '../abi';
import { addUpToFull, dim, FULL_ALPHA, mix, shareOf } from '../color';
import { fillRun } from './shade';

const LOW_BYTES = memory.data<u16>([255, 255, 255, 255, 255, 255, 255, 255], 16);

/** Read from memory, since V8 would build a constant vector anew in every turn of a loop. */
function lowBytes(): v128 {
  return v128.load(LOW_BYTES);
}

export function layOver(to: usize, from: usize, bytes: usize, opacity: Opacity, adds: bool): void {
  // Clear pixels after the end make it harmless for a vector to run past it.
  fillRun(from + bytes, 16, 0);
  if (adds) addRun(to, from, bytes);
  else if (opacity === Opacity.Holes) cutOutRun(to, from, bytes, -1, 0);
  else blendRun(to, to, from, bytes, 0);
}

/** Writes only where a pixel is solid: its `kept` bits, with those that are `added`. */
export function cutOutRun(to: usize, from: usize, bytes: usize, kept: u32, added: u32): void {
  const end = to + bytes;
  if (ASC_FEATURE_SIMD) {
    const keeps = i32x4.splat(kept);
    const adds = i32x4.splat(added);
    do {
      const four = v128.load(from);
      const written = v128.or(v128.and(four, keeps), adds);
      v128.store(to, v128.bitselect(written, v128.load(to), i32x4.shr_s(four, 31)));
      to += 16;
      from += 16;
    } while (to < end);
  } else {
    do {
      if (load<i32>(from) < 0) store<u32>(to, (load<u32>(from) & kept) | added);
      to += 4;
      from += 4;
    } while (to < end);
  }
}

/** Mixes `over` into `under` by its alpha. With `flip` as `FULL_ALPHA`, that alpha is the share of `under`. */
export function blendRun(to: usize, under: usize, over: usize, bytes: usize, flip: u32): void {
  if (ASC_FEATURE_SIMD) {
    const low = lowBytes();
    const flips = i32x4.splat(flip);
    const alphas = i32x4.splat(FULL_ALPHA);
    let at: usize = 0;
    do {
      const four = v128.load(over + at);
      const shares = sharesOf(v128.xor(four, flips));
      v128.store(to + at, mixFour(v128.load(under + at), v128.or(four, alphas), shares, low));
    } while ((at += 16) < bytes);
  } else {
    let at: usize = 0;
    do {
      const pixel = load<u32>(over + at);
      store<u32>(to + at, mix(load<u32>(under + at), pixel | FULL_ALPHA, shareOf(pixel ^ flip)));
    } while ((at += 4) < bytes);
  }
}

function addRun(to: usize, from: usize, bytes: usize): void {
  const end = to + bytes;
  if (ASC_FEATURE_SIMD) {
    const low = lowBytes();
    do {
      const four = v128.load(from);
      const added = mixFour(i32x4.splat(0), four, sharesOf(four), low);
      v128.store(to, i8x16.add_sat_u(v128.load(to), added));
      to += 16;
      from += 16;
    } while (to < end);
  } else {
    do {
      store<u32>(to, addUpToFull(load<u32>(to), dim(load<u32>(from), shareOf(load<u32>(from)))));
      to += 4;
      from += 4;
    } while (to < end);
  }
}

/** Fills a run with the mix of two others, `share` / 256 of the way from the first. */
export function mixRun(to: usize, from: usize, other: usize, bytes: usize, share: u32): void {
  let at: usize = 0;
  if (ASC_FEATURE_SIMD) {
    const low = lowBytes();
    const shares = i16x8.splat(<i16>share);
    do v128.store(to + at, mixFour(v128.load(from + at), v128.load(other + at), shares, low));
    while ((at += 16) < bytes);
  } else {
    do store<u32>(to + at, mix(load<u32>(from + at), load<u32>(other + at), share));
    while ((at += 4) < bytes);
  }
}

/** Each pixel's `shareOf`, in both halves of its lane. */
function sharesOf(four: v128): v128 {
  const shares = i32x4.add(i32x4.shr_u(four, 24), i32x4.shr_u(four, 31));
  return v128.or(shares, i32x4.shl(shares, 16));
}

/** As `mix`, with a share in each lane. */
export function mixFourBy(from: v128, to: v128, shares: v128): v128 {
  const halves = v128.or(shares, i32x4.shl(shares, 16));
  const low = lowBytes();
  return inline.always(mixFour(from, to, halves, low));
}

/** Lanes may wrap on the way; the sum does not. */
function mixFour(from: v128, to: v128, shares: v128, low: v128): v128 {
  const even = i16x8.mul(i16x8.sub(v128.and(to, low), v128.and(from, low)), shares);
  const odd = i16x8.mul(i16x8.sub(i16x8.shr_u(to, 8), i16x8.shr_u(from, 8)), shares);
  return i8x16.add(from, v128.or(i16x8.shr_u(even, 8), v128.andnot(odd, low)));
}
