import type { Collection } from '../artwork.ts';
import type { Canvas } from '../paint/canvas.ts';
import { steps } from '../paint/maths.ts';
import { rivets, timber, tube, woodPanel } from '../paint/pieces.ts';
import { arc, border, ellipse, grid, grown, line, polygon, rect, without } from '../paint/shapes.ts';
import { drips, groove, mottle, rust, scratches } from '../paint/wear.ts';

function woodDoor(canvas: Canvas): void {
  timber(canvas, canvas.all, 4.5, 'up');
  canvas.fill(rect(4, 3, 56, 61), 'wood', 1);
  timber(canvas, rect(5, 4, 54, 60), 7.5, 'up');
  canvas.sunken(rect(12, 9, 40, 20), 'cream', (x, y) => 11.5 - (y - 9) * 0.12 + ((x + y) % 19 < 4 ? 0.8 : 0));
  mottle(canvas, 0.3, 0.5, rect(12, 9, 40, 20));
  const eye = [...arc([31.5, 12], 12, 11, 0.1, 0.4), ...arc([31.5, 25], 12, 11, 0.6, 0.9)];
  canvas.fill([...eye, ...ellipse(32, 19, 3)], 'wood', 2);
  for (const x of [12, 34]) woodPanel(canvas, [x, 37, 18, 19], 8);
  canvas.raised(rect(53, 29, 4, 11), 'cream', 8);
  canvas.raised(ellipse(55, 32.5, 2.5), 'amber', 11);
  canvas.fill(rect(54, 36, 1, 2), 'wood', 0);
  canvas.raised(rect(7, 59, 50, 4), 'cream', 7.5, 1.5);
  for (const y of [10, 50]) canvas.raised(rect(4, y, 2, 6), 'cream', 8);
  scratches(canvas, 6);
}

function steelLeaf(canvas: Canvas): void {
  canvas.raised(canvas.all, 'grey', 5);
  canvas.fill(rect(3, 3, 58, 61), 'grey', 1);
  canvas.raised(rect(4, 4, 56, 60), 'steel', 7.5);
  rivets(canvas, [...grid([6, 56], steps(7, 62, 9)), ...grid(steps(16, 50, 10), [7])]);
}

function steelDoor(canvas: Canvas): void {
  steelLeaf(canvas);
  canvas.sunken(rect(12, 13, 40, 19), 'steel', 6.8);
  canvas.sunken(rect(12, 39, 40, 19), 'steel', 6.8);
  canvas.raised(rect(21, 17, 22, 8), 'steel', 9);
  canvas.sunken(rect(23, 19, 18, 4), 'blue', 2.5);
  for (const y of steps(43, 55, 3)) groove(canvas, rect(20, y, 24, 1), 4);
  canvas.raised(rect(51, 31, 4, 9), 'grey', 5);
  canvas.raised(rect(44, 34, 10, 2), 'grey', 12);
  mottle(canvas, 0.7, 0.3);
  drips(canvas, [12, 26], 40, 14, 1.2);
  rust(canvas, 0.7);
  scratches(canvas, 10);
}

function securityDoor(canvas: Canvas): void {
  steelLeaf(canvas);
  canvas.sunken(rect(11, 12, 42, 37), 'steel', 6);
  canvas.raised(rect(14, 15, 36, 9), 'red', 7.5, 1);
  canvas.fill(rect(20, 18, 24, 3), 'grey', 14);
  canvas.raised(rect(38, 27, 13, 20), 'grey', 3.5);
  canvas.fill(rect(40, 29, 9, 3), 'red', 11);
  for (const [x, y] of grid([40, 43, 46], [34, 37, 40, 43])) canvas.raised(rect(x, y, 2, 2), 'grey', 11, 0.8);
  for (const y of [30, 40]) tube(canvas, [13, y, 22, 4], 'steel', 9.5);
  const band = rect(5, 53, 54, 8);
  canvas.fill(band, 'amber', 11);
  canvas.fill(
    band.filter(([x, y]) => (x + y) % 12 < 6),
    'grey',
    2.5,
  );
  mottle(canvas, 0.5, 0.3);
  scratches(canvas, 8);
}

function gate(canvas: Canvas): void {
  for (const x of steps(8, 58, 7)) tube(canvas, [x - 1, 0, 3, 64], 'steel', 6.5);
  canvas.raised([...border([0, 0, 64, 64], 4), ...rect(4, 31, 56, 4)], 'steel', 6);
  canvas.raised(rect(48, 26, 13, 14), 'steel', 8);
  canvas.fill([...ellipse(54.5, 31.5, 1.6), ...rect(54, 32, 1, 4)], 'grey', 0);
  rivets(canvas, grid(steps(7, 48, 7), [1, 32, 61]));
  mottle(canvas, 0.7, 0.3);
  rust(canvas, 0.5);
}

function oldBoards(canvas: Canvas): void {
  for (const x of steps(0, 64, 8)) timber(canvas, rect(x, 0, 8, 64), 4.6 + canvas.random.spread(0.7), 'up');
  timber(canvas, without(canvas.all, rect(4, 4, 56, 60)), 6, 'up');
}

function nailBoard(canvas: Canvas, leftY: number, rightY: number): void {
  const board = polygon([1, leftY], [62, rightY], [62, rightY + 7], [1, leftY + 7]);
  timber(canvas, board, 8.5 + canvas.random.spread(0.8), 'across', 'cream');
  groove(canvas, [...grid([4], [leftY + 2, leftY + 5]), ...grid([59], [rightY + 2, rightY + 5])], 6);
}

function boardedDoor(canvas: Canvas): void {
  oldBoards(canvas);
  nailBoard(canvas, 8, 13);
  nailBoard(canvas, 48, 51);
  nailBoard(canvas, 35, 22);
  mottle(canvas, 0.6, 0.2);
}

function brokenDoor(canvas: Canvas): void {
  const { random } = canvas;
  boardedDoor(canvas);
  const splinters = canvas.noise(3, 3, 2);
  const hole = rect(4, 4, 56, 60).filter(
    ([x, y]) => Math.abs(x - 32) < 22 + splinters(0, y) * 4 && y > 9 + splinters(x, 0) * 5,
  );
  canvas.lighten(
    grown(hole, 1).filter(([, y]) => y < 64),
    2.5,
  );
  canvas.erase(hole);
  for (const x of [10, 41])
    timber(canvas, grown(line([x, 62], [x + 12, random.whole(58, 61)]), 1), 8, 'across');
}

/** None has lettering, since a door is seen mirrored from one side. */
export const DOORS: Collection = {
  'door-wood': { paint: woodDoor },
  'door-steel': { paint: steelDoor },
  'door-security': { paint: securityDoor },
  'door-bars': { paint: gate },
  'door-boarded': { paint: boardedDoor },
  'door-broken': { paint: brokenDoor },
};
