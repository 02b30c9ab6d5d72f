// Smooth light along a row of a floor or a ceiling.
import { CellField, Face, SceneField } from '../abi';
import { Polygon } from '../cast/polygon';
import { Patch } from '../light/cache';
import { lightsNear } from '../light/lights';
import { ON_CEILING, patchOf } from '../light/smooth';
import { View } from '../view';
import { Piece, Row } from './pieces';
import { Ramp } from './ramp';

/** Lights pieces of one texture into a row of `pixels`, and into the `twinPixels` of its ceiling unless that is 0. */
export function lightPieces(
  view: View,
  row: Row,
  piece: Piece,
  last: Piece,
  isFloor: bool,
  pixels: usize,
  twinPixels: usize,
  isListed: bool,
  apart: usize,
  tint: u32,
  haze: u32,
): void {
  const ramp = Ramp.start(
    view.scratch,
    row.xAt(piece.first),
    row.yAt(piece.first),
    row.stepX,
    row.stepY,
    tint,
  );
  while (true) {
    // Only a lamp's shadow can make a step in the light from one cell to the next. Elsewhere, one run crosses many.
    let final = piece;
    while (final !== last && !hasLamps(view, final) && !hasLamps(view, final.after)) final = final.after;
    const first = piece.first;
    ramp.startRun(final.end - first);
    do {
      while (piece.end <= first + ramp.next) piece = piece.after;
      let patch: Patch;
      let twin: Patch | null = null;
      // Making the second may empty the pool that holds the first, which leaves the second alone in its cell.
      do {
        patch = flatPatch(view, piece.light, piece.space, isFloor);
        if (twinPixels) twin = flatPatch(view, piece.light, piece.space, false);
      } while (twin && !load<Patch>(piece.light, CellField.Light).next);
      ramp.cross(patch, twin, piece.cellX, piece.cellY, piece.end - first);
    } while (ramp.next <= ramp.last);
    const list = view.scratch.addresses + (first << 2);
    if (twinPixels) ramp.lightTwins(pixels + (first << 2), twinPixels + (first << 2), list, apart, haze);
    else ramp.light(pixels + (first << 2), list, isListed, haze);
    if (final === last) return;
    piece = final.after;
  }
}

/** The same for `count` pixels of a slope, from `x, y` in its cell. */
export function lightSlope(
  view: View,
  slope: Polygon,
  space: usize,
  x: f64,
  y: f64,
  stepX: f64,
  stepY: f64,
  to: usize,
  count: i32,
  isListed: bool,
  tint: u32,
  haze: u32,
): void {
  const ramp = Ramp.start(view.scratch, x, y, stepX, stepY, tint);
  ramp.startRun(count);
  ramp.cross(flatPatch(view, slope.cell, space, slope.drop > 0), null, 0, 0, count);
  ramp.light(to, view.scratch.addresses, isListed, haze);
}

function flatPatch(view: View, cell: usize, space: usize, isFloor: bool): Patch {
  return patchOf(view.scene, cell, space, Face.Top, isFloor ? 0 : ON_CEILING);
}

function hasLamps(view: View, piece: Piece): bool {
  return (
    load<usize>(view.scene, SceneField.LightBins) !== 0 &&
    lightsNear(view.scene, piece.cellX, piece.cellY) !== null
  );
}
