// Cuts a sheet of tiles into images.
import type { Image } from 'tilecast';
import type { Area } from './shapes';

export interface Slicing {
  width: number;
  height: number;
  margin: number;
  spacing: number;
}

export const MOST_SLICES = 1024;

export function slicesOf(sheet: Image, { width, height, margin, spacing }: Slicing): Area[] {
  const count = (whole: number, part: number): number =>
    Math.max(Math.floor((whole - margin + spacing) / (part + spacing)), 0);
  const [columns, rows] = [count(sheet.width, width), count(sheet.height, height)];
  return Array.from({ length: Math.min(columns * rows, MOST_SLICES + 1) }, (_, index) => ({
    x: margin + (index % columns) * (width + spacing),
    y: margin + Math.floor(index / columns) * (height + spacing),
    width,
    height,
  }));
}

export function crop(image: Image, { x, y, width, height }: Area): Image {
  const data = new Uint8ClampedArray(width * height * 4);
  for (let row = 0; row < height; row++) {
    const start = ((y + row) * image.width + x) * 4;
    data.set(image.data.subarray(start, start + width * 4), row * width * 4);
  }
  return { width, height, data };
}

export const isBlank = ({ data }: Image): boolean => !data.some((byte, at) => at % 4 === 3 && byte > 0);

/** The slices that have anything in them. */
export function cut(sheet: Image, slicing: Slicing): Image[] {
  return slicesOf(sheet, slicing)
    .map((area) => crop(sheet, area))
    .filter((slice) => !isBlank(slice));
}

export function likelySlicing({ width, height }: Image): Slicing {
  const shorter = Math.min(width, height);
  const fits = (side: number): boolean =>
    width % side === 0 && height % side === 0 && (width / side) * (height / side) >= 2;
  const side = [shorter, 64, 32, 16, 8].find((size) => fits(size) && size <= 256) ?? shorter;
  return { width: side, height: side, margin: 0, spacing: 0 };
}

/** A large image, or a strip of squares. */
export function mayBeSheet({ width, height }: Image): boolean {
  const [shorter, longer] = [Math.min(width, height), Math.max(width, height)];
  return longer > 64 || (longer > shorter && longer % shorter === 0);
}
