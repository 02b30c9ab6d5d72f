import type { Collection } from '../artwork.ts';
import { PORTRAIT, belt, cloth, person, type Outfit } from '../model/figure.ts';
import { BLACK, BRASS, CHROME, LAMPLIGHT } from '../model/materials.ts';
import { sprite, type Material, type Part } from '../model/render.ts';
import { Bone, HIP_HEIGHT, SIDES, skeleton, walking, type Pose } from '../model/skeleton.ts';
import { ball, block, drum, limb, turned } from '../model/solids.ts';
import { TURN } from '../paint/maths.ts';
import { grid } from '../paint/shapes.ts';

const WALK_FRAMES = 8;
const LEATHER: Material = { ramp: 'wood', shade: 2.5, gloss: 4, grain: 0 };

const GREATCOAT: Outfit = {
  coat: cloth('blue', 6.2),
  trousers: cloth('steel', 4),
  hair: { ramp: 'wood', shade: 3, grain: 0 },
  hem: 0.2,
  tie: BLACK,
};

const TORCH: Part[] = [
  [CHROME, limb([0, 0, -0.03], [0, 0, 0.05], 0.009), limb([0, 0, 0.05], [0, 0, 0.066], 0.011, 0.017)],
  [LAMPLIGHT, ball([0, 0, 0.078], 0.015, 0.015, 0.008)],
];

const CAP: Part[] = [
  [
    { ...BLACK, gloss: 6, grain: 0 },
    drum([0, 0.02, -0.002], 0.014, 0.038),
    turned(ball([0, 0.019, 0.034], 0.034, 0.005, 0.032), 'x', 0.3),
  ],
  [GREATCOAT.coat, turned(drum([0, 0.033, 0], 0.02, 0.038, 0.051), 'x', -0.2)],
  [BRASS, ball([0, 0.044, 0.044], 0.007)],
  [GREATCOAT.hair, ball([0, -0.021, 0.035], 0.014, 0.004, 0.006)],
];

const TRIMMINGS: Part[] = [
  belt(LEATHER),
  [LEATHER, block([0.07, 0.01, -0.005], [0.02, 0.07, 0.036], 0.008)],
  [
    { ...BRASS, shade: 9, grain: 0 },
    ...grid([-0.022, 0.022], [0.09, 0.125]).map(([x, y]) => ball([x, y, 0.051], 0.0045)),
    block([0, 0.06, 0.054], [0.018, 0.014, 0.008], 0.002),
    ball([0.046, 0.172, 0.041], 0.008, 0.01),
  ],
];

function guard(pose: Pose): Part[] {
  const bones = skeleton(pose);
  return [
    ...person(GREATCOAT, bones),
    ...bones.trunk.wear(...TRIMMINGS),
    ...bones.skull.wear(...CAP),
    ...new Bone(pose.hands[1], 0.15).wear(...TORCH),
  ];
}

function patrolling(frame: number): Pose {
  const phase = (frame / WALK_FRAMES) * TURN;
  const swing = Math.sin(phase);
  return {
    ...walking(phase, 0.125),
    lean: 0.07,
    nod: 0.08,
    hands: [
      [0.1, 0.35 + swing ** 2 * 0.012, 0.025 - swing * 0.085],
      [-0.085, 0.47 - swing ** 2 * 0.012, 0.14 + swing * 0.012],
    ],
  };
}

/** His weight is on one leg, and his thumb is in his belt. */
const WATCHING: Pose = {
  hips: [0.014, HIP_HEIGHT, 0],
  feet: SIDES.map((side) => (side > 0 ? [0.04, 0, -0.01] : [-0.07, 0, 0.035])),
  hands: [
    [0.055, 0.455, 0.05],
    [-0.085, 0.46, 0.13],
  ],
  sway: 0.05,
  twist: 0.12,
  nod: 0.06,
};

const STAGING = { ...PORTRAIT, facings: 8 };

export const GUARD: Collection = {
  guard: sprite((frame) => guard(patrolling(frame)), { ...STAGING, frames: WALK_FRAMES, fps: 9 }),
  'guard-idle': sprite(() => guard(WATCHING), STAGING),
};
