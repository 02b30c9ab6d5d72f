// Columns of texels that are blended from several of an image's own.
import { ImageField } from '../abi';
import { Polygon } from '../cast/polygon';
import { mix } from '../color';
import { floorToInt, fraction } from '../numbers';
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

/** Fills the unlit pixels with texels that blend into one another. `u` counts 256ths of a texel, and `v` copies of the texture. */
export function filterColumn(
  scratch: Scratch,
  rows: i32,
  upright: Polygon,
  image: usize,
  u: i32,
  v: f64,
  perRow: f64,
): void {
  // A picture that is shown once must not blend its edge with the opposite one.
  const wraps = !upright.isFitted;
  const height = heightOf(image);
  const x = u - 128;
  const texels = scratch.blended + 4;
  scratch.blendedFrom = 0;
  mixRun(texels, columnAt(image, x >> 8, wraps), columnAt(image, (x >> 8) + 1, wraps), height << 2, x & 255);
  const last = texels + (height << 2) - 4;
  store<u32>(texels - 4, load<u32>(wraps ? last : texels));
  store<u32>(last + 4, load<u32>(wraps ? texels : last));

  const limit = height << 16;
  const step = floorToInt(fraction(perRow) * limit);
  let y = floorToInt(fraction(v) * limit);
  let to = scratch.unlit;
  for (const end = to + (rows << 2); to < end; to += 4) {
    const upper = texels + (((y - 0x8000) >> 16) << 2);
    store<u32>(to, mix(load<u32>(upper), load<u32>(upper, 4), ((y - 0x8000) >> 8) & 255));
    y += step;
    if (y >= limit) y = wraps ? y - limit : limit - 1;
  }
}

function columnAt(image: usize, x: i32, wraps: bool): usize {
  const last = widthOf(image) - 1;
  const column = <u32>x <= <u32>last ? x : x < 0 === wraps ? last : 0;
  return image + ImageField.Texels + ((column * heightOf(image)) << 2);
}
