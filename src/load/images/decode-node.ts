// Libraries stand in for the decoders that a browser has.
import type { Image } from '../../level/types';
import { decodeRuns, hasRuns } from './bmp-runs';
import { declaredSize, type ImageType, whyNoImage } from './header';

type Decode = (bytes: Uint8Array) => Image;

/** These read their WebAssembly from disk. Named in a table, they are left alone by a page's bundler. */
const PACKAGES: Partial<Record<ImageType, string>> = {
  gif: '@cwasm/nsgif',
  bmp: '@cwasm/nsbmp',
  webp: '@cwasm/webp',
};

export async function decodeInNode(bytes: Uint8Array, type: ImageType | undefined): Promise<Image> {
  if (type === 'jpeg') return (await import('./jpeg')).decodeJpeg(bytes);
  const name = type && PACKAGES[type];
  if (!name) throw new Error(whyNoImage(bytes));
  const { decode }: { decode: Decode } = await import(/* @vite-ignore */ /* webpackIgnore: true */ name);
  try {
    if (type === 'bmp' && hasRuns(bytes)) return decodeRuns(bytes);
    const { width, height, data } = type === 'webp' ? firstWebpFrame(bytes, decode) : decode(bytes);
    // A canvas keeps no colour where a pixel is clear.
    for (let at = 0; at < data.length; at += 4) if (data[at + 3] === 0) data.fill(0, at, at + 3);
    return { width, height, data };
  } catch (cause) {
    throw new Error('its pixel data is damaged or cut short', { cause });
  }
}

/** The library reads no animations, but it reads the chunks of one frame as a still image. */
function firstWebpFrame(bytes: Uint8Array, decode: Decode): Image {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let at = 12, size; at + 8 <= file.length; at += 8 + size + (size % 2)) {
    size = file.readUInt32LE(at + 4);
    if (file.toString('latin1', at, at + 4) !== 'ANMF') continue;
    const [left, top] = [8, 11].map((offset) => file.readUIntLE(at + offset, 3) * 2);
    const frame = decode(file.subarray(at + 24, at + 8 + size));
    const { width, height } = declaredSize(bytes, 'webp')!;
    const data = new Uint8Array(width * height * 4);
    for (let y = 0, row = frame.width * 4; y < frame.height; y++)
      data.set(frame.data.subarray(y * row, (y + 1) * row), ((top + y) * width + left) * 4);
    return { width, height, data };
  }
  return decode(bytes);
}
