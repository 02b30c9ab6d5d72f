import type { Collection } from '../artwork.ts';
import { LEFT, RIGHT, SKIN, arm, cloth, head, leg, skeleton, torso } from '../model/figure.ts';
import { BLACK, BRASS, CHROME, PAPER } from '../model/materials.ts';
import { sprite, type Material, type Model, type Part } from '../model/render.ts';
import { ball, block, drum, limb, plus, turned, type Vector } from '../model/solids.ts';
import { TURN } from '../paint/maths.ts';

const FRAMES = 4;
const { hips, chest, skull } = skeleton();

const beat = (frame: number): number => Math.sin((frame / FRAMES) * TURN);
const legs = (trousers: Material): Part[] => [LEFT, RIGHT].flatMap((side) => leg(trousers, hips, side));

function trilby(felt: Material): Part[] {
  const at = (y: number): Vector => plus(skull, [0, y, 0]);
  return [
    [felt, ball(at(0.034), 0.085, 0.009), drum(at(0.034), 0.055, 0.052, 0.042)],
    [BLACK, drum(at(0.04), 0.014, 0.053)],
  ];
}

const barman: Model = (frame) => {
  const shirt = cloth('grey', 13);
  const [holding, wiping] = [
    arm(shirt, chest, LEFT, 0.2, 1.6, 0.08),
    arm(shirt, chest, RIGHT, 0.2, 1.7 + beat(frame) * 0.2, 0.09),
  ];
  return [
    ...legs(BLACK),
    ...torso(cloth('red', 5), hips),
    ...holding.parts,
    ...wiping.parts,
    ...head(skull, { ramp: 'grey', shade: 8 }),
    [PAPER, block(plus(hips, [0, -0.06, 0.06]), [0.16, 0.24, 0.014]), ball(wiping.hand, 0.03, 0.036)],
    [CHROME, drum(plus(holding.hand, [-0.02, 0, 0.02]), 0.05, 0.016, 0.021)],
  ];
};

const saxophonist: Model = (frame) => {
  const suit = cloth('pink', 4);
  const skin = { ...SKIN, shade: 5.5, gloss: 2 };
  const lift = beat(frame) * 0.014;
  const at = (...offset: Vector): Vector => plus(plus(chest, offset), [lift, lift, 0]);
  const [crook, bow] = [at(-0.01, 0.08, 0.12), at(-0.05, -0.17, 0.12)];
  return [
    ...leg(suit, hips, LEFT),
    ...leg(suit, hips, RIGHT, 0.12, Math.max(beat(frame), 0) * 0.3),
    ...torso(suit, hips, { ramp: 'red', shade: 7 }),
    ...arm(suit, chest, LEFT, 0.3, 1.9, 0.11, skin).parts,
    ...arm(suit, chest, RIGHT, 0.15, 1.1, 0.04, skin).parts,
    ...head(skull, BLACK, skin),
    ...trilby(cloth('grey', 5)),
    [
      { ...BRASS, shade: 11 },
      limb(plus(skull, [0, -0.034, 0.05]), crook, 0.006, 0.009),
      limb(crook, bow, 0.01, 0.025),
      limb(bow, at(0, -0.16, 0.17), 0.025),
      turned(drum(at(0.016, -0.16, 0.18), 0.085, 0.022, 0.043), 'x', 0.4),
    ],
  ];
};

const docker: Model = (frame) => {
  const coat = cloth('stone', 5.5);
  return [
    ...legs(cloth('steel', 5)),
    ...torso(coat, hips, coat),
    [coat, drum(plus(hips, [0, -0.14, 0]), 0.18, 0.1, 0.078)],
    ...[LEFT, RIGHT].flatMap(
      (side) => arm(coat, chest, side, 0.6, 1.1 + side * beat(frame) * 0.12, 0.08).parts,
    ),
    ...head(skull, { ramp: 'brick', shade: 7 }),
    [cloth('red', 6), ball(plus(skull, [0, 0.04, -0.004]), 0.052, 0.036)],
  ];
};

const STAGING = { density: 128, tilt: 0, frames: FRAMES, fps: 4 };

export const TOWNSPEOPLE: Collection = {
  barman: sprite(barman, STAGING),
  saxophonist: sprite(saxophonist, { ...STAGING, turn: -0.4 }),
  docker: sprite(docker, { ...STAGING, facings: 5, mirror: true }),
};
