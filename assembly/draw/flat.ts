// Floors and ceilings: each row of the screen meets a flat at one depth.
import { ImageField, TextureField } from '../abi';
import { Column } from '../cast/column';
import { Span } from '../cast/span';
import { greatest } from '../numbers';
import { heightOf, widthOf } from '../scene/textures';
import { View } from '../view';
import { gatherRun } from './gather';
import { fillRun, fogFlatRun, greenAlphaOf, redBlueOf, ROUNDER, shadeOne } from './shade';

/** A copy of a texture is this many steps wide. An f32 near `ROUNDER` then has room for 128 copies. */
const STEPS: f64 = 65536;
const MOST_COPIES: f64 = 120;

export function drawFlat(view: View, pixels: usize, column: Column, span: Span): void {
  const image = load<usize>(span.texture, TextureField.Image);
  if (load<usize>(image, ImageField.Smaller)) drawMipmapped(view, pixels, column, span, image);
  else drawRows(view, pixels, column, span, image, span.top, span.bottom);
  if (view.hasFog) {
    const offset = span.top << 2;
    fogFlatRun(view, pixels + offset, (span.bottom << 2) - offset, view.rowDepths + offset, span.drop);
  }
}

/** Gives each image the rows in which one of its texels is about a pixel wide. */
function drawMipmapped(view: View, pixels: usize, column: Column, span: Span, largest: usize): void {
  const texelsPerUnit = widthOf(largest) * load<f64>(span.texture, TextureField.RepeatsX);
  let top = span.top;
  while (top < span.bottom) {
    // This many rows from the horizon, a texel of `image` is two pixels wide, and far less than that tall.
    let limit = 2 * abs(span.drop) * texelsPerUnit;
    let image = largest;
    const offset = top - view.horizonRow;
    for (; abs(offset) < limit && load<usize>(image, ImageField.Smaller); limit *= 0.5) {
      image = load<usize>(image, ImageField.Smaller);
    }
    const isLast = offset > 0 ? image === largest : !load<usize>(image, ImageField.Smaller);
    const bottom = isLast
      ? span.bottom
      : min(max(view.rowAt(offset > 0 ? 2 * limit : -limit), top + 1), span.bottom);
    drawRows(view, pixels, column, span, image, top, bottom);
    top = bottom;
  }
}

function drawRows(
  view: View,
  pixels: usize,
  column: Column,
  span: Span,
  image: usize,
  top: i32,
  bottom: i32,
): void {
  const to = pixels + (top << 2);
  const bytes = <usize>((bottom - top) << 2);
  const light = span.light | load<u32>(span.texture, TextureField.Glow);
  if ((widthOf(image) | heightOf(image)) === 1) {
    fillRun(to, bytes, shadeOne(load<u32>(image, ImageField.Texels), redBlueOf(light), greenAlphaOf(light)));
    return;
  }

  const repeatsX = load<f64>(span.texture, TextureField.RepeatsX);
  const repeatsY = load<f64>(span.texture, TextureField.RepeatsY);
  const slopeU = span.drop * column.dx * repeatsX;
  const slopeV = span.drop * column.dy * repeatsY;
  const depths = view.rowDepths + (top << 2);
  const topDepth = <f64>load<f32>(depths);
  const bottomDepth = <f64>load<f32>(depths + bytes - 4);
  if ((topDepth - bottomDepth) * greatest(abs(slopeU), abs(slopeV)) > MOST_COPIES) {
    const middle = (top + bottom) >> 1;
    drawRows(view, pixels, column, span, image, top, middle);
    drawRows(view, pixels, column, span, image, middle, bottom);
    return;
  }

  const middleDepth = (topDepth + bottomDepth) * 0.5;
  const startU = startNear(view.x * repeatsX, middleDepth * slopeU);
  const startV = startNear(view.y * repeatsY, middleDepth * slopeV);
  listTexels(
    view.addresses,
    bytes,
    depths,
    image,
    <f32>(slopeU * STEPS),
    startU,
    <f32>(slopeV * STEPS),
    startV,
  );
  gatherRun(to, bytes, view.addresses, light);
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
    for (const end = to + bytes; to < end; to += 16, depths += 16) {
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
    }
  } else {
    for (const end = to + bytes; to < end; to += 4, depths += 4) {
      const depth = load<f32>(depths);
      const u = ((((<i32>(depth * slopeU + startU)) & 0xffff) ^ 0x8000) * width) >> 16;
      const v = ((((<i32>(depth * slopeV + startV)) & 0xffff) ^ 0x8000) * height) >> 16;
      store<usize>(to, texels + ((u * height + v) << 2));
    }
  }
}
