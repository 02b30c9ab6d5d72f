// Columns of texels that are blended from several of an image's own.
import { ImageField } from '../abi';
import { mean } from '../color';
import { heightOf, widthOf } from '../scene/textures';
import { Scratch } from '../scratch';

/** Column `x` of an image or, for a wall that is seen at a slant, the mean of the two or four round it. */
export function columnOfTexels(scratch: Scratch, image: usize, x: i32, taps: i32): usize {
  return taps > 1
    ? averagedColumn(scratch, image, x, taps)
    : image + ImageField.Texels + ((x * heightOf(image)) << 2);
}

function averagedColumn(scratch: Scratch, image: usize, x: i32, taps: i32): usize {
  const bytes = <usize>(heightOf(image) << 2);
  const first = x & -taps;
  const key = columnAt(image, first, false) + taps;
  const to = scratch.blended;
  if (scratch.blendedFrom === key) return to;
  scratch.blendedFrom = key;
  const a = columnAt(image, first, false);
  const b = columnAt(image, first + 1, false);
  const c = columnAt(image, first + taps - 2, false);
  const d = columnAt(image, first + taps - 1, false);
  let at: usize = 0;
  if (ASC_FEATURE_SIMD) {
    do {
      const left = i8x16.avgr_u(v128.load(a + at), v128.load(b + at));
      v128.store(to + at, i8x16.avgr_u(left, i8x16.avgr_u(v128.load(c + at), v128.load(d + at))));
    } while ((at += 16) < bytes);
  } else {
    do {
      const left = mean(load<u32>(a + at), load<u32>(b + at));
      store<u32>(to + at, mean(left, mean(load<u32>(c + at), load<u32>(d + at))));
    } while ((at += 4) < bytes);
  }
  return to;
}

/** Beyond the image's edge is its other edge if it `wraps`, and otherwise the same edge again. */
export function columnAt(image: usize, x: i32, wraps: bool): usize {
  const last = widthOf(image) - 1;
  const column = <u32>x <= <u32>last ? x : x < 0 === wraps ? last : 0;
  return image + ImageField.Texels + ((column * heightOf(image)) << 2);
}
