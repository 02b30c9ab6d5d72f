// Every figure here is worked by hand. At depth 2.5 a unit is 20 pixels, so a block fills rows 40 to 59.
import { describe, expect, test } from 'vitest';
import {
  BLUE,
  colorsOf,
  FLOOR,
  GREEN,
  levelOf,
  paint,
  RED,
  ROOF,
  shoot,
  SKY,
  snapshot,
  start,
  WHITE,
  YELLOW,
} from './support';

const lane = levelOf([',,,#']);

describe('the camera', () => {
  test.for([
    [0, 'east, along a row', RED],
    [90, 'south, down the rows', '#00bf00'],
    [180, 'west', BLUE],
    [270, 'north', '#bfbf00'],
  ] as const)('at %d° faces %s', async ([angle, , color]) => {
    const legend = { E: { wall: RED }, S: { wall: GREEN }, W: { wall: BLUE }, N: { wall: YELLOW } };
    const level = levelOf(['#N#', 'W,E', '#S#'], { legend, player: { x: 1.5, y: 1.5 } });
    expect((await shoot(level, { angle })).color(50, 50)).toBe(color);
  });

  test('starts level, with an 80° view, half a unit above the floor', async () => {
    const engine = await start({ version: 1, legend: { a: { floorHeight: 2 } }, map: ['a'] });
    expect({ ...engine.camera }).toEqual({ x: 0.5, y: 0.5, z: 2.5, angle: 0, pitch: 0, fov: 80 });
  });

  test('measures its field of view across the frame, and has square pixels', async () => {
    // The focal length is 200 / 2 / tan 45° = 100, so the block is 40 pixels each way.
    const frame = await shoot(lane, {}, { width: 200, height: 60 });
    expect(frame.row(20)).toEqual([
      [0, SKY],
      [80, WHITE],
      [120, SKY],
    ]);
    expect(frame.column(100)).toEqual([
      [0, SKY],
      [10, WHITE],
      [50, FLOOR],
    ]);
  });

  test('samples each pixel at its centre', async () => {
    // The block's top is at row 40.4, then 40.6.
    const tops = [0.52, 0.53].map(async (z) => (await shoot(lane, { z })).column(50)[1][0]);
    expect(await Promise.all(tops)).toEqual([40, 41]);
  });

  test('looks up by moving the horizon down, and nothing else', async () => {
    const pitch = (Math.atan(0.4) * 180) / Math.PI;
    const frame = await shoot(lane, { pitch });
    expect(frame.column(50)).toEqual([
      [0, SKY],
      [60, WHITE],
      [80, FLOOR],
    ]);
    for (const y of [60, 69])
      expect(frame.row(y)).toEqual([
        [0, SKY],
        [40, WHITE],
        [60, SKY],
      ]);
  });

  test('has an absolute height', async () => {
    const raised = levelOf(['aaaA'], {
      legend: { a: { floorHeight: 3 }, A: { wall: WHITE, floorHeight: 3 } },
    });
    expect((await shoot(raised, { z: 3.25 })).column(50)).toEqual([
      [0, SKY],
      [35, WHITE],
      [55, '#555555'],
    ]);
  });
});

describe('depth', () => {
  test('is measured along the view direction, and is Infinity for sky', async () => {
    const frame = await shoot(levelOf(Array(7).fill(',,,#')), { y: 3.5 });
    expect([0, 50, 99].map((x) => frame.depthAt(x, 50))).toEqual([2.5, 2.5, 2.5]);
    expect(frame.depthAt(0, 62)).toBeCloseTo((0.5 * 50) / 12.5, 5);
    expect(frame.depthAt(50, 0)).toBe(Infinity);
  });

  test.for([
    ['#ff00007f', 2.5],
    ['#ff000080', 1.5],
  ] as const)('through a wall or sprite of %s is %d', async ([texture, depth]) => {
    const walls = [{ x: 1, y: 0, side: 'east' as const, texture }];
    for (const fields of [{ walls }, { sprites: [{ x: 2, y: 0.5, texture }] }]) {
      expect((await shoot({ ...lane, ...fields })).depthAt(50, 50)).toBe(depth);
    }
  });
});

describe('a texture', () => {
  const images = { card: paint('rg', 'by') };

  test.for([0, 90, 180, 270])('reads left to right and upright on the face seen at %d°', async (angle) => {
    const level = levelOf([',,,,,,,', ',,,,,,,', ',,,,,,,', ',,,C,,,', ',,,,,,,', ',,,,,,,', ',,,,,,,'], {
      images,
      legend: { C: { wall: 'card' } },
    });
    const [x, y] = [Math.cos, Math.sin].map((part) => 3.5 - 3 * part((angle * Math.PI) / 180));
    const frame = await shoot(level, { x, y, angle });
    // North and south faces are darker.
    const expected = [RED, GREEN, BLUE, YELLOW].map((color) =>
      angle % 180 ? color.replaceAll('ff', 'bf') : color,
    );
    expect([frame.color(40, 40), frame.color(59, 40), frame.color(49, 50), frame.color(50, 59)]).toEqual(
      expected,
    );
  });

  test('of any size covers one unit', async () => {
    const level = levelOf([',,,C'], { images: { odd: paint('rgbyw') }, legend: { C: { wall: 'odd' } } });
    const expected = [
      [0, SKY],
      [40, RED],
      [44, GREEN],
      [48, BLUE],
      [52, YELLOW],
      [56, WHITE],
      [60, SKY],
    ];
    expect((await shoot(level)).row(45)).toEqual(expected);
  });

  test('repeats at whole heights, wherever the top of its block is', async () => {
    const level = levelOf([',,,C'], { images, legend: { C: { wall: 'card', height: 1.75 } } });
    const expected = [
      [0, SKY],
      [25, RED],
      [30, BLUE],
      [40, RED],
      [50, BLUE],
      [60, FLOOR],
    ];
    expect((await shoot(level)).column(45)).toEqual(expected);
  });

  test('on a floor or ceiling has its columns along x and its rows along y', async () => {
    const engine = await start(
      levelOf(['ccc'], { images, legend: { c: { floor: 'card', ceiling: 'card' } } }),
    );
    const frame = snapshot(engine);
    for (const z of [0, 1]) {
      const colors = [
        [1.25, 0.25],
        [1.75, 0.25],
        [1.25, 0.75],
        [1.75, 0.75],
      ].map(([x, y]) => {
        const place = engine.project({ x, y, z })!;
        return frame.color(Math.floor(place.x), Math.floor(place.y));
      });
      expect(colors).toEqual([RED, GREEN, BLUE, YELLOW]);
    }
  });

  test('shows unchanged on floors, ceilings, east and west faces and sprites, with no light or fog', async () => {
    const sprites = [{ x: 2.5, y: 0.5, texture: '#123456', height: 0.3 }];
    const level = levelOf(['...C'], { legend: { C: { wall: '#fe7f01' } }, sprites });
    expect(colorsOf((await shoot(level)).column(50))).toEqual([ROOF, '#fe7f01', '#123456', FLOOR]);
  });
});
