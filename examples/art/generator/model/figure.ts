// A person: the limbs and head that the guard and the townspeople share.
import { BLACK } from './materials.ts';
import type { Material, Part } from './render.ts';
import { ball, block, limb, plus, type Vector } from './solids.ts';

const [THIGH, SHIN, UPPER_ARM, FOREARM] = [0.18, 0.17, 0.125, 0.11];
/** The sign of x on each of the figure's own sides. */
export const [LEFT, RIGHT] = [1, -1];

export const SKIN: Material = { ramp: 'skin', shade: 10.5, grain: 0 };

export function cloth(ramp: Material['ramp'], shade: number): Material {
  const creases = (x: number, y: number, z: number): number =>
    Math.sin(y * 95 + x * 60 + Math.sin(z * 70) * 2) * 0.6;
  return { ramp, shade, gloss: 1.5, pattern: creases };
}

/** The hips sink as the legs part by `swing`, which keeps the planted foot on the floor. */
export function skeleton(swing = 0): { hips: Vector; chest: Vector; skull: Vector } {
  const hips: Vector = [0, 0.034 + (THIGH + SHIN) * Math.cos(swing), 0];
  const chest = plus(hips, [0, 0.17, 0]);
  return { hips, chest, skull: plus(chest, [0, 0.138, 0.006]) };
}

/** The far end of a bone that hangs from `joint` and is swung forwards by `angle`. */
function swung(joint: Vector, bone: number, angle: number, outwards = 0): Vector {
  return plus(joint, [outwards, -bone * Math.cos(angle), bone * Math.sin(angle)]);
}

export function leg(trousers: Material, hips: Vector, side: number, swing = 0, bend = 0): Part[] {
  const hip = plus(hips, [side * 0.04, 0, 0]);
  const knee = swung(hip, THIGH, swing + bend * 0.35, side * 0.008);
  const ankle = swung(knee, SHIN, swing - bend, side * 0.004);
  const toe = swung(ankle, 0.062, 1.35 + (swing - bend) * 0.7, side * 0.01);
  return [
    [trousers, limb(hip, knee, 0.046, 0.035), limb(knee, plus(ankle, [0, 0.02, 0]), 0.035, 0.028)],
    [BLACK, limb(plus(ankle, [0, -0.006, -0.005]), toe, 0.027, 0.022)],
  ];
}

export interface Arm {
  hand: Vector;
  parts: Part[];
}

/** `reach` brings the hand in towards the body's middle. */
export function arm(
  sleeve: Material,
  chest: Vector,
  side: number,
  swing: number,
  bend: number,
  reach = 0,
  skin = SKIN,
): Arm {
  const shoulder = plus(chest, [side * 0.096, 0.04, 0]);
  const elbow = swung(shoulder, UPPER_ARM, swing, side * 0.024);
  const wrist = swung(elbow, FOREARM - 0.02, swing + bend, -side * reach * 0.75);
  const hand = swung(elbow, FOREARM + 0.012, swing + bend, -side * reach);
  const parts: Part[] = [
    [sleeve, limb(shoulder, elbow, 0.034, 0.028), limb(elbow, wrist, 0.028, 0.024)],
    [skin, ball(hand, 0.022)],
  ];
  return { hand, parts };
}

export function head(centre: Vector, hair: Material, skin = SKIN): Part[] {
  const at = (...offset: Vector): Vector => plus(centre, offset);
  return [
    [
      skin,
      ball(centre, 0.045, 0.056, 0.048),
      ball(at(0, -0.028, 0.012), 0.034, 0.03),
      limb(at(0, -0.07, -0.005), centre, 0.025),
    ],
    [skin, ball(at(0, -0.006, 0.049), 0.009, 0.014, 0.013), ball(at(0, -0.002, -0.002), 0.052, 0.014, 0.012)],
    [
      hair,
      ball(at(0, 0.012, -0.014), 0.047, 0.046, 0.043),
      block(at(0, -0.025, 0.044), [0.038, 0.009, 0.012], 0.004),
    ],
    [BLACK, ball(at(-0.019, 0.007, 0.041), 0.007), ball(at(0.019, 0.007, 0.041), 0.007)],
  ];
}

/** A jacket, with a collar and a tie. */
export function torso(jacket: Material, hips: Vector, tie = BLACK): Part[] {
  const at = (...offset: Vector): Vector => plus(hips, offset);
  return [
    [
      jacket,
      block(at(0, 0.165, 0), [0.19, 0.16, 0.12], 0.05),
      block(at(0, 0.06, 0), [0.166, 0.2, 0.122], 0.048),
    ],
    [{ ramp: 'grey', shade: 13 }, ball(at(0, 0.228, 0.022), 0.028, 0.028, 0.034)],
    [tie, limb(at(0, 0.226, 0.056), at(0, 0.185, 0.06), 0.007)],
  ];
}
