// Works out what a texture is made of and what it costs, so that it can be refused before any memory is taken.
import { colorBytes, isColor } from '../level/color';
import type { Image, Size, TextureSpec } from '../level/types';

/** The size is that of one frame. */
export interface TextureRecipe extends Size {
  spec: TextureSpec;
  /** What it counts towards the limit, which is on images: plain colours are free. */
  bytes: number;
  /** The image that it is cut from, if it is. */
  image?: Image;
}

/** About what each further frame of a sheet takes besides its texels: its records, and those of its mipmaps. */
const FRAME_BYTES = 512;

export function isImage(value: unknown): value is Image {
  const { width, height, data } = (value ?? {}) as Image;
  const isBytes = ArrayBuffer.isView(data) && data.BYTES_PER_ELEMENT === 1;
  const hasSize = [width, height].every((side) => Number.isInteger(side) && side > 0);
  return isBytes && hasSize && data.length === width * height * 4;
}

/** Lists of frames and facings borrow their pictures, and layers make a new one. */
export function compositeRecipe(spec: TextureSpec, parts: Size[]): TextureRecipe {
  const sizes = spec.layers ? parts : [parts[0]];
  const width = Math.max(...sizes.map((size) => size.width));
  const height = Math.max(...sizes.map((size) => size.height));
  return { spec, width, height, bytes: spec.layers ? width * height * 4 : 0 };
}

export function colorRecipe(spec: TextureSpec & { src: string }): TextureRecipe {
  const image = { width: 1, height: 1, data: new Uint8Array(colorBytes(spec.src)) };
  return { spec, width: 1, height: 1, bytes: 0, image };
}

/** The recipe for a texture with a `src`, or why there can be none. */
export function cutRecipe(spec: TextureSpec, loaded: Image | undefined): TextureRecipe | string {
  const { src = '' } = spec;
  const image = loaded ?? (isColor(src) && colorRecipe({ src }).image);
  if (!isImage(image)) {
    return `the image ${JSON.stringify(src.slice(0, 80))} is not loaded. Open the level with loadLevel.`;
  }
  const [left, top, allWidth, allHeight] = spec.rect ?? [0, 0, image.width, image.height];
  if (!allWidth || !allHeight || left + allWidth > image.width || top + allHeight > image.height) {
    return `rect must be a part of the image, which is ${image.width}×${image.height}.`;
  }
  const { frames = 1, facings = 1 } = spec as { frames?: number; facings?: number };
  if (allWidth % frames || allHeight % facings) {
    return `${allWidth}×${allHeight} pixels do not divide into ${frames} frames across and ${facings} facings down.`;
  }
  const [width, height] = [allWidth / frames, allHeight / facings];
  const bytes = loaded ? allWidth * allHeight * 4 + (frames * facings - 1) * FRAME_BYTES : 0;
  return { spec, ...(spec.transpose ? { width: height, height: width } : { width, height }), bytes, image };
}
