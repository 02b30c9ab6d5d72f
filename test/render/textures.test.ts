import type { Engine, LoadedLevel, Texture } from 'tilecast';
import { describe, expect, test } from 'vitest';
import { Dice, noise } from '../reference/scenes';
import {
  areSame,
  BACKENDS,
  BLUE,
  colorsOf,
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
  wrongPixels,
  YELLOW,
} from './support';

const images = { card: paint('rg', 'by'), atlas: paint('wwww', 'wrgw', 'wbyw'), spot: paint('w.', '..') };

/** A block that shows the texture `shown` and fills the pixels from 40 to 59 each way. */
const gallery = (shown: Texture, fields: Partial<LoadedLevel> = {}) =>
  levelOf([',,,B'], {
    images,
    legend: { B: { wall: 'shown' } },
    ...fields,
    textures: { shown, ...fields.textures },
  });

/** The block's quarters in reading order. */
function quarters(engine: Engine) {
  const frame = snapshot(engine);
  return [45, 55].flatMap((y) => [45, 55].map((x) => frame.color(x, y)));
}

test.for<[string, Texture, string[]]>([
  ['rect cuts a part from an atlas', { src: 'atlas', rect: [1, 1, 2, 2] }, [RED, GREEN, BLUE, YELLOW]],
  ['flipX swaps left and right', { src: 'card', flipX: true }, [GREEN, RED, YELLOW, BLUE]],
  ['flipY swaps top and bottom', { src: 'card', flipY: true }, [BLUE, YELLOW, RED, GREEN]],
  [
    'transpose comes before a flip',
    { src: 'card', transpose: true, flipX: true },
    [BLUE, RED, YELLOW, GREEN],
  ],
  ['scale 2 shows a quarter on a block', { src: 'card', scale: 2 }, [BLUE, BLUE, BLUE, BLUE]],
  ['scale may differ across and down', { src: 'card', scale: [1, 2] }, [BLUE, YELLOW, BLUE, YELLOW]],
  ['layers lie over one another, bottom first', { layers: [RED, 'spot'] }, [WHITE, RED, RED, RED]],
  ['a translucent layer blends', { layers: [RED, '#0000ff33'] }, Array(4).fill('#cc0033')],
])('%s', async ([, texture, expected]) => {
  expect(quarters(await start(gallery(texture)))).toEqual(expected);
});

test('colorKey makes holes', async () => {
  const walls = [{ x: 2, y: 0, side: 'east' as const, texture: 'keyed' }];
  const level = gallery(WHITE, { walls, textures: { keyed: { src: 'card', colorKey: GREEN } } });
  expect(quarters(await start(level))).toEqual([RED, WHITE, BLUE, YELLOW]);
});

describe.for(BACKENDS)('on %s', (backend) => {
  test.for([
    [1, 1],
    [1, 257],
    [255, 1],
    [100, 37],
    [4096, 3],
    [3, 4096],
    [1023, 1025],
  ])('a %d×%d texture is right on every kind of surface', async ([width, height]) => {
    const level = levelOf([',.,,', ',.,B', ',,,B'], {
      images: { big: noise(new Dice(width), width, height, [255, 255, 0]) },
      legend: { ',': { floor: 'big' }, '.': { floor: 'big', ceiling: 'big' }, B: { wall: 'big' } },
      walls: [{ x: 2, y: 2, side: 'nw-se', texture: 'big' }],
      sprites: [{ x: 2.2, y: 0.7, texture: 'big', width: 0.7, height: 0.9 }],
      sky: 'big',
      player: { x: 0.31, y: 1.37, angle: 4.3, pitch: 1.7 },
    });
    expect(wrongPixels(await start(level, { backend, width: 45, height: 35 }), level)).toEqual([]);
  });
});

describe('an animation', () => {
  async function film(texture: Texture) {
    const engine = await start(gallery(texture));
    return Array.from({ length: 6 }, () => {
      const [color] = quarters(engine);
      wait(engine, 0.25);
      return color;
    });
  }

  test('shows frames that lie side by side, at its rate, in a loop', async () => {
    expect(await film({ src: 'card', frames: 2, fps: 2 })).toEqual([RED, RED, GREEN, GREEN, RED, RED]);
  });

  test('shows 8 frames a second by default', async () => {
    expect(await film({ frames: [RED, GREEN, BLUE] })).toEqual([RED, BLUE, GREEN, RED, BLUE, GREEN]);
  });

  test('that does not loop holds its last frame', async () => {
    expect(await film({ frames: [RED, BLUE], fps: 2, loop: false })).toEqual([
      RED,
      RED,
      BLUE,
      BLUE,
      BLUE,
      BLUE,
    ]);
  });
});

describe('a live texture', () => {
  test('shows in the next frame, at any size, and in the textures made of it', async () => {
    const engine = await start(gallery({ layers: ['card', 'live'] }, { textures: { live: '#0000' } }));
    expect(quarters(engine)).toEqual([RED, GREEN, BLUE, YELLOW]);
    engine.textures.set('live', paint('.w'));
    expect(quarters(engine)).toEqual([RED, WHITE, BLUE, WHITE]);
    engine.textures.set('shown', paint('b', 'g', 'g', 'g'));
    expect(colorsOf(snapshot(engine).column(50)).slice(0, 3)).toEqual([SKY, BLUE, GREEN]);
  });

  test("is a copy of the caller's pixels, which may start at any byte", async () => {
    const engine = await start(gallery(WHITE));
    const data = Uint8Array.of(0, ...images.card.data).subarray(1);
    engine.textures.set('shown', { ...images.card, data });
    data.fill(0);
    expect(quarters(engine)).toEqual([RED, GREEN, BLUE, YELLOW]);
    expect([...engine.textures.get('shown')!.data]).toEqual([...images.card.data]);
  });

  test("may be the engine's own last frame", async () => {
    const engine = await start(gallery('card'), { width: 300, height: 300 });
    const before = snapshot(engine);
    const { width, height, pixels } = engine.render();
    for (const name of ['one', 'two', 'three']) {
      engine.textures.set(name, { width, height, data: name === 'one' ? pixels : engine.render().pixels });
      expect(before.pixels.equals(Buffer.from(engine.textures.get(name)!.data))).toBe(true);
    }
  });

  test('that gains holes lets light and sight through', async () => {
    const walls = [{ x: 1, y: 0, side: 'east' as const, texture: 'shown' }];
    const engine = await start(gallery(RED, { walls, ambient: 0, lights: [{ x: 0.5, y: 0.5 }] }));
    expect(engine.lightAt(2.5, 0.5).r).toBe(0);
    engine.textures.set('shown', images.spot);
    expect(engine.lightAt(2.5, 0.5).r).toBeCloseTo(0.6);
    expect(snapshot(engine).depthAt(55, 55)).toBe(2.5);
  });
});

describe('mipmaps', () => {
  const checks = paint(...Array.from({ length: 64 }, (_, y) => (y % 2 ? 'rb' : 'br').repeat(32)));
  const hall = levelOf(Array(21).fill(`${'c'.repeat(8)}C`), {
    images: { checks },
    legend: { c: { floor: 'checks', ceiling: 'checks' }, C: { wall: 'checks' } },
    sprites: [{ x: 5, y: 11.5, texture: 'checks' }],
    player: { x: 0.5, y: 10.5 },
  });

  test('are on unless they are turned off', async () => {
    const colors = async (mipmaps?: boolean) =>
      new Set(colorsOf(snapshot(await start(hall, { mipmaps })).row(50)));
    expect([await colors(undefined), await colors(false)]).toEqual([
      new Set(['#800080']),
      new Set([RED, BLUE]),
    ]);
  });

  test('keep the rows of a tower sharp when it is seen at a slant', async () => {
    const images = { floors: paint(...['r', 'r', 'b', 'b'].map((letter) => letter.repeat(4))) };
    const textures = { tower: { src: 'floors', scale: 0.5 } };
    const legend = { T: { wall: 'tower', upper: 'tower' } };
    const street = levelOf([',,,,,,,,,', 'TTTTTTTTT'], { images, textures, legend, faceShade: 1 });
    const frame = snapshot(await start(street, { mipmaps: true }));
    // The wall is at depth 3.8 there, where a pixel covers nearly five columns of texels but less than one row.
    expect(new Set(colorsOf(frame.column(56)).slice(0, 12))).toEqual(new Set([RED, BLUE]));
  });

  test('keep a distant fence as dense as a near one, wherever the eye is', async () => {
    const images = { bars: paint(...Array(64).fill('w.......'.repeat(8))) };
    const walls = [0, 1, 2, 3, 4].map((y) => ({
      x: 0,
      y,
      side: 'east' as const,
      texture: 'bars',
      height: 9,
    }));
    const engine = await start(levelOf(Array(5).fill(',,'), { images, walls, sky: '#000' }), {
      mipmaps: true,
    });
    for (let x = -8; x > -40; x -= 3.7) {
      for (const [, color] of snapshot(engine, { x, y: 2.5 })
        .row(45)
        .filter(([, each]) => each !== '#000000'))
        expect(Math.abs(parseInt(color.slice(1, 3), 16) - 255 / 8)).toBeLessThan(3);
      expect(snapshot(engine, { x, y: 2.5 }).color(50, 45)).not.toBe('#000000');
    }
  });

  test('average distant floors, ceilings, walls and sprites, and leave depth alone', async () => {
    const [plain, calm] = await Promise.all(
      [false, true].map(async (mipmaps) => snapshot(await start(hall, { mipmaps }))),
    );
    for (let y = 25; y < 75; y++) expect(calm.row(y)).toEqual([[0, '#800080']]);
    expect(calm.depth).toEqual(plain.depth);
  });

  test.each(BACKENDS)('shrink a far floor and its ceiling to one colour (%s)', async (backend) => {
    const fine = { ...hall, textures: { checks: { src: 'checks', scale: 0.01 } } };
    const frame = snapshot(await start(fine, { backend, mipmaps: true }));
    for (let y = 0; y < 100; y++) expect(frame.row(y)).toEqual([[0, '#800080']]);
  });

  test('leave near surfaces as they are', async () => {
    const frames = [false, true].map(async (mipmaps) => snapshot(await start(hall, { mipmaps }), { x: 7.6 }));
    expect(areSame(await frames[0], await frames[1])).toBe(true);
  });

  test('take no colour from holes', async () => {
    const lace = paint(...Array(64).fill('r.'.repeat(32)));
    const level = levelOf([',,,,'], {
      images: { lace },
      sky: RED,
      sprites: [{ x: 3, y: 0.5, texture: 'lace' }],
    });
    const { pixels } = snapshot(await start(level, { mipmaps: true }));
    expect(pixels[4 * (45 * 100 + 50)]).toBeGreaterThan(250);
  });
});

test('a row on the edge between two texels shows the lower, all along a wall', async () => {
  for (const half of [4, 64]) {
    const images = { split: paint(...Array(half).fill('r'), ...Array(half).fill('g')) };
    const level = levelOf(['.T', '.T', '.T', '.T'], { images, legend: { T: { wall: 'split' } } });
    const shot = await shoot(level, { x: 0.13, y: 1.9, angle: 11 }, { height: 101 });
    expect(shot.row(50)).toEqual([[0, GREEN]]);
  }
});
