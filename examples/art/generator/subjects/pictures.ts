// For the walls of a picture gallery.
import type { Artwork, Collection } from '../artwork.ts';
import type { Canvas } from '../paint/canvas.ts';
import { text } from '../paint/lettering.ts';
import { steps } from '../paint/maths.ts';
import type { Ramp } from '../paint/palette.ts';
import { border, ellipse, grown, inset, line, polygon, rect, type Box } from '../paint/shapes.ts';

function framed(width: number, height: number, ramp: Ramp, picture: (canvas: Canvas) => void): Artwork {
  const whole: Box = [0, 0, width, height];
  const paint = (canvas: Canvas): void => {
    picture(canvas);
    canvas.fill(border(whole, 5), ramp, 7.5);
    canvas.bevel(canvas.all, 3);
    canvas.lighten(border(inset(whole, 2)), 3);
    canvas.lighten(border(inset(whole, 4), 2), -2.5);
  };
  return { size: [width, height], density: 128, paint };
}

function mountains(canvas: Canvas): void {
  canvas.fill(canvas.all, 'blue', (_, y) => 9 + y * 0.14);
  canvas.fill(ellipse(70, 20, 6), 'cream', 15);
  for (const [range, ramp] of (['steel', 'teal', 'leaf'] as const).entries()) {
    const ridge = canvas.noise(30 - range * 6, 64, 4);
    const top = (x: number): number => 28 + range * 11 + ridge(x, 0) * (13 - range * 4);
    const slopes = canvas.all.filter(([x, y]) => y > top(x));
    canvas.fill(
      slopes,
      ramp,
      (x, y) => 10.5 - range * 2.4 + (top(x + y / 2 - 1) - top(x + y / 2 + 1)) * 0.6 - (y - top(x)) * 0.12,
    );
  }
}

function flowers(canvas: Canvas): void {
  const { random } = canvas;
  canvas.fill(canvas.all, 'teal', (x, y) => 6 - Math.hypot(x - 20, y - 24) * 0.08);
  canvas.fill(rect(0, 60, 64, 20), 'wood', (x) => 8 - x * 0.05);
  const blooms = steps(0, 9).map(
    (index) =>
      [15 + (index % 3) * 16 + random.spread(4), 17 + Math.floor(index / 3) * 10 + random.spread(4)] as const,
  );
  for (const [x, y] of blooms) canvas.fill(line([32, 52], [x, y]), 'leaf', 8);
  canvas.fill(
    [...ellipse(32, 59, 9, 10), ...rect(28, 46, 8, 6)],
    'blue',
    (x, y) => 12 - Math.hypot(x - 28, y - 55) * 0.5,
  );
  for (const [x, y] of blooms) {
    canvas.raised(
      ellipse(x, y, 5, 4.5),
      random.pick(['amber', 'amber', 'red', 'cream']),
      () => 11 + random.spread(1.2),
    );
    canvas.fill(ellipse(x, y, 1.8), 'wood', 4);
  }
}

function skyline(canvas: Canvas): void {
  const { random } = canvas;
  canvas.fill(canvas.all, 'night', (_, y) => 3 + y * 0.27);
  canvas.fill(ellipse(24, 17, 5), 'cream', 14);
  for (const x of steps(4, 92, 8)) {
    const tower = rect(x, random.whole(18, 38), 7, 40).filter(([, y]) => y < 48);
    canvas.fill(tower, 'night', random.whole(1, 3));
    canvas.fill(
      tower.filter(([column, y]) => column % 2 === 1 && y % 3 === 0 && random.chance(0.35)),
      'amber',
      12,
    );
  }
  const ripples = canvas.noise(8, 1, 1);
  canvas.fill(rect(0, 48, 96, 16), 'blue', (x, y) => 3.5 + ripples(x, y) * 2);
}

function shapes(canvas: Canvas): void {
  canvas.fill(canvas.all, 'cream', 14);
  canvas.fill(ellipse(27, 29, 16), 'red', 8);
  canvas.fill(polygon([22, 62], [62, 58], [48, 20]), 'blue', 6);
  canvas.fill(rect(11, 48, 18, 9), 'amber', 12);
  canvas.fill([...grown(line([10, 42], [60, 12]), 1), ...ellipse(47, 48, 4)], 'grey', 1);
}

function sign(canvas: Canvas): void {
  canvas.raised(canvas.all, 'teal', 3);
  canvas.fill(border([2, 2, 92, 20]), 'amber', 11);
  canvas.raised(
    text('GALLERY', 48, 6, 3, 5).flatMap(([x, y]) => rect(x, y, 2, 1)),
    'amber',
    12,
    0.5,
  );
}

export const PICTURES: Collection = {
  'picture-mountains': framed(96, 64, 'amber', mountains),
  'picture-flowers': framed(64, 80, 'cream', flowers),
  'picture-skyline': framed(96, 64, 'wood', skyline),
  'picture-shapes': framed(72, 72, 'grey', shapes),
  'sign-gallery': { paint: sign, size: [96, 24], density: 100 },
};
