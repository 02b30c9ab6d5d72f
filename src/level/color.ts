import { colorNamed } from './color-names';

const HEX = /^#(?:[\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i;
const RGB = /^rgba?\( *(?:(?:\d+|\d*\.\d+)%?(?:[ ,/]+|(?=\)))){3,4}\)$/i;
const WORD = /^[a-z]{3,20}$/i;

export function isColor(text: string): boolean {
  return HEX.test(text) || RGB.test(text) || (WORD.test(text) && !!colorNamed(text.toLowerCase()));
}

/** Red, green, blue and alpha, each 0 to 255. */
export function colorBytes(color: string): number[] {
  if (color[0] === '#') {
    const digits = color.length < 6 ? color.replace(/\w/g, '$&$&') : color;
    return [1, 3, 5, 7].map((at) => parseInt(digits.slice(at, at + 2) || 'ff', 16));
  }
  const bytes = color.match(/[\d.]+%?/g)?.map((part, channel) => {
    const unit = part.endsWith('%') ? 255 / 100 : channel < 3 ? 1 : 255;
    return Math.min(Math.round(parseFloat(part) * unit + 1e-9), 255);
  });
  return [...(bytes ?? colorNamed(color.toLowerCase())!), 255].slice(0, 4);
}

/** Red, green and blue, each 0 to 1. */
export function channels(light: number | string): number[] {
  if (typeof light === 'number') return [light, light, light];
  return colorBytes(light)
    .slice(0, 3)
    .map((byte) => byte / 255);
}

/** One word with red in its lowest byte, as pixels lie in memory. */
export function packBytes([red, green, blue, alpha = 0]: number[]): number {
  return red | (green << 8) | (blue << 16) | (alpha << 24);
}

let lastLight: number | string | undefined;
let lastPacked = 0;

export function packLight(light: number | string): number {
  // Thousands of sprites or cells in a row mostly have the same.
  if (light !== lastLight)
    lastPacked = packBytes(channels(light).map((channel) => Math.round(channel * 255)));
  lastLight = light;
  return lastPacked;
}
