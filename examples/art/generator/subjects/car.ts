import type { Collection } from '../artwork.ts';
import { BLACK, CHROME, PAPER } from '../model/materials.ts';
import { sprite, type Material, type Model, type Part } from '../model/render.ts';
import { ball, block, carved, drum, limb, turned, type Solid } from '../model/solids.ts';
import { TURN } from '../paint/maths.ts';

const AXLES = [-0.47, 0.52];
const DOOR_SEAMS = [-0.3, -0.04, 0.25];

const PAINT: Material = { ramp: 'red', shade: 6, gloss: 6, grain: 0.1 };
const BODY: Material = {
  ...PAINT,
  pattern: (_, __, z) => (DOOR_SEAMS.some((seam) => Math.abs(z - seam) < 0.007) ? -2.5 : 0),
};
const GLASS: Material = {
  ramp: 'steel',
  shade: 5,
  grain: 0,
  pattern: (x, y, z) => (Math.sin((x + y + z) * 22) > 0.6 ? 2.5 : 0),
};
const GRILLE: Material = { ...CHROME, pattern: (x) => (Math.cos(x * 170) > 0 ? 0 : -8) };

function disc(x: number, z: number, radius: number, width: number): Solid {
  return turned(drum([x, 0.13 - width / 2, z], width, radius), 'z', TURN / 4);
}

/** What comes in pairs. `side` is the sign of x. */
function flank(side: number): Part[] {
  const x = side * 0.29;
  const wings = AXLES.map((z) => carved(ball([x, 0.17, z], 0.105, 0.17, 0.27), disc(x, z, 0.145, 0.4)));
  const ground = block([x, 0, 0], [1, 0.22, 2]);
  const pillars = [
    [0.24, 0.15],
    [-0.04, -0.04],
    [-0.42, -0.3],
  ].map(([foot, top]) => limb([side * 0.265, 0.38, foot], [side * 0.235, 0.57, top], 0.022));
  return [
    [PAINT, ...wings.map((wing) => carved(wing, ground)), ...pillars],
    [BLACK, ...AXLES.map((z) => disc(x, z, 0.13, 0.11)), block([side * 0.32, 0.115, 0.02], [0.1, 0.02, 0.6])],
    [
      PAPER,
      ...AXLES.map((z) => disc(x, z, 0.09, 0.12)),
      ball([side * 0.26, 0.31, 0.715], 0.042, 0.042, 0.025),
    ],
    [
      CHROME,
      ...AXLES.map((z) => ball([side * 0.34, 0.13, z], 0.03, 0.058, 0.058)),
      ball([side * 0.26, 0.31, 0.67], 0.052, 0.052, 0.06),
    ],
    [
      CHROME,
      limb([side * 0.3, 0.35, -0.5], [side * 0.3, 0.35, 0.24], 0.007),
      ...[-0.24, 0.02].map((z) => block([side * 0.305, 0.31, z], [0.02, 0.014, 0.05])),
    ],
    [{ ramp: 'amber', shade: 8, gloss: 4 }, ball([side * 0.28, 0.24, -0.715], 0.028)],
  ];
}

const car: Model = () => [
  [BODY, block([0, 0.26, -0.17], [0.6, 0.3, 0.98], 0.07)],
  [PAINT, block([0, 0.28, 0.46], [0.42, 0.28, 0.62], 0.1), block([0, 0.25, -0.58], [0.5, 0.26, 0.38], 0.12)],
  [PAINT, block([0, 0.575, -0.075], [0.52, 0.07, 0.54], 0.035), ball([0, 0.59, -0.075], 0.24, 0.05, 0.26)],
  [GLASS, block([0, 0.47, -0.075], [0.49, 0.2, 0.5], 0.02)],
  [
    GLASS,
    turned(block([0, 0.46, 0.165], [0.49, 0.21, 0.07]), 'x', -0.42),
    turned(block([0, 0.46, -0.33], [0.49, 0.22, 0.08]), 'x', 0.55),
  ],
  [GRILLE, block([0, 0.25, 0.755], [0.28, 0.2, 0.06], 0.03)],
  [
    CHROME,
    ...[-0.79, 0.8].map((z) => limb([-0.33, 0.14, z], [0.33, 0.14, z], 0.024)),
    limb([0, 0.42, 0.3], [0, 0.42, 0.68], 0.008),
  ],
  [PAPER, block([0, 0.22, -0.77], [0.14, 0.06, 0.02])],
  ...[-1, 1].flatMap(flank),
];

export const CAR: Collection = {
  car: sprite(car, { facings: 8, density: 80, size: [160, 96], tilt: 0.08 }),
};
