// A person in clothes, seven and a half heads high: what the guard and the townspeople share.
import { clamp } from '../paint/maths.ts';
import { BLACK } from './materials.ts';
import type { Material, Part, Staging } from './render.ts';
import { SIDES, type Chain, type Skeleton } from './skeleton.ts';
import { above, ball, block, carved, drum, fused, limb, plus, turned, type Vector } from './solids.ts';

export const SKIN: Material = { ramp: 'skin', shade: 9.5, grain: 0 };
export const PORTRAIT: Staging = { density: 168, size: [176, 168], tilt: 0, dramatic: true };

export interface Outfit {
  coat: Material;
  trousers: Material;
  hair: Material;
  /** The height at which the coat ends. */
  hem: number;
  sleeves?: Material;
  skin?: Material;
  tie?: Material;
}

/** Creases across the body, and long folds that deepen below the waist. */
export function cloth(ramp: Material['ramp'], shade: number): Material {
  const pattern = (x: number, y: number, z: number): number => {
    const hang = clamp((0.46 - y) * 7);
    const folds = Math.sin(Math.atan2(x, z) * 9 + Math.sin(y * 16)) * hang;
    const creases = Math.sin(y * 70 + Math.abs(x) * 90 + Math.sin(z * 60) * 2) ** 3 * (1 - hang);
    return folds * 1.1 + creases * 0.7;
  };
  return { ramp, shade, grain: 0, pattern };
}

const shaded = (material: Material, by: number): Material => ({ ...material, shade: material.shade + by });

function between(from: Vector, to: Vector, share: number): Vector {
  return plus(from, plus(to, from, -1), share);
}

function leg({ trousers }: Outfit, [hip, knee, ankle]: Chain, side: number): Part[] {
  const toe = plus(ankle, [side * 0.016, -0.016, 0.058]);
  toe[1] = Math.max(0.012, toe[1] - (ankle[1] - 0.028) * 0.7);
  return [
    [
      trousers,
      fused(
        0.008,
        limb(between(hip, knee, 0.35), knee, 0.033, 0.028),
        limb(knee, plus(ankle, [0, 0.016, 0]), 0.028, 0.023),
      ),
    ],
    [{ ...BLACK, gloss: 6, grain: 0 }, limb(plus(ankle, [0, -0.009, -0.008]), toe, 0.019, 0.013)],
  ];
}

function arm({ coat, sleeves = coat, skin = SKIN }: Outfit, [shoulder, elbow, hand]: Chain): Part[] {
  const cuff = between(elbow, hand, 0.7);
  return [
    [sleeves, fused(0.006, limb(shoulder, elbow, 0.025, 0.023), limb(elbow, cuff, 0.023, 0.018))],
    [skin, limb(between(elbow, hand, 0.85), between(elbow, hand, 1.04), 0.014, 0.012)],
  ];
}

function head({ hair, skin = SKIN }: Outfit): Part[] {
  const pair = (x: number, y: number, z: number, ...radii: Vector) =>
    SIDES.map((side) => ball([side * x, y, z], ...radii));
  const face = fused(
    0.01,
    ball([0, 0.006, -0.002], 0.032, 0.039, 0.038),
    block([0, -0.024, 0.01], [0.044, 0.044, 0.046], 0.017),
    limb([0, -0.02, -0.01], [0, -0.075, -0.014], 0.019),
  );
  return [
    [
      skin,
      face,
      limb([0, 0.004, 0.035], [0, -0.012, 0.044], 0.003, 0.006),
      ...pair(0.033, -0.004, -0.002, 0.005, 0.011, 0.007),
    ],
    [
      shaded(skin, -4),
      ...pair(0.014, 0.003, 0.031, 0.008, 0.004, 0.005),
      ball([0, -0.029, 0.031], 0.011, 0.003, 0.005),
    ],
    [hair, ball([0, 0.015, -0.008], 0.035, 0.037, 0.038), ...pair(0.014, 0.011, 0.032, 0.01, 0.003, 0.005)],
  ];
}

function trunk({ coat, tie }: Outfit): Part[] {
  const body = fused(
    0.03,
    ball([0, 0.15, 0.002], 0.068, 0.075, 0.048),
    ball([0, 0.04, 0], 0.058, 0.08, 0.044),
    ...SIDES.map((side) => limb([0, 0.218, -0.01], [side * 0.07, 0.198, -0.002], 0.018)),
  );
  const collar = carved(
    drum([0, 0.228, -0.006], 0.036, 0.03, 0.038),
    ball([0, 0.25, 0.026], 0.024, 0.05, 0.04),
  );
  if (!tie) return [[coat, body, collar]];
  const lapels = SIDES.map((side) =>
    limb([side * 0.034, 0.212, 0.028], [side * 0.003, 0.125, 0.052], 0.012, 0.004),
  );
  return [
    [coat, body],
    [shaded(coat, 1), collar, ...lapels],
    [{ ramp: 'grey', shade: 12, grain: 0 }, limb([0, 0.228, 0.018], [0, 0.165, 0.047], 0.021, 0.01)],
    [tie, limb([0, 0.226, 0.039], [0, 0.155, 0.056], 0.005, 0.006)],
  ];
}

/** The coat below the waist, which swings with the thighs. */
function skirt({ coat, hem }: Outfit, bones: Skeleton): Part {
  const halves = bones.legs.map(([hip, knee], index) => {
    const end = plus(between(hip, knee, 1.1), [SIDES[index] * 0.006, 0, -0.008]);
    return limb(bones.trunk.at(SIDES[index] * 0.02, 0.02, 0), end, 0.044, 0.052);
  });
  return [coat, above(hem, fused(0.02, ...halves))];
}

export function person(outfit: Outfit, bones: Skeleton): Part[] {
  return [
    ...bones.legs.flatMap((chain, index) => leg(outfit, chain, SIDES[index])),
    skirt(outfit, bones),
    ...bones.trunk.wear(...trunk(outfit)),
    ...bones.arms.flatMap((chain) => arm(outfit, chain)),
    ...bones.skull.wear(...head(outfit)),
  ];
}

/** To wear on the skull. */
export function fedora(felt: Material): Part[] {
  const crown = carved(
    drum([0, 0.026, -0.002], 0.042, 0.038, 0.031),
    ball([0, 0.076, 0], 0.012, 0.016, 0.04),
  );
  return [
    [felt, turned(turned(ball([0, 0.026, 0.003], 0.066, 0.006, 0.07), 'x', 0.14), 'z', 0.1), crown],
    [BLACK, drum([0, 0.03, -0.002], 0.012, 0.039)],
  ];
}

/** To wear on the trunk. */
export function belt(strap: Material): Part {
  return [
    strap,
    above(0.05, carved(ball([0, 0.06, 0], 0.068, 0.07, 0.055), block([0, 0.12, 0], [0.2, 0.1, 0.2]))),
  ];
}
