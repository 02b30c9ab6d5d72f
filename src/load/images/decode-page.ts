import type { Image } from '../../level/types';
import type { Bytes } from '../files';

/** `checkSize` runs before the pixels are copied out, for the formats whose headers we do not read. */
export async function decodeInPage(bytes: Bytes, checkSize: (size: ImageBitmap) => void): Promise<Image> {
  const bitmap = await createImageBitmap(new Blob([bytes]), { colorSpaceConversion: 'none' });
  try {
    checkSize(bitmap);
    const { width, height } = bitmap;
    const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
    context.drawImage(bitmap, 0, 0);
    return { width, height, data: context.getImageData(0, 0, width, height).data };
  } finally {
    bitmap.close();
  }
}
