import type { Collection } from '../artwork.ts';
import { BLACK, BRASS, IRON, LAMPLIGHT, OAK, PAPER } from '../model/materials.ts';
import { sprite, type Material, type Model } from '../model/render.ts';
import { ball, block, carved, drum, hoop, limb, turned } from '../model/solids.ts';
import { TURN, steps } from '../paint/maths.ts';
import { grid } from '../paint/shapes.ts';

const GREEN_ENAMEL: Material = { ramp: 'lime', shade: 6, gloss: 5 };

const desk: Model = () => {
  const drawers = grid([-0.25, 0.25], [0.08, 0.17, 0.26]);
  return [
    [
      { ...OAK, shade: 7.5 },
      block([0, 0.335, 0], [0.78, 0.03, 0.38]),
      ...drawers.map(([x, y]) => block([x, y, 0.165], [0.18, 0.072, 0.03])),
    ],
    [
      { ...OAK, shade: 5.5 },
      ...[-0.25, 0.25].map((x) => block([x, 0.16, 0], [0.22, 0.32, 0.32])),
      block([0, 0.29, 0], [0.3, 0.06, 0.3]),
    ],
    [BRASS, ...drawers.map(([x, y]) => block([x, y, 0.185], [0.04, 0.012, 0.012]))],
    [BRASS, drum([-0.24, 0.35, -0.04], 0.02, 0.05, 0.03), drum([-0.24, 0.35, -0.04], 0.15, 0.008)],
    [GREEN_ENAMEL, limb([-0.29, 0.5, -0.02], [-0.19, 0.5, -0.02], 0.034)],
    [LAMPLIGHT, block([-0.24, 0.468, 0], [0.12, 0.016, 0.04])],
    [PAPER, turned(block([-0.02, 0.355, 0.06], [0.15, 0.012, 0.18]), 'y', 0.3)],
    [
      BLACK,
      drum([0.24, 0.35, 0], 0.06, 0.06, 0.035),
      limb([0.18, 0.43, 0], [0.3, 0.43, 0], 0.011),
      ...[0.175, 0.305].map((x) => ball([x, 0.415, 0], 0.021)),
    ],
    [PAPER, ball([0.24, 0.38, 0.04], 0.02, 0.02, 0.012)],
  ];
};

const chair: Model = () => [
  [
    OAK,
    ...grid([-0.09, 0.09], [-0.09, 0.09]).map(([x, z]) =>
      limb([x * 1.15, 0.01, z * 1.15], [x, z < 0 ? 0.44 : 0.2, z], 0.012),
    ),
  ],
  [
    OAK,
    block([0, 0.2, 0], [0.22, 0.022, 0.22]),
    block([0, 0.43, -0.09], [0.22, 0.05, 0.02]),
    limb([-0.1, 0.08, 0.1], [0.1, 0.08, 0.1], 0.007),
  ],
  [OAK, ...[-0.045, 0, 0.045].map((x) => limb([x, 0.2, -0.09], [x, 0.42, -0.09], 0.007))],
  [{ ramp: 'red', shade: 6, gloss: 3 }, block([0, 0.22, 0.005], [0.19, 0.035, 0.19], 0.016)],
];

const coatStand: Model = () => {
  const gabardine: Material = {
    ramp: 'cream',
    shade: 8.5,
    pattern: (x, y) => Math.sin(x * 130 + y * 8) * 0.9,
  };
  const spokes = steps(0.4, TURN, TURN / 4).flatMap((angle) => {
    const [x, z] = [Math.cos(angle), Math.sin(angle)];
    return [
      limb([0, 0.12, 0], [x * 0.13, 0.012, z * 0.13], 0.012),
      limb([0, 0.7, 0], [x * 0.09, 0.77, z * 0.09], 0.008),
    ];
  });
  return [
    [OAK, drum([0, 0.08, 0], 0.74, 0.014), ball([0, 0.83, 0], 0.022), ...spokes],
    [
      gabardine,
      drum([-0.075, 0.24, 0.04], 0.42, 0.085, 0.05),
      ball([-0.07, 0.66, 0.04], 0.062, 0.07),
      limb([-0.115, 0.65, 0.07], [-0.14, 0.4, 0.09], 0.026),
    ],
    [{ ramp: 'cream', shade: 5.5 }, hoop([-0.075, 0.46, 0.04], 0.062, 0.01)],
    [
      { ramp: 'grey', shade: 6 },
      turned(ball([0.09, 0.77, 0.04], 0.08, 0.01), 'z', -0.5),
      turned(block([0.103, 0.795, 0.04], [0.085, 0.06, 0.085], 0.022), 'z', -0.5),
    ],
  ];
};

const hangingLamp: Model = () => [
  [
    IRON,
    drum([0, 0.1, 0], 0.16, 0.006),
    drum([0, 0.245, 0], 0.015, 0.02, 0.035),
    drum([0, 0.095, 0], 0.035, 0.02),
  ],
  [GREEN_ENAMEL, drum([0, 0.035, 0], 0.065, 0.125, 0.025)],
  [{ ...LAMPLIGHT, shade: 12 }, drum([0, 0.028, 0], 0.008, 0.12)],
  [{ ...LAMPLIGHT, shade: 15 }, ball([0, 0.028, 0], 0.032)],
];

const bowl: Model = () => [
  [
    {
      ramp: 'blue',
      shade: 13,
      gloss: 3,
      pattern: (x, y) => (Math.abs(y - 0.085 - Math.sin(x * 110) * 0.008) < 0.008 ? -6 : 0),
    },
    carved(ball([0, 0.13, 0], 0.16, 0.118), block([0, 0.23, 0], [0.4, 0.2, 0.4])),
    hoop([0, 0.13, 0], 0.156, 0.008),
    drum([0, 0, 0], 0.025, 0.075, 0.06),
  ],
  [{ ramp: 'red', shade: 8, gloss: 5 }, ball([-0.085, 0.15, 0.03], 0.046), ball([0.015, 0.2, -0.02], 0.046)],
  [{ ramp: 'amber', shade: 9.5, gloss: 2, grain: 0.6 }, ball([0.005, 0.145, 0.08], 0.046)],
  [
    { ramp: 'leaf', shade: 11, gloss: 3 },
    ball([0.09, 0.155, 0.01], 0.044),
    ball([0.035, 0.25, -0.02], 0.02, 0.008),
  ],
];

export const FURNITURE: Collection = {
  desk: sprite(desk, { turn: 0.25 }),
  chair: sprite(chair, { turn: 0.55, density: 128 }),
  'coat-stand': sprite(coatStand, { tilt: 0.1 }),
  'hanging-lamp': sprite(hangingLamp, { tilt: -0.15, density: 128, glow: true }),
  bowl: sprite(bowl, { density: 160 }),
};
