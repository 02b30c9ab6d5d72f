// What each part of a level looks like. The eye is at 0.5, 0.5, 0.5 and looks east, so a height `z` at depth
// `d` is at row 50 + (0.5 - z) × 50 / d.
import type { LoadedLevel, WallSpec } from 'tilecast';
import { describe, expect, test } from 'vitest';
import {
  areSame,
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
  wait,
  WHITE,
  wrongPixels,
  YELLOW,
} from './support';

const images = { halves: paint('rg'), other: paint('by'), bars: paint('r.') };

/** The middle column of a level with one row: the row at which each colour starts, and that colour. */
async function middleOf(row: string, fields: Partial<LoadedLevel> = {}, camera = {}) {
  return (await shoot(levelOf([row], { images, ...fields }), camera)).column(50).flat();
}

describe('the map', () => {
  test('takes rows as strings or as lists of keys, numbers included', async () => {
    const legend = { 0: { floor: RED }, 1: { wall: BLUE } };
    const [strings, lists] = [['001'], [[0, '0', 1]]].map((map) => shoot({ version: 1, legend, map }));
    expect(colorsOf((await lists).column(50))).toEqual(['#000000', BLUE, RED]);
    expect(areSame(await strings, await lists)).toBe(true);
  });

  test('ends in sky at its edge, and at the draw distance', async () => {
    expect(await middleOf('...')).toEqual([0, ROOF, 40, SKY, 60, FLOOR]);
    expect(await middleOf('....#', { drawDistance: 2.5 })).toEqual([0, ROOF, 40, SKY, 60, FLOOR]);
  });

  test('is drawn to a distance of 100 by default', async () => {
    const level = levelOf([`${','.repeat(101)}T`], { legend: { T: { wall: RED, upper: RED } } });
    expect((await shoot(level, { x: 1.1, fov: 1 })).color(50, 20)).toBe(RED);
    expect((await shoot(level, { x: 0.9, fov: 1 })).color(50, 20)).toBe(SKY);
  });
});

describe('a block', () => {
  test('is one unit high, and opaque whatever its alpha', async () => {
    expect(await middleOf(',,,B', { legend: { B: { wall: '#f008' } } })).toEqual([
      0,
      SKY,
      40,
      RED,
      60,
      FLOOR,
    ]);
  });

  test('reaches down to the floor beside it and up to a higher ceiling', async () => {
    const legend = { h: { floor: FLOOR, ceiling: ROOF, floorHeight: -0.5, ceilingHeight: 2 } };
    expect(await middleOf('hhh#', { legend }, { z: 0.5 })).toEqual([0, ROOF, 20, WHITE, 70, FLOOR]);
  });

  test('with a height below its own ceiling is furniture, and shows its top', async () => {
    const legend = { t: { wall: RED, height: 0.25, faces: { top: GREEN }, ceiling: ROOF } };
    const expected = [0, ROOF, 40, WHITE, 55, GREEN, 58, RED, 67, FLOOR];
    expect(await middleOf('..t#', { legend })).toEqual(expected);
  });

  test('that holds the camera counts as empty', async () => {
    const legend = { T: { wall: RED, upper: RED, floor: FLOOR } };
    expect(await middleOf(',T,,#', { legend }, { x: 1.5 })).toEqual([0, SKY, 40, WHITE, 60, FLOOR]);
  });

  test('under the camera does not, though there is an upper above its ceiling', async () => {
    const legend = { t: { wall: RED, height: 0.25, ceiling: ROOF, upper: BLUE } };
    expect((await middleOf(',t,', { legend }, { x: 1.1 })).at(-1)).toBe(RED);
  });
});

describe('floors and ceilings', () => {
  test('a ceiling has no thickness, and shows from above too', async () => {
    expect(await middleOf(',,.', {}, { z: 2 })).toEqual([0, SKY, 70, ROOF, 83, SKY, 90, FLOOR]);
  });

  test('a riser shows the higher floor', async () => {
    const legend = { s: { floor: RED, floorHeight: 0.75 } };
    expect(await middleOf(',,,s', { legend })).toEqual([0, SKY, 45, RED, 60, FLOOR]);
  });

  test('a step between two ceilings shows the lower, from either side', async () => {
    const legend = {
      h: { ceiling: ROOF, ceilingHeight: 2 },
      l: { ceiling: RED },
      t: { ceiling: RED, ceilingHeight: 0.25 },
    };
    expect((await middleOf('hhhl', { legend })).slice(0, 4)).toEqual([0, ROOF, 20, RED]);
    expect((await middleOf('ttth', { legend })).slice(0, 4)).toEqual([0, SKY, 20, RED]);
  });
});

describe('an upper', () => {
  test('rises without end from a block, a thin wall or the edge of a ceiling', async () => {
    const legend = { T: { wall: WHITE, upper: RED }, c: { floor: FLOOR, ceiling: WHITE, upper: RED } };
    const walls = [{ x: 2, y: 0, side: 'east' as const, texture: WHITE, upper: RED }];
    expect(await middleOf(',,,T', { legend })).toEqual([0, RED, 40, WHITE, 60, FLOOR]);
    expect(await middleOf(',,,,', { walls })).toEqual([0, RED, 40, WHITE, 60, FLOOR]);
    expect(await middleOf(',,,c', { legend })).toEqual([0, RED, 40, WHITE, 43, SKY, 57, FLOOR]);
  });

  test('shows behind a low wall and above a canopy, but not through the canopy', async () => {
    const legend = { T: { wall: BLUE, upper: RED }, l: { wall: GREEN, height: 0.25 } };
    const expected = [0, RED, 33, ROOF, 40, RED, 45, BLUE, 53, GREEN, 57, FLOOR];
    expect(await middleOf(',,.,l,T', { legend })).toEqual(expected);
  });
});

describe('a thin wall', () => {
  const fence = (fields: Partial<WallSpec> = {}) =>
    levelOf([',,,,,,'], { images, walls: [{ x: 2, y: 0, side: 'east', texture: 'halves', ...fields }] });
  const fromBehind = { x: 5.5, angle: 180 };

  test('is one unit high, on the edge of its cell, and solid', async () => {
    const engine = await start(fence());
    expect(snapshot(engine).column(45).flat().slice(0, 6)).toEqual([0, SKY, 40, RED, 60, FLOOR]);
    expect(engine.move({ x: 2.5, y: 0.5 }, 1, 0).x).toBeCloseTo(2.75);
  });

  test('reads left to right from its own cell, and is mirrored from behind', async () => {
    expect((await shoot(fence())).row(45).flat()).toEqual([0, SKY, 40, RED, 50, GREEN, 60, SKY]);
    expect(colorsOf((await shoot(fence(), fromBehind)).row(45))).toEqual([SKY, GREEN, RED, SKY]);
  });

  test('shows a back of its own left to right', async () => {
    const frame = await shoot(fence({ back: 'other' }), fromBehind);
    expect(colorsOf(frame.row(45))).toEqual([SKY, BLUE, YELLOW, SKY]);
  });

  test('lets through what its alpha does', async () => {
    expect((await shoot(fence({ texture: 'bars' }))).row(45).flat()).toEqual([0, SKY, 40, RED, 50, SKY]);
    const glass = await shoot({ ...fence({ texture: '#ff000033' }), sky: BLUE });
    expect(glass.color(50, 45)).toBe('#3200cc');
  });

  test('may be inset, narrow, low and raised', async () => {
    const frame = await shoot(
      fence({ texture: RED, inset: 0.5, width: 0.4, offset: 0.1, height: 0.4, z: 0.5 }),
    );
    expect(frame.row(45).flat()).toEqual([0, SKY, 40, RED, 50, SKY]);
    expect(frame.column(45).flat().slice(0, 6)).toEqual([0, SKY, 40, RED, 50, SKY]);
    expect(frame.depthAt(45, 45)).toBe(2);
  });
});

describe('a door', () => {
  const legend = { D: { id: 'door', floor: FLOOR, ceiling: ROOF, door: { texture: 'halves' } } };

  test('crosses the middle of its cell, between the blocks beside it', async () => {
    const east = levelOf(['..#', '..D', '..#'], { images, legend });
    const south = levelOf(['...', '...', '#D#'], { images, legend });
    expect((await shoot(east, { y: 1.5 })).depthAt(50, 50)).toBe(2);
    expect((await shoot(south, { x: 1.5, angle: 90 })).depthAt(50, 50)).toBe(2);
  });

  test('opens in a second when it is used', async () => {
    const engine = await start(
      levelOf(['.#.', '.D#', '.#.'], { images, legend, player: { x: 0.5, y: 1.5 } }),
    );
    engine.update(1 / 60, { use: true });
    wait(engine, 0.3);
    expect(snapshot(engine).depthAt(50, 50)).toBe(1);
    wait(engine, 0.75);
    expect(new Set(colorsOf(snapshot(engine).row(50)))).toEqual(new Set([WHITE, '#bfbfbf']));
  });

  test.for(['slide', 'double', 'rise', 'swing'] as const)(
    'of the kind %s clips what is behind it, all the way open',
    async (kind) => {
      const level = levelOf(['.#..', '.D..', '.#..'], {
        images,
        legend: { D: { ...legend.D, door: { texture: 'halves', kind } } },
        sprites: [{ x: 2.6, y: 1.45, texture: 'other' }],
        player: { x: 0.4, y: 1.4, angle: 7 },
      });
      const engine = await start(level, { width: 48, height: 32 });
      engine.door('door')!.open();
      for (let step = 0; step < 5; step++) {
        wait(engine, 0.22);
        expect(wrongPixels(engine, level, { openness: { door: engine.door('door')!.openness } })).toEqual([]);
      }
    },
  );
});

describe('a decal', () => {
  const patch = { y: 0, texture: 'bars', width: 0.5, height: 0.5, z: 0.25 };

  test.for([
    { x: 3, side: 'west' },
    { x: 2, side: 'east' },
  ] as const)('on the $side of cell $x is stretched over its patch of the wall there', async (place) => {
    const frame = await shoot(levelOf([',,,#'], { images, decals: [{ ...patch, ...place }] }));
    expect(frame.row(47).flat()).toEqual([0, SKY, 40, WHITE, 45, RED, 50, WHITE, 60, SKY]);
    expect(frame.column(47).flat().slice(2, 8)).toEqual([40, WHITE, 45, RED, 55, WHITE]);
  });

  test('lies over a thin wall, and over earlier decals', async () => {
    const place = { x: 2, y: 0, side: 'east' } as const;
    const decals = [
      { ...place, texture: BLUE, width: 0.8 },
      { ...place, ...patch },
    ];
    const frame = await shoot(levelOf([',,,,'], { images, decals, walls: [{ ...place, texture: WHITE }] }));
    expect(colorsOf(frame.row(47))).toEqual([SKY, WHITE, BLUE, RED, BLUE, WHITE, SKY]);
  });
});

describe('a panorama', () => {
  const level = levelOf([','], { images: { sky: paint('rgby') }, sky: 'sky' });

  test('starts in the east and turns with the view, but does not move with it', async () => {
    const engine = await start(level);
    expect([45, 135, 225, 315].map((angle) => snapshot(engine, { angle }).color(50, 10))).toEqual([
      RED,
      GREEN,
      BLUE,
      YELLOW,
    ]);
    expect(snapshot(engine, { x: 0.1, y: 0.9, angle: 90 }).row(10).flat()).toEqual([0, RED, 50, GREEN]);
  });

  test('meets the horizon where it is told', async () => {
    // Each texel is 2π / 64 radians, or 4.9 pixels.
    const sky = { texture: 'sky', repeat: 64, horizon: 0.5 };
    const frame = await shoot(levelOf([','], { images: { sky: paint('r', 'g', 'b', 'y') }, sky }), { x: 5 });
    expect(frame.column(50).flat()).toEqual([0, RED, 45, GREEN, 50, BLUE, 55, YELLOW]);
  });

  test('leaves no streaks above or below itself, but the mean colours of its top and bottom rows', async () => {
    const sky = { texture: 'sky', repeat: 32 };
    const frame = await shoot(levelOf([','], { images: { sky: paint('rb', 'gb') }, sky }), { x: 5 });
    expect([frame.row(10), frame.row(90)]).toEqual([[[0, '#800080']], [[0, '#008080']]]);
  });
});

test('floors whose heights differ only by rounding each show their own texture', async () => {
  const legend = { a: { floor: RED, floorHeight: 0.3 }, b: { wall: BLUE, floorHeight: 0.1, height: 0.2 } };
  const frame = await shoot(levelOf(['aabab'], { legend }), { z: 0.8 });
  expect(colorsOf(frame.column(50)).slice(-4)).toEqual([BLUE, RED, BLUE, RED]);
});
