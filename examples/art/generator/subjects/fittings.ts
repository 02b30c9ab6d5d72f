import type { Collection } from '../artwork.ts';
import type { Canvas } from '../paint/canvas.ts';
import { steps } from '../paint/maths.ts';
import { rivets, tube } from '../paint/pieces.ts';
import { ellipse, grid, line, rect, type Box } from '../paint/shapes.ts';
import { groove, mottle, rust, scratches } from '../paint/wear.ts';

const TERMINAL_SCREEN: Box = [8, 7, 48, 32];

function lever(canvas: Canvas, isOn: boolean): void {
  canvas.raised(canvas.all, 'steel', 8, 3);
  rivets(canvas, grid([2, 27], [2, 27]));
  canvas.sunken(rect(7, 6, 11, 21), 'steel', 4.5);
  for (const x of [9, 14]) canvas.raised(rect(x, isOn ? 8 : 16, 2, 9), 'grey', 11, 1);
  canvas.raised(rect(8, 15, 9, 3), 'grey', 6);
  tube(canvas, [6, isOn ? 5 : 23, 13, 4], 'red', 8);
  mottle(canvas, 0.5, 0.3);
  for (const [ramp, y, isLit] of [
    ['lime', 11, isOn],
    ['red', 21, !isOn],
  ] as const) {
    canvas.sunken(ellipse(24.5, y, 4), 'grey', 3);
    canvas.raised(ellipse(24.5, y, 3), ramp, isLit ? 11.5 : 3, 1.2);
  }
}

function terminal(canvas: Canvas): void {
  const [left, top, width, height] = TERMINAL_SCREEN;
  canvas.raised(canvas.all, 'stone', 9.5, 3);
  canvas.sunken(rect(left - 3, top - 3, width + 6, height + 6), 'grey', 4);
  canvas.sunken(rect(4, 48, 56, 13), 'stone', 4);
  for (const [x, y] of grid(steps(6, 58, 4), [50, 53])) canvas.raised(rect(x, y, 3, 2), 'stone', 12, 0.8);
  canvas.raised(rect(18, 57, 27, 2), 'stone', 12, 0.8);
  for (const x of [6, 50]) canvas.raised(rect(x, 57, 7, 2), 'amber', 8.5, 0.8);
  groove(canvas, rect(36, 44, 22, 1), 7);
  mottle(canvas, 0.4, 0.25);
  canvas.fill(rect(6, 44, 3, 2), 'lime', 12);
  canvas.fill(
    rect(...TERMINAL_SCREEN),
    'lime',
    (x, y) => 3.2 - Math.hypot(x - 32, y - 23) / 18 - (y % 2) * 0.6,
  );
  for (const y of steps(top + 3, top + 24, 4)) {
    const words = rect(left + 3, y, canvas.random.whole(14, 40), 1).filter(() => canvas.random.chance(0.78));
    canvas.fill(words, 'lime', 11);
  }
  canvas.fill(rect(left + 3, top + 26, 3, 3), 'lime', 13);
}

function pipes(canvas: Canvas): void {
  tube(canvas, [0, 6, 64, 7], 'steel', 7.5);
  tube(canvas, [0, 16, 64, 4], 'brick', 8);
  tube(canvas, [42, 12, 6, 52], 'steel', 7.5);
  for (const x of [12, 39, 48]) tube(canvas, [x, 5, 3, 9], 'steel', 8.5);
  for (const y of [24, 54]) canvas.raised(rect(40, y, 10, 3), 'steel', 8);
  mottle(canvas, 0.6, 0.3);
  rust(canvas, 0.55);
  const rim = ellipse(45, 39, 7).filter(([x, y]) => Math.hypot(x - 44.5, y - 38.5) > 4.6);
  canvas.raised([...rim, ...rect(40, 38, 10, 2), ...rect(44, 34, 2, 10)], 'red', 7.5, 1.3);
}

function vent(canvas: Canvas): void {
  canvas.raised(canvas.all, 'steel', 8.5);
  canvas.sunken(rect(4, 4, 24, 16), 'steel', (_, y) => [0.5, 3, 9.5, 6.5][y % 4]);
  rivets(canvas, grid([1, 29], [1, 21]));
  mottle(canvas, 0.7, 0.3);
  rust(canvas, 0.7);
}

function safe(canvas: Canvas): void {
  canvas.raised(canvas.all, 'grey', 5);
  canvas.fill(rect(3, 3, 26, 26), 'grey', 1);
  canvas.raised(rect(4, 4, 24, 24), 'teal', 5);
  for (const y of [7, 20]) tube(canvas, [2, y, 3, 5], 'cream', 8);
  mottle(canvas, 0.5, 0.3);
  scratches(canvas, 3);
  canvas.raised(ellipse(14, 16, 6), 'grey', 11);
  canvas.lighten([...line([9, 16], [18, 16]), ...line([14, 11], [14, 20])], -5);
  canvas.raised(ellipse(14, 16, 3), 'grey', 4);
  canvas.raised(rect(23, 12, 2, 10), 'amber', 11);
}

export const FITTINGS: Collection = {
  'switch-off': { paint: (canvas) => lever(canvas, false), size: [32, 32], density: 128 },
  'switch-on': { paint: (canvas) => lever(canvas, true), size: [32, 32], density: 128 },
  terminal: { paint: terminal, density: 128 },
  pipes: { paint: pipes },
  vent: { paint: vent, size: [32, 24] },
  safe: { paint: safe, size: [32, 32], density: 80 },
};
