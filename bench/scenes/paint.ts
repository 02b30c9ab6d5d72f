// Textures of any size for the generated scenes. What they show does not change what they cost.
import type { Image } from 'tilecast';
import type { Random } from './scene';

const COLORS = [
  [176, 92, 68],
  [120, 132, 148],
  [96, 148, 112],
  [168, 140, 100],
  [132, 104, 164],
  [192, 172, 96],
  [188, 188, 196],
  [88, 128, 176],
];

export const TEXTURE_COUNT = COLORS.length;

function paint(width: number, height: number, texel: (u: number, v: number) => number[]): Image {
  const data = new Uint8ClampedArray(width * height * 4);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) data.set(texel(x / width, y / height), 4 * (y * width + x));
  }
  return { width, height, data };
}

export function masonry(random: Random, number: number, width: number, height = width): Image {
  const [red, green, blue] = COLORS[number];
  const courses = 2 << (number % 3);
  return paint(width, height, (u, v) => {
    const isJoint = (v * courses) % 1 < 0.08 || (u * 2 + Math.floor(v * courses) / 2) % 1 < 0.04;
    const tone = (isJoint ? 0.5 : 1) + random() * 0.2;
    return [red * tone, green * tone, blue * tone, 255];
  });
}

export function lattice(): Image {
  return paint(64, 64, (u, v) => [200, 200, 208, (u * 8) % 1 < 0.125 || (v * 8) % 1 < 0.125 ? 255 : 0]);
}

export function ball(): Image {
  return paint(64, 64, (u, v) => {
    const light = 1.2 - Math.hypot(u - 0.35, v - 0.35);
    return [240 * light, 150 * light, 60 * light, Math.hypot(u - 0.5, v - 0.5) < 0.5 ? 255 : 0];
  });
}
