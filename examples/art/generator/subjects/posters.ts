import type { Artwork, Collection } from '../artwork.ts';
import type { Canvas } from '../paint/canvas.ts';
import { text } from '../paint/lettering.ts';
import { steps } from '../paint/maths.ts';
import { timber } from '../paint/pieces.ts';
import {
  arc,
  border,
  ellipse,
  grid,
  grown,
  line,
  moved,
  polygon,
  rect,
  type Box,
  type Pixel,
} from '../paint/shapes.ts';
import { groove, mottle, patches } from '../paint/wear.ts';

/** Creases, stains, ragged edges and a missing corner. */
function weather(canvas: Canvas): void {
  const { width, height } = canvas;
  mottle(canvas, 0.6, 0.3);
  groove(canvas, line([0, height / 2], [width - 2, height / 2 - 3]), 1);
  canvas.erase(patches(canvas, 5, 0.45, border([0, 0, width, height])));
  canvas.erase(polygon([width - 7, height - 1], [width - 1, height - 8], [width - 1, height - 1]));
}

function smallPrint(canvas: Canvas, [x, y, width, height]: Box): void {
  const words = grid(steps(x, x + width), steps(y, y + height, 2)).filter(() => canvas.random.chance(0.8));
  canvas.lighten(words, -5);
}

function wanted(canvas: Canvas): void {
  canvas.fill(canvas.all, 'cream', 12.5);
  canvas.fill([...text('WANTED', 20, 4, 2, 2), ...border([7, 15, 26, 27])], 'wood', 2);
  canvas.fill(rect(8, 16, 24, 25), 'cream', 10.5);
  canvas.fill(polygon([9, 40], [13, 35], [26, 35], [30, 40]), 'wood', 3);
  canvas.fill(ellipse(20, 29, 6, 8), 'cream', (x) => (x > 22 ? 9 : 13));
  canvas.fill([...ellipse(20, 24, 10, 1.8), ...polygon([14, 23], [16, 18], [23, 18], [25, 23])], 'wood', 2);
  canvas.fill([...rect(16, 28, 3, 1), ...rect(21, 28, 3, 1), ...rect(17, 33, 6, 1), [20, 31]], 'wood', 2);
  canvas.fill(text('5000', 20, 44), 'red', 6);
  smallPrint(canvas, [6, 51, 26, 3]);
  weather(canvas);
}

function concertPoster(canvas: Canvas): void {
  canvas.fill(canvas.all, 'cream', 12);
  canvas.fill(rect(2, 2, 36, 52), 'blue', 4);
  canvas.fill(ellipse(20, 27, 13), 'amber', (_, y) => 13 - (y - 14) * 0.2);
  const saxophone = [
    ...grown(line([18, 20], [17, 33], [20, 36], [24, 33], [25, 28]), 1.5),
    ...ellipse(26, 27, 4, 2),
  ];
  canvas.fill([...saxophone, ...line([11, 18], [15, 16], [18, 19])], 'blue', 1.5);
  canvas.fill(text('JAZZ', 20, 4, 2), 'cream', 14);
  canvas.fill(text('LATE SET', 20, 44), 'cyan', 11);
  weather(canvas);
}

function drinkPoster(canvas: Canvas): void {
  canvas.fill(canvas.all, 'cream', 12.5);
  canvas.fill(rect(2, 2, 36, 40), 'red', (x, y) => (Math.sin(Math.atan2(y - 24, x - 20) * 10) > 0 ? 8.5 : 7));
  const bottle = polygon([18, 6], [21, 6], [22, 15], [25, 21], [25, 38], [14, 38], [14, 21], [17, 15]);
  canvas.raised(bottle, 'teal', (x) => (x === 16 || x === 17 ? 10 : 4.5));
  canvas.fill([...rect(14, 25, 12, 7), ...rect(18, 5, 4, 2)], 'cream', 13);
  canvas.fill(ellipse(20, 28.5, 2.5), 'red', 8);
  canvas.fill(text('FIZZ', 19, 44, 2), 'red', 6);
  weather(canvas);
}

function graffiti(canvas: Canvas): void {
  const { random } = canvas;
  const letters = text('RATS', 30, 11, 4, 5).map(([x, y]): Pixel => [
    x + Math.round((19 - y) / 4) + 1,
    y + Math.round(2 * Math.sin(x / 7)),
  ]);
  canvas.fill(grown(letters, 4), 'night', 3, 220);
  for (const x of steps(9, 54, 7)) canvas.fill(rect(x, 27, 1, random.whole(4, 12)), 'cyan', 8, 220);
  canvas.raised(grown(letters, 2), 'cyan', (_, y) => 13 - y * 0.18, 1.5);
  canvas.fill(line([44, 7], [43, 1], [47, 4], [50, 0], [52, 4], [56, 2], [54, 8], [44, 7]), 'amber', 12);
  mottle(canvas, 0.7, 0.5);
}

function chalk(canvas: Canvas): void {
  const face = [...arc([16, 14], 11), ...arc([16, 15], 6, 5, 0.05, 0.45), ...line([12, 9], [12, 12])];
  const marks = [
    ...face,
    ...moved(line([12, 9], [12, 12]), 8, 0),
    ...text('CHEER', 46, 8),
    ...text('UP', 46, 15, 2),
  ];
  canvas.fill(grown(marks, 1), 'grey', 13, 60);
  canvas.fill(marks, 'grey', 14, () => canvas.random.pick([160, 220]));
}

function noticeBoard(canvas: Canvas): void {
  const { random } = canvas;
  timber(canvas, canvas.all, 6, 'across');
  canvas.sunken(rect(3, 3, 58, 38), 'wood', () => 9.5 + random.spread(1));
  const pins = grid([11, 25, 39, 52], [6, 23]).map(([x, y]): Pixel => [x, y + random.whole(-1, 3)]);
  for (const [index, [x, y]] of pins.entries()) {
    canvas.raised(rect(x - 5, y, 11, 13), random.pick(['cream', 'grey', 'stone']), 13, 0.5);
    if (index % 3 === 0) {
      canvas.fill(rect(x - 4, y + 1, 9, 9), 'stone', 8);
      canvas.fill([...ellipse(x + 0.5, y + 5, 2.2), ...rect(x - 3, y + 8, 7, 2)], 'stone', 2.5);
    } else {
      smallPrint(canvas, [x - 4, y + 3, 9, 9]);
    }
  }
  canvas.fill(line(pins[0], pins[6], pins[3], pins[1], pins[4]), 'red', 8);
  for (const [x, y] of pins) canvas.raised(rect(x, y, 2, 2), 'red', 9);
}

function painting(canvas: Canvas): void {
  const swell = canvas.noise(10, 2);
  const haze = canvas.noise(24, 6);
  canvas.raised(canvas.all, 'cream', (x, y) => 8.5 + ((x + y) % 3), 3);
  canvas.sunken(rect(4, 4, 48, 32), 'amber', (x, y) => 6.5 + y * 0.24 + haze(x, y));
  canvas.fill(ellipse(36, 22, 5), 'amber', 14.5);
  canvas.fill(rect(4, 24, 48, 12), 'teal', (x, y) => 5.5 + swell(x, y) * 1.5);
  canvas.fill(
    rect(31, 24, 10, 11).filter(([x, y]) => swell(x, y) > Math.abs(x - 36) / 5 - 0.5),
    'amber',
    12,
  );
  const sails = [...polygon([19, 10], [19, 24], [11, 24]), ...polygon([21, 13], [26, 24], [21, 24])];
  canvas.fill([...sails, ...polygon([10, 26], [27, 26], [24, 28], [13, 28])], 'wood', 3);
}

const BILL: Omit<Artwork, 'paint'> = { size: [40, 56], density: 100 };

export const POSTERS: Collection = {
  'poster-wanted': { ...BILL, paint: wanted },
  'poster-jazz': { ...BILL, paint: concertPoster },
  'poster-fizz': { ...BILL, paint: drinkPoster },
  'graffiti-a': { paint: graffiti, size: [64, 40] },
  'graffiti-b': { paint: chalk, size: [64, 32], density: 80 },
  'notice-board': { paint: noticeBoard, size: [64, 44], density: 100 },
  painting: { paint: painting, size: [56, 40], density: 100 },
};
