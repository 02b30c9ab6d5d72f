// One row of a level floor or ceiling. It has one depth, and so one mipmap and one share of fog.
import { ImageField, TextureField, TextureFlag } from '../abi';
import { Polygon } from '../cast/polygon';
import { dim, FULL_ALPHA, WHITE } from '../color';
import { floorToInt, least, most, toPhase } from '../numbers';
import { pairedTexels } from '../scene/pairs';
import { heightOf, isColor, shownImage, textureIs, widthOf } from '../scene/textures';
import { View } from '../view';
import { listTexels, toMiddle } from './addresses';
import { filterRun } from './filter';
import { lightRow } from './flat-light';
import { lightRun } from './gather';
import { addMirrorRun } from './mirror-runs';
import { listPieces, Piece, Row } from './pieces';
import { fillRun, fogAt, hazeOf } from './shade';
import { lightTwins } from './twins';

/** With more texels than this in a pixel, the next mipmap is used. */
const MOST_AREA: f64 = 1.44;

/** A floor and its `twin` share the work of finding their cells and texels. Returns whether the twin was drawn. */
export function drawFlatRow(
  view: View,
  flat: Polygon,
  twin: Polygon | null,
  y: i32,
  first: i32,
  end: i32,
): bool {
  const row = changetype<Row>(memory.data(offsetof<Row>(), 8));
  const depth = (row.depth = least(1 / (flat.w + flat.wy * y), view.range));
  row.flat = flat;
  row.twin = twin;
  row.y = y;
  row.startX = view.x + depth * view.rayX;
  row.startY = view.y + depth * view.rayY;
  row.stepX = depth * view.rayStepX;
  row.stepY = depth * view.rayStepY;
  listPieces(view, row, first, end);

  for (let piece = changetype<Piece>(view.scratch.pieces); first < end;) {
    let last = piece;
    while (
      last.end < end &&
      last.after.texture === piece.texture &&
      last.after.twinTexture === piece.twinTexture
    ) {
      last = last.after;
    }
    const isShared = row.twin !== null && sampleAlike(piece.texture, piece.twinTexture);
    drawPieces(view, row, piece, last, false, isShared);
    if (row.twin && !isShared) drawPieces(view, row, piece, last, true, false);
    first = last.end;
    piece = last.after;
  }
  return row.twin !== null;
}

/** Draws pieces of one texture in the row or in its twin. With `isShared`, it draws both. */
function drawPieces(view: View, row: Row, piece: Piece, last: Piece, isTwin: bool, isShared: bool): void {
  const flat = row.flat;
  const first = piece.first;
  const texture = isTwin ? piece.twinTexture : piece.texture;
  const repeatsX = load<f64>(texture, TextureField.RepeatsX);
  const repeatsY = load<f64>(texture, TextureField.RepeatsY);
  const level = flatLevel(view, flat, shownImage(texture), repeatsX, row.depth);
  const image = mipmapOf(shownImage(texture), level);
  const list = view.scratch.addresses;
  const u = toPhase(row.xAt(first) * repeatsX);
  const v = toPhase(row.yAt(first) * repeatsY);
  const du = toPhase(row.stepX * repeatsX);
  const dv = toPhase(row.stepY * repeatsY);
  const middle = listFlat(list + (first << 2), (last.end - first) << 2, texture, image, u, du, v, dv);
  const twinImage = isShared ? mipmapOf(shownImage(piece.twinTexture), level) : 0;
  const twinMiddle = isShared ? middle + twinImage - image : 0;
  let paired: usize = 0;
  if (ASC_FEATURE_SIMD) {
    const key = level + ((texture + piece.twinTexture) >> 4);
    const copy = isShared ? pairedTexels(key, image, twinImage, last.end - first) : 0;
    if (copy) paired = copy + 2 * toMiddle(widthOf(image), heightOf(image));
  }

  // In a mirror, alpha keeps the share of the reflection until that is drawn.
  const isFloor = flat.drop > 0 && !isTwin;
  const reflect = isFloor && !view.isReflection ? load<u32>(texture, TextureField.Reflect) : 0;
  if (reflect) addMirrorRun(view, flat, row.y, first, last.end);
  const glow = load<u32>(texture, TextureField.Glow);
  const fog = fogAt(view, texture, row.depth);
  const haze = hazeOf(view, fog) | (reflect ? 0 : FULL_ALPHA);
  const toTwin = view.offsetOf(0, view.twinRows - 2 * row.y);
  const pixels = view.pixels + view.offsetOf(0, row.y) + (isTwin ? toTwin : 0);
  if (view.isSmooth && !glow) {
    const tint = dim(WHITE, 256 - fog) | (reflect << 24);
    return lightRow(
      view,
      row,
      first,
      last.end,
      isFloor,
      pixels,
      middle,
      toTwin,
      twinMiddle,
      paired,
      tint,
      haze,
    );
  }
  for (; ; piece = piece.after) {
    const light = dim(piece.light | glow, 256 - fog) | (reflect << 24);
    const offset = piece.first << 2;
    const bytes = (piece.end << 2) - offset;
    const to = pixels + offset;
    const from = list + offset;
    if (ASC_FEATURE_SIMD && paired) {
      inline.always(lightTwins(to, from, paired, bytes, light, haze, toTwin, 0, true));
    } else if (ASC_FEATURE_SIMD && isShared) {
      inline.always(lightTwins(to, from, middle, bytes, light, haze, toTwin, twinMiddle, false));
    } else {
      lightRun(to, from, middle, bytes, light, haze);
      if (isShared) lightRun(to + toTwin, from, twinMiddle, bytes, light, haze);
    }
    if (piece === last) return;
  }
}

/** Whether any point has its texel at one offset in both textures, and they take light and fog alike. */
function sampleAlike(texture: usize, other: usize): bool {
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

/** Fills a run with the offsets of texels along a line, and returns where they count from. For a colour or a filter it gives texels instead, and 0. */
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
