import type { Collection } from '../artwork.ts';
import { LEFT, RIGHT, arm, cloth, head, leg, skeleton, torso } from '../model/figure.ts';
import { BLACK, BRASS, CHROME, LAMPLIGHT } from '../model/materials.ts';
import { sprite, type Material, type Part } from '../model/render.ts';
import { ball, block, drum, limb, plus, turned, type Vector } from '../model/solids.ts';
import { TURN } from '../paint/maths.ts';

const WALK_FRAMES = 8;

const TUNIC = cloth('blue', 8);
const TROUSERS = cloth('blue', 5.6);
const HAIR: Material = { ramp: 'wood', shade: 3.5 };
const LEATHER: Material = { ramp: 'wood', shade: 3.5, gloss: 3 };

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

function cap(skull: Vector): Part[] {
  const at = (...offset: Vector): Vector => plus(skull, offset);
  return [
    [BLACK, drum(at(0, 0.029, 0), 0.018, 0.05), ball(at(0, 0.031, 0.042), 0.045, 0.007, 0.042)],
    [TUNIC, turned(drum(at(0, 0.046, 0.002), 0.028, 0.051, 0.068), 'x', -0.16)],
    [{ ...BRASS, shade: 13 }, ball(at(0, 0.06, 0.06), 0.011)],
  ];
}

function trimmings(hips: Vector): Part[] {
  const at = (...offset: Vector): Vector => plus(hips, offset);
  const pockets = [LEFT, RIGHT].map((side) => block(at(side * 0.045, 0.165, 0.056), [0.04, 0.012, 0.016]));
  const epaulettes = [LEFT, RIGHT].map((side) => block(at(side * 0.088, 0.242, 0), [0.045, 0.01, 0.028]));
  const buttons = [0.085, 0.12, 0.155].map((y) => ball(at(0, y, 0.064), 0.007));
  return [
    [TROUSERS, ...pockets],
    [
      LEATHER,
      block(at(0, 0.05, 0), [0.172, 0.024, 0.128], 0.012),
      block(at(0.088, 0.005, -0.02), [0.028, 0.08, 0.045], 0.01),
    ],
    [
      BRASS,
      ...epaulettes,
      ...buttons,
      block(at(0, 0.05, 0.063), [0.026, 0.02, 0.01]),
      ball(at(0.046, 0.192, 0.055), 0.013),
    ],
  ];
}

/** `phase` runs once round for two steps; a `stride` of 0 stands still. */
function guard(phase: number, stride: number): Part[] {
  const swing = Math.sin(phase) * stride;
  const { hips, chest, skull } = skeleton(swing);
  const kneeBend = (side: number): number => Math.max(0, side * Math.cos(phase + 0.5)) * stride * 2;
  const torchArm = arm(TUNIC, chest, RIGHT, swing * 0.25, 1.35);
  return [
    ...[LEFT, RIGHT].flatMap((side) => leg(TROUSERS, hips, side, side * swing, kneeBend(side))),
    ...torso(TUNIC, hips),
    ...trimmings(hips),
    ...arm(TUNIC, chest, LEFT, -swing, 0.35).parts,
    ...torchArm.parts,
    ...torch(plus(torchArm.hand, [0, 0.012, 0])),
    ...head(skull, HAIR),
    ...cap(skull),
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
