// Stairs, lifts and roofs.
import type { Collection } from '../artwork.ts';
import type { Canvas } from '../paint/canvas.ts';
import { steps } from '../paint/maths.ts';
import type { Ramp } from '../paint/palette.ts';
import { rivets, timber, tube } from '../paint/pieces.ts';
import { border, grid, rect, type Shape } from '../paint/shapes.ts';
import { mottle, pits, rust, scratches } from '../paint/wear.ts';
import { bond } from './masonry.ts';

function roofTiles(canvas: Canvas, ramp: Ramp, curve: number): void {
  canvas.fill(canvas.all, ramp, 2);
  for (const [left, top, width, height] of bond(canvas, 8, 16)) {
    const shade = 6.5 + canvas.random.spread(1);
    const light = (x: number, y: number): number =>
      Math.sin((x - left + 1) / 2.4) * curve + Math.min(y - top - 4, 0) * 0.7;
    canvas.fill(rect(left, top, width, height), ramp, (x, y) => shade + light(x, y));
  }
  mottle(canvas, 0.6, 0.3);
}

function roofFelt(canvas: Canvas): void {
  for (const y of [0, 32]) canvas.raised(rect(y, y, 64, 32), 'grey', 5 + canvas.random.spread(0.5), 1.2);
  mottle(canvas, 0.6, 0.5);
  pits(canvas, 30);
}

/** Four steps across the texture, for a slope. `way` is the axis that the slope climbs along. */
function stairs(canvas: Canvas, way: 'x' | 'y'): void {
  const band = (from: number, depth: number): Shape =>
    way === 'x' ? rect(from, -1, depth, 66) : rect(-1, from, 66, depth);
  for (const from of steps(0, 64, 16)) {
    timber(canvas, band(from, 16), 7.5, way === 'x' ? 'up' : 'across');
    canvas.lighten(band(from, 2), 2);
    canvas.lighten(band(from + 11, 5), -3.5);
  }
  mottle(canvas, 0.4, 0.2);
}

/** An open steel floor, as on a fire escape. */
function grating(canvas: Canvas): void {
  canvas.fill(canvas.all, 'steel', 7);
  for (const [x, y] of grid(steps(1, 64, 8), steps(1, 64, 4))) canvas.sunken(rect(x, y, 6, 2), 'steel', 2);
  rust(canvas, 0.5);
}

/** Four treads of grating, for a slope that climbs northwards. */
function steelStairs(canvas: Canvas): void {
  grating(canvas);
  for (const y of steps(0, 64, 16)) {
    canvas.fill(rect(0, y + 9, 64, 2), 'steel', 11);
    canvas.fill(rect(0, y + 11, 64, 5), 'steel', 1);
  }
  for (const x of [0, 61]) tube(canvas, [x, 0, 3, 64], 'steel', 7);
}

/** A railing, half a unit high, for a slope that rises by half a storey to the right. */
function stairRail(canvas: Canvas): void {
  const top = (x: number): number => Math.round(40 - (x * 40) / 64);
  for (const x of steps(7, 64, 16)) tube(canvas, [x, top(x), 2, 31], 'teal', 6);
  for (const x of steps(0, 64)) {
    canvas.fill(rect(x, top(x), 1, 3), 'teal', (_, y) => 9 - 2 * (y - top(x)));
    canvas.fill(rect(x, top(x) + 28, 1, 4), 'teal', 5);
  }
  rust(canvas, 0.6);
}

function liftFloor(canvas: Canvas): void {
  canvas.fill(canvas.all, 'steel', 6.5);
  for (const [x, y] of grid(steps(11, 54, 8), steps(11, 54, 8)))
    canvas.raised(rect(x, y, 3, 3), 'steel', 8, 1);
  canvas.fill(border([0, 0, 64, 64], 7), 'amber', (x, y) => ((x + y) % 16 < 8 ? 11.5 : 1));
  mottle(canvas, 0.5, 0.3);
  scratches(canvas, 10);
}

function liftShaft(canvas: Canvas): void {
  canvas.raised(canvas.all, 'steel', 5);
  canvas.sunken(rect(20, -2, 24, 68), 'steel', 2);
  tube(canvas, [27, 0, 10, 64], 'steel', 10);
  for (const x of [8, 51]) canvas.fill(rect(x, 0, 5, 64), 'grey', (_, y) => (y % 4 < 2 ? 8 : 3));
  rivets(canvas, grid([3, 59], steps(6, 64, 16)));
  mottle(canvas, 0.5, 0.3);
}

export const UPSTAIRS: Collection = {
  'roof-tiles': { paint: (canvas) => roofTiles(canvas, 'brick', 2) },
  'roof-slates': { paint: (canvas) => roofTiles(canvas, 'steel', 0.3) },
  'roof-felt': { paint: roofFelt },
  'stairs-x': { paint: (canvas) => stairs(canvas, 'x') },
  'stairs-y': { paint: (canvas) => stairs(canvas, 'y') },
  'stairs-steel': { paint: steelStairs },
  'stair-rail': { paint: stairRail, size: [64, 72] },
  grating: { paint: grating },
  'lift-floor': { paint: liftFloor },
  'lift-shaft': { paint: liftShaft },
};
