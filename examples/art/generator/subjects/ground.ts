import type { Collection } from '../artwork.ts';
import type { Canvas } from '../paint/canvas.ts';
import { TURN, clamp, steps } from '../paint/maths.ts';
import type { Field } from '../paint/random.ts';
import { arc, ellipse, grid, grown, line, moved, rect, without } from '../paint/shapes.ts';
import { cracks, groove, mottle, patches, pits, roughen, rust } from '../paint/wear.ts';
import { bond } from './masonry.ts';

const RIPPLE_FRAMES = 8;

function asphalt(canvas: Canvas): void {
  canvas.fill(canvas.all, 'grey', 4.9);
  mottle(canvas, 0.35, 0.6);
  roughen(canvas, 3, 0.45);
  canvas.lighten(canvas.scatter(70), 1.8);
  pits(canvas, 24);
}

function roadLine(canvas: Canvas, way: 'x' | 'y'): void {
  asphalt(canvas);
  const dash = way === 'x' ? rect(10, 29, 44, 6) : rect(29, 10, 6, 44);
  canvas.fill(patches(canvas, 4, -0.75, dash), 'cream', () => 12 + canvas.random.spread(1));
}

function pavement(canvas: Canvas): void {
  canvas.fill(canvas.all, 'stone', 5.5);
  for (const [x, y] of grid([0, 32], [0, 32])) {
    canvas.raised(rect(x, y, 31, 31), 'grey', 8.2 + canvas.random.spread(0.7), 1.1);
  }
  mottle(canvas, 0.55, 0.5);
  roughen(canvas, 5, 0.4);
  cracks(canvas, 1, 6);
  pits(canvas, 24);
}

function kerb(canvas: Canvas): void {
  canvas.fill(canvas.all, 'stone', 6);
  for (const box of bond(canvas, 32, 16))
    canvas.raised(rect(...box), 'stone', 9.6 + canvas.random.spread(0.5), 1.3);
  mottle(canvas, 0.5, 0.8);
  pits(canvas, 30);
}

function cobbles(canvas: Canvas): void {
  const { random } = canvas;
  canvas.fill(canvas.all, 'stone', 3.5);
  for (const [left, y, width, height] of bond(canvas, 64 / 6, 8)) {
    const x = Math.round(left);
    const across = Math.round(left + width) - x;
    const sett = without(rect(x, y, across, height), grid([x, x + across - 1], [y, y + height - 1]));
    const shade = 7 + random.spread(1.2);
    canvas.raised(
      sett,
      random.pick(['grey', 'grey', 'stone']),
      (_, row) => shade - (row - y - 3) * 0.25,
      1.2,
    );
  }
  roughen(canvas, 4, 0.6);
  mottle(canvas, 0.5, 0.3);
}

function manhole(canvas: Canvas): void {
  asphalt(canvas);
  canvas.raised(ellipse(32, 32, 23), 'grey', 6.5);
  canvas.fill(ellipse(32, 32, 20.5), 'grey', 1.5);
  canvas.raised(ellipse(32, 32, 19.5), 'steel', 5.5);
  for (const [x, y] of grid(steps(15, 50, 4), steps(15, 50, 4))) {
    const radius = Math.hypot(x - 31, y - 31);
    if (radius > 7 && radius < 17) canvas.raised(rect(x, y, 2, 2), 'steel', 8, 0.8);
  }
  canvas.raised(ellipse(32, 32, 5), 'steel', 7);
  groove(canvas, rect(30, 31, 4, 2), 5);
  rust(canvas, 0.4, ellipse(32, 32, 19));
}

function grass(canvas: Canvas): void {
  const { random } = canvas;
  canvas.fill(canvas.all, 'leaf', 5.5);
  for (const [x, y] of canvas.scatter(900)) {
    const blade = line([x, y], [x + random.whole(-1, 1), y - random.whole(1, 3)]);
    const shade = random.between(5.5, 8);
    canvas.lighten(moved(blade, 1, 1), -0.8);
    canvas.fill(blade, 'leaf', (_, row) => shade + (y - row) * 0.6);
  }
  mottle(canvas, 0.7, 0);
}

function water(canvas: Canvas, frame: number): void {
  const swell = canvas.noise(16, 8, 2);
  const phase = (frame / RIPPLE_FRAMES) * TURN;
  canvas.fill(canvas.all, 'steel', (x, y) => {
    const height = swell(
      x + 2 * Math.sin(phase + (y / 32) * TURN),
      y + 2 * Math.cos(phase + (x / 32) * TURN),
    );
    return 5.5 + height * 0.9 + Math.max(0, 1 - Math.abs(height) * 7) * 3;
  });
}

function puddle(canvas: Canvas, frame: number): void {
  asphalt(canvas);
  const shore = canvas.noise(16);
  const pool = canvas.all.filter(([x, y]) => Math.hypot(x - 32, y - 32) < 21 + shore(x, y) * 6);
  canvas.lighten(grown(pool, 2), -1.3);
  canvas.sunken(pool, 'steel', (x, y) => 5.5 + shore(y, x) * 0.9);
  for (const [drop, [x, y]] of grid([25, 39], [26, 38]).entries()) {
    const age = (frame + drop * 3) % RIPPLE_FRAMES;
    canvas.lighten(arc([x + drop, y - drop], 1 + age), 4 * (1 - age / RIPPLE_FRAMES));
  }
}

/** Alpha holds how wet each texel is, which is the share of `reflect` that it gives: 255 in a puddle. */
function soak(canvas: Canvas, dampness: number, hollows: Field = () => 0): void {
  const [swell, grain] = [canvas.noise(72, 56, 4), canvas.noise(3, 3, 1)];
  const depth: Field = (x, y) => swell(x, y) + hollows(x, y) - 0.3;
  const wetness: Field = (x, y) => clamp(dampness + depth(x, y) * 0.2 + grain(x, y) * 0.3, 0.12, 0.7);
  const puddles = canvas.all.filter(([x, y]) => depth(x, y) > 0.05);
  canvas.lighten(canvas.all, (x, y) => -0.4 - clamp(depth(x, y) * 5 + 1) * 0.9);
  canvas.fade(canvas.all, (x, y) => Math.round(wetness(x, y) * 8) * 32);
  canvas.fade(puddles, (x, y) => (depth(x, y) > 0.11 ? 255 : 192));
  canvas.recolor(puddles, 'steel');
}

function wetAsphalt(canvas: Canvas): void {
  canvas.fill(canvas.all, 'grey', 4.9);
  mottle(canvas, 0.3, 0.45);
  canvas.lighten(canvas.scatter(500), 1.6);
  cracks(canvas, 7, 12);
  soak(canvas, 0.44);
}

function wetPavement(canvas: Canvas): void {
  canvas.fill(canvas.all, 'stone', 4.5);
  const sag = grid(steps(0, 256, 32), steps(0, 256, 32)).map(([x, y]) => {
    canvas.raised(rect(x, y, 31, 31), 'grey', 7.4 + canvas.random.spread(0.8), 1.1);
    return canvas.random.between(-0.3, 0.08);
  });
  mottle(canvas, 0.45, 0.3);
  cracks(canvas, 8, 6);
  soak(canvas, 0.3, (x, y) => (x % 32 === 31 || y % 32 === 31 ? 0.15 : sag[(y >> 5) * 8 + (x >> 5)]));
}

function wetCobbles(canvas: Canvas): void {
  cobbles(canvas);
  soak(canvas, 0.3, (_, y) => (y % 8 === 7 ? 0.12 : -0.08));
}

export const GROUND: Collection = {
  asphalt: { paint: asphalt },
  'road-line-x': { paint: (canvas) => roadLine(canvas, 'x') },
  'road-line-y': { paint: (canvas) => roadLine(canvas, 'y') },
  pavement: { paint: pavement },
  'asphalt-wet': { paint: wetAsphalt, size: [256, 256] },
  'pavement-wet': { paint: wetPavement, size: [256, 256] },
  'cobbles-wet': { paint: wetCobbles, size: [256, 256] },
  kerb: { paint: kerb },
  cobbles: { paint: cobbles },
  manhole: { paint: manhole },
  grass: { paint: grass },
  water: { paint: water, frames: RIPPLE_FRAMES, fps: 6 },
  puddle: { paint: puddle, frames: RIPPLE_FRAMES, fps: 8 },
};
