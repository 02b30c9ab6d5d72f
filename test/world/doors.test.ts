import type { DoorSpec, Engine } from 'tilecast';
import { describe, expect, test } from 'vitest';
import { corridor, frameOf, hall, LEGEND, listen, play, start, STEP, throughJson } from './support';

const KINDS = ['slide', 'double', 'rise', 'swing'] as const;

/** Either way, the door stands across the corridor at x = 2.5. */
function withDoor(door: DoorSpec, place = 'cell', texture = 'wood'): Promise<Engine> {
  if (place === 'cell')
    return start(corridor('.D...'), { legend: { D: { ...LEGEND.D, door: { texture, ...door } } } });
  return start(corridor('.....'), {
    walls: [{ x: 2, y: 1, side: 'west', inset: 0.5, id: 'door', texture, door }],
  });
}

describe.each(KINDS.flatMap((kind) => ['cell', 'wall'].map((place) => ({ kind, place }))))(
  'a $kind door in a $place',
  ({ kind, place }) => {
    test('stops bodies, rays, sight and light until use opens it, in a second', async () => {
      const engine = await withDoor({ kind }, place);
      engine.environment.set({ ambient: 0 });
      engine.lights.add({ x: 1.5, y: 1.5 });
      const heard = listen(engine, 'use', 'door');
      const passes = () => [
        !engine.move({ x: 1.5, y: 1.5 }, 3, 0).blocked,
        engine.castRay(1.5, 1.5, 0)!.distance > 4,
        engine.canSee({ x: 1.5, y: 1.5 }, { x: 4.5, y: 1.5 }),
        engine.lightAt(3.5, 1.5).brightness > 0,
      ];
      expect(passes()).toEqual([false, false, false, false]);
      expect(engine.castRay(1.5, 1.5, 0)).toMatchObject({ distance: 1, surface: 'door', face: 'west' });
      play(engine, 0.5, { use: true });
      expect(engine.door('door')!.openness).toBeCloseTo(0.5);
      play(engine, 0.5, { use: true });
      expect(passes()).toEqual([true, true, true, true]);
      expect(heard).toEqual(['use door', 'door door opening', 'door door open']);
    });

    test('stays open on a player who stands in it with use held, and closes once they leave', async () => {
      const engine = await withDoor({ kind, open: true, autoClose: 0.5 }, place);
      const door = engine.door('door')!;
      play(engine, 0.6);
      expect(door.openness).toBeLessThan(1);
      engine.camera.x = 2.45;
      play(engine, 4, { use: true });
      expect([door.openness, door.close(), engine.camera.x]).toEqual([1, false, 2.45]);
      play(engine, 2, { forward: 1 });
      expect(door.openness).toBe(0);
    });

    test('saved half open, is restored half open with the same frame', async () => {
      const [engine, other] = [
        await withDoor({ kind }, place, 'stripes'),
        await withDoor({ kind }, place, 'stripes'),
      ];
      engine.update(0.5, { use: true });
      expect(frameOf(other)).not.toBe(frameOf(engine));
      other.restore(throughJson(engine.save()));
      expect(other.door('door')!.openness).toBeCloseTo(0.5);
      expect(frameOf(other)).toBe(frameOf(engine));
      other.update(0.5);
      expect(other.door('door')!.openness).toBe(1);
    });
  },
);

describe('a door', () => {
  test.each([1, 20, 500])(
    'opens to a player who walks up with use held, at %i frames a second',
    async (rate) => {
      const engine = await start(corridor('....D.'));
      const heard = listen(engine, 'use');
      play(engine, 4, { forward: 1, use: true }, rate);
      expect(heard).toEqual(['use door']);
      expect(engine.camera.x).toBeCloseTo(6.75);
    },
  );

  test('stays shut when use was let go before it came within reach', async () => {
    const engine = await start(corridor('....D.'));
    engine.update(STEP, { use: true });
    play(engine, 4, { forward: 1 });
    expect(engine.door('door')!.openness).toBe(0);
  });

  test('takes its axis from the blocks beside it', async () => {
    const engine = await start(['###', '#.#', '#D#', '#.#', '###'], {
      player: { x: 1.5, y: 1.5, angle: 90 },
    });
    expect(engine.castRay(1.5, 1.5, 90)!.distance).toBe(1);
    engine.update(STEP, { use: true });
    play(engine, 2, { forward: 1 });
    expect(engine.camera.y).toBeCloseTo(3.75);
  });

  test('with bars lets sight through while shut, but no body', async () => {
    const engine = await withDoor({}, 'cell', 'bars');
    expect(engine.canSee({ x: 1.5, y: 1.55 }, { x: 4.5, y: 1.55 })).toBe(true);
    expect(engine.move({ x: 1.5, y: 1.5 }, 3, 0).x).toBeCloseTo(2.25);
  });

  test('closes on a second use, and turns back halfway on a third', async () => {
    const engine = await withDoor({ seconds: 2 });
    const heard = listen(engine, 'door');
    for (const seconds of [2, 1, 0.5]) {
      engine.update(0, { use: true });
      engine.update(seconds);
    }
    expect(engine.door('door')!.openness).toBeCloseTo(0.75);
    expect(heard.map((line) => line.slice(10))).toEqual(['opening', 'open', 'closing', 'opening']);
  });

  test('that is locked refuses the player until they hold its key', async () => {
    const engine = await start(corridor('.L.'));
    const heard = listen(engine, 'refused', 'door');
    engine.use();
    engine.player.items.add('brass');
    engine.use();
    expect(heard).toEqual(['refused locked brass', 'door locked unlocked', 'door locked opening']);
  });

  test('that is locked opens to a game only by force', async () => {
    const engine = await withDoor({ locked: true, seconds: 0 });
    const door = engine.door('door')!;
    expect([door.open(), door.locked]).toEqual([false, true]);
    expect([door.open({ force: true }), door.locked]).toEqual([true, false]);
    engine.update(STEP);
    expect(door.openness).toBe(1);
  });

  test('does not close on an actor or a solid prop, but does on litter', async () => {
    const engine = await withDoor({ open: true, autoClose: 0.1 });
    const crate = engine.sprites.add({ x: 2.5, y: 1.5, texture: 'wood', solid: true });
    play(engine, 2);
    expect(engine.door('door')!.openness).toBe(1);
    crate.set({ solid: false });
    play(engine, 2);
    expect(engine.door('door')!.openness).toBe(0);
  });

  test('told to close on the heels of the player, closes once they are through', async () => {
    const engine = await withDoor({ open: true }, 'wall');
    engine.triggers.add({ x: 2.5, y: 1, width: 9, onEnter: [{ do: 'close', target: 'door' }] });
    play(engine, 2, { forward: 1 });
    expect([engine.camera.x, engine.door('door')!.openness]).toEqual([expect.closeTo(5.75), 0]);
  });

  test('toggled twice while the player stands in it, stays open after they leave', async () => {
    const engine = await withDoor({ open: true });
    engine.camera.x = 2.5;
    engine.run({ do: 'toggle', target: 'door' }, { do: 'toggle', target: 'door' });
    play(engine, 2, { forward: 1 });
    expect(engine.door('door')!.openness).toBe(1);
  });

  test('swings away from whoever opens it', async () => {
    const distances = [];
    for (const x of [1.5, 3.5]) {
      const engine = await withDoor({ kind: 'swing' });
      engine.camera.x = x;
      engine.door('door')!.open();
      engine.update(0.4);
      distances.push(engine.castRay(1.5, 1.5, 0)!.distance);
    }
    expect(distances).toEqual([expect.closeTo(1 + Math.tan(0.6) / 2), expect.closeTo(1 - Math.tan(0.6) / 2)]);
  });

  test('that is taken away while it moves leaves nothing behind', async () => {
    const engine = await withDoor({});
    const door = engine.door('door')!;
    engine.update(0.3, { use: true });
    engine.cells.at(2, 1).replace('.');
    door.close();
    door.lock();
    engine.update(1);
    expect(engine.castRay(1.5, 1.9, 0)!.distance).toBe(4.5);
    expect(engine.cells.at(2, 1).spec).toEqual(LEGEND['.']);
  });
});

describe('a push wall', () => {
  test('slides two cells, solid all the way, and leaves floor like that beyond it', async () => {
    const engine = await start(corridor('.P....'));
    const heard = listen(engine, 'push');
    engine.update(0.5, { use: true });
    expect(engine.castRay(1.5, 1.5, 0)!.distance).toBeCloseTo(1);
    play(engine, 3, { forward: 1 });
    expect(engine.camera.x).toBeCloseTo(3.75);
    expect(engine.cells.tile(2, 1)).toEqual(LEGEND['.']);
    expect(heard).toEqual(['push secret moving', 'push secret stopped']);
    expect(engine.target).toBeNull();
  });

  test('takes its decals along, and a restore puts them back', async () => {
    const engine = await start(corridor('.P...'), {
      decals: [{ x: 2, y: 1, side: 'west', texture: '#fff' }],
    });
    const saves = [0.7, 2, 0].map((seconds) => {
      const save = engine.save();
      engine.update(seconds, { use: true });
      return save;
    });
    const hits = [2, 1, 0].map((index) => {
      engine.restore(saves[index]);
      return engine.castRay(1.5, 1.5, 0, { filter: 'sight' });
    });
    expect(hits).toMatchObject(
      [2.5, 1.2, 0.5].map((far) => ({ surface: 'decal', distance: expect.closeTo(far) })),
    );
  });

  test.each(['prop', 'actor'])('waits for a %s behind it, then goes on', async (kind) => {
    const engine = await start(corridor('.P.....'));
    const sprite = engine.sprites.add({ x: 3.9, y: 1.5, texture: 'wood', radius: 0.2, solid: true });
    if (kind === 'actor') sprite.move(0, 0);
    engine.update(5, { use: true });
    expect(engine.castRay(1.5, 1.5, 0)!.distance).toBeCloseTo(1.2, 1);
    if (kind === 'actor') sprite.walkTo({ x: 7.5, y: 1.5 });
    else sprite.remove();
    engine.update(5);
    expect(engine.cells.tile(4, 1)!.wall).toBe('wood');
  });

  test('passes over a coin, and leaves it where the player can get it', async () => {
    const sprites = [3.5, 4.5].map((x) => ({ x, y: 1.5, texture: 'wood', width: 0.2, pickup: `coin ${x}` }));
    const engine = await start(corridor('.P...'), { sprites });
    engine.update(3, { use: true });
    engine.update(1, { forward: 1 });
    expect([engine.cells.get('secret')!.x, engine.player.items.size]).toEqual([4, 2]);
  });

  test.each(['.P#', '.P.'])(
    'refuses the player when a block or a prop is right behind it in %s',
    async (row) => {
      const engine = await start(corridor(row), {
        sprites: [{ x: 3.5, y: 1.5, texture: 'wood', solid: true }],
      });
      const heard = listen(engine, 'refused', 'push');
      engine.update(1, { use: true });
      expect(heard).toEqual(['refused secret']);
    },
  );

  test.each(['.P.#.', '.P.D.', '.P.1.'])('stops short of what is in its way in %s', async (row) => {
    const engine = await start(corridor(row));
    engine.update(5, { use: true });
    expect(engine.cells.get('secret')!.x).toBe(3);
  });

  test('goes into its wall when it is pushed at a slant, and never sideways', async () => {
    const engine = await start(['#####', '#...#', '##P##', '#...#', '#####']);
    Object.assign(engine.camera, { x: 1.3, y: 1.7, angle: 20 });
    engine.update(2, { use: true });
    expect(engine.cells.get('secret')).toMatchObject({ x: 2, y: 3 });
    const cornered = await start(['####', '#.P#', '#..#', '####'], { player: { x: 1.5, y: 1.3 } });
    cornered.update(2, { use: true });
    expect(cornered.cells.get('secret')).toMatchObject({ x: 2, y: 1 });
  });

  test('never ends in the same cell as another', async () => {
    const engine = await start(hall(5), {
      cells: [
        [2, 1],
        [4, 3],
      ].map(([x, y]) => ({ x, y, ...LEGEND.P })),
    });
    engine.use();
    Object.assign(engine.camera, { x: 4.5, y: 4.5, angle: -90 });
    engine.use();
    engine.update(3);
    expect(engine.find('secret').map(({ x, y }) => [x, y])).toEqual([
      [4, 1],
      [4, 2],
    ]);
  });
});
