import type { Engine, LoadedLevel } from 'tilecast';
import { describe, expect, test } from 'vitest';
import { corridor, engineOf, levelOf, listen, play, start, STEP } from './support';

const legend: LoadedLevel['legend'] = {
  a: { floor: '#555', slope: { toward: 'east', rise: 0.625 } },
  b: { floor: '#555', floorHeight: 0.625, slope: { toward: 'east', rise: 0.625 } },
  T: { floor: '#555', floorHeight: 1.25 },
  '=': { floor: 'wood' },
};

/** A ramp and a terrace lead on to a bridge, which runs east over the street. */
function bridge(fields: Partial<LoadedLevel> = {}): LoadedLevel {
  return levelOf([',,,,,,,,,', ',,abT,,,,', ',,,,,,,,,'], {
    storeys: [{ map: ['         ', '     ====', '         '] }],
    ...fields,
    legend: { ...legend, ...fields.legend },
  });
}

function feet(engine: Engine): number {
  return engine.camera.z - 0.5;
}

describe('a slope', () => {
  function hill(rise: number, tile = {}): LoadedLevel {
    const side = (toward: 'east' | 'west', step: number) => ({
      ...tile,
      floorHeight: step * rise,
      slope: { toward, rise },
    });
    return levelOf([',,uvwx,,,', ',,uvwx,,,', ',,uvwx,,,'], {
      legend: { u: side('east', 0), v: side('east', 1), w: side('west', 1), x: side('west', 0) },
    });
  }

  test.each([0.1, 0.625, 1].flatMap((rise) => [0, 9].map((angle) => [rise, angle])))(
    'of rise %f is run over at %d°, with the feet on the ground and the eye at its height',
    async (rise, angle) => {
      const engine = await engineOf(hill(rise));
      const { camera, player } = engine;
      player.set({ stepHeight: 0, angle });
      for (let frame = 0; frame < 160; frame++) {
        engine.update(1 / 144, { forward: 1, run: true });
        expect([feet(engine), player.onGround]).toEqual([
          expect.closeTo(engine.floorAt(camera.x, camera.y), 6),
          true,
        ]);
      }
      expect(camera.x).toBeCloseTo(1.5 + 6 * Math.cos((angle * Math.PI) / 180), 6);
    },
  );

  test('on top of a block is walked as one of a floor is', async () => {
    const engine = await engineOf(hill(0.8, { wall: 'brick', height: 0.01 }));
    play(engine, 0.75, { forward: 1 });
    expect([engine.camera.x, feet(engine)]).toEqual([expect.closeTo(3.75), expect.closeTo(1.41)]);
    play(engine, 1.25, { forward: 1 });
    expect([engine.camera.x, feet(engine)]).toEqual([expect.closeTo(7.5), 0]);
  });

  test('steeper than 1 is a wall from below, and is slid along', async () => {
    const engine = await engineOf(hill(1.1));
    engine.player.set({ x: 1.5, y: 0.5, angle: 30 });
    play(engine, 1, { forward: 1 });
    expect(engine.camera).toMatchObject({
      x: expect.closeTo(2, 1),
      y: expect.closeTo(2),
      z: expect.closeTo(0.5),
    });
    expect(engine.findPath({ x: 0.5, y: 1.5 }, { x: 7.5, y: 1.5 })).toBeNull();
    expect(engine.findPath({ x: 3.9, y: 1.5 }, { x: 0.5, y: 1.5 })).not.toBeNull();
  });

  test('overhead stops a body where its head meets it', async () => {
    const engine = await start([',,,,', ',,,,', ',,,,'], {
      legend: { r: { floor: 'wood', slope: { toward: 'west', rise: 1 } } },
      storeys: [{ z: 0.25, map: ['  r ', '  r ', '  r '] }],
      player: { x: 1.5, y: 0.5, angle: 30 },
    });
    play(engine, 1, { forward: 1 });
    expect(engine.camera).toMatchObject({ x: expect.closeTo(2.4), y: expect.closeTo(2), z: 0.5 });
  });

  test('is stepped on to from its side only where it is low', async () => {
    const engine = await engineOf(bridge());
    expect(engine.move({ x: 2.3, y: 0.5 }, 0, 1)).toMatchObject({
      z: expect.closeTo(0.1875),
      blocked: false,
    });
    expect(engine.move({ x: 3.5, y: 0.5 }, 0, 1)).toMatchObject({ y: expect.closeTo(0.75), z: 0 });
  });
});

describe('a bridge', () => {
  test.each(['simd', 'wasm', 'js'] as const)(
    'is walked over, fallen from and walked under (%s)',
    async (backend) => {
      const engine = await engineOf(bridge(), backend);
      play(engine, 1.75, { forward: 1 });
      expect([engine.camera.x, feet(engine)]).toEqual([expect.closeTo(6.75), expect.closeTo(1.25)]);
      play(engine, 1, { strafe: 1 });
      expect(feet(engine)).toBe(0);
      play(engine, 1, { strafe: -1 });
      expect([engine.camera.y, feet(engine)]).toEqual([expect.closeTo(0.25), 0]);
    },
  );

  test('stops a jump from below', async () => {
    const engine = await engineOf(bridge({ player: { x: 6.5, y: 1.5, jumpHeight: 2 } }));
    let highest = 0;
    for (let step = 0; step < 60; step++) {
      engine.update(STEP, { jump: true });
      highest = Math.max(highest, feet(engine));
    }
    expect(highest).toBeCloseTo(1 - 0.6);
  });

  test('is reached by an actor under it, by way of the ramp', async () => {
    const engine = await engineOf(bridge({ player: { x: 7.5, y: 1.5, storey: 1 } }));
    const actor = engine.sprites.add({ x: 7.5, y: 1.5, texture: 'wood', width: 0.4 });
    expect(actor.walkTo(engine.camera, { speed: 3 })).toBe(true);
    engine.update(6);
    expect(actor.spec).toMatchObject({ storey: 1, z: 0 });
    expect(Math.hypot(actor.x - 7.5, actor.y - 1.5)).toBeCloseTo(0.45);
    expect(engine.canSee(actor, engine.camera)).toBe(true);
    expect(engine.canSee(actor, { x: 7.05, y: 1.5 })).toBe(false);
  });

  test('has paths over and under it, which give their heights', async () => {
    const engine = await engineOf(bridge());
    const from = { x: 1.5, y: 1.5 };
    const heights = (to: object) => engine.findPath(from, { x: 6.5, y: 1.5, ...to })!.map(({ z }) => z);
    expect(heights({ z: 1.25 })).toEqual([0.3125, 0.9375, 1.25, 1.25, 1.25]);
    expect(heights({ storey: 1 })).toEqual(heights({ z: 1.75 }));
    expect(heights({}).at(-1)).toBe(0);
    expect(engine.findPath({ x: 6.5, y: 1.5, z: 1.25 }, { x: 6.5, y: 1.5 })!.length).toBeGreaterThan(1);
    expect(engine.reachable([from]).slice(27).join('')).toBe('000000000' + '000001111' + '000000000');
  });

  test('keeps the things on it apart from those below', async () => {
    const on = (storey: number) => ({ id: `on ${storey}`, x: 6, y: 1, storey });
    const engine = await engineOf(
      bridge({
        triggers: [on(0), on(1)],
        sprites: [0, 1].map((storey) => ({ ...on(storey), x: 6.5, y: 1.5, texture: 'wood', pickup: 'coin' })),
        decals: [{ x: 6, y: 1, side: 'east', texture: 'wood', onUse: [] }],
      }),
    );
    const heard = listen(engine, 'enter', 'pickup', 'use');
    play(engine, 1.7, { forward: 1, use: true });
    expect(heard.sort()).toEqual(['enter on 1', 'pickup on 1 coin']);
  });

  test('has a door that closes over the head of a body below', async () => {
    const cells = [{ x: 6, y: 1, storey: 1, id: 'gate', door: { texture: 'wood', open: true } }];
    const engine = await engineOf(bridge({ cells, player: { x: 6.5, y: 1.5 } }));
    expect(engine.door('gate')!.close()).toBe(true);
    engine.door('gate')!.open();
    engine.player.set({ storey: 1 });
    expect(engine.door('gate')!.close()).toBe(false);
  });

  test('has a push wall that slides over the head of a body below', async () => {
    const cells = [{ x: 6, y: 1, storey: 1, wall: 'wood', push: {} }];
    const sprites = [{ x: 7.5, y: 1.5, texture: 'wood', solid: true }];
    const engine = await engineOf(bridge({ cells, sprites, player: { x: 5.5, y: 1.5, storey: 1 } }));
    play(engine, 4, { use: true, forward: 1 });
    expect([engine.camera.x, feet(engine)]).toEqual([expect.closeTo(7.75), 1.25]);
  });
});

test.each([
  [{ height: 0.8 }, false],
  [{ height: 0.8, z: 1 }, true],
  [{ height: 3 }, true],
])('a sprite of %o looks over a low wall: %s', async (fields, isSeen) => {
  const engine = await start(corridor(',,k,,'), { legend: { k: { wall: 'brick', height: 0.7 } } });
  const sprite = engine.sprites.add({ x: 4.5, y: 1.5, texture: 'wood', ...fields });
  expect(engine.canSee(sprite, engine.camera)).toBe(isSeen);
});

test('a window in a thick wall is seen through, and is too low to climb through upright', async () => {
  const engine = await start(corridor(',,s,,'), {
    legend: { s: { wall: 'brick', height: 0.25, ceiling: 'brick', ceilingHeight: 0.75, upper: 'brick' } },
  });
  expect(engine.canSee(engine.camera, { x: 5.5, y: 1.5 })).toBe(true);
  play(engine, 1, { forward: 1 });
  expect(engine.camera.x).toBeCloseTo(2.75);
  play(engine, 3, { forward: 1, crouch: true });
  expect(engine.camera.x).toBeCloseTo(5.75);
});
