import { describe, expect, test } from 'vitest';
import { Dice, SceneMaker } from '../reference/scenes';
import { Tracer } from '../reference/tracer';
import { areSame, BACKENDS, levelOf, RED, snapshot, start, wrongPixels } from './support';

function scene(seed: number) {
  const maker = new SceneMaker(new Dice(seed));
  const level = maker.level();
  return { level, camera: maker.camera(level) };
}

async function startScene(seed: number, options = {}) {
  const { level, camera } = scene(seed);
  const engine = await start(level, { width: 60, height: 35, ...options });
  Object.assign(engine.camera, camera);
  return { engine, level };
}

describe('a frame', () => {
  test('is row-major RGBA, with depths only when they are asked for', async () => {
    const engine = await start(levelOf([','], { sky: RED }), { width: 3, height: 2 });
    const frame = engine.render();
    expect(frame).toMatchObject({ width: 3, height: 2, depth: undefined });
    expect(frame.pixels).toHaveLength(24);
    expect([...frame.pixels.subarray(0, 12)]).toEqual(Array(3).fill([255, 0, 0, 255]).flat());
    expect(engine.render({ depth: true }).depth).toHaveLength(6);
  });

  test('has the same pixels with depths and without', async () => {
    const { engine } = await startScene(1);
    expect(snapshot(engine).pixels.equals(Buffer.from(engine.render().pixels))).toBe(true);
  });

  test("goes into the caller's buffer, which later frames leave alone", async () => {
    const { engine } = await startScene(2);
    const { pixels } = snapshot(engine);
    const into = new Uint8Array(pixels.length + 1).subarray(1);
    expect(engine.render({ into }).pixels).toBe(into);
    engine.render({ camera: { angle: 0 } });
    expect(pixels.equals(into)).toBe(true);
  });

  test("from another camera leaves the engine's own as it was", async () => {
    const { engine } = await startScene(3);
    const [own, other] = [{ ...engine.camera }, { x: 1.2, angle: 33, fov: 50 }];
    const frame = snapshot(engine, other);
    expect({ ...engine.camera }).toEqual(own);
    Object.assign(engine.camera, other);
    expect(areSame(frame, snapshot(engine))).toBe(true);
  });

  test('is right after each resize, larger or smaller', async () => {
    const { engine, level } = await startScene(4);
    for (const [width, height] of [
      [20, 50],
      [90, 11],
      [7, 7],
      [50, 20],
    ]) {
      engine.resize(width, height);
      expect(snapshot(engine)).toMatchObject({ width, height });
      expect(wrongPixels(engine, level)).toEqual([]);
    }
  });
});

describe.for(BACKENDS)('with fewer rays on %s', (backend) => {
  test.for([20, 12, 4])(
    'each of %d fills its columns with what their middle one would show',
    async (rays) => {
      const { engine } = await startScene(5, { backend });
      const full = snapshot(engine);
      engine.resize(60, 35, rays);
      const coarse = snapshot(engine);
      const columns = 60 / rays;
      for (let x = 0; x < 60; x++) {
        const middle = x - (x % columns) + (columns - 1) / 2;
        expect(coarse.column(x)).toEqual(full.column(middle));
        expect(coarse.depthAt(x, 30)).toBeCloseTo(full.depthAt(middle, 30), 4);
      }
    },
  );

  test('columns are shared out evenly when the rays do not divide them', async () => {
    const engine = await start(levelOf(Array(20).fill(',,#')), { backend, width: 10, height: 1, rays: 4 });
    const depths = [...snapshot(engine, { y: 9.5, angle: 20 }).depth];
    expect([...new Set(depths)].map((depth) => depths.filter((other) => other === depth).length)).toEqual([
      2, 3, 2, 3,
    ]);
  });
});

describe('project', () => {
  const lane = levelOf([',,,,#,']);

  test('gives the place of a point in the frame, its depth and the pixels in a unit there', async () => {
    const place = (await start(lane)).project({ x: 3, y: 0.75, z: 1 })!;
    expect([place.x, place.y, place.depth, place.scale].map((value) => +value.toFixed(9))).toEqual([
      55, 40, 2.5, 20,
    ]);
    expect(place.visible).toBe(true);
  });

  test('tells when a point is behind a wall, out of the frame or behind the camera', async () => {
    const engine = await start(lane);
    expect(engine.project({ x: 5.5, y: 0.5, z: 0.5 })?.visible).toBe(false);
    expect(engine.project({ x: 5.5, y: 0.5, z: 2 })?.visible).toBe(true);
    expect(engine.project({ x: 1, y: 0.5, z: 2 })?.visible).toBe(false);
    expect(engine.project({ x: 0.2, y: 0.5, z: 0.5 })).toBeNull();
  });
});

describe('pick', () => {
  const SEEDS = Number(process.env.SCENES ?? 24);

  test('names the thing that `ids` has at each pixel', async () => {
    for (let seed = 1; seed <= SEEDS; seed++) {
      const { engine } = await startScene(seed, { width: 23, height: 16 });
      const ids = [...engine.render({ ids: true }).ids];
      const wrong = [...ids.keys()].filter(
        (at) => engine.thingOf(ids[at]) !== engine.pick(at % 23, Math.floor(at / 23))?.thing,
      );
      expect(wrong, `seed ${seed}`).toEqual([]);
    }
  });

  test('names what the tracer finds at each pixel, at the depth that the frame has there', async () => {
    for (let seed = 1; seed <= SEEDS; seed++) {
      const { engine, level } = await startScene(seed, { width: 23, height: 16 });
      const frame = snapshot(engine);
      const tracer = new Tracer(level, engine.camera, frame);
      const wrong = [];
      for (let at = 0; at < frame.depth.length; at++) {
        const [x, y] = [at % frame.width, Math.floor(at / frame.width)];
        const [hit, crossing] = [engine.pick(x, y), tracer.pick(x + 0.5, y + 0.5)];
        const [found, expected] = [hit, crossing].map(
          (met) => met && [met.surface, met.cell.x, met.cell.y].join(),
        );
        const place = hit ? engine.project(hit.point)! : { x: x + 0.5, y: y + 0.5, depth: Infinity };
        const isAtPixel = Math.hypot(place.x - x - 0.5, place.y - y - 0.5) < 1e-3;
        const isAtDepth =
          place.depth === frame.depth[at] || Math.abs(place.depth / frame.depth[at] - 1) < 1e-4;
        if (found !== (expected ?? null) || !isAtPixel || !isAtDepth)
          wrong.push({ x, y, found, expected, place, depth: frame.depth[at] });
      }
      expect(wrong.slice(0, 3), `seed ${seed}`).toEqual([]);
    }
  });

  test('gives the handle of a sprite, and the face of a block', async () => {
    const engine = await start(
      levelOf([',,,#'], { sprites: [{ id: 'cat', x: 2, y: 0.5, texture: RED, height: 0.4 }] }),
    );
    expect(engine.pick(50, 60)?.thing).toBe(engine.sprites.get('cat'));
    expect(engine.pick(50, 45)).toMatchObject({ surface: 'block', face: 'west', cell: { x: 3, y: 0 } });
  });

  test('from off the map finds nothing where sky shows before it', async () => {
    const engine = await start(levelOf([',#']));
    engine.camera.x = -2;
    expect(engine.pick(50, 59)?.surface).toBe('floor');
    expect(engine.pick(50, 70)).toBeNull();
  });

  test('follows the coarse picture when rays are few', async () => {
    const engine = await start(levelOf([',,,#']), { rays: 4 });
    const frame = snapshot(engine, { y: 0.9 });
    engine.camera.y = 0.9;
    for (let x = 0; x < 100; x++) expect(engine.pick(x, 45) === null).toBe(frame.depthAt(x, 45) === Infinity);
  });
});
