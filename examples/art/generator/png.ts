import { encode } from 'fast-png';
import type { Sheet } from './artwork.ts';

/** Encodes a sheet with a palette of just the colours that it uses. */
export function encodePng({ width, height, pixels }: Sheet): Uint8Array {
  const colors = new Map(pixels.map((pixel) => [pixel.join(), pixel]));
  // A PNG lists alphas for the first entries only, so the see-through colours must lead.
  const palette = [...colors.values()].sort((a, b) => a[3] - b[3]);
  const indexes = new Map(palette.map((color, index) => [color.join(), index]));
  const data = Uint8Array.from(pixels, (pixel) => indexes.get(pixel.join())!);
  const isOpaque = palette[0][3] === 255;
  return encode(
    {
      width,
      height,
      data,
      channels: 1,
      palette: isOpaque ? palette.map((color) => color.slice(0, 3)) : palette,
    },
    { zlib: { level: 9 } },
  );
}
