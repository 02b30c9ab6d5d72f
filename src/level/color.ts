import type { Brightness, Color } from './types';

export const COLOR_PATTERN = /^#(?:[\da-fA-F]{3,4}|[\da-fA-F]{6}|[\da-fA-F]{8})$/;

export function isColor(text: string): boolean {
  return COLOR_PATTERN.test(text);
}

/** Red, green, blue and alpha, each 0 to 255. */
export function colorBytes(color: Color): number[] {
  const digits = color.length < 6 ? color.replace(/\w/g, '$&$&') : color;
  return [1, 3, 5, 7].map((at) => parseInt(digits.slice(at, at + 2) || 'ff', 16));
}

/** Red, green and blue, each 0 to 1. */
export function channels(light: Brightness): number[] {
  if (typeof light === 'number') return [light, light, light];
  return colorBytes(light)
    .slice(0, 3)
    .map((byte) => byte / 255);
}

/** One word with red in its lowest byte, as pixels lie in memory. */
export function packBytes([red, green, blue, alpha = 0]: number[]): number {
  return red | (green << 8) | (blue << 16) | (alpha << 24);
}

export function packLight(light: Brightness): number {
  return packBytes(channels(light).map((channel) => Math.round(channel * 255)));
}
