// One row of a level floor or ceiling. The cast knows only its height. The row finds each cell's texture and
// light as it crosses the cell, which is cheap, since a cell is far wider on the screen than it is tall.
import {
  CellField,
  Face,
  ImageField,
  PlaneField,
  SceneField,
  SolidField,
  TextureField,
  TextureFlag,
} from '../abi';
import { Polygon } from '../cast/polygon';
import { dim, FULL_ALPHA, WHITE } from '../color';
import { ON_CEILING, patchOf } from '../light/smooth';
import { isDivided, tileLight, tileLightAt } from '../light/tiles';
import { ceilToInt, clamp, greatest, least, toPhase } from '../numbers';
import { cellAt, columnOf, idOf, rowBytes, rowOf } from '../scene/grid';
import { bottomOf, faceOf, groundOf, isSky, solidAbove, stackOf, topOf } from '../scene/solids';
import { heightOf, isColor, shownImage, textureIs, widthOf } from '../scene/textures';
import { Scratch } from '../scratch';
import { View } from '../view';
import { filterRun, gatherRun, listTexels } from './gather';
import { addMirrorRun } from './mirror-runs';
import { Ramp, rampRun } from './ramp';
import { fillRun, fogAt, hazeOf, shadeRun } from './shade';

/** The columns of a row, up to `end`, that have one texture and one light. */
@unmanaged
class Piece {
  end: i32;
  texture: usize;
  /** By the tile, its colour. In smooth light, the cell and the open space that it lies in. */
  light: u32;
  space: usize;
  cellX: i32;
  cellY: i32;
}

const PIECE_BYTES = offsetof<Piece>();

/** With more texels than this in a pixel, the next mipmap is used. */
const MOST_AREA: f64 = 1.44;

export function drawFlatRow(view: View, scratch: Scratch, flat: Polygon, y: i32, first: i32, end: i32): void {
  const depth = least(1 / (flat.w + flat.wy * y), view.range);
  const startX = view.x + depth * view.rayX;
  const startY = view.y + depth * view.rayY;
  const stepX = depth * view.rayStepX;
  const stepY = depth * view.rayStepY;
  const piecesEnd = listPieces(view, scratch, flat, y, first, end, startX, startY, stepX, stepY);
  const row = view.pixels + view.offsetOf(0, y);
  const level = flat.drop > 0 ? 0 : ON_CEILING;

  let piece = changetype<Piece>(scratch.pieces);
  do {
    const texture = piece.texture;
    let last = piece;
    while (changetype<usize>(last) + PIECE_BYTES < piecesEnd && after(last).texture === texture)
      last = after(last);
    const repeatsX = load<f64>(texture, TextureField.RepeatsX);
    const repeatsY = load<f64>(texture, TextureField.RepeatsY);
    const image = flatImage(view, flat, shownImage(texture), repeatsX, depth);
    const u = toPhase((startX + stepX * first) * repeatsX);
    const v = toPhase((startY + stepY * first) * repeatsY);
    const list = scratch.addresses;
    const bytes = (last.end - first) << 2;
    const isListed = listFlat(
      list + (first << 2),
      bytes,
      texture,
      image,
      u,
      toPhase(stepX * repeatsX),
      v,
      toPhase(stepY * repeatsY),
    );

    // In a mirror, alpha keeps the share of the reflection until that is drawn.
    const reflect = flat.drop > 0 && !view.isReflection ? load<u32>(texture, TextureField.Reflect) : 0;
    if (reflect) addMirrorRun(view, flat, y, first, last.end);
    const glow = load<u32>(texture, TextureField.Glow);
    const fog = fogAt(view, texture, depth);
    const haze = hazeOf(view, fog) | (reflect ? 0 : FULL_ALPHA);
    for (let x = first; ; x = piece.end, piece = after(piece)) {
      const light = dim(view.isSmooth ? WHITE : piece.light | glow, 256 - fog) | (reflect << 24);
      const offset = x << 2;
      const length = (piece.end << 2) - offset;
      if (view.isSmooth && !glow) {
        const patch = patchOf(view.scene, piece.light, piece.space, Face.Top, level);
        const inX = startX + stepX * x - piece.cellX;
        const ramp = Ramp.along(patch, inX, startY + stepY * x - piece.cellY, stepX, stepY, light, haze);
        rampRun(row + offset, list + offset, isListed, piece.end - x, ramp);
      } else if (isListed) {
        inline.always(gatherRun(row + offset, length, list + offset, light, haze));
      } else {
        shadeRun(row + offset, list + offset, length, light, haze);
      }
      if (piece === last) break;
    }
    first = last.end;
    piece = after(last);
  } while (first < end);
}

/** Fills a run with the addresses of texels along a line. For a colour or a filter it gives texels instead, and false. */
export function listFlat(
  to: usize,
  bytes: usize,
  texture: usize,
  image: usize,
  u: u32,
  du: u32,
  v: u32,
  dv: u32,
): bool {
  const texels = image + ImageField.Texels;
  if (isColor(image)) {
    fillRun(to, bytes, load<u32>(texels));
  } else if (textureIs(texture, TextureFlag.Smooth)) {
    filterRun(to, bytes, image, u, du, v, dv);
  } else {
    listTexels(to, bytes, texels, widthOf(image), heightOf(image), u, du, v, dv);
    return true;
  }
  return false;
}

/**
 * A pixel covers far more of a flat along the view than across it. The mipmap goes by the area that it covers, so
 * that the flat is neither blurred nor restless.
 */
export function flatImage(view: View, flat: Polygon, image: usize, repeats: f64, depth: f64): usize {
  const across = depth * view.perFocal * widthOf(image) * repeats;
  let area = across * across * greatest(depth * abs(flat.wy) * view.focal, 1);
  for (; area > MOST_AREA && load<usize>(image, ImageField.Smaller); area *= 0.25) {
    image = load<usize>(image, ImageField.Smaller);
  }
  return image;
}

/** Walks the cells along a row, whose column 0 is at `startX, startY`. Returns the end of the list. */
function listPieces(
  view: View,
  scratch: Scratch,
  flat: Polygon,
  y: i32,
  first: i32,
  end: i32,
  startX: f64,
  startY: f64,
  stepX: f64,
  stepY: f64,
): usize {
  const scene = view.scene;
  const isFloor = flat.drop > 0;
  const isPlain = !view.isSmooth && !view.ids;
  const hasLights = load<usize>(scene, SceneField.LightBins) !== 0;
  const w = greatest(flat.w + flat.wy * y, 1e-9);
  const signX = stepX < 0 ? -1 : 1;
  const signY = stepY < 0 ? -1 : 1;
  const perX = w * view.perStepX;
  const perY = w * view.perStepY;
  let cellX = columnOf(scene, startX + stepX * first);
  let cellY = rowOf(scene, startY + stepY * first);
  // Counting the steps keeps the walk on the map, whatever rounding does.
  const lastX = columnOf(scene, startX + stepX * (end - 1));
  const lastY = rowOf(scene, startY + stepY * (end - 1));
  let toX = cellX === lastX ? Infinity : (stepX < 0 ? startX - cellX : cellX + 1 - startX) * perX;
  let toY = cellY === lastY ? Infinity : (stepY < 0 ? startY - cellY : cellY + 1 - startY) * perY;
  let cell = cellAt(scene, cellX, cellY);
  let free = scratch.pieces;
  let stack: usize = 0;
  let solid = flat.solid;

  while (true) {
    const stop = ceilToInt(clamp(least(toX, toY), first, end));
    if (stop > first) {
      const own = cell === view.home ? view.homeStack : stackOf(cell);
      if (own !== stack) solid = solidOf(flat, (stack = own));
      const texture = faceOf(solid, isFloor ? Face.Top : Face.Bottom);
      const space = isFloor ? solid : solid - SolidField.Bytes;
      if (view.ids)
        fillRun(view.ids + view.offsetOf(first, y), (stop - first) << 2, idOf(scene, cell, solid));
      do {
        let light = <u32>cell;
        let until = stop;
        if (!view.isSmooth) {
          light = hasLights ? tileLight(scene, cell, space) : load<u32>(space, SolidField.Light);
          if (hasLights && load<usize>(cell, CellField.Panels) && isDivided(scene, cell)) {
            light = tileLightAt(scene, cell, space, startX + stepX * first, startY + stepY * first);
            // A search by halves finds where the wall cuts the row.
            for (let same = first; until - same > 1;) {
              const x = until === stop && same === first ? stop - 1 : (same + until) >> 1;
              if (tileLightAt(scene, cell, space, startX + stepX * x, startY + stepY * x) === light) same = x;
              else until = x;
            }
          }
        }
        let piece = changetype<Piece>(free - PIECE_BYTES);
        if (!isPlain || free === scratch.pieces || piece.light !== light || piece.texture !== texture) {
          piece = changetype<Piece>(free);
          free += PIECE_BYTES;
          piece.texture = texture;
          piece.light = light;
          piece.space = space;
          piece.cellX = cellX;
          piece.cellY = cellY;
        }
        piece.end = first = until;
      } while (first < stop);
      if (stop === end) return free;
    }
    if (toX < toY) {
      cell += signX * CellField.Bytes;
      toX = (cellX += signX) === lastX ? Infinity : toX + perX;
    } else {
      cell += signY * rowBytes(scene);
      toY = (cellY += signY) === lastY ? Infinity : toY + perY;
    }
  }
}

/** The solid of a stack that has the flat as its top or its bottom. A pixel on the very edge may find none. */
function solidOf(flat: Polygon, stack: usize): usize {
  const offset = flat.drop > 0 ? topOf(0) : bottomOf(0);
  const z = load<f64>(flat.solid + offset, PlaneField.Z);
  let found = flat.solid;
  for (let solid = groundOf(stack); !isSky(solid); solid = solidAbove(solid)) {
    if (load<f64>(solid + offset, PlaneField.Z) !== z || !faceOf(solid, Face.Top)) continue;
    found = solid;
    // Where a ceiling lies against a slab, the one on the eye's side shows.
    if (flat.drop < 0) break;
  }
  return found;
}

function after(piece: Piece): Piece {
  return changetype<Piece>(changetype<usize>(piece) + PIECE_BYTES);
}
