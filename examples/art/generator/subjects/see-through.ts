import type { Collection } from '../artwork.ts';
import type { Canvas } from '../paint/canvas.ts';
import { TURN, steps } from '../paint/maths.ts';
import { rivets, timber, tube } from '../paint/pieces.ts';
import { border, ellipse, grid, grown, line, polygon, rect, type Box, type Pixel } from '../paint/shapes.ts';
import { drips, mottle, rust } from '../paint/wear.ts';
import { wallpaper } from './interiors.ts';
import { brickwork } from './masonry.ts';

/** Every alpha is under 128, so that glass stays out of the depth buffer. */
function glaze(canvas: Canvas, pane: Box): void {
  const isGlint = (x: number, y: number): boolean => [0, 1, 2, 3, 4, 8, 9].includes((x + y + 20) % 32);
  canvas.fill(
    rect(...pane),
    'blue',
    (x, y) => (isGlint(x, y) ? 14 : 11),
    (x, y) => (isGlint(x, y) ? 72 : 48),
  );
  canvas.fill(border(pane), 'steel', 9, 110);
}

function fence(canvas: Canvas): void {
  const mesh = rect(0, 4, 64, 58);
  canvas.fill(
    mesh.filter(([x, y]) => (x + y) % 8 === 0),
    'steel',
    10.5,
  );
  canvas.fill(
    mesh.filter(([x, y]) => (x - y) % 8 === 0),
    'steel',
    (x) => (x % 4 === 0 ? 12 : 8),
  );
  tube(canvas, [0, 2, 64, 3], 'steel', 9);
  tube(canvas, [0, 60, 64, 2], 'steel', 8);
  tube(canvas, [-2, 0, 4, 64], 'steel', 9);
  for (const y of [2, 30, 59]) canvas.raised(rect(-3, y, 6, 3), 'steel', 8);
  mottle(canvas, 1, 0.4);
  rust(canvas, 0.5);
}

function bars(canvas: Canvas): void {
  for (const x of steps(3, 64, 8)) {
    tube(canvas, [x, 5, 2, 59], 'steel', 5.5);
    canvas.raised(polygon([x, 0], [x + 1, 0], [x + 2, 5], [x - 1, 5]), 'cream', 8);
  }
  for (const y of [10, 18, 56]) tube(canvas, [0, y, 64, 2], 'steel', 5.5);
  for (const x of steps(7, 64, 8)) canvas.raised(ellipse(x + 1, 15, 2, 3), 'steel', 5);
  rust(canvas, 0.6);
}

function railing(canvas: Canvas): void {
  for (const x of steps(7, 64, 16)) tube(canvas, [x, 2, 2, 23], 'teal', 6);
  tube(canvas, [0, 23, 64, 2], 'teal', 6);
  tube(canvas, [-2, 0, 4, 32], 'teal', 6);
  tube(canvas, [30, 0, 4, 32], 'teal', 6);
  tube(canvas, [0, 0, 64, 4], 'teal', 7);
  rust(canvas, 0.6);
}

function struts(canvas: Canvas): void {
  canvas.raised(grown(line([3, 28], [20, 11]), 1), 'teal', 6);
  canvas.raised(grown(line([60, 28], [43, 11]), 1), 'teal', 6);
  const zigzag = steps(0, 9).map((index): Pixel => [index * 8, index % 2 === 0 ? 2 : 10]);
  canvas.raised(grown(line(...zigzag), 1), 'teal', 5.5, 1);
  for (const y of [0, 10]) canvas.raised(rect(0, y, 64, 3), 'teal', 7);
  canvas.raised(rect(-4, 0, 8, 64), 'teal', 6.5);
  canvas.raised(rect(-6, 59, 12, 5), 'teal', 6);
  rivets(canvas, grid([-1], steps(4, 58, 7)));
  mottle(canvas, 0.7, 0.3);
  rust(canvas, 0.45);
}

function fireEscape(canvas: Canvas): void {
  for (const drop of [0, 15])
    canvas.raised(
      grown(line([12, 40 + drop], [52, drop - 6]), 0.8).filter(([, y]) => y >= 0),
      'steel',
      4,
      1,
    );
  for (const step of steps(0, 8)) canvas.fill(rect(13 + step * 5, 52 - step * 6, 6, 1), 'steel', 6);
  for (const x of steps(1, 64, 6)) canvas.fill(rect(x, 40, 1, 18), 'steel', 4.5);
  for (const x of [0, 62]) tube(canvas, [x, 0, 2, 64], 'steel', 4);
  tube(canvas, [0, 39, 64, 2], 'steel', 5);
  canvas.raised(rect(0, 57, 64, 4), 'steel', 4.5);
  rust(canvas, 0.5);
}

function washing(canvas: Canvas): void {
  const sag = (x: number): number => Math.round(2 + 7 * Math.sin((x / 128) * Math.PI));
  for (let x = 8; x < 108; x += 23) {
    const [width, height] = [canvas.random.whole(12, 19), canvas.random.whole(14, 26)];
    const sheet = rect(x, 0, width, height).map(([column, row]): Pixel => [column, row + sag(column)]);
    canvas.raised(
      sheet,
      canvas.random.pick(['cream', 'grey', 'blue', 'red']),
      (column) => 10 + Math.sin(column * 1.1),
      1,
    );
    for (const peg of [x + 1, x + width - 2]) canvas.fill(rect(peg, sag(peg) - 1, 1, 4), 'wood', 6);
  }
  canvas.fill(line(...steps(0, 128).map((x): Pixel => [x, sag(x)])), 'cream', 7);
}

function vines(canvas: Canvas): void {
  const { random } = canvas;
  for (const left of steps(0, 64, 5)) {
    const phase = random.between(0, TURN);
    const stem = steps(0, random.whole(12, 60), 3).map((y): Pixel => [
      left + 2.5 * Math.sin(y / 6 + phase),
      y,
    ]);
    canvas.fill(line(...stem), 'wood', 4.5);
    for (const [x, y] of stem) {
      const leaf = ellipse(x + random.spread(3), y + 3, 2.6 - y / 50, 2.4 - y / 70);
      canvas.raised(leaf, 'leaf', random.between(5.5, 9.5), 1.2);
    }
  }
}

function brickWindow(canvas: Canvas): void {
  brickwork(canvas);
  canvas.raised(rect(9, 5, 46, 6), 'stone', 10);
  canvas.raised(rect(9, 45, 46, 4), 'stone', 10);
  canvas.sunken(rect(12, 11, 40, 34), 'teal', 7);
  mottle(canvas, 0.5, 0.4, rect(9, 5, 46, 44));
  drips(canvas, [9, 50], 46, 13);
  for (const [x, y] of grid([15, 33], [14, 29])) {
    canvas.bevel(rect(x - 1, y - 1, 18, 15), -2);
    glaze(canvas, [x, y, 16, 13]);
  }
}

function officeWindow(canvas: Canvas): void {
  wallpaper(canvas);
  timber(canvas, rect(7, 7, 50, 35), 7, 'across');
  glaze(canvas, [10, 10, 44, 29]);
  for (const y of steps(10, 26, 3))
    canvas.fill(rect(10, y, 44, 2), 'cream', (_, row) => (row === y ? 12.5 : 9.5));
  canvas.fill([...rect(17, 10, 1, 17), ...rect(46, 10, 1, 17), ...rect(51, 10, 1, 25)], 'cream', 7);
  timber(canvas, rect(5, 40, 54, 3), 9, 'across');
}

function glass(canvas: Canvas): void {
  canvas.raised(canvas.all, 'steel', 8);
  glaze(canvas, [2, 2, 60, 58]);
}

function doorFrame(canvas: Canvas): void {
  for (const x of [0, 58]) timber(canvas, rect(x, 0, 6, 64), 7, 'up');
  timber(canvas, rect(0, 0, 64, 6), 7.5, 'across');
  for (const [x, y] of grid([0, 57], [0, 57])) canvas.raised(rect(x, y, 7, 7), 'wood', 8);
  rivets(canvas, grid([2, 59], [2]));
}

export const SEE_THROUGH: Collection = {
  fence: { paint: fence },
  bars: { paint: bars },
  railing: { paint: railing, size: [64, 32] },
  struts: { paint: struts },
  'fire-escape': { paint: fireEscape },
  washing: { paint: washing, size: [128, 40] },
  vines: { paint: vines },
  window: { paint: brickWindow },
  'window-office': { paint: officeWindow },
  glass: { paint: glass },
  'door-frame': { paint: doorFrame },
};
