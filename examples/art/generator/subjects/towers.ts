import type { Artwork, Collection } from '../artwork.ts';
import type { Canvas } from '../paint/canvas.ts';
import { steps } from '../paint/maths.ts';
import type { Ramp } from '../paint/palette.ts';
import { border, ellipse, grid, inset, polygon, rect, type Box } from '../paint/shapes.ts';
import { drips, mottle } from '../paint/wear.ts';
import { bond } from './masonry.ts';

const SIZE = 128;
const STOREYS = steps(0, SIZE, 32);

/** What stands between a room's lamp and its window. */
const FURNISHINGS: ((canvas: Canvas, pane: Box) => void)[] = [
  function blinds(canvas, [x, y, width, height]) {
    const drop = canvas.random.whole(5, height);
    canvas.lighten(rect(x, y, width, drop), (_, row) => (row % 2 === 0 ? -2.5 : -0.5));
  },
  function curtains(canvas, [x, y, width, height]) {
    const [right, bottom] = [x + width - 1, y + height - 1];
    const left = polygon([x, y], [x + 4, y], [x + 1, bottom], [x, bottom]);
    canvas.lighten(
      [...left, ...polygon([right, y], [right - 4, y], [right - 1, bottom], [right, bottom])],
      -3.5,
    );
  },
  function watcher(canvas, [x, y, width, height]) {
    // Towers repeat, and the same figure at every window would give that away.
    if (canvas.random.chance(0.75)) return;
    const middle = x + canvas.random.whole(4, width - 4);
    const foot = y + height;
    const figure = [...ellipse(middle, foot - 9, 2), ...rect(middle - 2, foot - 7, 4, 1)];
    canvas.fill([...figure, ...rect(middle - 3, foot - 6, 6, 6)], 'night', 3);
  },
  function clutter(canvas, [x, y, width, height]) {
    for (const left of steps(x, x + width - 2, 3)) {
      const tall = canvas.random.whole(1, 6);
      canvas.lighten(rect(left, y + height - tall, 3, tall), -4);
    }
  },
];

export function nightPane(canvas: Canvas, pane: Box, litShare: number, lamps: Ramp[]): void {
  const { random } = canvas;
  if (!random.chance(litShare)) {
    const shade = random.between(1.4, 2.8);
    canvas.sunken(rect(...pane), 'blue', (x, y) => shade + ((x + y) % 23 < 5 ? 0.9 : 0));
    return;
  }
  const lamp = random.pick(lamps);
  const shade = random.between(10.5, 13);
  canvas.lighten(border(inset(pane, -2), 2), 1);
  canvas.fill(rect(...pane), lamp, (_, y) => shade - (y - pane[1]) * 0.15);
  random.pick(FURNISHINGS)(canvas, pane);
}

function coursed(canvas: Canvas, ramp: Ramp, shade: number, width: number, height: number): void {
  canvas.fill(canvas.all, ramp, shade - 1);
  for (const box of bond(canvas, width, height))
    canvas.fill(rect(...box), ramp, shade + canvas.random.spread(0.6));
  mottle(canvas, 0.35, 0.2);
}

/** A brick block of flats with sash windows. */
function tenement(canvas: Canvas, isDay: boolean): void {
  const [brick, trim] = isDay ? [7.5, 11] : [2.2, 3.6];
  coursed(canvas, 'brick', brick, 8, 4);
  for (const y of [0, 64]) canvas.raised(rect(-1, y, SIZE + 2, 2), 'stone', trim - 1, 0.6);
  for (const [x, y] of grid(steps(9, SIZE, 32), steps(8, SIZE, 32))) {
    const pane: Box = [x, y, 14, 18];
    if (isDay) {
      canvas.sunken(rect(...pane), 'blue', (_, row) => 10 - (row - y) * 0.3);
      canvas.random.pick(FURNISHINGS)(canvas, pane);
    } else {
      nightPane(canvas, pane, 0.42, ['amber', 'amber', 'amber', 'cream', 'blue']);
    }
    canvas.fill([...border(inset(pane, -1)), ...rect(x, y + 8, 14, 1)], 'stone', isDay ? 13 : 1.5);
    canvas.raised(rect(x - 2, y - 4, 18, 3), 'stone', trim, 0.6);
    canvas.raised(rect(x - 2, y + 19, 18, 2), 'stone', trim, 1);
    drips(canvas, [x - 2, y + 22], 18, 6, 0.8);
  }
}

/** Bands of glass between steel spandrels. */
function offices(canvas: Canvas): void {
  canvas.fill(canvas.all, 'steel', 2.4);
  mottle(canvas, 0.3, 0.25);
  for (const [storey, y] of STOREYS.entries()) {
    for (const x of steps(1, SIZE, 16)) {
      nightPane(canvas, [x, y + 4, 14, 17], [0.7, 0.1, 0.4, 0.15][storey], ['teal', 'teal', 'cream']);
      canvas.bevel(rect(x, y + 24, 14, 9), 0.7);
    }
  }
  for (const x of steps(-1, SIZE - 1, 16))
    canvas.fill(rect(x, 0, 2, SIZE), 'steel', (at) => (at === x ? 4.5 : 2));
}

/** Paired windows between fluted stone piers. */
function deco(canvas: Canvas): void {
  coursed(canvas, 'grey', 2.4, 16, 8);
  for (const [x, y] of grid([16, 35, 80, 99], STOREYS)) {
    nightPane(canvas, [x, y + 2, 13, 19], 0.36, ['amber', 'cream', 'amber']);
    canvas.fill([...rect(x + 6, y + 2, 1, 19), ...rect(x, y + 7, 13, 1)], 'grey', 1);
    canvas.raised(rect(x, y + 23, 13, 9), 'teal', 2.2, 0.8);
    canvas.lighten(polygon([x + 2, y + 25], [x + 10, y + 25], [x + 6, y + 29]), 1.5);
  }
  for (const x of [-8, 56]) {
    canvas.fill(rect(x, 0, 16, SIZE), 'grey', (column) => [4.2, 3.2, 3.2, 2][(column - x) % 4]);
    canvas.lighten(rect(x + 16, 0, 2, SIZE), -1.3);
  }
  mottle(canvas, 0.25, 0.2);
}

const AT_NIGHT: Omit<Artwork, 'paint'> = { size: [SIZE, SIZE], glow: true };

export const TOWERS: Collection = {
  'tower-a': { ...AT_NIGHT, paint: (canvas) => tenement(canvas, false) },
  'tower-b': { ...AT_NIGHT, paint: offices },
  'tower-c': { ...AT_NIGHT, paint: deco },
  'tower-day': { size: [SIZE, SIZE], paint: (canvas) => tenement(canvas, true) },
};
