import type { Canvas } from './canvas.ts';
import { steps } from './maths.ts';
import type { Ramp } from './palette.ts';
import { inset, rect, type Box, type Pixel, type Shape } from './shapes.ts';

/** One piece of timber, with its grain running the given way. */
export function timber(
  canvas: Canvas,
  shape: Shape,
  shade: number,
  way: 'across' | 'up',
  ramp: Ramp = 'wood',
): void {
  const grain = way === 'across' ? canvas.noise(32, 2) : canvas.noise(2, 32);
  canvas.raised(shape, ramp, (x, y) => shade + grain(x, y) * 1.1, 1.4);
}

/** A fielded panel: a raised board within a sunken moulding. */
export function woodPanel(canvas: Canvas, box: Box, shade: number): void {
  canvas.sunken(rect(...box), 'wood', shade - 1.6);
  timber(canvas, rect(...inset(box, 2)), shade, 'up');
}

/** A round bar along the longer side of its box. */
export function tube(canvas: Canvas, box: Box, ramp: Ramp, shade: number): void {
  const [left, top, width, height] = box;
  canvas.fill(rect(...box), ramp, (x, y) => {
    const across = width < height ? (x - left + 0.5) / width : (y - top + 0.5) / height;
    return shade - 1.5 + 3.5 * Math.cos((across - 0.3) * 3.6);
  });
}

/** A shelf whose top is the row `shelf`, with bottles from `left` to `right`. */
export function bottles(canvas: Canvas, left: number, right: number, shelf: number): void {
  const { random } = canvas;
  for (const x of steps(left, right, 5)) {
    const height = random.whole(5, 7);
    const bottle = [...rect(x, shelf - height, 3, height), ...rect(x + 1, shelf - height - 3, 1, 3)];
    canvas.raised(bottle, random.pick(['leaf', 'amber', 'red', 'steel']), 8, 1.5);
    canvas.fill(rect(x, shelf - 4, 3, 2), 'cream', 12);
  }
  canvas.raised(rect(left - 2, shelf, right - left + 4, 2), 'wood', 9);
}

export function rivets(canvas: Canvas, places: Pixel[]): void {
  for (const [x, y] of places) {
    canvas.lighten(rect(x + 1, y + 1, 2, 2), -2.5);
    canvas.lighten(rect(x, y, 2, 2), 1.5);
    canvas.lighten([[x, y]], 3);
  }
}
