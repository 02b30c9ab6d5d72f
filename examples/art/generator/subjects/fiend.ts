// An enemy for a shooter: a horned brute that throws fire.
import type { Artwork, Collection } from '../artwork.ts';
import { LAMPLIGHT } from '../model/materials.ts';
import { sprite, type Material, type Part, type Staging } from '../model/render.ts';
import { SIDES, skeleton, walking, type Chain, type Pose } from '../model/skeleton.ts';
import { above, ball, fused, limb, plus, type Vector } from '../model/solids.ts';
import { TURN, mix } from '../paint/maths.ts';

const HIDE: Material = {
  ramp: 'brick',
  shade: 6.5,
  gloss: 3,
  grain: 0,
  pattern: (x, y, z) => Math.sin(y * 120 - Math.abs(x) * 70 + z * 30) * 0.6 + (y - 0.45) * 3,
};
const HORN: Material = { ramp: 'cream', shade: 11.5, grain: 0 };
const BLOOD: Material = { ramp: 'red', shade: 4, gloss: 4, grain: 0 };

const HEAD: Part[] = [
  [
    HIDE,
    fused(
      0.015,
      ball([0, 0.005, 0.015], 0.045),
      ball([0, -0.035, 0.04], 0.034, 0.03),
      limb([-0.025, 0.02, 0.045], [0.025, 0.02, 0.045], 0.013),
    ),
  ],
  [BLOOD, ball([0, -0.035, 0.062], 0.024, 0.015)],
  ...SIDES.flatMap((side): Part[] => [
    [
      HORN,
      limb([side * 0.035, 0.03, 0.015], [side * 0.078, 0.055, 0.02], 0.016, 0.011),
      limb([side * 0.078, 0.055, 0.02], [side * 0.068, 0.11, 0.045], 0.011, 0.002),
      limb([side * 0.014, -0.022, 0.076], [side * 0.012, -0.042, 0.078], 0.005, 0.002),
    ],
    [{ ...LAMPLIGHT, shade: 13 }, ball([side * 0.02, 0.003, 0.056], 0.011, 0.007, 0.008)],
  ]),
];

const TRUNK: Part[] = [
  [
    HIDE,
    fused(
      0.025,
      ball([0, 0.19, -0.015], 0.095, 0.09, 0.07),
      ball([0, 0.05, 0], 0.055, 0.095, 0.048),
      ...SIDES.map((side) => ball([side * 0.045, 0.17, 0.035], 0.046, 0.038)),
    ),
  ],
  [
    HORN,
    ...[0.08, 0.15, 0.22].map((y) => limb([0, y, -0.05], [0, y + 0.05, -0.125], 0.018, 0.002)),
    ...SIDES.map((side) => limb([side * 0.12, 0.22, 0], [side * 0.17, 0.29, -0.01], 0.016, 0.002)),
  ],
];

function clawed([root, joint, end]: Chain, thickness: number, claw: Vector): Part[] {
  const claws = [-0.018, 0, 0.018].map((x) =>
    limb(plus(end, [x, 0, 0]), plus(plus(end, claw), [x * 1.8, 0, 0]), 0.009, 0.002),
  );
  return [
    [
      HIDE,
      fused(0.012, limb(root, joint, thickness, 0.026), limb(joint, end, 0.032, 0.018), ball(end, 0.025)),
    ],
    [HORN, ...claws],
  ];
}

function fiend(pose: Pose): Part[] {
  const { trunk, skull, arms, legs } = skeleton(pose, 0.115);
  const parts = [
    ...trunk.wear(...TRUNK),
    ...skull.wear(...HEAD),
    ...arms.flatMap((arm) => clawed(arm, 0.044, [0, -0.05, 0.035])),
    ...legs.flatMap((leg) => clawed(leg, 0.05, [0, -0.022, 0.07])),
  ];
  return parts.map(([material, ...solids]) => [material, ...solids.map((solid) => above(0, solid))]);
}

const both = (x: number, y: number, z: number): Vector[] => SIDES.map((side) => [side * x, y, z]);
const CROUCH: Pose = {
  hips: [0, 0.365, -0.03],
  feet: both(0.095, 0, 0),
  hands: both(0.19, 0.35, 0.1),
  lean: 0.35,
};

function idle(frame: number): Part[] {
  return fiend({
    ...CROUCH,
    hips: [0, 0.365 - frame * 0.01, -0.03],
    hands: both(0.19, 0.35 - frame * 0.016, 0.1),
  });
}

function walk(frame: number): Part[] {
  const phase = (frame / 6) * TURN;
  const gait = walking(phase, 0.14, 0.37);
  const feet = gait.feet.map(([x, y, z]): Vector => [x * 2, y * 1.6, z]);
  const hands = SIDES.map((side): Vector => [
    side * 0.18,
    0.39 - side * Math.sin(phase) * 0.04,
    0.12 - side * Math.sin(phase) * 0.12,
  ]);
  return fiend({ ...gait, feet, hands, lean: 0.4, sway: Math.cos(phase) * 0.06 });
}

function attack(frame: number): Part[] {
  const throwing: Vector[] = [
    [-0.23, 0.56, 0],
    [-0.2, 0.76, -0.08],
    [-0.08, 0.6, 0.3],
    [0, 0.4, 0.24],
  ];
  const hand = throwing[frame];
  const fire: Part[] =
    frame < 3
      ? [
          [
            { ...LAMPLIGHT, shade: 10 + frame * 1.5 },
            ball(plus(hand, [0, 0.03, 0.03]), 0.028 + frame * 0.014),
          ],
        ]
      : [];
  const [lean, twist] = [[0.2, 0, 0.45, 0.55][frame], [-0.3, -0.5, 0.3, 0.5][frame]];
  return [...fiend({ ...CROUCH, hands: [[0.2, 0.4, 0.08], hand], lean, twist }), ...fire];
}

function flinch(frame: number): Part[] {
  const force = 1 - frame * 0.5;
  const hands: Vector[] = [
    [0.25, 0.45 + force * 0.15, 0],
    [-0.06, 0.5, 0.08],
  ];
  return fiend({
    ...CROUCH,
    hands,
    lean: 0.2 - force * 0.45,
    nod: -0.6 * force,
    sway: force * 0.14,
    twist: force * 0.3,
  });
}

/** It reels, its knees give way, and it falls on its side. */
function die(frame: number): Part[] {
  const fall = [0, 0.15, 0.4, 0.7, 0.95, 1][frame];
  const pose: Pose = {
    hips: [fall * 0.08, mix(0.36, 0.05, Math.min(1, fall * 1.3)), -0.03],
    feet: [
      [mix(0.095, 0.36, fall ** 2), 0, 0],
      [mix(-0.095, 0.28, fall ** 2), 0, 0.1 * fall],
    ],
    hands: [
      [mix(0.24, -0.02, fall), mix(0.66, 0.04, fall), 0.14 * fall],
      [mix(-0.24, -0.3, fall), mix(0.66, 0.03, Math.sqrt(fall)), 0.1],
    ],
    lean: -0.3,
    nod: mix(-0.7, 0.3, fall),
    sway: fall ** 1.5 * 1.5,
  };
  const pool: Part[] =
    fall > 0.9 ? [[BLOOD, above(0, ball([-0.05, 0, 0.1], frame * 0.055, 0.016, 0.12))]] : [];
  return [...fiend(pose), ...pool];
}

function sheet(model: (frame: number) => Part[], staging: Staging): Artwork {
  return sprite(model, { density: 112, size: [112, 124], tilt: 0, dramatic: true, ...staging });
}

const ALL_ROUND = { facings: 5, mirror: true };

export const FIEND: Collection = {
  'fiend-idle': sheet(idle, { ...ALL_ROUND, frames: 2, fps: 2 }),
  'fiend-walk': sheet(walk, { ...ALL_ROUND, frames: 6, fps: 9 }),
  'fiend-attack': sheet(attack, { ...ALL_ROUND, frames: 4, fps: 7, loop: false }),
  'fiend-flinch': sheet(flinch, { ...ALL_ROUND, frames: 2, fps: 7, loop: false }),
  'fiend-die': sheet(die, { frames: 6, fps: 9, loop: false }),
};
