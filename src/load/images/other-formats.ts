// Every image format but PNG. A level that has none of them never loads this.
import type { Image, Size } from '../../level/types';
import type { Bytes } from '../files';
import { declaredSize, imageType, whyNoImage } from './header';

export async function decodeOtherFormat(bytes: Bytes, checkSize: (size: Size) => void): Promise<Image> {
  const type = imageType(bytes);
  if (type === 'xpm') return (await import('./xpm')).decodeXpm(bytes, checkSize);
  if (type === 'aseprite') return (await import('./aseprite')).decodeAseprite(bytes, checkSize);
  const size = declaredSize(bytes, type);
  if (size) checkSize(size);
  if (!('createImageBitmap' in globalThis)) return (await import('./decode-node')).decodeInNode(bytes, type);

  const bitmap = await createImageBitmap(new Blob([bytes]), { colorSpaceConversion: 'none' }).catch(() => {
    throw new Error(type ? 'its pixel data is damaged' : whyNoImage(bytes));
  });
  try {
    if (!size) checkSize(bitmap);
    const { width, height } = bitmap;
    const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
    context.drawImage(bitmap, 0, 0);
    return { width, height, data: context.getImageData(0, 0, width, height).data };
  } finally {
    bitmap.close();
  }
}
