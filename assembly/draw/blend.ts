// Lays a run of see-through pixels over what is there.
import { Opacity } from '../abi';
import { fillRun, lowBytes, mixFour, mixOne } from './shade';

export function layOver(to: usize, from: usize, bytes: usize, opacity: Opacity): void {
  // Clear pixels after the end make it harmless for a vector to run past it.
  fillRun(from + bytes, 16, 0);
  if (opacity === Opacity.Holes) cutOutRun(to, from, bytes);
  else blendRun(to, from, bytes);
}

function cutOutRun(to: usize, from: usize, bytes: usize): void {
  const end = to + bytes;
  if (ASC_FEATURE_SIMD) {
    do {
      const four = v128.load(from);
      v128.store(to, v128.bitselect(four, v128.load(to), i32x4.shr_s(four, 31)));
      to += 16;
      from += 16;
    } while (to < end);
  } else {
    do {
      if (load<i32>(from) < 0) store<u32>(to, load<u32>(from));
      to += 4;
      from += 4;
    } while (to < end);
  }
}

/** Alpha gains one from 128 up, so that 255 is all of the layer. */
function blendRun(to: usize, from: usize, bytes: usize): void {
  const end = to + bytes;
  if (ASC_FEATURE_SIMD) {
    const low = lowBytes();
    do {
      const four = v128.load(from);
      const shares = i32x4.add(i32x4.shr_u(four, 24), i32x4.shr_u(four, 31));
      v128.store(to, mixFour(v128.load(to), four, v128.or(shares, i32x4.shl(shares, 16)), low));
      to += 16;
      from += 16;
    } while (to < end);
  } else {
    do {
      const pixel = load<u32>(from);
      store<u32>(to, mixOne(load<u32>(to), pixel, (pixel >>> 24) + (pixel >>> 31)));
      to += 4;
      from += 4;
    } while (to < end);
  }
}
