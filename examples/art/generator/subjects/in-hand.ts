// What the player holds, to draw over the frame.
import type { Artwork, Collection } from '../artwork.ts';
import { SKIN, cloth } from '../model/figure.ts';
import { BLACK, CHROME, IRON, LAMPLIGHT, OAK, PAPER } from '../model/materials.ts';
import { sprite, type Model, type Part, type Staging } from '../model/render.ts';
import { Bone } from '../model/skeleton.ts';
import { ball, block, drum, fused, limb, turned } from '../model/solids.ts';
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

const SLEEVE = cloth('cream', 7.5);

/** A right hand closed round a bar that runs away along z at the origin, and its arm. */
const GRIP: Part[] = [
  [
    SKIN,
    fused(
      0.02,
      ball([0.05, -0.02, 0.03], 0.042, 0.055, 0.07),
      limb([0.035, 0.02, 0.06], [0.008, 0.048, -0.03], 0.024, 0.017),
      limb([0.06, -0.035, 0.08], [0.1, -0.09, 0.18], 0.04),
    ),
    ...[-0.05, -0.012, 0.026, 0.062].map((z) => limb([-0.03, -0.04, z], [-0.046, 0.005, z], 0.019, 0.016)),
  ],
  [SLEEVE, limb([0.11, -0.1, 0.2], [0.19, -0.24, 0.36], 0.06, 0.075)],
];

const torch: Model = () =>
  new Bone([0, 0.17, 0.04]).wear(
    [
      { ...CHROME, shade: 8, pattern: (_x, _y, z) => Math.sin(z * 150) },
      limb([0, 0, 0.1], [0, 0, -0.17], 0.036, 0.03),
    ],
    [STEEL, turned(drum([0, -0.04, -0.22], 0.08, 0.06, 0.032), 'x', TURN / 4)],
    [LAMPLIGHT, turned(drum([0, -0.005, -0.266], 0.01, 0.064), 'x', TURN / 4)],
    [{ ramp: 'red', shade: 7, gloss: 3 }, block([0, 0.033, -0.09], [0.022, 0.016, 0.04])],
    ...GRIP,
  );

/** At rest, firing, kicked up, and coming down. */
function recoiling(frame: number, ...parts: Part[]): Part[] {
  const kick = [0, 0.3, 1, 0.45][frame];
  const flash = frame === 1 ? new Bone([0, -0.25, -0.08]).wear(...FLASH) : [];
  return new Bone([0, 0.2 - kick * 0.02, kick * 0.05], kick * 0.2).wear(...parts, ...flash);
}

const shotgun: Model = (frame) =>
  recoiling(
    frame,
    [
      STEEL,
      ...[-1, 1].map((side) => limb([side * 0.03, 0.05, 0.12], [side * 0.016, 0.05, -0.42], 0.032, 0.017)),
    ],
    [
      { ...STEEL, shade: 8 },
      block([0, 0.03, 0.19], [0.125, 0.1, 0.16], 0.025),
      ball([0, 0.072, -0.4], 0.008),
    ],
    [
      OAK,
      limb([0, 0, 0.1], [0, 0.015, -0.16], 0.062, 0.04),
      limb([0, 0, 0.27], [0, -0.08, 0.5], 0.055, 0.07),
    ],
    ...new Bone([0.012, -0.005, -0.06]).wear(...GRIP),
  );

const launcher: Model = (frame) =>
  recoiling(
    frame,
    [{ ramp: 'leaf', shade: 5.5, gloss: 4 }, limb([0, 0.02, 0.45], [0, 0.04, -0.32], 0.11, 0.058)],
    [
      STEEL,
      ...[
        [-0.35, 0.07],
        [-0.12, 0.079],
        [0.16, 0.098],
      ].map(([z, radius]) => turned(drum([0, 0.008, z], 0.05, radius), 'x', TURN / 4)),
    ],
    [BLACK, block([0, 0.125, -0.3], [0.012, 0.05, 0.02]), block([0, 0.13, 0.03], [0.05, 0.03, 0.1], 0.008)],
    [{ ramp: 'red', shade: 10, shines: true }, ball([0, 0.14, 0.08], 0.01)],
  );

/** The arm is cut off straight, to meet the foot of the frame. */
function held(model: Model, staging: Staging): Artwork {
  const finish: Staging['finish'] = (canvas) => canvas.erase(rect(0, canvas.height - 20, canvas.width, 20));
  return sprite(model, { density: 180, tilt: 0.4, turn: -0.3, finish, ...staging });
}

const LONG_GUN: Staging = { size: [160, 170], tilt: 0.5, turn: -0.15, frames: 4, fps: 10, loop: false };

export const IN_HAND: Collection = {
  revolver: held(revolver, { frames: 2 }),
  shotgun: held(shotgun, LONG_GUN),
  launcher: held(launcher, LONG_GUN),
  'hand-torch': held(torch, { size: [160, 170], density: 240, tilt: 0.55, turn: -0.4 }),
};
