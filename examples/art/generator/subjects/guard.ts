import type { Collection } from '../artwork.ts';
import { BLACK, BRASS, CHROME, LAMPLIGHT } from '../model/materials.ts';
import { sprite, type Material, type Part } from '../model/render.ts';
import { ball, block, drum, limb, plus, turned, type Vector } from '../model/solids.ts';
import { TURN } from '../paint/maths.ts';

const WALK_FRAMES = 8;
const [THIGH, SHIN, UPPER_ARM, FOREARM] = [0.18, 0.17, 0.125, 0.11];
/** The sign of x on each of his own sides. */
const [LEFT, RIGHT] = [1, -1];

const creases = (x: number, y: number, z: number): number =>
  Math.sin(y * 95 + x * 60 + Math.sin(z * 70) * 2) * 0.6;
const TUNIC: Material = { ramp: 'blue', shade: 8, gloss: 1.5, pattern: creases };
const TROUSERS: Material = { ramp: 'blue', shade: 5.6, gloss: 1.5, pattern: creases };
const SKIN: Material = { ramp: 'skin', shade: 10.5, grain: 0 };
const HAIR: Material = { ramp: 'wood', shade: 3.5 };
const LEATHER: Material = { ramp: 'wood', shade: 3.5, gloss: 3 };

/** The far end of a bone that hangs from `joint` and is swung forwards by `angle`. */
function swung(joint: Vector, bone: number, angle: number, outwards = 0): Vector {
  return plus(joint, [outwards, -bone * Math.cos(angle), bone * Math.sin(angle)]);
}

function leg(hips: Vector, side: number, swing: number, bend: number): Part[] {
  const hip = plus(hips, [side * 0.04, 0, 0]);
  const knee = swung(hip, THIGH, swing + bend * 0.35, side * 0.008);
  const ankle = swung(knee, SHIN, swing - bend, side * 0.004);
  const toe = swung(ankle, 0.062, 1.35 + (swing - bend) * 0.7, side * 0.01);
  return [
    [TROUSERS, limb(hip, knee, 0.046, 0.035), limb(knee, plus(ankle, [0, 0.02, 0]), 0.035, 0.028)],
    [BLACK, limb(plus(ankle, [0, -0.006, -0.005]), toe, 0.027, 0.022)],
  ];
}

function arm(chest: Vector, side: number, swing: number, bend: number): Part[] {
  const shoulder = plus(chest, [side * 0.096, 0.04, 0]);
  const elbow = swung(shoulder, UPPER_ARM, swing, side * 0.024);
  const wrist = swung(elbow, FOREARM - 0.02, swing + bend);
  const hand = swung(elbow, FOREARM + 0.012, swing + bend);
  return [
    [TUNIC, limb(shoulder, elbow, 0.034, 0.028), limb(elbow, wrist, 0.028, 0.024)],
    [BRASS, block(plus(shoulder, [-side * 0.008, 0.032, 0]), [0.045, 0.01, 0.028])],
    [SKIN, ball(hand, 0.022)],
    ...(side === RIGHT ? torch(plus(hand, [0, 0.012, 0])) : []),
  ];
}

function torch(grip: Vector): Part[] {
  const ahead = (distance: number): Vector => plus(grip, [0, 0, distance]);
  return [
    [
      CHROME,
      limb(ahead(-0.035), ahead(0.06), 0.013),
      turned(drum(plus(ahead(0.075), [0, -0.02, 0]), 0.04, 0.015, 0.028), 'x', TURN / 4),
    ],
    [LAMPLIGHT, ball(ahead(0.095), 0.023, 0.023, 0.01)],
  ];
}

function head(centre: Vector): Part[] {
  const at = (...offset: Vector): Vector => plus(centre, offset);
  return [
    [
      SKIN,
      ball(centre, 0.045, 0.056, 0.048),
      ball(at(0, -0.028, 0.012), 0.034, 0.03),
      limb(at(0, -0.07, -0.005), centre, 0.025),
    ],
    [SKIN, ball(at(0, -0.006, 0.049), 0.009, 0.014, 0.013), ball(at(0, -0.002, -0.002), 0.052, 0.014, 0.012)],
    [
      HAIR,
      ball(at(0, 0.012, -0.014), 0.047, 0.046, 0.043),
      block(at(0, -0.025, 0.044), [0.038, 0.009, 0.012], 0.004),
    ],
    [BLACK, ball(at(-0.019, 0.007, 0.041), 0.007), ball(at(0.019, 0.007, 0.041), 0.007)],
    [BLACK, drum(at(0, 0.029, 0), 0.018, 0.05), ball(at(0, 0.031, 0.042), 0.045, 0.007, 0.042)],
    [TUNIC, turned(drum(at(0, 0.046, 0.002), 0.028, 0.051, 0.068), 'x', -0.16)],
    [{ ...BRASS, shade: 13 }, ball(at(0, 0.06, 0.06), 0.011)],
  ];
}

function trunk(hips: Vector): Part[] {
  const at = (...offset: Vector): Vector => plus(hips, offset);
  const pockets = [LEFT, RIGHT].map((side) => block(at(side * 0.045, 0.165, 0.056), [0.04, 0.012, 0.016]));
  const buttons = [0.085, 0.12, 0.155].map((y) => ball(at(0, y, 0.064), 0.007));
  return [
    [
      TUNIC,
      block(at(0, 0.165, 0), [0.19, 0.16, 0.12], 0.05),
      block(at(0, 0.06, 0), [0.166, 0.2, 0.122], 0.048),
    ],
    [TROUSERS, ...pockets],
    [
      LEATHER,
      block(at(0, 0.05, 0), [0.172, 0.024, 0.128], 0.012),
      block(at(0.088, 0.005, -0.02), [0.028, 0.08, 0.045], 0.01),
    ],
    [{ ramp: 'grey', shade: 13 }, ball(at(0, 0.228, 0.022), 0.028, 0.028, 0.034)],
    [BLACK, limb(at(0, 0.226, 0.056), at(0, 0.185, 0.06), 0.007)],
    [BRASS, ...buttons, block(at(0, 0.05, 0.063), [0.026, 0.02, 0.01]), ball(at(0.046, 0.192, 0.055), 0.013)],
  ];
}

/** `phase` runs once round for two steps; a `stride` of 0 stands still. */
function guard(phase: number, stride: number): Part[] {
  const swing = Math.sin(phase) * stride;
  // The hips sink as the legs part, which keeps the planted foot on the floor.
  const hips: Vector = [0, 0.034 + (THIGH + SHIN) * Math.cos(swing), 0];
  const chest = plus(hips, [0, 0.17, 0]);
  const kneeBend = (side: number): number => Math.max(0, side * Math.cos(phase + 0.5)) * stride * 2;
  return [
    ...[LEFT, RIGHT].flatMap((side) => leg(hips, side, side * swing, kneeBend(side))),
    ...trunk(hips),
    ...arm(chest, LEFT, -swing, 0.35),
    ...arm(chest, RIGHT, swing * 0.25, 1.35),
    ...head(plus(chest, [0, 0.138, 0.006])),
  ];
}

const STAGING = { facings: 8, density: 128, tilt: 0 };

export const GUARD: Collection = {
  guard: sprite((frame) => guard((frame / WALK_FRAMES) * TURN, 0.42), {
    ...STAGING,
    frames: WALK_FRAMES,
    fps: 9,
  }),
  'guard-idle': sprite(() => guard(0, 0), STAGING),
};
