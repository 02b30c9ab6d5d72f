import type { Engine, LightSpec, LoadedLevel, WallSpec } from 'tilecast';
import { describe, expect, test } from 'vitest';
import { BLACK, levelOf, paint, RED, shoot, snapshot, start, wait, WHITE } from './support';

const LAMP = { x: 0.5, y: 0.5, radius: 8 };

const dark = (map: string[], fields: Partial<LoadedLevel> = {}) =>
  levelOf(map, { ambient: 0, lights: [LAMP], images: { bars: paint('w.') }, ...fields });

/** The red light in the middle of each cell of a row, in hundredths. */
const along = (engine: Engine, y = 0) =>
  Array.from({ length: engine.cells.width }, (_, x) => Math.round(100 * engine.lightAt(x + 0.5, y + 0.5).r));

const UNHINDERED = [100, 87, 75, 62, 50];

describe('the light of a cell', () => {
  test('is its own, or else the ambient light', async () => {
    const legend = { a: { light: 0.6 }, b: { light: '#ff8000' } };
    const engine = await start(levelOf(['ab,'], { legend, ambient: 0.2 }));
    expect(along(engine)).toEqual([60, 100, 20]);
    expect(engine.lightAt(1.5, 0.5)).toMatchObject({ r: 1, g: 128 / 255, b: 0 });
  });

  test('falls on a wall from the last cell that the ray crossed', async () => {
    const legend = { a: { light: '#00ff00' }, '#': { wall: WHITE, light: 0 } };
    expect((await shoot(levelOf([',a#'], { legend }))).color(50, 50)).toBe('#00ff00');
  });

  test('falls on its sprites, unless they or their textures glow', async () => {
    const engine = await start(
      levelOf([',a'], {
        legend: { a: { light: RED } },
        textures: { neon: { src: WHITE, glow: true } },
        sprites: [{ x: 1.5, y: 0.5, texture: WHITE }],
      }),
    );
    const [sprite] = engine.sprites;
    const colors = [{}, { glow: true }, { glow: false, texture: 'neon' }].map((fields) => {
      sprite.set(fields);
      return snapshot(engine).color(50, 50);
    });
    expect(colors).toEqual([RED, WHITE, WHITE]);
  });
});

describe('a point light', () => {
  test('fades evenly to nothing at its radius, alike in every direction', async () => {
    const engine = await start(dark(Array(9).fill(',,,,,,,,,'), { lights: [{ x: 4.5, y: 4.5, radius: 4 }] }));
    for (let y = 0; y < 9; y++) {
      for (const [x, found] of along(engine, y).entries()) {
        expect(Math.abs(found - Math.max(100 - 25 * Math.hypot(x - 4, y - 4), 0))).toBeLessThan(1);
      }
    }
  });

  test('adds its colour and intensity to the light that is there, up to full', async () => {
    const lights = [
      { ...LAMP, color: RED, intensity: 0.4 },
      { ...LAMP, color: '#00f' },
    ];
    const { r, g, b } = (await start(dark([','], { ambient: 0.2, lights }))).lightAt(0.5, 0.5);
    expect([r, g, b]).toEqual([0.6, 0.2, 1]);
  });

  test('stops at a block, and does not slip between two that touch at a corner', async () => {
    expect(along(await start(dark([',,#,,']))).slice(3)).toEqual([0, 0]);
    expect((await start(dark([',#', '#,']))).lightAt(1.5, 1.5).brightness).toBe(0);
  });

  test.for<[string, Partial<WallSpec>, number[]]>([
    ['stops at an opaque thin wall', {}, [100, 87, 0, 0, 0]],
    ['passes through a fence', { texture: 'bars' }, UNHINDERED],
    ['passes through glass', { texture: '#fff8' }, UNHINDERED],
    ['passes over a wall lower than itself', { height: 0.3 }, UNHINDERED],
    ['passes where a wall is hidden', { hidden: true }, UNHINDERED],
  ])('%s', async ([, fields, expected]) => {
    const walls = [{ x: 1, y: 0, side: 'east' as const, texture: WHITE, ...fields }];
    expect(along(await start(dark([',,,,,'], { walls })))).toEqual(expected);
  });

  test('on the edge of the map lights nothing on the other edge', async () => {
    const engine = await start(dark(Array(3).fill(',,,,,,'), { lights: [{ x: 0.1, y: 1.5, radius: 2 }] }));
    expect([0, 1, 2].flatMap((y) => along(engine, y).slice(3))).toEqual(Array(9).fill(0));
  });

  test('leaves no trace when it is moved, switched off or removed', async () => {
    const engine = await start(dark([',,,,,']));
    const [light] = engine.lights;
    light.set({ x: 4.5 });
    expect(along(engine)).toEqual(UNHINDERED.toReversed());
    light.set({ on: false });
    expect(along(engine)).toEqual([0, 0, 0, 0, 0]);
    light.set({ on: true, radius: 2 });
    expect(along(engine)).toEqual([0, 0, 0, 50, 100]);
    light.remove();
    expect(along(engine)).toEqual([0, 0, 0, 0, 0]);
  });
});

describe('light and doors', () => {
  const legend = { D: { id: 'door', floor: WHITE, ceiling: WHITE, door: { texture: WHITE } } };
  const rooms = dark(['#####', '..D..', '#####'], { legend, lights: [{ ...LAMP, y: 1.5 }] });

  test('light passes a door while it is open', async () => {
    const engine = await start(rooms);
    expect(along(engine, 1).slice(3)).toEqual([0, 0]);
    engine.door('door')!.open();
    wait(engine, 1.2);
    expect(along(engine, 1)).toEqual(UNHINDERED);
    engine.door('door')!.close();
    wait(engine, 1.2);
    expect(along(engine, 1).slice(3)).toEqual([0, 0]);
  });

  test('a shut door is lit on the side of the light', async () => {
    expect((await shoot(rooms, { y: 1.5 })).color(50, 50)).toBe('#bfbfbf');
  });

  test('a shut door, its doorway and a sprite in that are dark on the other side', async () => {
    const engine = await start({ ...rooms, sprites: [{ x: 2.8, y: 1.5, texture: WHITE, width: 0.2 }] });
    for (const x of [3.5, 2.9]) {
      const { pixels } = snapshot(engine, { x, y: 1.5, angle: 180 });
      expect(pixels.filter((byte, at) => at % 4 < 3 && byte > 0)).toHaveLength(0);
    }
    expect([2.4, 2.6].map((x) => engine.lightAt(x, 1.5).r)).toEqual([191 / 255, 0]);
  });

  test.for<Pick<WallSpec, 'side' | 'inset'>>([
    { side: 'nw-se' },
    { side: 'sw-ne' },
    { side: 'east', inset: 0.3 },
  ])('a wall across a cell is dark on the side away from the light: %o', async (place) => {
    const level = dark([',,,,,'], { walls: [{ x: 2, y: 0, texture: WHITE, ...place }] });
    expect((await shoot(level, { x: 4.5, angle: 180 })).color(50, 50)).toBe(BLACK);
    expect((await shoot(level)).color(50, 50)).not.toBe(BLACK);
  });
});

describe('living light follows the clock', () => {
  /** The light in the first cell, ten times a second. */
  async function history(fields: Partial<LightSpec>, seconds: number, framesASecond = 60) {
    const engine = await start(dark([',,,,,'], { lights: [{ ...LAMP, ...fields }] }));
    return Array.from({ length: 10 * seconds }, () => {
      const [first] = along(engine);
      wait(engine, 0.1, framesASecond);
      return first;
    });
  }

  test('a cycle is on, then off, from its phase', async () => {
    const cycle = { on: 0.3, off: 0.2, phase: 0.1 };
    expect(await history({ cycle }, 1)).toEqual([100, 100, 0, 0, 100, 100, 100, 0, 0, 100]);
  });

  test('a path is walked at its speed, and back to the start', async () => {
    const found = await history({ path: [{ x: 4.5, y: 0.5 }], speed: 10 }, 1);
    expect(found).toEqual([100, 87, 75, 62, 50, 62, 75, 87, 100, 87]);
  });

  test('a flicker dips no deeper than it is told, and alike at any frame rate', async () => {
    const found = await history({ flicker: 0.5 }, 4);
    expect(new Set(found).size).toBeGreaterThan(10);
    expect(Math.min(...found)).toBeGreaterThanOrEqual(50);
    expect(await history({ flicker: 0.5 }, 4, 20)).toEqual(found);
    expect(await history({ flicker: 0.5 }, 4, 500)).toEqual(found);
  });
});

describe('fog', () => {
  const fog = { color: '#000', near: 1.5, far: 3.5 };

  test.for([
    [1.5, WHITE],
    [2.5, '#7f7f7f'],
    [3.5, BLACK],
    [4.5, BLACK],
  ] as const)('from 1.5 to 3.5 turns a white wall at depth %d to %s', async ([depth, color]) => {
    expect((await shoot(levelOf([',,,,,#'], { fog }), { x: 5 - depth })).color(50, 50)).toBe(color);
  });

  test('covers glowing things, and leaves the sky clear', async () => {
    const sprites = [{ x: 4.5, y: 0.5, texture: WHITE, glow: true }];
    const frame = await shoot(levelOf([',,,,,'], { fog, sprites, sky: RED }));
    expect([frame.color(50, 50), frame.color(50, 0)]).toEqual([BLACK, RED]);
  });
});
