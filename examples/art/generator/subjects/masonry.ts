import type { Collection } from '../artwork.ts';
import type { Canvas } from '../paint/canvas.ts';
import { steps } from '../paint/maths.ts';
import type { Ramp } from '../paint/palette.ts';
import { grid, rect, without, type Box } from '../paint/shapes.ts';
import { cracks, drips, groove, mottle, patches, pits, roughen } from '../paint/wear.ts';

/** A running bond over the whole canvas. Each box leaves a joint of one pixel to its right and below. */
export function bond(canvas: Canvas, width: number, height: number): Box[] {
  return grid(steps(0, canvas.width, width), steps(0, canvas.height, height)).map(([x, y]) => [
    x + (Math.round(y / height) % 2) * (width / 2),
    y,
    width - 1,
    height - 1,
  ]);
}

export function brickwork(canvas: Canvas, ramp: Ramp = 'brick', shade = 7): void {
  const { random } = canvas;
  canvas.fill(canvas.all, 'stone', shade - 0.5);
  for (const box of bond(canvas, 16, 64 / 10).map((exact) => snapped(exact))) {
    const chips = rect(...box).filter(([x, y]) => (x === box[0] || y === box[1]) && random.chance(0.07));
    const isBurnt = random.chance(0.12);
    canvas.raised(without(rect(...box), chips), ramp, shade + random.spread(1) - (isBurnt ? 1.8 : 0), 1);
  }
  roughen(canvas, 4, 0.6);
  mottle(canvas, 0.7, 0.4);
  pits(canvas, 24);
}

function snapped([x, y, width, height]: Box): Box {
  return [Math.round(x), Math.round(y), width, Math.round(y + height) - Math.round(y)];
}

function stone(canvas: Canvas): void {
  const { random } = canvas;
  canvas.fill(canvas.all, 'stone', 4.5);
  for (const [course, widths] of [
    [26, 18, 20],
    [34, 30],
    [20, 28, 16],
    [24, 40],
  ].entries()) {
    let x = course * 11;
    for (const width of widths) {
      const corners = grid([x, x + width - 2], [course * 16, course * 16 + 14]);
      const face = without(rect(x, course * 16, width - 1, 15), corners);
      canvas.raised(face, 'stone', 8 + random.spread(1.2), 1.8);
      roughen(canvas, 8, 1.7, face);
      x += width;
    }
  }
  mottle(canvas, 0.7, 0.4);
  cracks(canvas, 2, 4);
  pits(canvas, 20);
}

function concrete(canvas: Canvas): void {
  canvas.fill(canvas.all, 'grey', 8.8);
  mottle(canvas, 0.7, 0.45);
  roughen(canvas, 4, 0.35);
  for (const top of [0, 32]) {
    canvas.bevel(rect(0, top, 64, 32), 1.3);
    canvas.lighten(rect(0, top + 31, 64, 1), -2);
    drips(canvas, [0, top + 1], 64, 18, 1.5);
  }
  for (const [x, y] of grid([9, 52], [7, 23, 39, 55])) {
    groove(canvas, rect(x, y, 2, 2), 4);
    drips(canvas, [x, y + 3], 2, 10, 1.5);
  }
  cracks(canvas, 1, 7);
  pits(canvas, 26);
}

function plaster(canvas: Canvas): void {
  canvas.fill(canvas.all, 'stone', 11.8);
  mottle(canvas, 0.5, 0.3);
  roughen(canvas, 8, 0.9);
  const stains = canvas.noise(5, 40);
  canvas.lighten(canvas.all, (x, y) => Math.min(0, stains(x, y)) * 0.8);
  cracks(canvas, 1, 6);
  pits(canvas, 8);
}

function peelingPlaster(canvas: Canvas): void {
  brickwork(canvas);
  const ragged = canvas.noise(10);
  const coat = canvas.all.filter(([x, y]) => {
    const fromBarePatch = Math.min(
      Math.hypot(x - 20, (y - 44) * 1.5),
      Math.hypot(x - 48, (y - 16) * 1.5) + 7,
    );
    return fromBarePatch + ragged(x, y) * 5 > 16;
  });
  canvas.raised(coat, 'stone', 11.8, 1.2);
  mottle(canvas, 0.7, 0.4, coat);
  cracks(canvas, 2);
  drips(canvas, [0, 0], 64, 24, 1.4);
}

/** Brick for the street level: a stone plinth, soot from above and moss from below. */
function brickWithPlinth(canvas: Canvas): void {
  brickwork(canvas);
  for (const x of [0, 32]) canvas.raised(rect(x, 51, 32, 13), 'stone', 7, 1.3);
  canvas.raised(rect(-1, 48, 66, 3), 'stone', 9);
  roughen(canvas, 5, 1, rect(0, 48, 64, 16));
  drips(canvas, [0, 51], 64, 12);
  drips(canvas, [0, 0], 64, 30, 1.8);
  canvas.fill(patches(canvas, 6, 0.25, rect(0, 61, 64, 3)), 'leaf', () => canvas.random.between(3.5, 6));
}

export const MASONRY: Collection = {
  brick: { paint: (canvas) => brickwork(canvas) },
  'brick-grey': { paint: (canvas) => brickwork(canvas, 'steel', 6.2) },
  'brick-yellow': { paint: (canvas) => brickwork(canvas, 'cream', 8) },
  'brick-plinth': { paint: brickWithPlinth },
  stone: { paint: stone },
  concrete: { paint: concrete },
  plaster: { paint: plaster },
  'plaster-peeling': { paint: peelingPlaster },
};
