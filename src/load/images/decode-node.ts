// The only way into the decoders that pages do not need.
import type { Image } from '../../level/types';
import type { ImageHeader } from './header';
import { decodePng } from './png';

export async function decodeInNode(bytes: Uint8Array, header: ImageHeader | undefined): Promise<Image> {
  if (!header) throw new Error('it is not a PNG or JPEG');
  if (header.type === 'png') return decodePng(bytes, header.width, header.height);
  return (await import('./jpeg')).decodeJpeg(bytes);
}
