// Texels on their way into the kernel: cut from images, and laid over one another.
import { colorBytes, packBytes } from '../level/color';
import type { Image, Size, TextureSpec } from '../level/types';

/** RGBA words, a column after a column. */
export interface Picture extends Size {
  texels: Int32Array;
}

/** Fills `picture` from a part of `image`, turned and keyed as `spec` says. */
export function cut(picture: Picture, image: Image, left: number, top: number, spec: TextureSpec): void {
  const { width, height, texels } = picture;
  const data = image.data.byteOffset % 4 ? new Uint8Array(image.data) : image.data;
  const pixels = new Int32Array(data.buffer, data.byteOffset, data.length / 4);
  const [across, down] = spec.transpose ? [image.width, 1] : [1, image.width];
  const corner = (spec.flipX ? (width - 1) * across : 0) + (spec.flipY ? (height - 1) * down : 0);
  const start = top * image.width + left + corner;
  gather(picture, pixels, start, spec.flipX ? -across : across, spec.flipY ? -down : down);
  if (!spec.colorKey) return;
  const key = packBytes(colorBytes(spec.colorKey)) & 0xffffff;
  for (let index = 0; index < texels.length; index++)
    if ((texels[index] & 0xffffff) === key) texels[index] = 0;
}

/** The texel at `x, y` is the pixel at `start + x * across + y * down`. */
function gather(picture: Picture, pixels: Int32Array, start: number, across: number, down: number): void {
  const { width, height, texels } = picture;
  let x = 0;
  // Each row is another cache line, so four columns share the fetch.
  for (; x + 4 <= width; x += 4) {
    let from = start + x * across;
    for (let to = x * height, end = to + height; to < end; to++, from += down) {
      texels[to] = pixels[from];
      texels[to + height] = pixels[from + across];
      texels[to + 2 * height] = pixels[from + 2 * across];
      texels[to + 3 * height] = pixels[from + 3 * across];
    }
  }
  for (; x < width; x++) {
    for (let y = 0; y < height; y++) texels[x * height + y] = pixels[start + x * across + y * down];
  }
}

export function toImage({ width, height, texels }: Picture): Image {
  const data = new Uint8ClampedArray(width * height * 4);
  // Rows are the columns of the transpose.
  gather({ width: height, height: width, texels: new Int32Array(data.buffer) }, texels, 0, 1, height);
  return { width, height, data };
}

/** Lays `layer`, stretched to fit, over `picture`. */
export function overlay(picture: Picture, layer: Picture): void {
  const { width, height, texels } = picture;
  const under = new Uint8ClampedArray(texels.buffer, texels.byteOffset);
  for (let x = 0, at = 0; x < width; x++) {
    const column = Math.floor((x * layer.width) / width) * layer.height;
    for (let y = 0; y < height; y++, at++) {
      const texel = layer.texels[column + (layer.height === height ? y : ((y * layer.height) / height) | 0)];
      const cover = texel >>> 24;
      if (cover === 255) texels[at] = texel;
      if (cover === 255 || cover === 0) continue;
      const to = 4 * at;
      const showing = under[to + 3] * (1 - cover / 255);
      for (let channel = 0; channel < 3; channel++) {
        const over = (texel >> (8 * channel)) & 255;
        under[to + channel] = (over * cover + under[to + channel] * showing) / (cover + showing);
      }
      under[to + 3] = cover + showing;
    }
  }
}
