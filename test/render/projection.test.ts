// Situations in which raycasters are known to go wrong.
import type { Camera } from 'tilecast';
import { describe, expect, test } from 'vitest';
import { Dice, noise, SceneMaker } from '../reference/scenes';
import {
  areSame,
  BACKENDS,
  BLUE,
  colorsOf,
  FLOOR,
  GREEN,
  levelOf,
  RED,
  shoot,
  SKY,
  snapshot,
  start,
  WHITE,
  wrongPixels,
} from './support';

const dice = new Dice(1);
const images = { stone: noise(dice, 16, 16), sky: noise(dice, 64, 16), bars: noise(dice, 8, 8, [0, 255]) };
const yard = levelOf(['#####', '#,,,#', '#,.,#', '#,,,#', '#####'], {
  images,
  sky: 'sky',
  legend: { '#': { wall: 'stone' }, ',': { floor: 'stone' } },
  walls: [{ x: 3, y: 1, side: 'south', texture: 'bars' }],
  sprites: [{ x: 3.3, y: 3.2, texture: 'bars' }],
  player: { x: 1.7, y: 2.1, angle: 11 },
});

describe('projection', () => {
  test('a long wall at the edge of a wide view has a straight top', async () => {
    const level = levelOf([','.repeat(40), '#'.repeat(40)]);
    const frame = await shoot(level, { fov: 150 }, { width: 400, height: 500 });
    // Half a unit to the side and half a unit above the eye, the edge runs at 45°.
    for (let x = 205; x < 400; x++) expect(Math.abs(frame.column(x)[1][0] - (449.5 - x))).toBeLessThan(1);
  });

  test.for<[number, number, Partial<Camera>]>([
    [100, 100, { fov: 40 }],
    [320, 90, { fov: 120 }],
    [61, 171, { z: 0.13 }],
    [150, 100, { z: 0.9, pitch: -12 }],
  ])(
    'at %d×%d with %o, the feet of a wall and a sprite meet the floor grid on one row',
    async ([width, height, camera]) => {
      const level = levelOf([',,,,#', ',,,,a', ',,,,a'], {
        legend: { a: { floor: GREEN } },
        sprites: [{ x: 4, y: 2.5, texture: RED }],
      });
      const engine = await start(level, { width, height });
      Object.assign(engine.camera, { y: 1.5, ...camera });
      const frame = snapshot(engine);
      const feet = [0.5, 1.5, 2.5].map((y) => {
        const column = frame.column(Math.floor(engine.project({ x: 4, y, z: 0 })!.x));
        return column.find(([, color]) => color === FLOOR)![0];
      });
      expect(feet).toEqual(Array(3).fill(Math.round(engine.project({ x: 4, y: 1.5, z: 0 })!.y)));
    },
  );

  describe.for(BACKENDS)('on %s', (backend) => {
    test('every pixel is right at odd, tiny and very wide sizes', async () => {
      const engine = await start(yard, { backend });
      for (const [width, height] of [
        [1, 1],
        [1, 37],
        [37, 1],
        [2, 3],
        [17, 5],
        [33, 31],
        [128, 36],
      ]) {
        engine.resize(width, height);
        engine.render().pixels.fill(0);
        expect(wrongPixels(engine, yard), `${width}×${height}`).toEqual([]);
      }
    });

    test('a wall, a fence and a sprite are right with the nose against them, 2160 rows tall', async () => {
      const engine = await start(yard, { backend, width: 3, height: 2160 });
      for (const pose of [
        { x: 3.999, y: 2.4, angle: 0 },
        { x: 3.4, y: 2.001, angle: 270 },
        { x: 3.299, y: 3.21, angle: 0 },
      ]) {
        Object.assign(engine.camera, { ...pose, z: 0.5003, fov: 0.1 });
        expect(wrongPixels(engine, yard)).toEqual([]);
      }
    });
  });

  test('a 4K frame with the nose against a wall shows the four texels there', async () => {
    const { pixels } = (await start(yard, { width: 3840, height: 2160 })).render({
      camera: { x: 3.999, y: 2.5, angle: 0 },
    });
    const words = new Uint32Array(pixels.buffer, pixels.byteOffset, 3840 * 2160);
    const texels = new Uint32Array(images.stone.data.buffer);
    const expected = (at: number) => texels[(at < 3840 * 1080 ? 7 : 8) * 16 + (at % 3840 < 1920 ? 7 : 8)];
    expect(words.findIndex((word, at) => word !== expected(at))).toBe(-1);
  });
});

describe('rays', () => {
  test.for([0, 45, 90, 135, 180, 225, 270, 315])(
    'at %d° from a whole position leave no stripe',
    async (angle) => {
      const engine = await start(yard, { width: 41, height: 21 });
      for (const [x, y] of [
        [2, 2],
        [2.5, 3],
        [2.5, 2.5],
      ]) {
        Object.assign(engine.camera, { x, y, angle });
        expect(wrongPixels(engine, yard)).toEqual([]);
      }
    },
  );

  test('do not leak between blocks or thin walls that touch only at a corner', async () => {
    const walls = (['east', 'south'] as const).map((side) => ({ x: 0, y: 0, side, texture: WHITE }));
    const legend = { r: { wall: RED } };
    for (const level of [levelOf([',#', '#r'], { legend }), levelOf([',,', ',r'], { legend, walls })]) {
      const frame = await shoot(level, { angle: 45 }, { width: 101 });
      expect(colorsOf(frame.row(50))).toEqual([WHITE, '#bfbfbf']);
    }
  });

  test('show no column of the wrong face where like blocks join', async () => {
    const engine = await start(levelOf(Array(9).fill(',,#')), { width: 101 });
    for (const y of [4, 4.5]) {
      for (const angle of [0, 45, -45]) {
        expect(colorsOf(snapshot(engine, { x: 1, y, angle, fov: 40 }).row(50))).toEqual([WHITE]);
      }
    }
  });

  test('do not wrap from one side of a map without a border to the other', async () => {
    const engine = await start(levelOf([',,,,,#', ',,,,,#']));
    for (const x of [0.5, -0.5])
      expect(snapshot(engine, { x, y: 1.5, angle: 180 }).row(49)).toEqual([[0, SKY]]);
    expect(snapshot(engine, { x: -0.5, y: 1.5 }).depthAt(50, 50)).toBe(5.5);
    expect(engine.castRay(0.5, 1.5, 180)).toBeNull();
  });

  test('reach the far end of a map that is not square', async () => {
    const frame = await shoot(levelOf([...Array(40).fill(','), '#']), { angle: 90 });
    expect(frame.depthAt(50, 50)).toBe(39.5);
  });

  test.for([-1000, -1, 1, 100_000])('give the same picture after %d full turns', async (turns) => {
    const engine = await start(yard);
    expect(
      areSame(snapshot(engine, { angle: 33.25 + 360 * turns }), snapshot(engine, { angle: 33.25 })),
    ).toBe(true);
  });

  test('leave no seam where two floors meet, even just under a whole number', async () => {
    const level = levelOf(['aaaaaa', 'bbbbbb'], { legend: { a: { floor: RED }, b: { floor: BLUE } } });
    const engine = await start(level, { width: 101 });
    for (const y of [1 - 1e-12, 1, 1 + 1e-12]) {
      expect(colorsOf(snapshot(engine, { y }).row(99))).toEqual([RED, BLUE]);
    }
  });

  test('are as true in the far corner of the largest map', async () => {
    // Every scale in these scenes goes into 2010, so textures lie as they do in the small map.
    const SHIFT = 2010;
    const maker = new SceneMaker(new Dice(5), ['heights', 'thin walls', 'decals', 'sprites', 'doors']);
    const small = maker.level();
    const shifted = <Item extends { x: number; y: number }>(item: Item) => ({
      ...item,
      x: item.x + SHIFT,
      y: item.y + SHIFT,
    });
    const padded = (row = '') => ('V'.repeat(SHIFT) + row).padEnd(2048, 'V');
    const rows = small.map.map((row) => (row as string[]).join(''));
    const V = { wall: WHITE, upper: WHITE };
    const ringed = (map: string[]) => ({ ...small, legend: { ...small.legend, V }, map });
    const near = ringed([...rows.map((row) => `${row}V`), 'V'.repeat(maker.width + 1)]);
    const far = ringed(Array.from({ length: 2048 }, (_, y) => padded(rows[y - SHIFT])));
    for (const list of ['cells', 'walls', 'decals', 'sprites'] as const) {
      Object.assign(far, { [list]: small[list]!.map(shifted) });
    }
    const engine = await start({ ...far, player: shifted(small.player!) }, { width: 64, height: 40 });
    for (let pose = 0; pose < 6; pose++) {
      const camera = { ...maker.camera(small), angle: 45 + pose, fov: 70 };
      Object.assign(engine.camera, shifted(camera));
      expect(wrongPixels(engine, near, {}, camera)).toEqual([]);
    }
  });
});
