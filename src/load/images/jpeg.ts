import { decode } from 'jpeg-js';
import type { Image } from '../../level/types';
import { jpegFrame } from './header';

const ORIENTATION_TAG = 0x112;

/** A JPEG turned upright by its Exif orientation, as browsers show it. */
export function decodeJpeg(bytes: Uint8Array): Image {
  const decoded = decode(bytes, {
    useTArray: true,
    colorTransform: !jpegFrame(bytes).isRgb,
    maxMemoryUsageInMB: 1024,
  });
  const { width, height, data, exifBuffer } = decoded as Image & { exifBuffer?: Uint8Array };
  const orientation = exifBuffer ? readOrientation(exifBuffer) : 1;
  if (orientation < 2 || orientation > 8) return { width, height, data };
  const swaps = orientation > 4;
  const flipsX = [2, 3, 7, 8].includes(orientation);
  const flipsY = [3, 4, 6, 7].includes(orientation);
  const from = new Uint32Array(data.buffer, data.byteOffset, width * height);
  const to = new Uint32Array(from.length);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      to[swaps ? x * height + y : y * width + x] =
        from[(flipsY ? height - 1 - y : y) * width + (flipsX ? width - 1 - x : x)];
    }
  }
  return { width: swaps ? height : width, height: swaps ? width : height, data: new Uint8Array(to.buffer) };
}

/** jpeg-js hands over the Exif block with one byte of padding before its TIFF header. */
function readOrientation(exif: Uint8Array): number {
  if (exif.length < 9) return 1;
  const tiff = new DataView(exif.buffer, exif.byteOffset + 1, exif.length - 1);
  const isLittle = tiff.getUint8(0) === 0x49;
  const directory = tiff.getUint32(4, isLittle);
  for (let at = directory + 2, entry = 0; at + 12 <= tiff.byteLength; at += 12, entry++) {
    if (entry === tiff.getUint16(directory, isLittle)) break;
    if (tiff.getUint16(at, isLittle) === ORIENTATION_TAG) return tiff.getUint16(at + 8, isLittle);
  }
  return 1;
}
