import { decode } from 'jpeg-js';
import type { Image } from '../../level/types';

export function decodeJpeg(bytes: Uint8Array): Image {
  const { width, height, data } = decode(bytes, { useTArray: true, maxMemoryUsageInMB: 1024 });
  return { width, height, data };
}
