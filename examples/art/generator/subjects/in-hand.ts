// A gun in the player's own hand, to draw over the frame.
import type { Collection } from '../artwork.ts';
import { SKIN, cloth } from '../model/figure.ts';
import { BLACK, IRON, LAMPLIGHT, OAK, PAPER } from '../model/materials.ts';
import { sprite, type Model, type Part } from '../model/render.ts';
import { ball, block, drum, limb, turned } from '../model/solids.ts';
import { TURN, steps } from '../paint/maths.ts';
import { rect } from '../paint/shapes.ts';

const STEEL = { ...IRON, shade: 6, gloss: 6 };

const FLASH: Part[] = [
  [
    { ...LAMPLIGHT, shade: 11 },
    ...steps(0.3, TURN, TURN / 7).map((angle) =>
      limb([0, 0.3, -0.4], [Math.cos(angle) * 0.12, 0.3 + Math.sin(angle) * 0.12, -0.4], 0.035, 0.004),
    ),
  ],
  [{ ...LAMPLIGHT, shade: 15 }, ball([0, 0.3, -0.38], 0.05)],
];

const revolver: Model = (frame) => [
  [
    STEEL,
    limb([0, 0.3, -0.05], [0, 0.3, -0.32], 0.024, 0.019),
    block([0, 0.327, -0.3], [0.008, 0.03, 0.03]),
    block([0, 0.275, 0], [0.036, 0.11, 0.15], 0.012),
    turned(drum([0, 0.225, -0.02], 0.09, 0.05), 'x', TURN / 4),
  ],
  [
    BLACK,
    limb([0, 0.3, 0.07], [0, 0.335, 0.11], 0.011),
    ...[-1, 1].map((side) => limb([side * 0.04, 0.29, -0.055], [side * 0.04, 0.29, 0.015], 0.008)),
  ],
  [OAK, limb([0, 0.24, 0.07], [0, 0.12, 0.12], 0.03)],
  [
    SKIN,
    ball([0.025, 0.15, 0.13], 0.068, 0.075),
    limb([-0.01, 0.17, 0.15], [-0.045, 0.215, 0.05], 0.028, 0.02),
    ...[0.19, 0.15, 0.11].map((y) => limb([0.06, y, 0.08], [-0.035, y - 0.015, 0.04], 0.021)),
    limb([0.03, 0.13, 0.15], [0.06, 0.05, 0.24], 0.05),
  ],
  [PAPER, limb([0.055, 0.06, 0.23], [0.06, 0.05, 0.24], 0.06)],
  [cloth('cream', 7.5), limb([0.07, 0.03, 0.27], [0.12, -0.04, 0.36], 0.075)],
  ...(frame === 1 ? FLASH : []),
];

const STAGING = { density: 180, tilt: 0.4, turn: -0.3 };

/** The sleeve is cut off straight, to meet the foot of the frame. */
export const REVOLVER: Collection = {
  revolver: sprite(revolver, {
    ...STAGING,
    frames: 2,
    finish: (canvas) => canvas.erase(rect(0, 120, 128, 44)),
  }),
};
