// Texels on their way into the kernel: cut from images, laid over one another, and shrunk for mipmaps.
import { Opacity } from '../../kernel/abi';
import { colorBytes, packBytes } from '../../level/color';
import type { Image, Size, TextureSpec } from '../../level/types';

/** RGBA words, a column after a column. */
export interface Picture extends Size {
  texels: Int32Array;
}

export type Rect = [x: number, y: number, width: number, height: number];

/** Fills `picture` from a part of `image`, turned and keyed as `spec` says. */
export function cut(picture: Picture, image: Image, [left, top]: Rect, spec: TextureSpec): void {
  const { width, height, texels } = picture;
  const data = image.data.byteOffset % 4 ? new Uint8Array(image.data) : image.data;
  const pixels = new Int32Array(data.buffer, data.byteOffset, data.length / 4);
  const across = spec.transpose ? image.width : 1;
  const down = spec.transpose ? 1 : image.width;
  const step = spec.flipY ? -down : down;
  const key = spec.colorKey ? packBytes(colorBytes(spec.colorKey)) & 0xffffff : -1;
  const start = top * image.width + left + (spec.flipY ? (height - 1) * down : 0);
  for (let x = 0, to = 0; x < width; x++) {
    let from = start + (spec.flipX ? width - 1 - x : x) * across;
    for (const end = to + height; to < end; to++, from += step) {
      texels[to] = (pixels[from] & 0xffffff) === key ? 0 : pixels[from];
    }
  }
}

export function toImage({ width, height, texels }: Picture): Image {
  const data = new Uint8ClampedArray(width * height * 4);
  const columns = { width: height, height: width, data: bytesOf(texels) };
  // Rows are the columns of the transpose.
  cut(
    { width: height, height: width, texels: new Int32Array(data.buffer) },
    columns,
    [0, 0, height, width],
    {},
  );
  return { width, height, data };
}

/** Lays `layer`, stretched to fit, over `picture`. */
export function overlay(picture: Picture, layer: Picture): void {
  const under = bytesOf(picture.texels);
  const over = bytesOf(layer.texels);
  for (let x = 0, to = 0; x < picture.width; x++) {
    const column = Math.floor((x * layer.width) / picture.width) * layer.height;
    for (let y = 0; y < picture.height; y++, to += 4) {
      const from = 4 * (column + Math.floor((y * layer.height) / picture.height));
      const showing = under[to + 3] * (1 - over[from + 3] / 255);
      const alpha = over[from + 3] + showing;
      for (let channel = 0; channel < 3; channel++) {
        under[to + channel] = (over[from + channel] * over[from + 3] + under[to + channel] * showing) / alpha;
      }
      under[to + 3] = alpha;
    }
  }
}

/** Fills `half` with the averages of fours of texels, weighted by alpha so that holes lend no colour. */
export function shrink(half: Picture, { width, height, texels }: Picture): void {
  const right = width > 1 ? height : 0;
  const below = height > 1 ? 1 : 0;
  const rows = Int32Array.from({ length: half.height }, (_, y) => (y * height) / half.height);
  for (let x = 0, to = 0; x < half.width; x++) {
    const column = Math.floor((x * width) / half.width) * height;
    for (let y = 0; y < rows.length; y++, to++) {
      const at = column + rows[y];
      half.texels[to] = average(
        texels[at],
        texels[at + below],
        texels[at + right],
        texels[at + right + below],
      );
    }
  }
}

function average(a: number, b: number, c: number, d: number): number {
  if ((a & b & c & d) >>> 24 === 255) {
    // With equal weights, red and blue can be summed in one word.
    const redBlue = (a & 0xff00ff) + (b & 0xff00ff) + (c & 0xff00ff) + (d & 0xff00ff) + 0x20002;
    const green = (a & 0xff00) + (b & 0xff00) + (c & 0xff00) + (d & 0xff00) + 0x200;
    return ((redBlue >> 2) & 0xff00ff) | ((green >> 2) & 0xff00) | (255 << 24);
  }
  const alphas = (a >>> 24) + (b >>> 24) + (c >>> 24) + (d >>> 24);
  let texel = ((alphas + 2) >> 2) << 24;
  for (let shift = 0; shift < 24; shift += 8) {
    const sum = weighted(a, shift) + weighted(b, shift) + weighted(c, shift) + weighted(d, shift);
    texel |= Math.round(sum / (alphas + 4)) << shift;
  }
  return texel;
}

function weighted(texel: number, shift: number): number {
  return ((texel >> shift) & 255) * ((texel >>> 24) + 1);
}

export function opacityOf({ texels }: Picture): number {
  let opacity: number = Opacity.Opaque;
  for (let index = 0; index < texels.length; index++) {
    const alpha = texels[index] >>> 24;
    if (alpha < 255) opacity |= alpha ? Opacity.Translucent : Opacity.Holes;
  }
  return opacity;
}

/** The mean colour of one row. */
export function meanOfRow({ width, height, texels }: Picture, row: number): number {
  const means = [0, 8, 16].map((shift) => {
    let sum = 0;
    for (let x = 0; x < width; x++) sum += (texels[x * height + row] >> shift) & 255;
    return Math.round(sum / width);
  });
  return packBytes(means);
}

function bytesOf({ buffer, byteOffset, byteLength }: Int32Array): Uint8ClampedArray {
  return new Uint8ClampedArray(buffer, byteOffset, byteLength);
}
