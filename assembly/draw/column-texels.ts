// Columns of texels that are blended from several of an image's own.
import { ImageField } from '../abi';
import { heightOf, widthOf } from '../scene/textures';
import { Scratch } from '../scratch';
import { mixRun } from './blend';

/** Column `x` of an image or, for a wall that is seen at a slant, the mean of the two or four round it. */
export function columnOfTexels(scratch: Scratch, image: usize, x: i32, taps: i32): usize {
  return taps > 1
    ? averagedColumn(scratch, image, x, taps)
    : image + ImageField.Texels + ((x * heightOf(image)) << 2);
}

function averagedColumn(scratch: Scratch, image: usize, x: i32, taps: i32): usize {
  const bytes = heightOf(image) << 2;
  const first = x & -taps;
  const key = columnAt(image, first, false) + taps;
  const to = scratch.blended;
  if (scratch.blendedFrom === key) return to;
  scratch.blendedFrom = key;
  mixRun(to, columnAt(image, first, false), columnAt(image, first + 1, false), bytes, 128);
  if (taps > 2) {
    mixRun(to + bytes + 16, columnAt(image, first + 2, false), columnAt(image, first + 3, false), bytes, 128);
    mixRun(to, to, to + bytes + 16, bytes, 128);
  }
  return to;
}

/** Beyond the image's edge is its other edge if it `wraps`, and otherwise the same edge again. */
export function columnAt(image: usize, x: i32, wraps: bool): usize {
  const last = widthOf(image) - 1;
  const column = <u32>x <= <u32>last ? x : x < 0 === wraps ? last : 0;
  return image + ImageField.Texels + ((column * heightOf(image)) << 2);
}
