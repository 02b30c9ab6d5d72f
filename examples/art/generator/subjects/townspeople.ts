import type { Collection } from '../artwork.ts';
import { PORTRAIT, SKIN, belt, cloth, fedora, person, type Outfit } from '../model/figure.ts';
import { BLACK, BRASS, CHROME, LAMPLIGHT, PAPER } from '../model/materials.ts';
import { sprite, type Model } from '../model/render.ts';
import { HIP_HEIGHT, skeleton, type Pose } from '../model/skeleton.ts';
import { ball, block, drum, fused, limb, plus, turned, type Vector } from '../model/solids.ts';
import { TURN } from '../paint/maths.ts';

const FRAMES = 4;
const beat = (frame: number): number => Math.sin((frame / FRAMES) * TURN);

/** Standing with the weight on the left leg. */
const AT_EASE: Omit<Pose, 'hands'> = {
  hips: [0.016, HIP_HEIGHT, 0],
  feet: [
    [0.036, 0, -0.01],
    [-0.066, 0, 0.04],
  ],
  sway: 0.06,
};

const barman: Model = (frame) => {
  const glass: Vector = [0.025, 0.52, 0.115];
  const rag: Vector = [-0.012, 0.55 + beat(frame) * 0.012, 0.12];
  const bones = skeleton({ ...AT_EASE, hands: [glass, rag], nod: 0.2, glance: -0.2 });
  const outfit: Outfit = {
    coat: cloth('red', 4),
    sleeves: cloth('grey', 11.5),
    trousers: cloth('grey', 3),
    hair: { ramp: 'grey', shade: 6, grain: 0 },
    hem: 0.33,
    tie: BLACK,
  };
  return [
    ...person(outfit, bones),
    [cloth('stone', 12), block([0.008, 0.31, 0.055], [0.14, 0.25, 0.036], 0.014)],
    [PAPER, limb(rag, plus(rag, [-0.008, -0.06, 0]), 0.016, 0.01)],
    [CHROME, drum(plus(glass, [-0.008, 0, 0.012]), 0.045, 0.013, 0.018)],
  ];
};

const saxophonist: Model = (frame) => {
  const lift = beat(frame) * 0.012;
  const at = (x: number, y: number, z: number): Vector => [x, y + lift, z + lift];
  const [crook, bow] = [at(0, 0.665, 0.085), at(-0.04, 0.43, 0.12)];
  const hands = [at(0.004, 0.59, 0.11), at(-0.05, 0.49, 0.11)];
  const bones = skeleton({ ...AT_EASE, hands, lean: -0.08 - lift * 3, nod: 0.12 });
  const outfit: Outfit = {
    coat: cloth('night', 8),
    trousers: cloth('night', 6.5),
    hair: BLACK,
    skin: { ...SKIN, shade: 5.5, gloss: 2 },
    hem: 0.34,
    tie: { ramp: 'red', shade: 7 },
  };
  const horn = fused(
    0.01,
    limb(bones.skull.at(0, -0.029, 0.036), crook, 0.004, 0.007),
    limb(crook, bow, 0.008, 0.02),
    limb(bow, at(-0.005, 0.435, 0.16), 0.02),
    turned(drum(at(0.008, 0.44, 0.172), 0.075, 0.019, 0.036), 'x', 0.4),
  );
  return [
    ...person(outfit, bones),
    ...bones.skull.wear(...fedora(cloth('grey', 5))),
    [{ ...BRASS, shade: 10.5, grain: 0 }, horn],
  ];
};

/** Hunched against the cold, with his hands in his pockets. */
const docker: Model = (frame) => {
  const hands: Vector[] = [
    [0.058, 0.42, 0.03],
    [-0.036, 0.42, 0.03],
  ];
  const bones = skeleton({ ...AT_EASE, hands, lean: 0.1, nod: 0.1, glance: beat(frame) * 0.3 }, 0.083);
  const hair = { ramp: 'brick', shade: 5, grain: 0 } as const;
  return [
    ...person({ coat: cloth('stone', 5), trousers: cloth('steel', 4.5), hair, hem: 0.32 }, bones),
    ...bones.trunk.wear([cloth('red', 5), limb([0.012, 0.235, 0.035], [0.025, 0.13, 0.056], 0.015, 0.011)]),
    ...bones.skull.wear(
      [hair, ball([0, -0.036, 0.018], 0.025, 0.018, 0.022)],
      [
        cloth('grey', 5),
        ball([0, 0.036, 0.002], 0.042, 0.018, 0.048),
        ball([0, 0.024, 0.036], 0.032, 0.005, 0.028),
      ],
    ),
  ];
};

/** A man in a trench coat, who draws on a cigarette. */
const stranger: Model = (frame) => {
  const raised = [0, 0.6, 1, 0.6][frame];
  const smoking: Vector = [-0.06 + raised * 0.045, 0.56 + raised * 0.1, 0.12 - raised * 0.045];
  const bones = skeleton({ ...AT_EASE, hands: [[0.066, 0.39, 0.02], smoking], nod: 0.14, twist: -0.15 });
  const coat = cloth('cream', 7);
  return [
    ...person({ coat, trousers: cloth('grey', 3.5), hair: BLACK, hem: 0.19, tie: BLACK }, bones),
    ...bones.trunk.wear(belt(cloth('cream', 5))),
    ...bones.skull.wear(...fedora(cloth('stone', 5))),
    [{ ...LAMPLIGHT, shade: 9 + raised * 3 }, ball(plus(smoking, [0.012, 0.018, 0.016]), 0.005)],
  ];
};

const STAGING = { ...PORTRAIT, frames: FRAMES, fps: 4 };

export const TOWNSPEOPLE: Collection = {
  barman: sprite(barman, STAGING),
  saxophonist: sprite(saxophonist, { ...STAGING, turn: -0.5 }),
  docker: sprite(docker, { ...STAGING, facings: 5, mirror: true }),
  stranger: sprite(stranger, { ...STAGING, fps: 1.5, facings: 5, mirror: true }),
};
