import type { Collection } from '../artwork.ts';
import { BLACK, BRASS, CHROME, IRON, LAMPLIGHT, PAPER } from '../model/materials.ts';
import { sprite, type Material, type Model, type Part, type Staging } from '../model/render.ts';
import { ball, block, carved, drum, hoop, limb, turned } from '../model/solids.ts';
import type { Canvas } from '../paint/canvas.ts';
import { TURN, steps } from '../paint/maths.ts';
import { grid } from '../paint/shapes.ts';
import { mottle, rust } from '../paint/wear.ts';
import { flames, steam, VAPOUR_FRAMES } from './vapour.ts';

const CARDBOARD: Material = { ramp: 'wood', shade: 10, pattern: (x) => (Math.abs(x % 0.17) < 0.018 ? 2 : 0) };
const BIN_BAG: Material = {
  ...BLACK,
  shade: 3,
  gloss: 5,
  pattern: (x, y) => Math.sin(x * 120 + y * 50) * 0.7,
};

function weathered(canvas: Canvas): void {
  mottle(canvas, 0.7, 0.2);
  rust(canvas, 0.7);
}

function streetLamp(glass: Material): Part[] {
  const glazingBars = grid([-1, 1], [-1, 1]).map(([x, z]) =>
    limb([x * 0.042, 1.36, z * 0.042], [x * 0.076, 1.54, z * 0.076], 0.007),
  );
  return [
    [
      IRON,
      drum([0, 0, 0], 0.05, 0.085),
      drum([0, 0.05, 0], 0.26, 0.058, 0.04),
      drum([0, 0.3, 0], 1.02, 0.026, 0.018),
    ],
    [
      IRON,
      ...[0.31, 0.38, 1.2].map((y) => hoop([0, y, 0], 0.028, 0.014)),
      limb([-0.11, 1.25, 0], [0.11, 1.25, 0], 0.01),
    ],
    [
      IRON,
      drum([0, 1.3, 0], 0.06, 0.02, 0.062),
      drum([0, 1.54, 0], 0.08, 0.125, 0.025),
      ball([0, 1.64, 0], 0.018, 0.03),
      ...glazingBars,
    ],
    [glass, drum([0, 1.36, 0], 0.18, 0.052, 0.098)],
  ];
}

function oilDrum(paint: Material): Part[] {
  const ribs = [0.012, 0.15, 0.3, 0.44].map((y) => hoop([0, y, 0], 0.148, 0.011));
  return [[paint, drum([0, 0, 0], 0.435, 0.15), ...ribs]];
}

const barrel: Model = () => [
  ...oilDrum({ ramp: 'teal', shade: 7, gloss: 3 }),
  [{ ramp: 'cream', shade: 11 }, drum([0, 0.195, 0], 0.06, 0.152)],
  [CHROME, drum([0.07, 0.43, 0.04], 0.02, 0.02)],
];

const explosiveBarrel: Model = () => [
  ...oilDrum({ ramp: 'red', shade: 7, gloss: 4 }),
  [
    { ramp: 'amber', shade: 12, pattern: (x, y) => (Math.sin((x + y) * 75) > 0 ? 0 : -11) },
    drum([0, 0.175, 0], 0.1, 0.152),
  ],
  [CHROME, drum([0.07, 0.43, 0.04], 0.02, 0.02)],
];

const burningBarrel: Model = (frame) => [
  ...oilDrum({ ramp: 'brick', shade: 4, grain: 0.8, pattern: (_, y) => y * 3 - 1 }),
  [
    { ...LAMPLIGHT, shade: 10, pattern: (x) => Math.sin(x * 40 + (frame / VAPOUR_FRAMES) * TURN) * 2 },
    drum([0, 0.43, 0], 0.012, 0.135),
    ...grid([-0.7, 0, 0.7], [0.08, 0.22]).map(([angle, y]) =>
      ball([Math.sin(angle) * 0.14, y, Math.cos(angle) * 0.14], 0.017),
    ),
  ],
];

const bin: Model = () => [
  [
    { ...CHROME, shade: 8, pattern: (x, _, z) => Math.sin(Math.atan2(x, z) * 18) * 1.3 },
    drum([0, 0, 0], 0.33, 0.105, 0.128),
  ],
  [{ ...CHROME, shade: 8.5 }, hoop([0, 0.012, 0], 0.104, 0.01), hoop([0, 0.29, 0], 0.122, 0.009)],
  [
    { ...CHROME, shade: 9 },
    turned(drum([0, 0.34, 0], 0.035, 0.145, 0.1), 'z', 0.14),
    limb([-0.04, 0.39, 0], [0.03, 0.4, 0], 0.009),
  ],
  [PAPER, ball([0.1, 0.335, 0.06], 0.035, 0.018)],
  [BIN_BAG, ball([-0.15, 0.085, 0.07], 0.095, 0.088), drum([-0.15, 0.165, 0.07], 0.045, 0.01, 0.03)],
];

const dumpster: Model = () => {
  const paint: Material = { ramp: 'leaf', shade: 6.5, gloss: 2 };
  return [
    [paint, block([0, 0.27, 0], [0.78, 0.42, 0.42], 0.015), block([0, 0.47, 0], [0.83, 0.04, 0.47])],
    [
      paint,
      ...[-0.34, -0.17, 0.17, 0.34].map((x) => block([x, 0.26, 0.215], [0.03, 0.4, 0.04])),
      block([0, 0.33, 0], [0.86, 0.06, 0.3]),
    ],
    [PAPER, block([0, 0.32, 0.212], [0.18, 0.1, 0.006], 0.002)],
    [{ ramp: 'red', shade: 7 }, block([0, 0.34, 0.216], [0.14, 0.025, 0.006], 0.002)],
    [
      { ...IRON, pattern: (x) => Math.sin(x * 90) },
      block([-0.2, 0.505, 0], [0.39, 0.03, 0.46]),
      turned(block([0.2, 0.56, 0], [0.39, 0.025, 0.46]), 'x', -0.3),
    ],
    [BIN_BAG, ball([0.12, 0.51, 0.13], 0.1, 0.065), ball([0.29, 0.5, 0.14], 0.08, 0.06)],
    [BLACK, ...grid([-0.32, 0.32], [-0.16, 0.16]).map(([x, z]) => ball([x, 0.035, z], 0.036))],
  ];
};

const hydrant: Model = () => [
  [
    { ramp: 'red', shade: 8, gloss: 4 },
    drum([0, 0, 0], 0.025, 0.075),
    drum([0, 0, 0], 0.24, 0.05),
    ball([0, 0.245, 0], 0.054),
    hoop([0, 0.235, 0], 0.058, 0.011),
  ],
  [
    { ramp: 'red', shade: 7, gloss: 4 },
    limb([-0.065, 0.17, 0], [0.065, 0.17, 0], 0.026),
    ball([0, 0.15, 0.045], 0.034),
  ],
  [
    BRASS,
    drum([0, 0.29, 0], 0.025, 0.013),
    limb([-0.095, 0.17, 0], [0.095, 0.17, 0], 0.011),
    ball([0, 0.15, 0.078], 0.013),
  ],
];

const cone: Model = () => [
  [BLACK, block([0, 0.01, 0], [0.17, 0.02, 0.17])],
  [
    { ramp: 'amber', shade: 7.5, gloss: 2 },
    carved(drum([0, 0.02, 0], 0.25, 0.066, 0.014), block([0, 0.16, 0], [1, 0.06, 1])),
  ],
  [{ ramp: 'grey', shade: 13 }, drum([0, 0.13, 0], 0.06, 0.043, 0.031)],
];

const boxes: Model = () => [
  [
    CARDBOARD,
    block([-0.15, 0.13, 0], [0.28, 0.26, 0.28]),
    turned(block([-0.05, 0.35, 0], [0.26, 0.18, 0.22]), 'y', -0.25),
  ],
  [{ ...CARDBOARD, shade: 9 }, turned(block([0.16, 0.1, 0.04], [0.26, 0.2, 0.24]), 'y', 0.2)],
  [PAPER, block([-0.09, 0.08, 0.14], [0.08, 0.05, 0.006], 0.002)],
  [
    { ramp: 'red', shade: 6 },
    ...steps(0, 2).map((row) => block([-0.23, 0.06 + row * 0.025, 0.14], [0.06, 0.012, 0.006], 0.002)),
  ],
];

const LAMP: Staging = { size: [40, 190], tilt: 0 };

export const STREET_FURNITURE: Collection = {
  'street-lamp': sprite(
    () => streetLamp({ ...LAMPLIGHT, shade: 15, pattern: (x, y) => -Math.hypot(x, y - 1.46) * 30 }),
    { ...LAMP, glow: true },
  ),
  'street-lamp-off': sprite(() => streetLamp({ ramp: 'steel', shade: 7, gloss: 4 }), LAMP),
  barrel: sprite(barrel, { finish: weathered }),
  'barrel-explosive': sprite(explosiveBarrel),
  'barrel-burning': sprite(burningBarrel, {
    frames: VAPOUR_FRAMES,
    fps: 12,
    glow: true,
    finish: (canvas, frame, project) => flames(canvas, frame, project([0, 0.43, 0.04])),
  }),
  bin: sprite(bin),
  dumpster: sprite(dumpster, { turn: 0.3, tilt: 0.12, finish: weathered }),
  hydrant: sprite(hydrant, { density: 128 }),
  cone: sprite(cone, { density: 128, turn: 0.5 }),
  boxes: sprite(boxes, { turn: 0.45 }),
  steam: { paint: steam, size: [48, 80], frames: VAPOUR_FRAMES, fps: 8 },
};
