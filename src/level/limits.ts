import { TilecastError } from './errors';

const MEGABYTE = 1024 * 1024;

/** Keeps positions well inside what 32-bit floats resolve. */
export const FARTHEST = 1e6;

/** Past any of these, Tilecast refuses at once. */
export const LIMITS = {
  mapSide: 2048,
  /** The ground is one of them. */
  storeys: 32,
  sprites: 65_535,
  lightRadius: 64,
  decalWidth: 64,
  textureSide: 4096,
  textureBytes: 256 * MEGABYTE,
  /** The pixels of all `layers`, each counted at the size of the texture that it is part of. */
  layerPixels: 2 ** 27,
  framePixels: 7680 * 4320,
  frameSide: 16_384,
  fileBytes: 64 * MEGABYTE,
} as const;

/** Refuses an image that is too large, alone or with the `bytesSoFar` of the others. Returns the new total. */
export function checkImageSize(name: string, width: number, height: number, bytesSoFar: number): number {
  const total = bytesSoFar + width * height * 4;
  checkTextureBytes(name, { width, height }, total);
  return total;
}

export function checkTextureBytes(
  name: string,
  { width, height }: { width: number; height: number },
  total: number,
): void {
  if (width > LIMITS.textureSide || height > LIMITS.textureSide) {
    const limit = `the limit is ${LIMITS.textureSide} pixels a side`;
    throw new TilecastError('limit', `${name}: the image is ${width}×${height}; ${limit}.`);
  }
  if (total > LIMITS.textureBytes) {
    const limit = `the limit of ${LIMITS.textureBytes / MEGABYTE} MB decoded`;
    throw new TilecastError('limit', `${name}: with this image the textures pass ${limit}.`);
  }
}
