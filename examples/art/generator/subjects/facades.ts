// Whole fronts of buildings, ten units square, so that no window repeats within sight.
// Storeys are 1.25 units high, and the lowest has no windows.
import type { Artwork, Collection } from '../artwork.ts';
import type { Canvas } from '../paint/canvas.ts';
import { steps } from '../paint/maths.ts';
import type { Ramp } from '../paint/palette.ts';
import { rivets, tube } from '../paint/pieces.ts';
import { border, grid, inset, polygon, rect, type Box } from '../paint/shapes.ts';
import { cracks, drips, groove, mottle } from '../paint/wear.ts';
import { bond } from './masonry.ts';
import { nightPane } from './towers.ts';

const [SIZE, STOREY] = [512, 64];
const UPPER_STOREYS = steps(0, SIZE - STOREY, STOREY);
const FLAT_WINDOWS = [14, 52, 104, 142, 180, 238, 290, 328, 380, 418, 470];
const DECO_WINDOWS = [22, 48, 74, 126, 152, 178, 204, 258, 284, 310, 362, 388, 414, 472];
const DECO_PIERS = [0, 104, 236, 340, 444];

/** Whole shades, with no dither or grain, keep so large an image small. */
function courses(canvas: Canvas, ramp: Ramp, shade: number, width: number, height: number): void {
  canvas.fill(canvas.all, ramp, shade - 1);
  for (const box of bond(canvas, width, height)) {
    canvas.fill(rect(...box), ramp, shade + (canvas.random.chance(0.12) ? canvas.random.pick([-1, 1]) : 0));
  }
}

/** Most are dark, some of those have a blind drawn, and a few are lit. */
function pane(canvas: Canvas, box: Box, litShare: number, lamps: Ramp[]): void {
  const { random } = canvas;
  if (random.chance(litShare)) return nightPane(canvas, box, 1, lamps);
  const [x, y, width, height] = box;
  if (random.chance(0.08))
    return canvas.fill(rect(...box), random.pick(lamps), (_, row) => (row - y < height / 2 ? 4 : 3));
  canvas.sunken(rect(...box), random.pick(['blue', 'steel', 'night']), random.whole(1, 2));
  if (random.chance(0.4))
    canvas.fill(rect(x, y, width, random.whole(4, height - 6)), 'stone', random.whole(2, 3));
}

function flats(canvas: Canvas): void {
  const { random } = canvas;
  courses(canvas, 'brick', 2, 8, 4);
  for (const [x, y] of grid(FLAT_WINDOWS, UPPER_STOREYS)) {
    const box: Box = [x, y + 16, 20, 30];
    if (random.chance(0.06)) canvas.sunken(rect(...box), 'wood', (_, row) => (row % 5 === 0 ? 1 : 3));
    else pane(canvas, box, 0.17, ['amber', 'amber', 'cream', 'blue']);
    canvas.fill(
      [...border(inset(box, -1)), ...rect(x, y + 30, 20, 1), ...rect(x + 10, y + 16, 1, 14)],
      'stone',
      1,
    );
    canvas.raised(rect(x - 3, y + 11, 26, 4), 'stone', 3, 1);
    canvas.raised(rect(x - 3, y + 47, 26, 3), 'stone', 4, 1);
    if (random.chance(0.14)) canvas.raised(rect(x + 4, y + 39, 12, 9), 'steel', (_, row) => 3 + (row % 2), 1);
  }
  for (const y of [STOREY - 4, SIZE - STOREY - 4]) canvas.raised(rect(-1, y, SIZE + 2, 4), 'stone', 3, 1);
  for (const x of [88, 364]) canvas.raised(rect(x, -1, 3, SIZE + 2), 'steel', 2, 1);
}

function offices(canvas: Canvas): void {
  canvas.fill(canvas.all, 'steel', 2);
  for (const y of UPPER_STOREYS) {
    // People work late in a few neighbouring rooms, and the rest of the floor is dark.
    const late = canvas.random.whole(-100, SIZE);
    for (const x of steps(2, SIZE, 32)) {
      pane(canvas, [x, y + 12, 29, 32], x > late && x < late + 100 ? 0.8 : 0.03, ['teal', 'teal', 'cream']);
      canvas.fill(rect(x + 14, y + 12, 1, 32), 'steel', 1);
      canvas.bevel(rect(x, y + 48, 29, 24), 1);
    }
  }
  for (const x of steps(-1, SIZE - 1, 32))
    canvas.fill(rect(x, 0, 3, SIZE), 'steel', (at) => (at === x ? 4 : 2));
}

function deco(canvas: Canvas): void {
  courses(canvas, 'grey', 2, 32, 16);
  for (const [x, y] of grid(DECO_WINDOWS, UPPER_STOREYS)) {
    pane(canvas, [x, y + 8, 18, 34], 0.13, ['amber', 'cream']);
    canvas.fill([...rect(x + 9, y + 8, 1, 34), ...rect(x, y + 17, 18, 1)], 'grey', 1);
    canvas.raised(rect(x, y + 46, 18, 16), 'teal', 2, 1);
    canvas.lighten(polygon([x + 3, y + 50], [x + 14, y + 50], [x + 9, y + 57]), 1);
  }
  for (const x of DECO_PIERS)
    canvas.fill(rect(x, 0, 12, SIZE), 'grey', (column) => [4, 3, 3, 2][(column - x) % 4]);
}

const FACADE: Omit<Artwork, 'paint'> = { size: [SIZE, SIZE], density: SIZE / 10, glow: true };

export const FACADES: Collection = {
  'tower-flats': { ...FACADE, paint: flats },
  'tower-offices': { ...FACADE, paint: offices },
  'tower-deco': { ...FACADE, paint: deco },
};

/** A cornice above, a plinth below, and the dirt that both gather. */
function streetLevel(canvas: Canvas, ramp: Ramp): void {
  canvas.raised(rect(-1, 0, canvas.width + 2, 5), ramp, 9);
  for (const x of steps(0, canvas.width, 32)) canvas.raised(rect(x, 68, 32, 12), ramp, 6, 1.2);
  drips(canvas, [0, 6], canvas.width, 30, 1.8);
  mottle(canvas, 0.6, 0);
}

function brickBase(canvas: Canvas): void {
  courses(canvas, 'brick', 6, 16, 5);
  canvas.sunken(rect(150, 52, 20, 10), 'grey', (x) => (x % 3 === 0 ? 6 : 1));
  streetLevel(canvas, 'stone');
  tube(canvas, [60, 0, 5, 78], 'steel', 5);
}

function stoneBase(canvas: Canvas): void {
  canvas.fill(canvas.all, 'stone', 3);
  for (const box of bond(canvas, 32, 16))
    canvas.raised(rect(...box), 'stone', canvas.random.whole(7, 8), 1.6);
  for (const x of [20, 148]) canvas.raised(rect(x, 5, 16, 63), 'stone', (column) => [9, 8, 8, 7][column % 4]);
  cracks(canvas, 3);
  streetLevel(canvas, 'stone');
}

function steelBase(canvas: Canvas): void {
  for (const x of steps(0, canvas.width, 32)) {
    canvas.raised(rect(x, 0, 32, 80), 'steel', canvas.random.whole(5, 6), 1.2);
    rivets(canvas, grid([x + 3, x + 27], [10, 36, 62]));
  }
  for (const y of steps(16, 34, 3)) groove(canvas, rect(101, y, 22, 1));
  streetLevel(canvas, 'grey');
}

/** The two lowest storeys of a tower, by daylight. `windows` are the upper one's. */
function front(canvas: Canvas, windows: Box[]): void {
  const { random } = canvas;
  for (const box of windows) {
    const [x, y, width, height] = box;
    canvas.sunken(rect(...box), 'steel', (column, row) => ((column + row) % 23 < 6 ? 5 : 3));
    if (random.chance(0.5)) canvas.fill(rect(x, y, width, random.whole(4, height - 6)), 'cream', 8);
    const bars = [...rect(x, y + 14, width, 1), ...rect(x + width / 2, y, 1, 14)];
    canvas.fill([...border(inset(box, -1)), ...bars], 'stone', 3);
    canvas.raised(rect(x - 3, y - 5, width + 6, 4), 'stone', 8, 1);
    canvas.raised(rect(x - 3, y + height + 1, width + 6, 3), 'stone', 9, 1);
  }
  for (const y of [0, STOREY - 2]) {
    canvas.lighten(rect(0, y + 4, SIZE, 2), -2);
    canvas.raised(rect(-1, y, SIZE + 2, 4), 'stone', 8, 1);
  }
  for (const x of steps(0, SIZE, 32)) canvas.raised(rect(x, 2 * STOREY - 10, 32, 10), 'stone', 6, 1.2);
  drips(canvas, [0, STOREY + 3], SIZE, 26, 1.8);
}

function brickFront(canvas: Canvas): void {
  canvas.fill(canvas.all, 'stone', 4);
  for (const [x, y, width, height] of bond(canvas, 8, 4))
    canvas.fill(rect(x, y, width, height), 'brick', canvas.random.pick([5, 6, 6, 6, 7]));
  front(
    canvas,
    FLAT_WINDOWS.map((x) => [x, 16, 20, 30]),
  );
  for (const x of [88, 364]) tube(canvas, [x, 0, 3, 2 * STOREY], 'steel', 5);
}

function stoneFront(canvas: Canvas): void {
  courses(canvas, 'grey', 7, 32, 16);
  for (const x of DECO_PIERS)
    canvas.fill(rect(x, 0, 12, 2 * STOREY), 'grey', (column) => [9, 8, 8, 6][(column - x) % 4]);
  front(
    canvas,
    DECO_WINDOWS.map((x) => [x, 14, 18, 34]),
  );
}

const FRONT: Omit<Artwork, 'paint'> = { size: [SIZE, 2 * STOREY], density: SIZE / 10 };

export const GROUND_FLOORS: Collection = {
  'front-brick': { ...FRONT, paint: brickFront },
  'front-stone': { ...FRONT, paint: stoneFront },
  'base-brick': { size: [256, 80], paint: brickBase },
  'base-stone': { size: [256, 80], paint: stoneBase },
  'base-steel': { size: [256, 80], paint: steelBase },
};
