// One row of a level floor or ceiling. It has one depth, and so one mipmap and one share of fog.
import { TextureField } from '../abi';
import { Polygon } from '../cast/polygon';
import { dim, FULL_ALPHA, WHITE } from '../color';
import { least, toPhase } from '../numbers';
import { shownImage } from '../scene/textures';
import { View } from '../view';
import { lightRow } from './flat-light';
import { flatLevel, listFlat, mipmapOf, pairedMiddle, sampleAlike } from './flat-texels';
import { lightRun } from './gather';
import { addMirrorRun } from './mirror-runs';
import { listPieces, Piece, Row } from './pieces';
import { fogAt, hazeOf } from './shade';
import { lightTwins } from './twins';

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
  const paired =
    ASC_FEATURE_SIMD && isShared ? pairedMiddle(piece, level, image, twinImage, last.end - first) : 0;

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
