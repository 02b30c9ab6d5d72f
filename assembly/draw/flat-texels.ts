// Which texels a floor, a ceiling or a slope shows along a row.
import { ImageField, TextureField, TextureFlag } from '../abi';
import { Polygon } from '../cast/polygon';
import { floorToInt, least, most } from '../numbers';
import { pairedTexels } from '../scene/pairs';
import { heightOf, isColor, shownImage, textureIs, widthOf } from '../scene/textures';
import { View } from '../view';
import { listTexels, toMiddle } from './addresses';
import { filterRun } from './filter';
import { Piece } from './pieces';
import { fillRun } from './shade';

/** With more texels than this in a pixel, the next mipmap is used. */
const MOST_AREA: f64 = 1.44;

/** Whether any point has its texel at one offset in both textures, and they take light and fog alike. */
export function sampleAlike(texture: usize, other: usize): bool {
  const image = shownImage(texture);
  const otherImage = shownImage(other);
  if (isColor(image) || widthOf(image) !== widthOf(otherImage) || heightOf(image) !== heightOf(otherImage))
    return false;
  if (load<f64>(texture, TextureField.RepeatsX) !== load<f64>(other, TextureField.RepeatsX)) return false;
  if (load<f64>(texture, TextureField.RepeatsY) !== load<f64>(other, TextureField.RepeatsY)) return false;
  const flags = load<u32>(texture, TextureField.Flags) | load<u32>(other, TextureField.Flags);
  if (flags | load<u32>(texture, TextureField.Reflect)) return false;
  return load<u32>(texture, TextureField.Glow) === load<u32>(other, TextureField.Glow);
}

/**
 * Fills a run with the offsets of texels along a line, and returns where they count from. For a colour or a filter, it
 * gives texels instead, and 0.
 */
export function listFlat(
  to: usize,
  bytes: usize,
  texture: usize,
  image: usize,
  u: u32,
  du: u32,
  v: u32,
  dv: u32,
): usize {
  const texels = image + ImageField.Texels;
  // A texture's last mipmap is one colour too, but a floor that shares its work with a ceiling needs offsets.
  if (isColor(image) && image === shownImage(texture)) {
    fillRun(to, bytes, load<u32>(texels));
  } else if (textureIs(texture, TextureFlag.Smooth)) {
    filterRun(to, bytes, image, u, du, v, dv);
  } else {
    listTexels(to, bytes, widthOf(image), heightOf(image), u, du, v, dv);
    return texels + toMiddle(widthOf(image), heightOf(image));
  }
  return 0;
}

/**
 * A pixel covers far more of a flat along the view than across it. The mipmap goes by the area that it covers, so
 * that the flat is neither blurred nor restless.
 */
export function flatLevel(view: View, flat: Polygon, image: usize, repeats: f64, depth: f64): i32 {
  const across = depth * view.perFocal * widthOf(image) * repeats;
  const area = across * across * most(depth * abs(flat.wy) * view.focal, 1);
  // Each level has a quarter of the texels.
  return (33 - clz(floorToInt(least(area * (1 / MOST_AREA), 1e9)))) >> 1;
}

export function mipmapOf(image: usize, level: i32): usize {
  for (; level && load<usize>(image, ImageField.Smaller); level--)
    image = load<usize>(image, ImageField.Smaller);
  return image;
}

/** Where offsets count from in the paired copy of a floor's mipmap and its ceiling's, or 0 while there is none. */
export function pairedMiddle(piece: Piece, level: i32, image: usize, twin: usize, pixels: i32): usize {
  const copy = pairedTexels(level + ((piece.texture + piece.twinTexture) >> 4), image, twin, pixels);
  return copy ? copy + 2 * toMiddle(widthOf(image), heightOf(image)) : 0;
}
