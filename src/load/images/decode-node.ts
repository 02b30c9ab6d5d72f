// The only way into the decoders that pages do not need.
import type { Image } from '../../level/types';
import type { Bytes } from '../files';
import type { ImageHeader } from './header';

export async function decodeInNode(bytes: Bytes, header: ImageHeader | undefined): Promise<Image> {
  if (header?.type === 'png') return (await import('./png')).decodePng(bytes);
  if (header?.type === 'jpeg') return (await import('./jpeg')).decodeJpeg(bytes);
  throw new Error('it is not a PNG or JPEG');
}
