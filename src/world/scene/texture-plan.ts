// Works out what a texture is made of and how large it is, so that it can be refused before any memory is taken.
import { colorBytes, isColor } from '../../level/color';
import type { Image, Size, TextureSpec } from '../../level/types';
import type { Rect } from './pictures';

/** The size is that of one frame. */
export interface TexturePlan extends Size {
  spec: TextureSpec;
  /** How many pictures it holds itself. Lists of frames and facings borrow theirs. */
  pictures: number;
  /** For one cut from an image: the image, and each facing's frames in it. */
  image?: Image;
  rects?: Rect[][];
}

/** What it counts towards the limit, which is on images: plain colours are free. */
export function bytesOf(plan: TexturePlan | undefined): number {
  return plan && !isColor(plan.spec.src ?? '') ? plan.width * plan.height * plan.pictures * 4 : 0;
}

export function isImage(value: unknown): value is Image {
  const { width, height, data } = (value ?? {}) as Image;
  const isBytes = ArrayBuffer.isView(data) && data.BYTES_PER_ELEMENT === 1;
  return (
    isBytes &&
    [width, height].every((side) => Number.isInteger(side) && side > 0) &&
    data.length === width * height * 4
  );
}

export function planComposite(spec: TextureSpec, parts: Size[]): TexturePlan {
  const sizes = spec.layers ? parts : [parts[0]];
  const width = Math.max(...sizes.map((size) => size.width));
  const height = Math.max(...sizes.map((size) => size.height));
  return { spec, width, height, pictures: spec.layers ? 1 : 0 };
}

/** The plan for a texture with a `src`, or why there can be none. */
export function planCut(spec: TextureSpec, images: Record<string, Image>): TexturePlan | string {
  const { src = '', frames = 1, facings = 1 } = spec;
  const image = isColor(src) ? { width: 1, height: 1, data: new Uint8Array(colorBytes(src)) } : images[src];
  if (!isImage(image))
    return `the image ${JSON.stringify(src.slice(0, 80))} is not loaded. Open the level with loadLevel.`;
  const [left, top, allWidth, allHeight] = spec.rect ?? [0, 0, image.width, image.height];
  if (!allWidth || !allHeight || left + allWidth > image.width || top + allHeight > image.height) {
    return `rect must be a part of the image, which is ${image.width}×${image.height}.`;
  }
  const [columns, rows] = [frames, facings] as number[];
  if (allWidth % columns || allHeight % rows) {
    return `${allWidth}×${allHeight} pixels do not divide into ${columns} frames across and ${rows} facings down.`;
  }
  const [width, height] = [allWidth / columns, allHeight / rows];
  const rects = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column): Rect => [
      left + column * width,
      top + row * height,
      width,
      height,
    ]),
  );
  const size = spec.transpose ? { width: height, height: width } : { width, height };
  return { spec, ...size, pictures: rows * columns, image, rects };
}
