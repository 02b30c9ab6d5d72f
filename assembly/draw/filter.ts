// Bilinear filtering, for a texture whose texels blend into one another.
import { ImageField } from '../abi';
import { Polygon } from '../cast/polygon';
import { mix } from '../color';
import { floorToInt, fraction } from '../numbers';
import { heightOf, widthOf } from '../scene/textures';
import { Scratch } from '../scratch';
import { mixRun } from './blend';
import { columnAt } from './column-texels';
import { Slice, U_BITS } from './slice';

/** Fills the unlit pixels with a slice's texels, blended into one another. */
export function filterColumn(scratch: Scratch, upright: Polygon, image: usize, slice: Slice): void {
  // A picture that is shown once must not blend its edge with the opposite one.
  const wraps = !upright.isFitted;
  const height = heightOf(image);
  const x = <i32>((slice.u * widthOf(image)) >>> (U_BITS - 8)) - 128;
  const texels = scratch.blended + 4;
  scratch.blendedFrom = 0;
  mixRun(texels, columnAt(image, x >> 8, wraps), columnAt(image, (x >> 8) + 1, wraps), height << 2, x & 255);
  const last = texels + (height << 2) - 4;
  store<u32>(texels - 4, load<u32>(wraps ? last : texels));
  store<u32>(last + 4, load<u32>(wraps ? texels : last));

  const limit = height << 16;
  const step = floorToInt(fraction(slice.perRow) * limit);
  let y = floorToInt(fraction(slice.v) * limit);
  let to = scratch.unlit;
  for (const end = to + (slice.rows << 2); to < end; to += 4) {
    const upper = texels + (((y - 0x8000) >> 16) << 2);
    store<u32>(to, mix(load<u32>(upper), load<u32>(upper, 4), ((y - 0x8000) >> 8) & 255));
    y += step;
    if (y >= limit) y = wraps ? y - limit : limit - 1;
  }
}

/** Fills a run with unlit texels that blend into one another, along a line through an image. */
export function filterRun(to: usize, bytes: usize, image: usize, u: u32, du: u32, v: u32, dv: u32): void {
  for (const end = to + bytes; to < end; to += 4, u += du, v += dv)
    store<u32>(to, filteredTexel(image, u, v));
}

/** Blends the four texels round a place in an image. */
function filteredTexel(image: usize, u: u32, v: u32): u32 {
  const width = widthOf(image);
  const height = heightOf(image);
  const x = (((u >>> 16) * width) >>> 8) - 128;
  const y = (((v >>> 16) * height) >>> 8) - 128;
  const left = image + ImageField.Texels + ((wrap((<i32>x) >> 8, width) * height) << 2);
  const right = image + ImageField.Texels + ((wrap(((<i32>x) >> 8) + 1, width) * height) << 2);
  const upper = wrap((<i32>y) >> 8, height) << 2;
  const lower = wrap(((<i32>y) >> 8) + 1, height) << 2;
  const above = mix(load<u32>(left + upper), load<u32>(right + upper), x & 255);
  return mix(above, mix(load<u32>(left + lower), load<u32>(right + lower), x & 255), y & 255);
}

function wrap(index: i32, size: i32): i32 {
  return index < 0 ? size - 1 : index < size ? index : 0;
}
