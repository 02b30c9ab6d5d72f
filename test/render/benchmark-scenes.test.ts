// The quickest paths through the kernel are for scenes like these, which random ones seldom are.
import { expect, test } from 'vitest';
import { fences, fog, furnish, hugeSprites, noseToWall, rooms } from '../../bench/scenes/generated';
import { mazeLayout, openPlace } from '../../bench/scenes/layouts';
import { type Random, seeded } from '../../bench/scenes/scene';
import { areSame, BACKENDS, snapshot, start, wrongPixels } from './support';

/** With more sprites than the view has cells, they are found by cell. */
function crowd(random: Random) {
  const layout = mazeLayout(random, 13);
  const scene = furnish(random, layout);
  scene.level.sprites = Array.from({ length: 150 }, () => ({
    ...openPlace(random, layout),
    texture: 'ball',
    height: 0.3,
  }));
  return scene;
}

const SCENES = Object.entries({ rooms, fog, noseToWall, fences, hugeSprites, crowd });

test.for(SCENES)('%s shows what the tracer does, on every back end', async ([, make]) => {
  const { level, poses } = make(seeded(3));
  const engines = await Promise.all(BACKENDS.map((backend) => start(level, { backend })));
  // Tall, narrow frames stretch texels by every factor, at little cost to the tracer.
  for (const [pose, [width, height, fov]] of [
    [70, 41, 80],
    [9, 240, 2],
    [5, 361, 0.3],
  ].entries()) {
    for (const engine of engines) {
      engine.resize(width, height);
      Object.assign(engine.camera, poses[pose], { fov });
    }
    expect(wrongPixels(engines[0], level)).toEqual([]);
    const [first, ...others] = engines.map((engine) => snapshot(engine));
    expect(others.map((other) => areSame(first, other))).toEqual([true, true]);
  }
});
