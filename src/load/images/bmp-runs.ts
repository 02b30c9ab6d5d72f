// Run-length BMPs, which ImageMagick writes by default for few colours. The BMP libraries all misread them.
import type { Image } from '../../level/types';
import { declaredSize } from './header';

const RLE8 = 1;
const RLE4 = 2;

export const hasRuns = (bytes: Uint8Array): boolean => bytes[14] >= 40 && [RLE8, RLE4].includes(bytes[30]);

/** Pixels that the runs skip are black, as in Chromium. */
export function decodeRuns(bytes: Uint8Array): Image {
  const { width, height } = declaredSize(bytes, 'bmp')!;
  const file = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const palette = 14 + file.getUint32(14, true);
  const perByte = bytes[30] === RLE4 ? 2 : 1;
  const data = new Uint8Array(width * height * 4);
  const pixels = new DataView(data.buffer);
  for (let at = 3; at < data.length; at += 4) data[at] = 255;
  let [x, y] = [0, height - 1];
  function put(count: number, byteOf: (index: number) => number): void {
    for (let index = 0; index < count && x < width; index++, x++) {
      const byte = byteOf(index);
      const color = perByte === 1 ? byte : index % 2 ? byte & 15 : byte >> 4;
      pixels.setUint32((y * width + x) * 4, (file.getUint32(palette + color * 4, true) << 8) | 255);
    }
  }
  for (let at = file.getUint32(10, true); y >= 0;) {
    const [count, value] = [file.getUint8(at++), file.getUint8(at++)];
    // With a count of 0, the value ends the row, ends the image, moves the pen or counts pixels that follow.
    if (count > 0) put(count, () => value);
    else if (value === 0) [x, y] = [0, y - 1];
    else if (value === 1) break;
    else if (value === 2) [x, y] = [x + bytes[at++], y - bytes[at++]];
    else {
      put(value, (index) => bytes[at + Math.floor(index / perByte)]);
      at += 2 * Math.ceil(value / perByte / 2);
    }
  }
  return { width, height, data };
}
