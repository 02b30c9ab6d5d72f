import type { Collection } from '../artwork.ts';
import { BRASS, CHROME, PAPER } from '../model/materials.ts';
import { sprite, type Model } from '../model/render.ts';
import { block, hoop, limb, turned } from '../model/solids.ts';
import { text } from '../paint/lettering.ts';
import { TURN } from '../paint/maths.ts';
import { border } from '../paint/shapes.ts';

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

const CLOSE_UP = { density: 160, tilt: 0 };

export const PICKUPS: Collection = {
  key: sprite(key, CLOSE_UP),
  crowbar: sprite(crowbar, CLOSE_UP),
  evidence: sprite(evidence, {
    ...CLOSE_UP,
    finish(canvas, _, project) {
      const [x, y] = project([0, 0.1, 0]);
      canvas.fill([...text('SECRET', x, y), ...border([x - 15, y - 3, 30, 11])], 'red', 7);
    },
  }),
};
