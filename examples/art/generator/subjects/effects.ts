// Things that fly, burst and leave marks. The bright ones fade to nothing, so they suit additive blending.
import type { Artwork, Collection } from '../artwork.ts';
import { CHROME, LAMPLIGHT } from '../model/materials.ts';
import { sprite, type Model } from '../model/render.ts';
import { ball, block, limb } from '../model/solids.ts';
import type { Canvas } from '../paint/canvas.ts';
import { TURN, clamp, steps } from '../paint/maths.ts';
import type { Field } from '../paint/random.ts';
import { arc, ellipse, line, rect } from '../paint/shapes.ts';

/** From 0 in the middle of the canvas to 1 at its sides. */
function radiusOn({ width, height }: Canvas): Field {
  return (x, y) => Math.hypot((2 * x + 1) / width - 1, (2 * y + 1) / height - 1);
}

/** Few steps of alpha keep the palette and the file small. */
const alphaOf = (share: number): number => Math.round(clamp(share) * 5) * 51;

function burn(canvas: Canvas, heat: Field): void {
  canvas.fill(
    canvas.all,
    'amber',
    (x, y) => 3 + heat(x, y) * 12,
    (x, y) => alphaOf(heat(x, y) * 3),
  );
}

function explosion(canvas: Canvas, frame: number): void {
  const [radius, billows] = [radiusOn(canvas), canvas.noise(12)];
  const age = frame / 7;
  const size = 0.35 + 0.5 * Math.sqrt(age);
  burn(canvas, (x, y) => {
    const billow = billows(32 + ((x - 32) * 0.7) / size, 32 + ((y - 32) * 0.7) / size + age * 8);
    const inside = clamp((1 - radius(x, y) / size + billow * 0.16) * 2.2);
    return inside * (1.15 - age * 0.95 + billow * (0.15 + age * 0.3));
  });
}

function fireball(canvas: Canvas, frame: number): void {
  const [radius, licks] = [radiusOn(canvas), canvas.noise(6)];
  burn(
    canvas,
    (x, y) => (0.8 - radius(x, y)) * 1.7 + licks(x, y + frame * 8) * 0.25 * clamp(3 - radius(x, y) * 3),
  );
}

function spark(canvas: Canvas): void {
  const radius = radiusOn(canvas);
  burn(canvas, (x, y) => (1 - radius(x, y)) * 1.5);
}

function smoke(canvas: Canvas, frame: number): void {
  const [radius, billows] = [radiusOn(canvas), canvas.noise(8)];
  const thickness: Field = (x, y) =>
    clamp((0.4 + frame * 0.09 - radius(x, y) + billows(x, y + frame) * 0.14) * 4);
  canvas.fill(
    canvas.all,
    'grey',
    (x, y) => 10 + billows(x, y + frame) * 2,
    (x, y) => Math.round(thickness(x, y) * (6 - frame)) * 20,
  );
}

function splash(canvas: Canvas, frame: number): void {
  const age = (frame + 1) / 5;
  const drops = [-1, -0.5, 0.15, 0.6, 1].flatMap((way) =>
    rect(
      Math.round(11.5 + way * age * 9),
      Math.round(12 - Math.sin(age * 2.7) * (10 - Math.abs(way) * 5)),
      1,
      2,
    ),
  );
  canvas.fill([...arc([11.5, 13], 2 + age * 8, age * 2), ...drops], 'steel', 13, 120 - frame * 20);
}

function raindrop(canvas: Canvas): void {
  canvas.fill(canvas.all, 'steel', 13, (_, y) => 15 + (y >> 1) * 14);
}

const rocket: Model = () => [
  [CHROME, limb([0, 0.06, -0.1], [0, 0.06, 0.08], 0.03)],
  [
    { ramp: 'red', shade: 8, gloss: 4 },
    limb([0, 0.06, 0.08], [0, 0.06, 0.16], 0.031, 0.006),
    block([0, 0.06, -0.09], [0.12, 0.01, 0.05]),
    block([0, 0.06, -0.09], [0.01, 0.12, 0.05]),
  ],
  [{ ...LAMPLIGHT, shade: 11 }, limb([0, 0.06, -0.14], [0, 0.06, -0.22], 0.03, 0.008)],
  [{ ...LAMPLIGHT, shade: 15 }, ball([0, 0.06, -0.17], 0.018, 0.018, 0.06)],
];

function bulletMark(canvas: Canvas): void {
  const radius = radiusOn(canvas);
  canvas.fill(canvas.all, 'grey', 2, (x, y) => alphaOf((1 - radius(x, y)) * 1.2));
  for (const angle of steps(0, TURN, TURN / 6).map((even) => even + canvas.random.spread(0.4))) {
    canvas.fill(line([8, 8], [7.5 + Math.cos(angle) * 6, 7.5 + Math.sin(angle) * 6]), 'grey', 2, 204);
  }
  canvas.fill(ellipse(8.6, 8.6, 3.4), 'stone', 10);
  canvas.fill(ellipse(8, 8, 3), 'grey', 0);
}

function scorch(canvas: Canvas): void {
  const [radius, rays, soot] = [radiusOn(canvas), canvas.random.lattice(28, 1), canvas.noise(6)];
  const reach: Field = (x, y) => 0.8 + rays((Math.atan2(y - 24, x - 24) / TURN) * 28, 0) * 0.2;
  canvas.fill(
    canvas.all,
    'grey',
    0.4,
    (x, y) => Math.round(clamp((1 - radius(x, y) / reach(x, y)) * (1.7 + soot(x, y) * 0.5)) * 10) * 23,
  );
}

const ONCE: Omit<Artwork, 'paint'> = { loop: false, fps: 14 };

export const EFFECTS: Collection = {
  rocket: sprite(rocket, { density: 128, tilt: 0, facings: 5, mirror: true, glow: true }),
  fireball: { paint: fireball, size: [32, 32], density: 100, frames: 4, fps: 12, glow: true },
  explosion: { ...ONCE, paint: explosion, density: 48, frames: 8, glow: true },
  spark: { paint: spark, size: [8, 8], density: 160, glow: true },
  smoke: { ...ONCE, paint: smoke, size: [32, 32], density: 100, frames: 6 },
  splash: { ...ONCE, paint: splash, size: [24, 16], density: 200, frames: 5 },
  raindrop: { paint: raindrop, size: [1, 16], density: 160 },
};

export const MARKS: Collection = {
  'bullet-mark': { paint: bulletMark, size: [16, 16], density: 200 },
  scorch: { paint: scorch, size: [48, 48] },
};
