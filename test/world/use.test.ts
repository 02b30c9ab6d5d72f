import type { DecalSpec, SpriteSpec } from 'tilecast';
import { describe, expect, test } from 'vitest';
import { corridor, frameOf, hall, LEGEND, listen, play, start, STEP } from './support';

function thing(id: string, x: number, y: number, fields?: Partial<SpriteSpec>): SpriteSpec {
  return { id, x, y, texture: 'wood', width: 0.2, height: 0.6, interactive: true, ...fields };
}

const PLATE: DecalSpec = {
  x: 2,
  y: 1,
  side: 'west',
  texture: '#f00',
  width: 0.3,
  height: 0.3,
  z: 0.35,
  id: 'plate',
};

describe('the target', () => {
  test('is the nearest interactive thing near the middle of the view and within reach', async () => {
    const engine = await start(hall(6), {
      player: { x: 3, y: 3 },
      sprites: [
        thing('far', 4.3, 3),
        thing('near', 3.8, 3.05),
        thing('plain', 3.4, 3, { interactive: undefined }),
        thing('aside', 3.3, 3.5),
        thing('behind', 2.7, 3),
        thing('beyond', 4.6, 3),
      ],
    });
    const ids = [];
    for (let target; (target = engine.target);) {
      ids.push(target.thing.id);
      engine.run({ do: 'remove', target: target.thing.id! });
    }
    expect(ids).toEqual(['near', 'far']);
    expect(engine.use()).toBe(false);
    engine.player.set({ reach: 2 });
    expect(engine.target).toMatchObject({
      distance: expect.closeTo(1.6),
      surface: 'sprite',
      cell: { x: 4, y: 3 },
    });
  });

  test.each([
    ['bars', 'prize'],
    ['stripes', 'prize'],
    ['brick', undefined],
  ])('behind a thin wall of %s is %s', async (texture, id) => {
    const engine = await start(corridor('...'), {
      walls: [{ x: 1, y: 1, side: 'east', texture }],
      sprites: [thing('prize', 2.5, 1.5, { width: 0.5 })],
    });
    for (const y of [1.47, 1.5, 1.51, 1.53]) {
      engine.camera.y = y;
      expect(engine.target?.thing.id).toBe(id);
    }
  });

  test('is never behind a block, nor on its far side', async () => {
    const engine = await start(corridor('.#.'), {
      player: { x: 1.75, y: 1.5 },
      decals: [{ ...PLATE, side: 'east', interactive: true }],
      sprites: [thing('prize', 3.1, 1.5)],
    });
    expect(engine.target).toBeNull();
  });

  test('is the same at any resolution, aspect and field of view', async () => {
    const engine = await start(hall(4), {
      sprites: [thing('a', 2.5, 1.3), thing('b', 2.4, 1.9), thing('c', 1.6, 2.6)],
    });
    const sweep = () =>
      Array.from({ length: 72 }, (_, turn) => {
        engine.camera.angle = 5 * turn;
        return engine.target?.thing.id;
      });
    const first = sweep();
    expect(new Set(first)).toEqual(new Set(['a', 'b', 'c', undefined]));
    for (const [width, height, fov] of [
      [1, 1, 30],
      [3840, 1080, 120],
      [101, 777, 80],
    ]) {
      engine.resize(width, height);
      engine.camera.fov = fov;
      expect(sweep()).toEqual(first);
    }
  });

  test('is a decal before its block, and what is beyond an open doorway before the door', async () => {
    const plated = await start(corridor('.P.'), { decals: [{ ...PLATE, interactive: true }] });
    expect(plated.target).toMatchObject({ surface: 'decal', face: 'west', distance: 0.5 });
    const engine = await start(corridor('.D.'), { sprites: [thing('prize', 2.9, 1.5)] });
    expect(engine.target!.thing.id).toBe('door');
    engine.update(1, { use: true });
    expect(engine.target!.thing.id).toBe('prize');
  });

  test('leaves out what is hidden, or kept for the game', async () => {
    const engine = await start(corridor('.D.'), {
      legend: { D: { ...LEGEND.D, interactive: false } },
      sprites: [thing('ghost', 2, 1.5, { hidden: true })],
      decals: [{ ...PLATE, x: 1, side: 'east', interactive: true, hidden: true }],
    });
    expect(engine.target).toBeNull();
  });

  test('raises an event only when it changes', async () => {
    const engine = await start(corridor('...D.'));
    const heard: unknown[] = [];
    engine.on('target', ({ target }) => heard.push(target?.thing.id));
    play(engine, 2, { forward: 1 });
    play(engine, 1, { turn: 1 });
    expect(heard).toEqual(['door', undefined]);
  });
});

test('pick says what is at a pixel, through the gaps of a fence too', async () => {
  const engine = await start(corridor('.,,'), {
    walls: [{ x: 2, y: 1, side: 'east', texture: 'stripes' }],
    sprites: [thing('post', 3.5, 1.5, { height: 0.4 })],
  });
  engine.resize(160, 120);
  const { depth } = engine.render({ depth: true });
  const depths = depth.slice();
  const surfaces = new Set();
  for (let at = 0; at < depths.length; at += 7) {
    const hit = engine.pick(at % 160, Math.floor(at / 160));
    surfaces.add(hit?.surface);
    expect(hit ? hit.point.x - 1.5 : Infinity).toBeCloseTo(depths[at], 3);
  }
  expect(surfaces).toEqual(new Set(['block', 'floor', 'wall', 'sprite', undefined]));
});

describe('a switch', () => {
  test('changes its texture, and toggles lights and doors by id', async () => {
    const engine = await start(corridor('.#.L.'), {
      ambient: 0.5,
      decals: [{ ...PLATE, data: { wing: 3 }, switch: { texture: '#0f0', targets: ['lamps', 'locked'] } }],
      lights: [3.5, 5.5].map((x) => ({ x, y: 1.5, id: 'lamps', on: false })),
    });
    const events: unknown[] = [];
    engine.on('switch', ({ id, data, on }) => events.push({ id, data, on }));
    const [frame, light] = [frameOf(engine), engine.lightAt(5.5, 1.5).brightness];
    engine.update(1, { use: true });
    expect(frameOf(engine)).not.toBe(frame);
    expect(engine.lightAt(5.5, 1.5).brightness).toBeGreaterThan(light);
    expect(engine.door('locked')!.openness).toBe(1);
    engine.use();
    engine.update(1);
    expect([frameOf(engine), engine.lightAt(5.5, 1.5).brightness, engine.door('locked')!.openness]).toEqual([
      frame,
      light,
      0,
    ]);
    expect(events).toEqual([true, false].map((on) => ({ id: 'plate', data: { wing: 3 }, on })));
  });

  test('may share an id with what it works', async () => {
    const engine = await start(corridor('.#'), {
      decals: [{ ...PLATE, switch: { targets: ['plate'] } }],
      lights: [{ x: 1.5, y: 1.5, id: 'plate' }],
    });
    engine.use();
    expect([engine.decals.get('plate')!.spec.switch!.on, engine.lights.get('plate')!.spec.on]).toEqual([
      true,
      false,
    ]);
  });

  test('may need a key, and may work only once', async () => {
    const engine = await start(corridor('.#'), {
      decals: [{ ...PLATE, switch: { key: 'fuse', once: true } }],
    });
    const heard = listen(engine, 'switch', 'refused');
    engine.use();
    engine.run({ do: 'give', item: 'fuse' });
    engine.use();
    engine.use();
    expect(heard).toEqual(['refused plate fuse', 'switch plate true']);
  });
});

test('using a wall computer raises a terminal event, and then its actions run', async () => {
  const engine = await start(corridor('.#L'), {
    decals: [{ ...PLATE, terminal: {}, onUse: [{ do: 'unlock', target: 'locked' }] }],
  });
  const heard = listen(engine, 'use', 'terminal', 'door');
  engine.update(STEP, { use: true });
  expect(heard).toEqual(['use plate', 'terminal plate', 'door locked unlocked']);
});

test('actions show, hide and remove things, and a removed block leaves no hole in the ceiling', async () => {
  const engine = await start(corridor('.X..'), {
    legend: { X: { wall: 'brick', id: 'barrier' } },
    walls: [{ x: 3, y: 1, side: 'east', texture: 'brick', id: 'gate', hidden: true }],
  });
  engine.run({ do: 'remove', target: 'barrier' }, { do: 'on', target: 'gate' });
  expect(engine.cells.tile(2, 1)).toEqual(LEGEND['.']);
  expect(engine.castRay(1.5, 1.5, 0)!.distance).toBe(2.5);
  engine.run({ do: 'toggle', target: 'gate' });
  expect(engine.castRay(1.5, 1.5, 0)!.distance).toBe(3.5);
});

describe('a trigger', () => {
  test('fires on entering and on leaving, and of two side by side the new one comes last', async () => {
    const engine = await start(corridor('......'), {
      triggers: [
        { x: 4, y: 1, id: 'b', onEnter: [{ do: 'give', item: 'warmth' }] },
        { x: 3, y: 1, id: 'a', onLeave: [{ do: 'take', item: 'warmth' }] },
        { x: 3, y: 1, id: 'off', on: false },
      ],
    });
    const heard = listen(engine, 'enter', 'leave');
    play(engine, 2, { forward: 1 });
    expect(heard).toEqual(['enter a', 'leave a', 'enter b', 'leave b']);
    expect(engine.player.items).toEqual(new Set(['warmth']));
  });

  test('cannot be stepped over, and with once fires for one visit', async () => {
    const engine = await start(corridor('.'.repeat(200)), {
      player: { x: 1.5, y: 1.5, speed: 900 },
      triggers: [{ x: 100, y: 1, width: 0.01, id: 'wire', once: true }],
    });
    const heard = listen(engine, 'enter', 'leave');
    engine.update(1, { forward: 1 });
    engine.update(1, { forward: -1 });
    expect(heard).toEqual(['enter wire', 'leave wire']);
  });

  test('works where it has been moved to, and no longer once it is removed', async () => {
    const engine = await start(hall(100));
    const heard = listen(engine, 'enter', 'leave');
    const trigger = engine.triggers.add({ x: 90, y: 90, id: 'zone' });
    trigger.set({ x: -500, y: -500, width: 502, height: 502 });
    engine.update(STEP);
    trigger.remove();
    engine.update(1, { forward: 1 });
    engine.update(1, { forward: -1 });
    expect(heard).toEqual(['enter zone']);
  });

  test.each([false, true])(
    'teleports onto a pad that leads back, without bouncing (reversed: %s)',
    async (isReversed) => {
      const triggers = [
        { x: 2, y: 1, id: 'here', onEnter: [{ do: 'teleport' as const, x: 6.5, y: 1.5, angle: 180 }] },
        { x: 6, y: 1, id: 'there', onEnter: [{ do: 'teleport' as const, x: 2.5, y: 1.5 }] },
      ];
      const engine = await start(corridor('...#22'), {
        triggers: isReversed ? triggers.reverse() : triggers,
      });
      const heard = listen(engine, 'enter', 'leave', 'teleport');
      while (heard.length === 0) engine.update(STEP, { forward: 1 });
      engine.update(1);
      expect(engine.camera).toMatchObject({ x: 6.5, y: 1.5, z: 1, angle: 180 });
      expect(heard).toEqual(['enter here', 'teleport', 'leave here', 'enter there']);
    },
  );
});

describe('a pick-up', () => {
  const key = thing('key', 3.5, 1.5, { pickup: 'brass', interactive: undefined, height: 0.2 });

  test.each([3, 300])(
    'is taken by walking over it at %d units a second, and its key opens a door',
    async (speed) => {
      const engine = await start(corridor('.....L.'), { sprites: [key], player: { x: 1.5, y: 1.5, speed } });
      const heard = listen(engine, 'pickup');
      engine.update(2, { forward: 1 });
      engine.update(2, { forward: 1, use: true });
      expect([heard, engine.sprites.size, engine.camera.x]).toEqual([
        ['pickup key brass'],
        0,
        expect.closeTo(7.75),
      ]);
    },
  );

  test('is not taken through a fence, or from far below', async () => {
    const engine = await start(corridor(',,,'), {
      walls: [{ x: 2, y: 1, side: 'east', texture: 'bars' }],
      sprites: [
        { ...key, x: 3.05, radius: 0.3 },
        { ...key, x: 2.2, z: 2 },
      ],
    });
    engine.update(2, { forward: 1 });
    expect(engine.player.items.size).toBe(0);
  });
});
