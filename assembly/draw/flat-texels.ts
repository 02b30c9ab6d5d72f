// Finds the texel that each row of a floor or ceiling shows. A row meets a flat at one depth, whatever the column.
import { ImageField, TextureField } from '../abi';
import { Column, Span } from '../cast/span';
import { greatest } from '../numbers';
import { heightOf, widthOf } from '../scene/textures';
import { View } from '../view';
import { ROUNDER } from './shade';

/** A copy of a texture is this many steps wide. An f32 near `ROUNDER` then has room for 128 copies. */
const STEPS: f64 = 65536;
const MOST_COPIES: f64 = 120;

/** Fills the span's rows of `view.addresses`. */
export function listFlat(view: View, column: Column, span: Span, image: usize): void {
  if (load<usize>(image, ImageField.Smaller)) listMipmaps(view, column, span, image, span.top, span.bottom);
  else listRows(view, column, span, image, span.top, span.bottom);
  // A run may start at any row, so its last vector reads up to three addresses past the span.
  if (ASC_FEATURE_SIMD) v128.store(view.addresses + (span.bottom << 2), i32x4.splat(<i32>image));
}

/** Gives each image the rows in which one of its texels is about a pixel wide. */
function listMipmaps(view: View, column: Column, span: Span, largest: usize, top: i32, end: i32): void {
  const texelsPerUnit = widthOf(largest) * load<f64>(span.texture, TextureField.RepeatsX);
  while (top < end) {
    // This many rows from the horizon, a texel of `image` is two pixels wide, and far less than that tall.
    let limit = 2 * abs(span.drop) * texelsPerUnit;
    let image = largest;
    const offset = top - view.horizonRow;
    for (; abs(offset) < limit && load<usize>(image, ImageField.Smaller); limit *= 0.5) {
      image = load<usize>(image, ImageField.Smaller);
    }
    const isLast = offset > 0 ? image === largest : !load<usize>(image, ImageField.Smaller);
    const bottom = isLast ? end : min(max(view.rowAt(offset > 0 ? 2 * limit : -limit), top + 1), end);
    listRows(view, column, span, image, top, bottom);
    top = bottom;
  }
}

function listRows(view: View, column: Column, span: Span, image: usize, top: i32, bottom: i32): void {
  const bytes = <usize>((bottom - top) << 2);
  const repeatsX = load<f64>(span.texture, TextureField.RepeatsX);
  const repeatsY = load<f64>(span.texture, TextureField.RepeatsY);
  const slopeU = span.drop * column.dx * repeatsX;
  const slopeV = span.drop * column.dy * repeatsY;
  const depths = view.rowDepths + (top << 2);
  const topDepth = <f64>load<f32>(depths);
  const bottomDepth = <f64>load<f32>(depths + bytes - 4);
  if ((topDepth - bottomDepth) * greatest(abs(slopeU), abs(slopeV)) > MOST_COPIES) {
    const middle = (top + bottom) >> 1;
    listRows(view, column, span, image, top, middle);
    listRows(view, column, span, image, middle, bottom);
    return;
  }

  const middleDepth = (topDepth + bottomDepth) * 0.5;
  const startU = startNear(view.x * repeatsX, middleDepth * slopeU);
  const startV = startNear(view.y * repeatsY, middleDepth * slopeV);
  listTexels(
    view.addresses + (top << 2),
    bytes,
    depths,
    image,
    <f32>(slopeU * STEPS),
    startU,
    <f32>(slopeV * STEPS),
    startV,
  );
}

/** The eye's texture coordinate in steps, less the whole copies that bring the point at `travel` near zero. */
function startNear(eye: f64, travel: f64): f32 {
  return <f32>(floor((eye - floor(eye + travel) - 0.5) * STEPS) + ROUNDER);
}

/**
 * `depth * slope + start` leaves a coordinate's place within the texture in the low 16 bits of a float,
 * counted from the middle, with no conversion. Times the image's size, the texel is the high 16 bits.
 */
function listTexels(
  to: usize,
  bytes: usize,
  depths: usize,
  image: usize,
  slopeU: f32,
  startU: f32,
  slopeV: f32,
  startV: f32,
): void {
  const width = widthOf(image);
  const height = heightOf(image);
  const texels = image + ImageField.Texels;
  if (ASC_FEATURE_SIMD) {
    const slopesU = f32x4.splat(slopeU);
    const startsU = f32x4.splat(startU);
    const slopesV = f32x4.splat(slopeV);
    const startsV = f32x4.splat(startV);
    const widths = i32x4.splat(width);
    const heights = i32x4.splat(height);
    const middlesU = i32x4.splat(width << 15);
    const middlesV = i32x4.splat(height << 15);
    const stridesU = i32x4.splat(height << 18);
    const stridesV = i32x4.splat(4 << 16);
    const bases = i32x4.splat(<i32>texels);
    const end = to + bytes;
    do {
      const depth = v128.load(depths);
      const u = i32x4.add(i32x4.dot_i16x8_s(f32x4.add(f32x4.mul(depth, slopesU), startsU), widths), middlesU);
      const v = i32x4.add(
        i32x4.dot_i16x8_s(f32x4.add(f32x4.mul(depth, slopesV), startsV), heights),
        middlesV,
      );
      v128.store(
        to,
        i32x4.add(i32x4.add(i32x4.dot_i16x8_s(u, stridesU), i32x4.dot_i16x8_s(v, stridesV)), bases),
      );
      to += 16;
      depths += 16;
    } while (to < end);
  } else {
    const end = to + bytes;
    do {
      const depth = load<f32>(depths);
      const u = ((((<i32>(depth * slopeU + startU)) & 0xffff) ^ 0x8000) * width) >> 16;
      const v = ((((<i32>(depth * slopeV + startV)) & 0xffff) ^ 0x8000) * height) >> 16;
      store<usize>(to, texels + ((u * height + v) << 2));
      to += 4;
      depths += 4;
    } while (to < end);
  }
}
