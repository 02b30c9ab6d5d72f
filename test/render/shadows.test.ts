// Where light goes, and where it does not.
import type { Engine, LightSpec, LoadedLevel, Point3 } from 'tilecast';
import { describe, expect, test } from 'vitest';
import { distanceShare } from '../reference/light';
import { RADIANS } from '../reference/surfaces';
import { areSame, levelOf, lightOf, snapshot, start, wait, WHITE } from './support';

const ROOM = { floor: WHITE, ceiling: WHITE };

const night = (map: string[], fields: Partial<LoadedLevel>) =>
  levelOf(map, {
    ambient: 0,
    sky: '#000',
    lighting: 'smooth',
    ...fields,
    legend: { '.': ROOM, ',': { floor: WHITE }, ...fields.legend },
  });

/** The brightest byte in sight of a point, all the way round. */
function brightestFrom(engine: Engine, x: number, y: number, z = 0.5) {
  const frames = [10, 100, 190, 280].map((angle) => snapshot(engine, { x, y, z, angle, fov: 120 }).pixels);
  return Buffer.concat(frames).reduce((most, byte, at) => (at % 4 < 3 ? Math.max(most, byte) : most), 0);
}

describe.for(['tiles', 'smooth'] as const)('%s', (lighting) => {
  const rooms = (middle: string) => ['#######', '#..#..#', `#..${middle}..#`, '#..#..#', '#######'];
  const LAMP = { x: 2.6, y: 2.3, radius: 8, intensity: 4 };
  const thin = (side: 'east' | 'nw-se' | 'sw-ne', inset = 0) => ({
    walls: [{ x: 3, y: 2, side, inset, texture: WHITE }],
  });

  test.for<[string, string, Partial<LoadedLevel>, Partial<LightSpec>?]>([
    ['a wall', '#', {}],
    ['a wall, from a lamp just under the ceiling', '#', {}, { z: 0.95 }],
    ['a wall, from a lamp on the ceiling', '#', {}, { z: 1 }],
    [
      'a wall that reaches up to high ceilings',
      '#',
      { legend: { '.': { ...ROOM, ceilingHeight: 3 } } },
      { z: 2 },
    ],
    [
      'such a wall, above the end of its upper',
      '#',
      {
        legend: { '.': { ...ROOM, ceilingHeight: 3 }, '#': { wall: WHITE, upper: WHITE, upperHeight: 1.2 } },
      },
      { z: 2 },
    ],
    ['a shut door', 'D', { legend: { D: { ...ROOM, door: { texture: WHITE } } } }],
    ['a thin wall', '.', thin('east')],
    ['a thin wall, from a lamp on the floor', '.', thin('east'), { z: 0 }],
    ['a thin wall inside its cell', '.', thin('east', 0.37)],
    ['a diagonal wall', '.', thin('nw-se')],
    ['the other diagonal wall', '.', thin('sw-ne')],
  ])('no light leaks through %s', async ([, middle, fields, lamp]) => {
    const engine = await start(night(rooms(middle), { lighting, lights: [{ ...LAMP, ...lamp }], ...fields }));
    expect(brightestFrom(engine, 1.5, 2.5)).toBeGreaterThan(200);
    expect([brightestFrom(engine, 4.6, 2.5), brightestFrom(engine, 5.5, 1.3)]).toEqual([0, 0]);
  });

  test('a lamp on any face, edge or corner of a room lights that room alone', async () => {
    const map = ['#######', '#.#.#.#', '#######', '#.#.#.#', '#######', '#.#.#.#', '#######'];
    const engine = await start(night(map, { lighting }));
    const lamp = engine.lights.add(LAMP);
    const middles = [1.5, 3.5, 5.5].flatMap((y) => [1.5, 3.5, 5.5].map((x) => ({ x, y })));
    const places = [3, 3.5, 4].flatMap((x) =>
      [3, 3.5, 4].flatMap((y) => [0, 0.5, 1].map((z) => ({ x, y, z }))),
    );
    for (const place of places) {
      lamp.set(place);
      const lit = middles.filter(({ x, y }) => engine.lightAt(x, y, 0.5).r > 0);
      expect(lit, JSON.stringify(place)).toEqual([{ x: 3.5, y: 3.5 }]);
      expect(brightestFrom(engine, 3.5, 3.5)).toBeGreaterThan(200);
    }
  });

  test('a lamp that is set into a pillar shines on both sides of it', async () => {
    const engine = await start(night(['.#.'], { lighting, lights: [{ x: 1.5, y: 0.5 }] }));
    for (const x of [0.5, 0.99, 2.01, 2.5]) expect(engine.lightAt(x, 0.5, 0.5).r).toBeGreaterThan(0.5);
  });

  test.for([
    ['upstairs does not light the room below', 1],
    ['downstairs does not light the room above', 0],
  ] as const)('a lamp %s', async ([, storey]) => {
    const map = ['#####', '#,,,#', '#,,,#', '#####'];
    for (const z of [0, 0.02, 0.5, 0.98, 1]) {
      const lights = [{ ...LAMP, storey, z }];
      const engine = await start(night(map, { lighting, storeys: [{ map }], lights }));
      expect(brightestFrom(engine, 1.5, 1.5, 0.5 + 1.25 * storey)).toBeGreaterThan(200);
      expect(brightestFrom(engine, 1.5, 1.5, 1.75 - 1.25 * storey), `z ${z}`).toBe(0);
    }
  });

  test("the player's torch lights what is ahead, and turns with the player", async () => {
    const lights = [{ x: 0, y: 0, attach: 'player', cone: 60, radius: 6 }];
    const engine = await start(night([',,,,,,,'], { lighting, lights, player: { x: 3.5, y: 0.5 } }));
    const areLit = () => [1.5, 5.5].map((x) => engine.lightAt(x, 0.5, 0.5).r > 0.3);
    expect(areLit()).toEqual([false, true]);
    engine.player.set({ angle: 180 });
    expect(areLit()).toEqual([true, false]);
  });
});

describe('smooth light', () => {
  const field = (size: number) => Array<string>(size).fill(','.repeat(size));

  test('spills through a door in a wedge that widens as it opens', async () => {
    const map = ['...#....', '...#....', '...D....', '...#....', '...#....'];
    const legend = { D: { ...ROOM, id: 'door', door: { texture: WHITE } } };
    const engine = await start(night(map, { legend, lights: [{ x: 1.5, y: 2.5, radius: 12 }] }));
    const spilt = (x: number) =>
      Array.from({ length: 100 }, (_, at) => engine.lightAt(x, at / 20, 0).r).filter((light) => light > 0.1)
        .length;
    engine.door('door')!.open();
    const widths = [0, 0.4, 0.2, 0.2, 0.3].map((seconds) => {
      wait(engine, seconds);
      return spilt(6.5);
    });
    expect(widths[0]).toBe(0);
    for (const [at, width] of widths.slice(1).entries()) expect(width).toBeGreaterThan(widths[at]);
    expect(spilt(6.5)).toBeGreaterThan(1.2 * spilt(4.5));
  });

  test.for([{}, { upper: WHITE, upperHeight: 1.2 }])(
    'stays in a high hall, off the roof of a lower room with %o',
    async (upper) => {
      const legend = { H: { ...ROOM, ceilingHeight: 3 }, '.': { ...ROOM, ...upper } };
      const engine = await start(night(['HH..'], { legend, lights: [{ x: 1.2, y: 0.5, z: 2 }] }));
      const areLit = [1.5, 2.5, 3.5].map((x) => engine.lightAt(x, 0.5, 1.7).r > 0);
      expect(areLit).toEqual([true, false, false]);
    },
  );

  test('lights a wide ramp of many cells as one plane, with no shadow from their seams', async () => {
    const ramp = (floorHeight: number) =>
      ({ floor: WHITE, floorHeight, slope: { toward: 'east', rise: 0.3 } }) as const;
    const legend = { 1: ramp(0), 2: ramp(0.3), 3: ramp(0.6), 4: ramp(0.9) };
    const lights = [{ x: 0.4, y: 0.6, radius: 9 }];
    const engine = await start(night(Array(5).fill('1234'), { legend, lights }));
    for (let x = 0.25; x < 3.5; x += 0.25) {
      for (let y = 0.5; y < 4.5; y += 0.25) {
        const expected = distanceShare(Math.hypot(x - 0.4, y - 0.6, 0.3 * x - 0.62), 9);
        expect(engine.lightAt(x, y, 0.3 * x).r, `${x}, ${y}`).toBeCloseTo(expected, 1);
      }
    }
  });

  test.for<[string, string[], Point3]>([
    ['a jamb on the wall beyond it', ['##,###', ',,,,,,'], { x: 4.5, y: 1.002, z: 0.5 }],
    ['a kerb on the pavement', [',,,,,,', ',,,kkk'], { x: 4.5, y: 1.5, z: 0.1 }],
    ['a lintel on the low ceiling', ['HHHHHH', 'HHH...'], { x: 4.5, y: 1.5, z: 0.998 }],
  ])('casts no shadow of %s', async ([, map, point]) => {
    const legend = { k: { floor: WHITE, floorHeight: 0.1 }, H: { ...ROOM, ceilingHeight: 2 } };
    const engine = await start(night(map, { legend, faceShade: 1, lights: [{ x: 0.5, y: 1.5, radius: 9 }] }));
    const way = { x: 4, y: point.y - 1.5, z: point.z - 0.5 };
    const expected = distanceShare(Math.hypot(way.x, way.y, way.z), 9);
    expect(lightOf(engine, point)[0]).toBeCloseTo(expected, 2);
    const camera = { x: 4.2, y: 1.5, z: 0.5, angle: Math.atan2(way.y, 0.3) / RADIANS };
    const pitch = Math.atan2(way.z, Math.hypot(0.3, way.y)) / RADIANS;
    expect(snapshot(engine, { ...camera, pitch }).pixels[4 * 5050] / 255).toBeCloseTo(expected, 1);
  });

  test.for<[string, string, Partial<LoadedLevel>]>([
    ['a pillar', '#', {}],
    ['a pillar with a decal', '#', { decals: [{ x: 2, y: 0, side: 'east', texture: WHITE }] }],
    ['a low block', 'b', { legend: { b: { wall: WHITE, height: 0.4 } } }],
    ['a beam', ',', { walls: [{ x: 2, y: 0, side: 'east', texture: WHITE, z: 0.3, height: 0.1 }] }],
  ])('leaves the far side of %s dark, right up to its edges', async ([, key, fields]) => {
    const lights = [{ x: 2.6, y: 2.5, z: 0.6 }];
    const engine = await start(night([`,,${key},`, ',,,,', ',,,,'], { lights, ...fields }));
    expect(engine.lightAt(3.5, 1.5, 0.35).r).toBeGreaterThan(0.5);
    expect([0.5, 0.9, 0.99].map((y) => engine.lightAt(3.01, y, 0.38).r)).toEqual([0, 0, 0]);
    const camera = { x: 3.5, y: 0.9, z: 0.38, angle: 180 };
    expect(snapshot(engine, camera).color(50, 50)).toBe('#000000');
  });

  test('fades in on a wall as a lamp comes out of its doorway', async () => {
    const engine = await start(night(['#,####', ',,,,,,'], {}));
    const lamp = engine.lights.add({ x: 1.5, y: 0.5, radius: 9 });
    const shares = Array.from({ length: 121 }, (_, step) => {
      lamp.set({ y: 0.9 + step / 200 });
      return engine.lightAt(4.5, 1.002, 0.5).r;
    });
    expect([shares[0], shares[120]]).toEqual([0, expect.closeTo(distanceShare(Math.hypot(3, 0.5), 9), 2)]);
    expect(Math.max(...shares.slice(1).map((share, at) => Math.abs(share - shares[at])))).toBeLessThan(0.06);
  });

  test('fades with height, so a street lamp does not light a tower to the top', async () => {
    const legend = { T: { wall: WHITE, upper: WHITE } };
    const engine = await start(
      night([',,,,,,,,T'], { legend, lights: [{ x: 7.5, y: 0.5, z: 1, radius: 4 }] }),
    );
    const frame = snapshot(engine, { x: 3 });
    const reds = [1, 2, 3, 4, 5.2].map((z) => frame.pixels[4 * (100 * Math.round(55 - 10 * z) + 50)]);
    expect(reds).toEqual(reds.toSorted((a, b) => b - a));
    expect([new Set(reds).size, reds[0] > 200, reds[4]]).toEqual([5, true, 0]);
  });

  test('reaches twice full, and no more', async () => {
    const legend = { '#': { wall: '#404040' } };
    const engine = await start(
      night([',,#'], { legend, ambient: 1, lights: [{ x: 1.5, y: 0.5, intensity: 16 }] }),
    );
    expect([snapshot(engine).color(50, 45), engine.lightAt(1.5, 0.5).r]).toEqual(['#808080', 2]);
  });

  test("blends the tiles' own light over half a cell on each side, but not through a wall", async () => {
    const walls = [{ x: 1, y: 0, side: 'east' as const, texture: WHITE }];
    const engine = await start(night([',a,'], { legend: { a: { light: 1 } }, walls }));
    const found = [0.5, 0.75, 1, 1.25, 1.5, 1.99, 2.01].map((x) => +engine.lightAt(x, 0.5, 0.5).r.toFixed(2));
    expect(found).toEqual([0, 0.25, 0.5, 0.75, 1, 1, 0]);
  });

  test('loses 16% where two surfaces meet, and 32% where three do', async () => {
    const engine = await start(night(['#####', '#...#', '#...#', '#####'], { ambient: 1 }));
    const places = [
      [2.5, 2, 0],
      [2.5, 1, 0.5],
      [2.5, 1, 0],
      [1, 1, 1],
    ];
    expect(places.map(([x, y, z]) => +engine.lightAt(x, y, z).r.toFixed(2))).toEqual([1, 1, 0.84, 0.68]);
  });

  test('darkens the corners of a wall that reaches up to a high ceiling, all the way up', async () => {
    const legend = { '.': { ...ROOM, ceilingHeight: 3 } };
    const engine = await start(night(['###', '#.#', '###'], { ambient: 1, legend }));
    expect([0.5, 1.5, 2.5].map((z) => +engine.lightAt(1, 1, z).r.toFixed(2))).toEqual([0.84, 0.84, 0.84]);
  });

  describe("the player's torch, with a pillar in its beam", () => {
    const lights = [{ attach: 'player', cone: 120, radius: 12 }];
    const player = { x: 0.5, y: 3.5 };
    const map = field(7).map((row, y) => (y === 3 ? ',,#,,,,' : row));
    const fromBehind = { x: 6.5, y: 3.5, z: 1, angle: 180, pitch: -20 };

    test('lights all that the player sees, right up to the edge of its shadow', async () => {
      const [withPillar, without] = await Promise.all(
        [map, field(7)].map((rows) => start(night(rows, { lights, player }))),
      );
      // The edge of the shadow passes 5.5, 5.17.
      const lit = (engine: Engine) => [5.19, 5.15].map((y) => +engine.lightAt(5.5, y, 0).r.toFixed(2));
      expect(lit(withPillar)[0]).toBe(lit(without)[0]);
      expect(lit(withPillar)[1]).toBeLessThan(lit(without)[1] / 4);
      // The second eye has bobbed down.
      for (const z of [0.5, 0.46]) {
        const [beside, open] = [withPillar, without].map((engine) => snapshot(engine, { z }).color(68, 55));
        expect([beside, beside === '#000000']).toEqual([open, false]);
      }
    });

    test('casts a shadow that another camera sees, whichever is drawn first', async () => {
      const level = night(map, { lights, player });
      const [one, other] = await Promise.all([start(level), start(level)]);
      const [own, behind] = [snapshot(one), snapshot(one, fromBehind)];
      expect([behind.color(50, 57), behind.color(2, 50) === '#000000']).toEqual(['#000000', false]);
      expect(areSame(snapshot(other, fromBehind), behind)).toBe(true);
      expect(areSame(snapshot(other), own)).toBe(true);
    });
  });

  test("makes the player's torch a round beam that follows the view up and down", async () => {
    const legend = { T: { wall: WHITE, upper: WHITE, floorHeight: -9 }, ',': { floorHeight: -9 }, p: {} };
    const map = field(9).map((_, y) => (y === 4 ? 'p,,,,T' : ',,,,,T'));
    const lights = [{ x: 0, y: 0, attach: 'player', cone: 30, radius: 30 }];
    const engine = await start(night(map, { legend, lights, faceShade: 1, player: { x: 0.9, y: 4.5 } }));
    for (const pitch of [0, 12, -12]) {
      engine.player.set({ pitch });
      const { pixels } = snapshot(engine, { fov: 60 });
      const lit = (at: (place: number) => number) =>
        Array.from({ length: 100 }, (_, place) => place).filter((place) => pixels[4 * at(place)] > 100);
      const [across, down] = [lit((x) => 5000 + x), lit((y) => 100 * y + 50)];
      expect(across.length).toBeGreaterThan(30);
      expect(Math.abs(across.length - down.length), `pitch ${pitch}`).toBeLessThanOrEqual(3);
      expect(Math.abs((down[0] + down.at(-1)!) / 2 - 49.5), `pitch ${pitch}`).toBeLessThanOrEqual(1.5);
    }
  });

  test('takes memory only in a level that uses it, and only a bounded amount', async () => {
    const engine = await start(night(field(200), { lighting: 'tiles', ambient: 0.5 }));
    const tour = () => {
      for (let at = 0; at < 200 * 200; at++) engine.lightAt(at % 200, at / 200, 0.3);
      return engine.memoryBytes;
    };
    const loaded = engine.memoryBytes;
    expect(tour()).toBe(loaded);
    engine.environment.set({ lighting: 'smooth' });
    const grown = tour();
    expect(grown).toBeGreaterThan(loaded);
    expect(tour()).toBe(grown);
  });
});

describe("a sprite's shadow", () => {
  const figure = { x: 2.5, y: 1.5, texture: '#0000', width: 1, shadow: true };
  const floorUnder = async (fields: object) => {
    const level = night([',,,,,', ',,,,,', ',,,,,'], { ambient: 1, sprites: [{ ...figure, ...fields }] });
    const { pixels } = snapshot(await start(level), { y: 1.5, z: 1 });
    return [50, 56, 60, 70].map((x) => pixels[4 * (100 * 74 + x)]);
  };

  test('is darkest under its middle, and fades to nothing', async () => {
    const [middle, near, far, beyond] = await floorUnder({});
    expect([middle < 120, middle < near, near < far, far < beyond, beyond]).toEqual([
      true,
      true,
      true,
      true,
      255,
    ]);
    expect(await floorUnder({ shadow: false })).toEqual([255, 255, 255, 255]);
  });

  test('stays on the floor, and pales, as the sprite rises', async () => {
    const [[standing], [risen]] = await Promise.all([floorUnder({}), floorUnder({ z: 0.5 })]);
    expect((255 - risen) / (255 - standing)).toBeCloseTo(0.5, 1);
  });
});
