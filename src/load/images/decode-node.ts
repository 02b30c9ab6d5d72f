// Libraries stand in for the decoders that a browser has.
import type { Image } from '../../level/types';
import { type ImageType, whyNoImage } from './header';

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
  const library = await import(/* @vite-ignore */ /* webpackIgnore: true */ name);
  try {
    const { width, height, data } = library.decode(bytes) as Image;
    // A canvas keeps no colour where a pixel is clear.
    for (let at = 0; at < data.length; at += 4) if (data[at + 3] === 0) data.fill(0, at, at + 3);
    return { width, height, data };
  } catch (cause) {
    throw new Error('its pixel data is damaged or cut short', { cause });
  }
}
