import type { Canvas } from './canvas.ts';
import { clamp, steps } from './maths.ts';
import { line, moved, rect, without, type Pixel, type Shape } from './shapes.ts';

/** Soft blots and a fine grain. */
export function mottle(canvas: Canvas, blots: number, grain: number, shape = canvas.all): void {
  const noise = canvas.noise(16);
  canvas.lighten(shape, (x, y) => noise(x, y) * blots + canvas.random.spread(grain));
}

/** Shades a random height map by its slope towards the light. */
export function roughen(canvas: Canvas, size: number, depth: number, shape = canvas.all): void {
  const height = canvas.noise(size);
  canvas.lighten(shape, (x, y) => (height(x, y) - height(x - 1, y - 1)) * depth);
}

/** The parts of a shape under random blots. A threshold of 0 gives half of it, and 1 next to none. */
export function patches(canvas: Canvas, size: number, threshold: number, shape = canvas.all): Shape {
  const noise = canvas.noise(size, size, 4);
  return shape.filter(([x, y]) => noise(x, y) > threshold);
}

/** A dark cut whose lower lip catches the light. */
export function groove(canvas: Canvas, cut: Shape, depth = 3): void {
  canvas.lighten(cut, -depth);
  canvas.lighten(without(moved(cut, 1, 1), cut), depth * 0.45);
}

export function cracks(canvas: Canvas, count: number, length = 6): void {
  const { random } = canvas;
  for (let [x, y] of canvas.scatter(count)) {
    const lean = random.spread(2.5);
    const path = steps(0, length).map((): Pixel => [
      (x += lean + random.spread(3)),
      (y += random.whole(1, 4)),
    ]);
    groove(canvas, line(...path), 2.4);
  }
}

export function pits(canvas: Canvas, count: number): void {
  groove(canvas, canvas.scatter(count), 2);
}

export function scratches(canvas: Canvas, count: number): void {
  const { random } = canvas;
  for (const [x, y] of canvas.scatter(count)) {
    canvas.lighten(line([x, y], [x + random.spread(6), y + random.spread(3)]), 1.4);
  }
}

/** Dirt that rain has washed down from a ledge. */
export function drips(canvas: Canvas, [left, top]: Pixel, width: number, length: number, dirt = 2): void {
  const noise = canvas.noise(3, canvas.height, 2);
  for (const x of steps(left, left + width)) {
    const run = Math.ceil(length * clamp(0.45 + noise(x, 0) * 0.6, 0.05));
    canvas.lighten(rect(x, top, 1, run), (_, y) => -dirt * (1 - (y - top) / run));
  }
}

export function rust(canvas: Canvas, threshold: number, shape = canvas.all): void {
  const eaten = patches(canvas, 12, threshold, shape).filter(() => canvas.random.chance(0.85));
  canvas.recolor(eaten, 'wood');
  canvas.lighten(eaten, () => canvas.random.spread(0.8) - 0.4);
}
