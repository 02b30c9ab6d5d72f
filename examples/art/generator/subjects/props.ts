import type { Collection } from '../artwork.ts';
import { sprite, type Material, type Model } from '../model/render.ts';
import { ball, carved, drum, hoop } from '../model/solids.ts';
import { rust } from '../paint/wear.ts';
const barrel: Model = () => {
  const paint: Material = { ramp: 'teal', shade: 7, gloss: 3 };
  return [
    [
      paint,
      drum([0, 0, 0], 0.44, 0.15),
      ...[0.01, 0.15, 0.3, 0.44].map((y) => hoop([0, y, 0], 0.148, 0.011)),
    ],
  ];
};
const bowl: Model = () => [
  [
    { ramp: 'blue', shade: 10, gloss: 4 },
    carved(drum([0, 0, 0], 0.12, 0.07, 0.17), drum([0, 0.03, 0], 0.1, 0.06, 0.165)),
  ],
  [{ ramp: 'red', shade: 8, gloss: 4 }, ball([-0.06, 0.13, 0], 0.05), ball([0.05, 0.13, 0], 0.05)],
];
export const PROPS: Collection = {
  barrel: sprite(barrel, { finish: (canvas) => rust(canvas, 0.5) }),
  bowl: sprite(bowl),
};
