import type { Collection } from '../artwork.ts';
import { BLACK, BRASS, CHROME, PAPER } from '../model/materials.ts';
import { sprite, type Model, type Part } from '../model/render.ts';
import { block, drum, hoop, limb, turned } from '../model/solids.ts';
import { text } from '../paint/lettering.ts';
import { TURN, steps } from '../paint/maths.ts';
import { border, grid } from '../paint/shapes.ts';

const key: Model = () => [
  [
    { ...BRASS, shade: 11 },
    turned(hoop([-0.075, 0.05, 0], 0.036, 0.012), 'x', TURN / 4),
    limb([-0.035, 0.05, 0], [0.115, 0.05, 0], 0.01),
  ],
  [
    BRASS,
    block([-0.02, 0.05, 0], [0.012, 0.036, 0.03]),
    ...[0.07, 0.1].map((x) => block([x, 0.026, 0], [0.018, 0.045, 0.014])),
  ],
];

const crowbar: Model = () => [
  [
    { ramp: 'red', shade: 8, gloss: 5 },
    limb([-0.13, 0.03, 0], [0.1, 0.2, 0], 0.012),
    limb([0.1, 0.2, 0], [0.135, 0.2, 0], 0.012),
  ],
  [
    CHROME,
    limb([0.135, 0.2, 0], [0.155, 0.17, 0], 0.012),
    limb([0.155, 0.17, 0], [0.148, 0.13, 0], 0.012, 0.005),
  ],
  [CHROME, limb([-0.13, 0.03, 0], [-0.185, 0.012, 0], 0.012, 0.005)],
];

const evidence: Model = () => [
  [
    { ramp: 'cream', shade: 8.5 },
    block([0, 0.09, -0.03], [0.25, 0.18, 0.01]),
    block([-0.07, 0.185, -0.03], [0.09, 0.03, 0.01]),
  ],
  [{ ramp: 'grey', shade: 14 }, turned(block([0.025, 0.115, -0.015], [0.17, 0.15, 0.006], 0.002), 'z', 0.12)],
  [PAPER, turned(block([-0.01, 0.1, 0], [0.19, 0.15, 0.006], 0.002), 'z', -0.08)],
  [{ ramp: 'cream', shade: 10.5 }, block([0, 0.078, 0.02], [0.25, 0.156, 0.01])],
];

const medkit: Model = () => [
  [{ ramp: 'grey', shade: 13, gloss: 2 }, block([0, 0.08, 0], [0.25, 0.16, 0.1], 0.016)],
  [
    { ramp: 'lime', shade: 7 },
    block([0, 0.08, 0.05], [0.11, 0.036, 0.008], 0.002),
    block([0, 0.08, 0.05], [0.036, 0.11, 0.008], 0.002),
  ],
  [BLACK, turned(hoop([0, 0.155, 0], 0.036, 0.008), 'x', TURN / 4)],
  [CHROME, ...[-0.085, 0.085].map((x) => block([x, 0.15, 0.035], [0.022, 0.03, 0.036]))],
];

const ammo: Model = () => [
  [{ ramp: 'leaf', shade: 6, gloss: 2 }, block([0, 0.045, 0], [0.22, 0.09, 0.1])],
  [{ ramp: 'amber', shade: 12 }, block([0, 0.045, 0.05], [0.12, 0.03, 0.006], 0.002)],
  ...grid(steps(-0.08, 0.09, 0.04), [-0.022, 0.022]).flatMap(([x, z]): Part[] => [
    [{ ramp: 'red', shade: 8, gloss: 4 }, drum([x, 0.09, z], 0.04, 0.015)],
    [BRASS, drum([x, 0.13, z], 0.018, 0.017)],
  ]),
];

const CLOSE_UP = { density: 160, tilt: 0 };

export const PICKUPS: Collection = {
  key: sprite(key, CLOSE_UP),
  crowbar: sprite(crowbar, CLOSE_UP),
  medkit: sprite(medkit, { ...CLOSE_UP, tilt: 0.2, turn: 0.35 }),
  ammo: sprite(ammo, { ...CLOSE_UP, tilt: 0.25, turn: 0.35 }),
  evidence: sprite(evidence, {
    ...CLOSE_UP,
    finish(canvas, _, project) {
      const [x, y] = project([0, 0.1, 0]);
      canvas.fill([...text('SECRET', x, y), ...border([x - 15, y - 3, 30, 11])], 'red', 7);
    },
  }),
};
