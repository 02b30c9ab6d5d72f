import type { Collection } from '../artwork.ts';
import { sprite, type Model, type Part } from '../model/render.ts';
import { ball, drum, hoop, limb, plus, type Vector } from '../model/solids.ts';
import { TURN, steps } from '../paint/maths.ts';
import type { Random } from '../paint/random.ts';

/** An arching frond, with leaflets that hang from both sides of its stalk. */
function frond(heading: number, spread: number, height: number, random: Random): Part {
  const [cos, sin] = [Math.cos(heading), Math.sin(heading)];
  const at = (t: number): Vector => [
    cos * spread * t * t,
    0.16 + height * t * (2.3 - 1.5 * t),
    sin * spread * t * t,
  ];
  const solids = steps(0, 10).flatMap((joint) => {
    const [from, to] = [at(joint / 10), at((joint + 1) / 10)];
    const leaflets = [-0.05, 0.05].map((side) =>
      limb(to, plus(to, [cos * 0.025 - sin * side, -0.04, sin * 0.025 + cos * side]), 0.01, 0.004),
    );
    return [limb(from, to, 0.006), ...(joint > 3 ? leaflets : [])];
  });
  return [{ ramp: 'leaf', shade: random.between(7.5, 10.5), gloss: 2 }, ...solids];
}

const plant: Model = (_, random) => [
  [
    { ramp: 'brick', shade: 9, grain: 0.5 },
    drum([0, 0, 0], 0.16, 0.065, 0.095),
    hoop([0, 0.16, 0], 0.09, 0.016),
  ],
  [{ ramp: 'wood', shade: 2 }, drum([0, 0.15, 0], 0.015, 0.08)],
  ...steps(0, 9).map((index) => frond(index * 2.4, 0.25 - index * 0.018, 0.22 + index * 0.036, random)),
];

const tree: Model = (_, random) => {
  const boughs = steps(0, 11).map((index): Vector => {
    const spread = 0.5 * Math.sqrt(1 - index / 11);
    return [Math.cos(index * 2.4) * spread, 1.05 + index * 0.068, Math.sin(index * 2.4) * spread];
  });
  const foliage = boughs.flatMap((bough) =>
    steps(0, 130).map((): Part => {
      const [heading, rise] = [random.between(0, TURN), random.between(-0.7, 1)];
      const level = Math.sqrt(1 - rise * rise);
      const outwards: Vector = [Math.cos(heading) * level, rise * 0.8, Math.sin(heading) * level];
      const leaf = ball(plus(bough, outwards, random.between(0.14, 0.27)), 0.036, 0.024);
      return [{ ramp: 'leaf', shade: 7 + rise * 2.4 - outwards[0] * 1.5 }, leaf];
    }),
  );
  const fork: Vector = [0.02, 0.7, 0];
  return [
    [
      { ramp: 'wood', shade: 5, grain: 0.8, pattern: (x, y) => Math.sin(x * 150 + Math.sin(y * 20)) * 0.7 },
      drum([0, 0, 0], 0.1, 0.11, 0.06),
      limb([0, 0.08, 0], fork, 0.068, 0.048),
      ...boughs.map((bough) => limb(fork, bough, 0.032, 0.014)),
    ],
    ...foliage,
  ];
};

export const GREENERY: Collection = {
  plant: sprite(plant),
  tree: sprite(tree, { size: [160, 190], density: 80, tilt: 0 }),
};
