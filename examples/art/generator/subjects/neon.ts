import type { Collection } from '../artwork.ts';
import type { Canvas } from '../paint/canvas.ts';
import { text } from '../paint/lettering.ts';
import { steps } from '../paint/maths.ts';
import type { Ramp } from '../paint/palette.ts';
import { arc, border, ellipse, grown, line, moved, rect, type Shape } from '../paint/shapes.ts';

type Tube = [path: Shape, gas: Ramp, isLit?: boolean];

const HALO = [
  { radius: 4, alpha: 24 },
  { radius: 3, alpha: 48 },
  { radius: 2, alpha: 96 },
];

/** Halos first, so that none covers a neighbouring tube. A dead tube is dull glass. */
function neon(canvas: Canvas, ...tubes: Tube[]): void {
  const lit = tubes.filter(([, , isLit = true]) => isLit);
  for (const { radius, alpha } of HALO) {
    for (const [path, gas] of lit) canvas.fill(grown(path, radius), gas, 9, alpha);
  }
  for (const [path, gas] of tubes) canvas.fill(path, gas, 3);
  for (const [path, gas] of lit) canvas.fill(grown(path, 1), gas, 9);
  for (const [path, gas] of lit) canvas.fill(path, gas, 14);
}

function hotel(canvas: Canvas, frame: number): void {
  const letters = 'HOTEL'.split('').map((letter, place): Tube => {
    const hasFailed = letter === 'E' && [3, 5, 6].includes(frame);
    return [text(letter, 16, 12 + place * 22, 4), 'red', !hasFailed];
  });
  neon(canvas, [border([4, 4, 24, 120]), 'amber'], ...letters);
}

function bar(canvas: Canvas, frame: number): void {
  const glass = [...line([17, 23], [6, 10], [28, 10], [17, 23], [17, 33]), ...line([11, 33], [23, 33])];
  const olive = [...ellipse(18, 15.5, 1.5), ...line([19, 14], [25, 4])];
  neon(canvas, [glass, 'cyan'], [olive, 'lime', frame === 0], [text('BAR', 63, 11, 5, 7), 'pink']);
}

function jazz(canvas: Canvas, frame: number): void {
  const note = [...ellipse(2, 13, 2.5, 2), ...line([4, 12], [4, 0], [8, 4])];
  const notes = [moved(note, 70, 15), moved(note, 82, 7)].map((path, index): Tube => [
    path,
    'amber',
    frame !== index,
  ]);
  neon(canvas, [text('JAZZ', 35, 7, 5, 5), 'cyan'], [line([6, 34], [64, 34]), 'pink'], ...notes);
}

function eye(canvas: Canvas, frame: number): void {
  const isOpen = frame < 5;
  const lashes = steps(-2, 3).flatMap((lash) => {
    const root = 32 - lash * lash;
    return line([48 + lash * 9, root], [48 + lash * 11, root + 5]);
  });
  neon(
    canvas,
    [arc([48, 0], 34, 32, 0.1, 0.4), 'cyan'],
    [arc([48, 38], 34, 32, 0.6, 0.9), 'cyan', isOpen],
    [[...arc([48, 19], 8), ...ellipse(48.5, 19.5, 2.5)], 'amber', isOpen],
    [lashes, 'cyan', !isOpen],
    [text('DETECTIVE', 48, 44, 3, 4), 'pink'],
  );
}

function exit(canvas: Canvas): void {
  canvas.raised(canvas.all, 'steel', 4);
  canvas.fill(rect(2, 2, 44, 20), 'lime', 2);
  const letters = text('EXIT', 24, 6, 3, 4);
  canvas.fill(grown(letters, 2), 'lime', 4);
  canvas.fill([...letters, ...moved(letters, 1, 0)], 'lime', 13);
}

function open(canvas: Canvas): void {
  neon(canvas, [arc([32, 19], 27, 14), 'blue'], [text('OPEN', 32, 13, 3, 4), 'red']);
}

function meridian(canvas: Canvas): void {
  const globe = [...arc([20, 20], 13), ...arc([20, 20], 5, 13), ...line([7, 20], [33, 20])];
  neon(canvas, [globe, 'cyan'], [text('MERIDIAN', 114, 8, 6, 6), 'amber']);
}

const SIGN = { glow: true, density: 96 };

export const NEON: Collection = {
  'neon-hotel': { ...SIGN, paint: hotel, size: [32, 128], density: 64, frames: 8, fps: 5 },
  'neon-bar': { ...SIGN, paint: bar, size: [96, 42], frames: 2, fps: 1.5 },
  'neon-jazz': { ...SIGN, paint: jazz, size: [96, 42], frames: 3, fps: 3 },
  'neon-eye': { ...SIGN, paint: eye, size: [96, 63], frames: 6, fps: 2 },
  'neon-meridian': { ...SIGN, paint: meridian, size: [192, 40], density: 64 },
  'neon-open': { ...SIGN, paint: open, size: [64, 40], density: 128 },
  'neon-exit': { ...SIGN, paint: exit, size: [48, 24], density: 128 },
};
