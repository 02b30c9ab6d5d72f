// The furniture of a jazz bar.
import type { Collection } from '../artwork.ts';
import { BLACK, BRASS, CHROME, LAMPLIGHT, OAK, PAPER } from '../model/materials.ts';
import { sprite, type Model } from '../model/render.ts';
import { ball, block, drum, hoop, limb } from '../model/solids.ts';
import { steps } from '../paint/maths.ts';

const stool: Model = () => [
  [CHROME, drum([0, 0, 0], 0.015, 0.07, 0.04), drum([0, 0, 0], 0.22, 0.01), hoop([0, 0.08, 0], 0.055, 0.005)],
  [{ ramp: 'red', shade: 7, gloss: 4 }, ball([0, 0.23, 0], 0.085, 0.03)],
];

const table: Model = () => [
  [BLACK, drum([0, 0, 0], 0.025, 0.11, 0.03), drum([0, 0, 0], 0.28, 0.014)],
  [{ ...PAPER, pattern: (x) => Math.sin(x * 90) * 0.8 }, drum([0, 0.22, 0], 0.075, 0.21, 0.2)],
  [BRASS, drum([0, 0.29, 0], 0.08, 0.007)],
  [{ ...LAMPLIGHT, shade: 11.5 }, drum([0, 0.36, 0], 0.055, 0.045, 0.022)],
  [
    { ramp: 'leaf', shade: 6, gloss: 5 },
    drum([0.11, 0.29, 0], 0.07, 0.017),
    drum([0.11, 0.29, 0], 0.11, 0.007),
  ],
  [CHROME, drum([-0.1, 0.29, 0.06], 0.035, 0.012, 0.016)],
];

const piano: Model = () => [
  [
    { ...OAK, shade: 4.5, gloss: 4 },
    block([0, 0.27, -0.05], [0.62, 0.54, 0.16]),
    block([0, 0.545, -0.05], [0.66, 0.02, 0.2]),
    block([0, 0.27, 0.08], [0.62, 0.04, 0.14]),
    ...[-0.28, 0.28].map((x) => limb([x, 0.015, 0.12], [x, 0.26, 0.12], 0.013, 0.02)),
  ],
  [PAPER, block([0, 0.295, 0.095], [0.56, 0.016, 0.11], 0.002), block([0, 0.42, 0.04], [0.17, 0.11, 0.01])],
  [BLACK, ...steps(-0.25, 0.26, 0.036).map((x) => block([x, 0.306, 0.07], [0.016, 0.012, 0.07], 0.002))],
  [BRASS, ...[-0.04, 0.04].map((x) => block([x, 0.025, 0.06], [0.025, 0.012, 0.07]))],
];

export const CLUB: Collection = {
  stool: sprite(stool, { density: 128 }),
  table: sprite(table, { density: 128 }),
  piano: sprite(piano, { density: 128, turn: 0.4, tilt: 0.25 }),
};
