import type { Collection } from '../artwork.ts';
import type { Canvas } from '../paint/canvas.ts';
import { text } from '../paint/lettering.ts';
import { steps } from '../paint/maths.ts';
import type { Ramp } from '../paint/palette.ts';
import { bottles, rivets, timber, tube } from '../paint/pieces.ts';
import { border, ellipse, grid, grown, line, rect } from '../paint/shapes.ts';
import { drips, mottle, patches, rust, scratches } from '../paint/wear.ts';
import { brickwork } from './masonry.ts';

function corrugated(canvas: Canvas): void {
  for (const x of steps(0, 64, 16)) {
    const shade = 7.5 + canvas.random.spread(0.7);
    canvas.fill(rect(x, 0, 16, 64), 'steel', (column) => shade + [0.6, 2, 0, -2][column % 4]);
  }
  canvas.lighten(rect(0, 63, 64, 1), 2);
  canvas.lighten(rect(0, 0, 64, 1), -3);
  const streaks = canvas.noise(7, 50, 4);
  const rusted = canvas.all.filter(([x, y]) => streaks(x, y) + canvas.random.spread(0.2) > 0.55);
  canvas.recolor(rusted, 'wood');
  rivets(canvas, grid(steps(1, 64, 8), [4, 34]));
  drips(canvas, [0, 1], 64, 26, 1.5);
  mottle(canvas, 0.6, 0.3);
}

function container(canvas: Canvas, paint: Ramp): void {
  canvas.fill(canvas.all, paint, (x) => 6.5 + [1.8, 0.3, 0.3, 0.3, -2.2, -1, -1, -1][x % 8]);
  canvas.fill(patches(canvas, 4, -0.8, text('MERIDIAN', 32, 20, 2, 3)), 'cream', 12);
  for (const y of [0, 59]) canvas.raised(rect(0, y, 64, 5), paint, 6);
  drips(canvas, [0, 5], 64, 30, 1.6);
  mottle(canvas, 0.6, 0.3);
  rust(canvas, 0.7);
  scratches(canvas, 8);
}

function crate(canvas: Canvas): void {
  for (const x of steps(2, 62, 10)) timber(canvas, rect(x, 0, 10, 64), 8 + canvas.random.spread(0.7), 'up');
  const stencil = [...text('FRAGILE', 26, 12), ...text('50', 45, 43, 2)];
  canvas.lighten(stencil, -5.5);
  timber(canvas, grown(line([6, 57], [57, 6]), 3.5), 9.5, 'across');
  for (const x of [0, 57]) timber(canvas, rect(x, 0, 7, 64), 9.5, 'up');
  for (const y of [0, 57]) timber(canvas, rect(0, y, 64, 7), 9.8, 'across');
  for (const [x, y] of grid([0, 56], [0, 56])) canvas.raised(rect(x, y, 8, 8), 'steel', 6);
  rivets(canvas, grid([3, 59], [3, 59]));
  mottle(canvas, 0.5, 0.2);
}

function shutter(canvas: Canvas): void {
  canvas.fill(canvas.all, 'stone', (_, y) => [11, 9.5, 8.5, 5.5][y % 4]);
  canvas.recolor(rect(0, 36, 64, 8), 'red');
  canvas.lighten(rect(0, 36, 64, 8), -2.5);
  canvas.raised(rect(0, 59, 64, 5), 'steel', 6);
  canvas.raised(rect(27, 54, 10, 2), 'grey', 4);
  canvas.lighten(rect(0, 7, 64, 4), (_, y) => y - 11);
  for (const x of [0, 60]) canvas.raised(rect(x, 0, 4, 64), 'steel', 6);
  tube(canvas, [0, 0, 64, 7], 'steel', 6);
  rivets(canvas, grid([1, 61], steps(12, 60, 14)));
  drips(canvas, [4, 8], 56, 34, 1.8);
  mottle(canvas, 0.7, 0.3);
  rust(canvas, 0.8);
  scratches(canvas, 8);
}

function shopFront(canvas: Canvas): void {
  brickwork(canvas);
  timber(canvas, rect(3, 3, 58, 61), 5, 'up', 'teal');
  canvas.raised(rect(1, 2, 62, 13), 'teal', 3.5);
  canvas.fill([...text('LIQUOR', 32, 6, 1, 4), ...border([3, 4, 58, 9])], 'amber', 11.5);
  canvas.sunken(rect(7, 18, 50, 30), 'wood', (_, y) => 5.5 - (y - 18) * 0.1);
  for (const shelf of [31, 45]) bottles(canvas, 9, 55, shelf);
  canvas.lighten(rect(7, 18, 50, 30), (x, y) => ((x + y) % 29 < 6 ? 1.5 : 0));
  canvas.raised(rect(3, 48, 58, 2), 'teal', 7);
  for (const x of [7, 24, 41]) canvas.sunken(rect(x, 53, 16, 8), 'teal', 4.2);
  canvas.lighten(ellipse(32, 18, 14, 1), 2);
}

export const FRONTAGES: Collection = {
  corrugated: { paint: corrugated },
  'container-red': { paint: (canvas) => container(canvas, 'red') },
  'container-green': { paint: (canvas) => container(canvas, 'teal') },
  crate: { paint: crate },
  shutter: { paint: shutter },
  'shop-front': { paint: shopFront },
};
