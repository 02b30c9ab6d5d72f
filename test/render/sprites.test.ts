import type { LoadedLevel, SpriteSpec } from 'tilecast';
import { describe, expect, test } from 'vitest';
import {
  BLUE,
  colorsOf,
  FLOOR,
  GREEN,
  levelOf,
  paint,
  RED,
  shoot,
  SKY,
  snapshot,
  start,
  wait,
  WHITE,
  YELLOW,
} from './support';

const images = { card: paint('rg', 'by'), bars: paint('w.w.'), views: paint('rw', 'gw', 'bw', 'yw') };

/** One sprite at depth 2.5, where a unit is 20 pixels. */
const field = (sprite: Partial<SpriteSpec>, fields: Partial<LoadedLevel> = {}) =>
  levelOf(Array(4).fill(',,,,,'), {
    images,
    sprites: [{ x: 3, y: 0.5, texture: RED, ...sprite }],
    ...fields,
  });

describe('a sprite', () => {
  test('stands on the floor, centred on its place, and is drawn whole though it is not square', async () => {
    const frame = await shoot(field({ texture: 'card', width: 0.5, height: 1.5 }));
    expect(frame.row(30).flat()).toEqual([0, SKY, 45, RED, 50, GREEN, 55, SKY]);
    expect(frame.column(54).flat()).toEqual([0, SKY, 30, GREEN, 45, YELLOW, 60, FLOOR]);
  });

  test('is lifted by its floor and by its z', async () => {
    const frame = await shoot(field({ z: 0.5 }, { cells: [{ x: 3, y: 0, floorHeight: 0.25 }] }));
    expect(frame.column(50).flat().slice(0, 6)).toEqual([0, SKY, 25, RED, 45, SKY]);
  });

  test('takes a missing side from the shape of its image', async () => {
    const frame = await shoot(field({ texture: 'bars', height: 0.5, z: 0.5 }));
    expect(frame.row(45).flat()).toEqual([0, SKY, 30, WHITE, 40, SKY, 50, WHITE, 60, SKY]);
  });

  test('is parallel to the screen, at its edge too, where half of it shows', async () => {
    const frame = await shoot(field({ y: 3, texture: 'card' }));
    expect(frame.row(40).flat()).toEqual([0, SKY, 90, RED]);
    expect([90, 99].map((x) => frame.depthAt(x, 59))).toEqual([2.5, 2.5]);
  });

  test('dead ahead at 45° is drawn whole', async () => {
    const place = 0.5 + 2.5 * Math.SQRT1_2;
    const frame = await shoot(field({ x: place, y: place }), { angle: 45 });
    for (const y of [40, 59]) expect(frame.row(y).flat().join()).toMatch(`40,${RED},60`);
  });

  test("in the camera's cell shows when it is ahead, and not when it is behind", async () => {
    expect((await shoot(field({ x: 0.75, width: 0.1, height: 1 }))).row(0).flat()).toEqual([
      0,
      SKY,
      40,
      RED,
      60,
      SKY,
    ]);
    for (const x of [0.25, 0.5]) expect((await shoot(field({ x }))).row(45)).toEqual([[0, SKY]]);
  });
});

describe('sprites are clipped pixel by pixel', () => {
  const walls = [{ x: 2, y: 0, side: 'east' as const, texture: 'bars' }];

  test('one in front of a fence hides the bars', async () => {
    expect(colorsOf((await shoot(field({ x: 2.9 }, { walls }))).row(48))).toEqual([SKY, RED, SKY]);
  });

  test('one behind a fence shows between the bars', async () => {
    const frame = await shoot(field({ x: 3.1 }, { walls }));
    expect(frame.row(48).flat()).toEqual([0, SKY, 40, WHITE, 45, RED, 50, WHITE, 55, RED, 60, SKY]);
  });

  test('one half behind a wall shows its other half', async () => {
    const half = { ...walls[0], x: 1, texture: BLUE, width: 0.5, offset: 0 };
    expect((await shoot(field({}, { walls: [half] }))).row(48).flat()).toEqual([
      0,
      SKY,
      33,
      BLUE,
      50,
      RED,
      60,
      SKY,
    ]);
  });

  test('one behind a step shows above it', async () => {
    const frame = await shoot(field({ x: 3 }, { cells: [{ x: 2, y: 0, floor: BLUE, floorHeight: 0.25 }] }));
    expect(frame.column(50).flat()).toEqual([0, SKY, 40, RED, 55, BLUE, 67, FLOOR]);
  });

  test('the nearer of two is in front, and of two abreast the later', async () => {
    const sprites = [RED, GREEN].map((texture) => ({ x: 3, y: 0.5, texture }));
    const engine = await start(field({}, { sprites }));
    expect(snapshot(engine).color(50, 50)).toBe(GREEN);
    [...engine.sprites][0].set({ x: 2.999 });
    expect(snapshot(engine).color(50, 50)).toBe(RED);
  });
});

describe('facings', () => {
  /** The left and right halves of a sprite that has turned to its right from facing the camera. */
  async function turned(texture: object, turns: number[]) {
    const engine = await start(
      field({ texture: 'figure' }, { textures: { figure: { src: 'views', ...texture } } }),
    );
    return turns.map((turn) => {
      [...engine.sprites][0].set({ angle: 180 + turn });
      const frame = snapshot(engine);
      return [frame.color(45, 45), frame.color(55, 45)];
    });
  }

  test('of four, the nearest shows', async () => {
    const halves = await turned({ facings: 4 }, [-44, 44, 46, 134, 136, 226, 314]);
    expect(halves.map(([left]) => left)).toEqual([RED, RED, GREEN, GREEN, BLUE, YELLOW, YELLOW]);
  });

  test('a mirrored set runs from front to back, and back again mirrored', async () => {
    const halves = await turned({ facings: 4, mirror: true }, [0, 60, 120, 180, 240, 300]);
    const unmirrored = [RED, GREEN, BLUE, YELLOW].map((color) => [color, WHITE]);
    expect(halves).toEqual([...unmirrored, [WHITE, BLUE], [WHITE, GREEN]]);
  });

  test('all of sixteen show', async () => {
    const facings = Array.from({ length: 16 }, (_, index) => `#${index.toString(16).repeat(6)}`);
    const halves = await turned(
      { src: undefined, facings },
      facings.map((_, index) => 22.5 * index),
    );
    expect(halves.map(([left]) => left)).toEqual(facings);
  });
});

test("a sprite's animation starts when it takes the texture", async () => {
  const textures = { fall: { frames: [GREEN, BLUE], fps: 2, loop: false } };
  const engine = await start(field({}, { textures }));
  wait(engine, 3);
  [...engine.sprites][0].set({ texture: 'fall' });
  expect(snapshot(engine).color(50, 50)).toBe(GREEN);
  wait(engine, 1.1);
  expect(snapshot(engine).color(50, 50)).toBe(BLUE);
});

describe('in a crowd, the nearest shows', () => {
  test('of a thousand see-through walls, with the farthest left out', async () => {
    const walls = Array.from({ length: 1000 }, (_, index) => ({
      x: Math.floor(index / 10) + 1,
      y: 0,
      side: 'west' as const,
      inset: (index % 10) / 10,
      texture: index === 0 ? 'bars' : index === 200 ? 'far' : 'clear',
    }));
    const level = levelOf([','.repeat(102)], {
      images: { bars: paint('w.'), far: paint('r', '.'), clear: paint('.') },
      walls: [...walls.toReversed(), { x: 99, y: 0, side: 'east', texture: '#00f8' }],
    });
    const frame = await shoot(level, { fov: 0.5 });
    expect([frame.color(55, 45), frame.color(45, 45), frame.color(45, 55)]).toEqual([WHITE, RED, SKY]);
  });

  test('of as many sprites as a level may have', async () => {
    const sprites = Array.from({ length: 65_535 }, (_, index) => ({
      x: 2 + ((index * 7919 + 30_000) % 65_535) / 30_000,
      y: 0.5,
      texture: BLUE,
      width: 0.2,
      height: 1,
    }));
    sprites.find(({ x }) => x === 2)!.texture = RED;
    expect((await shoot(field({}, { sprites }), {}, { width: 15, height: 9 })).color(7, 4)).toBe(RED);
  });

  test('of more floors than there are rows', async () => {
    const level = levelOf(['ab'.repeat(1000)], {
      legend: { a: { floor: RED }, b: { floor: BLUE } },
      drawDistance: 2000,
    });
    // The first three edges are at depths 0.5, 1.5 and 2.5.
    const frame = await shoot(level, { z: 0.4 }, { width: 101 });
    expect(frame.column(50).slice(-3).flat()).toEqual([58, RED, 63, BLUE, 90, RED]);
  });
});

test('a wide sprite shows whole beside a wall that it leans on, but not round a corner', async () => {
  const sprites = [{ x: 2.5, y: 1.15, texture: RED, width: 1.2 }];
  const redColumns = async (map: string[]) => {
    const frame = snapshot(await start(levelOf(map, { sprites })), { y: 1.5 });
    return Array.from({ length: 100 }, (_, x) => frame.color(x, 50)).filter((color) => color === RED).length;
  };
  expect(await redColumns(['#####', ',,,,,'])).toBe(30);
  expect(await redColumns(['##,,,', ',,,,,'])).toBeLessThan(25);
});

test.for([320, 1920])(
  'a sprite that leans on a wall is hidden only by what hides the rest of it, at %i columns',
  async (width) => {
    // The mast lets sprites rise into the sky, so that distance alone does not rule the first one out.
    const sprites = [
      { x: 4.5, y: 1.15, texture: RED, width: 1.2 },
      { x: 0.1, y: 1.5, texture: BLUE, width: 0.1, height: 9 },
    ];
    const legend = { _: { wall: WHITE, height: 0.5 } };
    /** Just above the horizon and just below it: the columns that show the sprite, and those that pick it. */
    const counts = async (corridor: string) => {
      const engine = await start(
        levelOf(['######', corridor, '######'], { sprites, legend, player: { y: 1.3 } }),
        { width },
      );
      const frame = snapshot(engine);
      const columns = Array.from({ length: width }, (_, x) => x);
      return [45, 55].flatMap((y) => [
        columns.filter((x) => frame.color(x, y) === RED).length,
        columns.filter((x) => engine.pick(x + 0.5, y + 0.5)?.surface === 'sprite').length,
      ]);
    };
    // It is 4 units away, and the view is 8 units wide there.
    const whole = (width * 1.2) / 8;
    expect(await counts(',,,,,,')).toEqual([whole, whole, whole, whole]);
    expect(await counts(',,,_,,')).toEqual([whole, whole, 0, 0]);
    expect(await counts(',,,#,,')).toEqual([0, 0, 0, 0]);
  },
);
