import {
  color,
  either,
  flag,
  listOf,
  oneOf,
  optional,
  share,
  size,
  someText,
  textureName,
  tuple,
  whole,
  withRole,
} from '../declare';
import { LIMITS } from '../limits';

const pixels = whole(0, LIMITS.textureSide);
const rect = tuple(pixels, pixels, pixels, pixels);
const widthAndHeight = tuple(size, size);
const textureNames = listOf(textureName, 1, LIMITS.textureSide);

export const source = withRole('file', someText);

export const textureFields = {
  /** An image's path from the level file, its URL, or a colour. */
  src: optional(source),
  /** The part of the image to use: x, y, width and height in pixels. */
  rect: optional(rect),
  /** Pixels of the image in this colour become clear. */
  colorKey: optional(color),
  /** Swaps the image's rows and columns, before the flips. */
  transpose: optional(flag, false),
  /** Mirrors the image from left to right. */
  flipX: optional(flag, false),
  /** Mirrors the image from top to bottom. */
  flipY: optional(flag, false),
  /** Other textures laid over one another, bottom first. The result is as large as the largest. */
  layers: optional(textureNames),
  /** An animation: how many frames lie side by side in the image, or other textures in order. */
  frames: optional(either(whole(1, LIMITS.textureSide), textureNames)),
  /** Frames a second. */
  fps: optional(size, 8),
  /** Whether the animation repeats. If not, it holds its last frame. */
  loop: optional(flag, true),
  /** A sprite's views, from its front and round to its right: how many rows the image has, or other textures. */
  facings: optional(either(whole(1, 16), listOf(textureName, 1, 16))),
  /** The facings run from front to back only, and are mirrored for the other side. */
  mirror: optional(flag, false),
  /** The units that one copy covers, or its width and height. */
  scale: optional(either(size, widthAndHeight), 1),
  /** Shows at full brightness whatever the light. */
  glow: optional(flag, false),
  /** Whether fog hides it. False lets eyes and neon shine through. */
  fog: optional(flag, true),
  /** How much it mirrors, on level floors, block faces and thin walls. 1 is a perfect mirror. */
  reflect: optional(share, 0),
  /** "nearest" shows crisp texels. "smooth" blends them, which suits photos and lettering. */
  filter: optional(oneOf('nearest', 'smooth'), 'nearest'),
};
