import type { Collection } from '../artwork.ts';
import { sprite, type Material, type Model } from '../model/render.ts';
import { ball, drum, limb, plus, type Vector } from '../model/solids.ts';
import { TURN, steps } from '../paint/maths.ts';

const FRAMES = 6;
const GINGER: Material = {
  ramp: 'amber',
  shade: 8,
  pattern: (_, y, z) => (Math.sin(z * 170 + y * 60) > 0.4 ? -1.6 : 0),
};
const WHITE: Material = { ramp: 'cream', shade: 13.5 };

const cat: Model = (frame) => {
  const phase = (frame / FRAMES) * TURN;
  const head: Vector = [0, 0.175, 0.115];
  const pair = (x: number, y: number, z: number): Vector[] => [plus(head, [-x, y, z]), plus(head, [x, y, z])];
  const legs = [-0.022, 0.022].flatMap((x) =>
    [-0.07, 0.065].map((z): [hip: Vector, paw: Vector] => {
      // Diagonal legs move together.
      const beat = phase + (x * z > 0 ? 0 : TURN / 2);
      return [
        [x, 0.11, z],
        [x, 0.012 + Math.max(0, Math.cos(beat)) * 0.016, z + Math.sin(beat) * 0.032],
      ];
    }),
  );
  const tail = (t: number): Vector => [
    Math.sin(phase + t * 2) * 0.03 * t,
    0.135 + t * t * 0.12,
    -0.09 - Math.sin(t * 2.2) * 0.06,
  ];
  return [
    [
      GINGER,
      limb([0, 0.12, -0.06], [0, 0.118, 0.06], 0.04),
      limb([0, 0.13, 0.07], head, 0.028),
      ball(head, 0.041, 0.035, 0.036),
    ],
    [GINGER, ...legs.map(([hip, paw]) => limb(hip, paw, 0.02, 0.01))],
    [GINGER, ...steps(0, 6).map((joint) => limb(tail(joint / 6), tail((joint + 1) / 6), 0.01))],
    [GINGER, ...pair(0.024, 0.02, -0.002).map((root) => drum(root, 0.038, 0.017, 0.002))],
    [
      WHITE,
      ...legs.map(([, paw]) => ball(paw, 0.013, 0.012, 0.017)),
      ball([0, 0.118, 0.088], 0.024, 0.03, 0.02),
    ],
    [WHITE, ball(plus(head, [0, -0.014, 0.028]), 0.019, 0.013, 0.015)],
    [{ ramp: 'red', shade: 5 }, ball(plus(head, [0, -0.006, 0.041]), 0.005)],
    [{ ramp: 'lime', shade: 5, shines: true }, ...pair(0.017, 0.007, 0.028).map((eye) => ball(eye, 0.007))],
  ];
};

export const CAT: Collection = {
  cat: sprite(cat, { frames: FRAMES, fps: 9, facings: 5, mirror: true, density: 160, size: [80, 80] }),
};
