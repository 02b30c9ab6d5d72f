import { fileURLToPath } from 'node:url';
import { type Engine, loadLevel } from 'tilecast';
import { describe, expect, test } from 'vitest';
import { Dice, type Feature, FEATURES, SceneMaker, SOFT_FEATURES } from '../reference/scenes';
import { areSame, levelOf, snapshot, start, startAll, wrongPixels } from './support';

/** `SCENES=500 npx vitest run random-scenes` searches further. */
const SCENES = Number(process.env.SCENES ?? 4);
const POSES = 3;

const MIXES: [string, readonly Feature[], number][] = [
  ['plain rooms', [], SCENES],
  ...FEATURES.map((feature): [string, Feature[], number] => [feature, [feature], SCENES]),
  ['storeys with slopes', ['storeys', 'slopes', 'heights', 'outdoors'], SCENES],
  ['every feature at once', FEATURES, 4 * SCENES],
];

/** Gives the engines each seeded level in turn, in a few poses. */
function* poses(engines: Engine[], features: readonly Feature[], scenes: number) {
  for (let seed = 1; seed <= scenes; seed++) {
    const maker = new SceneMaker(new Dice(seed), features);
    const level = maker.level();
    // With an odd height, a row of samples could run exactly along the texel edges of several layers at once.
    const [width, height] = [33 + maker.dice.below(40), 22 + 2 * maker.dice.below(12)];
    for (const engine of engines) {
      engine.load(level);
      engine.resize(width, height);
    }
    for (let pose = 0; pose < POSES; pose++) {
      const camera = maker.camera(level);
      for (const engine of engines) {
        engine.update(pose * 0.09);
        Object.assign(engine.camera, camera);
      }
      yield { level, where: `seed ${seed}, pose ${pose}` };
    }
  }
}

function expectSameBytes(engines: Engine[], where: string) {
  const [first, ...others] = engines.map((engine) => snapshot(engine));
  expect(
    others.map((other) => areSame(first, other)),
    where,
  ).toEqual([true, true, true]);
}

describe('all back ends give the same bytes, and the picture and depth of the tracer', () => {
  test.for(MIXES)('%s', async ([, features, scenes]) => {
    const engines = await startAll(levelOf([',']));
    for (const { level, where } of poses(engines, features, scenes)) {
      expect(wrongPixels(engines[0], level), where).toEqual([]);
      expectSameBytes(engines, where);
    }
  });
});

test.for<[string, Feature[], boolean]>([
  ['smooth light and shadows', [...FEATURES, ...SOFT_FEATURES], false],
  ['mipmaps', [...FEATURES, 'shadows'], true],
  ['smooth light and mipmaps', [...FEATURES, ...SOFT_FEATURES], true],
])('all back ends give the same bytes with %s', async ([, features, mipmaps]) => {
  const engines = await startAll(levelOf([',']), { mipmaps });
  for (const { where } of poses(engines, features, 5 * SCENES)) expectSameBytes(engines, where);
});

test('all back ends give the same bytes after a change of lighting, and with a torch', async () => {
  const engines = await startAll(levelOf([',']));
  for (const { where } of poses(engines, [...FEATURES, 'shadows'], 2 * SCENES)) {
    for (const lighting of ['tiles', 'smooth'] as const) {
      for (const engine of engines) {
        engine.lights.add({ attach: 'player', cone: 60, intensity: 0.2 });
        engine.environment.set({ lighting });
      }
      expectSameBytes(engines, `${where}, ${lighting}`);
    }
  }
});

test.for([1, 2, 3, 5, 18, 95, 97, 195])(
  'a frame that is %i pixels wide is right up to its edges',
  async (width) => {
    const engines = await startAll(levelOf([',']));
    for (const { level, where } of poses(engines, ['thin walls', 'outdoors'], 2)) {
      for (const engine of engines) engine.resize(width, 14);
      expect(wrongPixels(engines[0], level), where).toEqual([]);
      expectSameBytes(engines, where);
    }
  },
);

test('the street example is drawn as the tracer has it, all the way round', async () => {
  const level = await loadLevel(fileURLToPath(new URL('../../examples/street/level.json', import.meta.url)));
  const engine = await start(level, { width: 32, height: 18 });
  for (const angle of [3, 93, 183, 273]) {
    engine.camera.angle = angle;
    expect(wrongPixels(engine, level)).toEqual([]);
  }
});
