import { decode } from 'fast-png';
import type { Image } from '../../level/types';

/** Any PNG as 8-bit RGBA, with the values that a canvas gives. */
export function decodePng(bytes: Uint8Array): Image {
  const { width, height, depth, channels, data: samples, palette, transparency } = decode(bytes);
  const data = new Uint8Array(width * height * 4);
  const most = 2 ** depth - 1;
  const rowLength = depth < 8 ? Math.ceil((width * depth) / 8) : width * channels;
  const sample = (y: number, index: number): number =>
    depth < 8
      ? (samples[y * rowLength + ((index * depth) >> 3)] >> (8 - depth - ((index * depth) & 7))) & most
      : samples[y * rowLength + index];
  const byte = (value: number): number => (depth === 16 ? value >> 8 : (value * 255) / most);
  for (let y = 0, out = 0; y < height; y++) {
    for (let x = 0; x < width; x++, out += 4) {
      const first = sample(y, x * channels);
      if (palette && channels === 1) {
        const [r, g, b, a = 255] = palette[first] ?? [0, 0, 0];
        if (a > 0) data.set([r, g, b, a], out);
        continue;
      }
      const g = channels > 2 ? sample(y, x * channels + 1) : first;
      const b = channels > 2 ? sample(y, x * channels + 2) : first;
      const keyed =
        transparency?.[0] === first && (transparency[1] ?? g) === g && (transparency[2] ?? b) === b;
      const a = channels % 2 === 0 ? byte(sample(y, (x + 1) * channels - 1)) : keyed ? 0 : 255;
      if (a > 0) data.set([byte(first), byte(g), byte(b), a], out);
    }
  }
  return { width, height, data };
}
