import type { Collection } from '../artwork.ts';
import type { Canvas } from '../paint/canvas.ts';
import { steps } from '../paint/maths.ts';
import { rivets, timber, woodPanel } from '../paint/pieces.ts';
import { arc, ellipse, grid, line, rect } from '../paint/shapes.ts';
import { cracks, groove, mottle, patches, scratches } from '../paint/wear.ts';

function planks(canvas: Canvas): void {
  for (const y of steps(0, 64, 8)) {
    const joint = (y * 3 + 5) % 64;
    timber(canvas, rect(joint, y, 64, 8), 7.8 + canvas.random.spread(1), 'across');
    canvas.lighten([...rect(0, y + 7, 64, 1), ...rect(joint - 1, y, 1, 7)], -1.8);
    canvas.lighten(grid([joint - 3, joint + 2], [y + 2, y + 5]), -3.5);
    if (canvas.random.chance(0.4)) groove(canvas, ellipse(joint + 30, y + 4, 2.5, 1.2), 2);
  }
  mottle(canvas, 0.4, 0.2);
  scratches(canvas, 6);
}

function tiles(canvas: Canvas): void {
  const marble = canvas.noise(16);
  for (const [x, y] of grid(steps(0, 64, 16), steps(0, 64, 16))) {
    const tile = rect(x, y, 16, 16);
    const isPale = (x + y) % 32 === 0;
    canvas.fill(tile, isPale ? 'stone' : 'teal', (isPale ? 12 : 4.5) + canvas.random.spread(0.5));
    const veins = tile.filter(([column, row]) => Math.abs(marble(column + y, row + 2 * x)) < 0.07);
    canvas.lighten(veins, isPale ? -1 : 1);
    canvas.bevel(tile, 1.3);
  }
  mottle(canvas, 0.4, 0.25);
  cracks(canvas, 1, 4);
}

function carpet(canvas: Canvas): void {
  canvas.fill(canvas.all, 'red', 4);
  for (const [x, y] of grid([0, 32], [0, 32])) {
    canvas.fill(line([x, y + 16], [x + 16, y], [x + 32, y + 16], [x + 16, y + 32], [x, y + 16]), 'brick', 7);
    canvas.fill(ellipse(x + 16.5, y + 16.5, 5.5), 'red', 2.5);
    canvas.fill(arc([x + 16, y + 16], 3), 'wood', 9);
    canvas.fill(ellipse(x + 0.5, y + 0.5, 2.5), 'teal', 5);
  }
  mottle(canvas, 0.4, 0.6);
}

function metalPlate(canvas: Canvas): void {
  canvas.fill(canvas.all, 'grey', 7);
  for (const [x, y] of grid(steps(5, 58, 7), steps(5, 58, 7))) {
    const tread = (x + y) % 2 === 0 ? line([x, y], [x + 3, y + 3]) : line([x, y + 3], [x + 3, y]);
    canvas.lighten(tread, 2.5);
    canvas.lighten(
      tread.map(([column, row]) => [column, row + 1]),
      -2.2,
    );
  }
  canvas.bevel(canvas.all, 2.5);
  rivets(canvas, grid([2, 60], [2, 60]));
  mottle(canvas, 0.7, 0.3);
  scratches(canvas, 10);
}

function ceiling(canvas: Canvas): void {
  canvas.fill(canvas.all, 'grey', 9);
  for (const [x, y] of grid([1, 33], [1, 33])) {
    canvas.sunken(rect(x, y, 30, 30), 'stone', 11 + canvas.random.spread(0.4));
  }
  canvas.lighten(canvas.scatter(260), -1.2);
  canvas.lighten(patches(canvas, 20, 0.7), -0.7);
  mottle(canvas, 0.3, 0.2);
}

function ceilingLamp(canvas: Canvas): void {
  ceiling(canvas);
  canvas.raised(rect(10, 18, 44, 28), 'steel', 9);
  canvas.sunken(rect(13, 21, 38, 22), 'cream', 12.5);
  for (const y of [25, 35]) canvas.fill(rect(15, y, 34, 4), 'amber', 15);
  for (const x of steps(19, 48, 6)) canvas.lighten(rect(x, 21, 1, 22), -1);
}

function coffers(canvas: Canvas): void {
  timber(canvas, canvas.all, 5.5, 'across');
  for (const [x, y] of grid([4, 36], [4, 36])) {
    woodPanel(canvas, [x, y, 24, 24], 4.2);
    canvas.raised(ellipse(x + 12, y + 12, 2.5), 'wood', 6, 1);
  }
  mottle(canvas, 0.4, 0.2);
}

function girders(canvas: Canvas): void {
  canvas.fill(canvas.all, 'steel', (_, y) => 3.4 + [0, 0.8, 0, -0.8][y % 4]);
  canvas.raised(rect(0, 29, 64, 5), 'steel', 5);
  canvas.raised(rect(26, 0, 12, 64), 'brick', 4.5);
  rivets(canvas, grid([28, 34], steps(3, 64, 8)));
  mottle(canvas, 0.6, 0.3);
}

export const FLOORS: Collection = {
  planks: { paint: planks },
  tiles: { paint: tiles },
  carpet: { paint: carpet },
  'metal-plate': { paint: metalPlate },
  ceiling: { paint: ceiling },
  coffers: { paint: coffers },
  girders: { paint: girders },
  'ceiling-lamp': { paint: ceilingLamp },
};
