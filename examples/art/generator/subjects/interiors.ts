import type { Collection } from '../artwork.ts';
import type { Canvas } from '../paint/canvas.ts';
import { TURN, steps } from '../paint/maths.ts';
import { bottles, timber, woodPanel } from '../paint/pieces.ts';
import { ellipse, grid, rect } from '../paint/shapes.ts';
import { drips, groove, mottle, scratches } from '../paint/wear.ts';

function dado(canvas: Canvas): void {
  timber(canvas, rect(0, 42, 64, 22), 6, 'across');
  for (const x of steps(2, 64, 16)) woodPanel(canvas, [x, 46, 12, 12], 6.5);
  timber(canvas, rect(0, 41, 64, 3), 8, 'across');
  timber(canvas, rect(0, 60, 64, 4), 5, 'across');
}

export function wallpaper(canvas: Canvas): void {
  canvas.fill(canvas.all, 'teal', (x) => [9.6, 7.2, 8, 8, 8, 8, 8, 7.2, 9.6][x % 16] ?? 8.8);
  for (const [x, y] of grid(steps(12.5, 64, 16), steps(9.5, 40, 9))) {
    canvas.fill(ellipse(x, y, 1.6, 2.5), 'teal', 10.5);
  }
  mottle(canvas, 0.35, 0.25);
  drips(canvas, [0, 3], 64, 16, 1.2);
  timber(canvas, rect(0, 0, 64, 3), 7, 'across');
  dado(canvas);
}

function panelling(canvas: Canvas): void {
  timber(canvas, canvas.all, 6.2, 'up');
  for (const x of [4, 36]) woodPanel(canvas, [x, 7, 24, 31], 7.2);
  timber(canvas, rect(0, 0, 64, 3), 7, 'across');
  dado(canvas);
  mottle(canvas, 0.4, 0);
}

function bookshelf(canvas: Canvas): void {
  const { random } = canvas;
  timber(canvas, canvas.all, 7, 'up');
  for (const top of [3, 18, 33, 48]) {
    canvas.sunken(rect(3, top, 58, 12), 'wood', 1.8);
    for (let x = 4, width = 3; x + width <= 61; x += width, width = random.whole(2, 4)) {
      if (random.chance(0.1)) continue;
      const height = random.whole(8, 11);
      const head = top + 12 - height;
      const cloth = random.pick(['red', 'teal', 'blue', 'wood', 'cream', 'brick']);
      canvas.raised(rect(x, head, width, height), cloth, random.between(4.5, 7.5), 1.3);
      if (random.chance(0.6)) canvas.fill(grid(steps(x, x + width - 1), [head + 2, top + 9]), 'cream', 10.5);
    }
    canvas.lighten(rect(3, top, 58, 3), -1.2);
  }
}

function backBar(canvas: Canvas): void {
  panelling(canvas);
  canvas.sunken(rect(3, 5, 58, 34), 'amber', (x, y) => 6.5 - Math.abs(x - 32) * 0.07 - ((y - 5) % 17) * 0.12);
  for (const shelf of [20, 37]) bottles(canvas, 6, 57, shelf);
}

function curtain(canvas: Canvas): void {
  const sway = canvas.noise(16, 64, 2);
  canvas.fill(
    canvas.all,
    'red',
    (x, y) => 5.2 + 2.2 * Math.sin(((x + sway(x, y) * 3) / 64) * 6 * TURN) - y / 60,
  );
  for (const x of steps(8, 64, 16))
    canvas.raised(
      ellipse(x, 2, 9, 8).filter(([, y]) => y >= 0),
      'red',
      6.5,
    );
  canvas.fill(rect(0, 61, 64, 3), 'amber', (x) => (x % 2 === 0 ? 10 : 6));
  mottle(canvas, 0.2, 0.3);
}

function cabinets(canvas: Canvas): void {
  for (const x of [0, 21, 42]) {
    canvas.raised(rect(x, 0, x === 42 ? 22 : 21, 64), 'teal', 6);
    for (const y of steps(2, 60, 15)) {
      canvas.raised(rect(x + 2, y, 17, 13), 'teal', 7.5 + canvas.random.spread(0.6), 1.4);
      canvas.raised(rect(x + 7, y + 3, 7, 3), 'cream', 12, 0.5);
      canvas.lighten(rect(x + 8, y + 4, canvas.random.whole(3, 5), 1), -6);
      canvas.raised(rect(x + 6, y + 8, 9, 2), 'grey', 10);
    }
  }
  mottle(canvas, 0.5, 0.3);
  scratches(canvas, 8);
}

function servers(canvas: Canvas, frame: number): void {
  const { random } = canvas;
  for (const x of [0, 32]) {
    canvas.raised(rect(x, 0, 32, 64), 'steel', 5);
    canvas.sunken(rect(x + 3, 3, 26, 57), 'grey', 1);
    for (const y of steps(4, 58, 7)) {
      canvas.raised(rect(x + 4, y, 24, 6), 'grey', random.pick([3.5, 4.5, 7.5]), 1.2);
      const vents = random.chance(0.5)
        ? grid(steps(x + 6, x + 17, 2), steps(y + 2, y + 5))
        : rect(x + 6, y + 2, 10, 1);
      groove(canvas, vents, 2.5);
      for (const lamp of [19, 22, 25]) {
        const isLit = (random.whole(0, 15) >> frame) % 2 === 1;
        canvas.fill(
          rect(x + lamp, y + 2, 2, 1),
          random.pick(['lime', 'lime', 'amber', 'cyan']),
          isLit ? 13 : 4,
        );
      }
    }
  }
  mottle(canvas, 0.3, 0.2);
}

export const INTERIORS: Collection = {
  wallpaper: { paint: wallpaper },
  panelling: { paint: panelling },
  bookshelf: { paint: bookshelf },
  'back-bar': { paint: backBar },
  curtain: { paint: curtain },
  cabinets: { paint: cabinets },
  servers: { paint: servers, frames: 4, fps: 4 },
};
