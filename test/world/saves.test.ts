import type { Engine, Save } from 'tilecast';
import { describe, expect, test } from 'vitest';
import { fingerprintOf } from '../../src/level/fingerprint';
import { EVENTS, fullLevel, playAtRandom, stateOf } from './games';
import { many, pick } from './plans';
import {
  corridor,
  engineOf,
  expectRefusal,
  frameOf,
  hall,
  LEGEND,
  levelOf,
  listen,
  seeded,
  start,
  throughJson,
} from './support';

function playOn(engine: Engine, seed: number, moves: number) {
  const random = seeded(seed);
  const heard = listen(engine, ...EVENTS);
  const frames = many(moves, (move) => (playAtRandom(engine, random), move % 10 === 0 && frameOf(engine)));
  return { heard: [...heard], frames, state: stateOf(engine), save: engine.save() };
}

async function played(seed: number, moves = 120): Promise<Engine> {
  const engine = await engineOf(fullLevel());
  playOn(engine, seed, moves);
  return engine;
}

const snapshot = (engine: Engine) => ({
  frame: frameOf(engine),
  state: stateOf(engine),
  save: engine.save(),
});

test.each(many(16, (seed) => seed))(
  'a restore brings back the same frame and the same future (seed %d)',
  async (seed) => {
    const engine = await played(seed);
    const save = throughJson(engine.save());
    const present = snapshot(engine);
    const future = playOn(engine, seed + 100, 80);
    // A fresh engine, one that has played another game, and the one that went on.
    for (const other of [await played(0, 0), await played(seed + 200, 60), engine]) {
      other.restore(save);
      expect(snapshot(other)).toEqual(present);
      expect(playOn(other, seed + 100, 80)).toEqual(future);
    }
    expect(save).toEqual(present.save);
  },
);

test.each([1, 2, 3])('the same inputs give the same state on all three back ends (seed %d)', async (seed) => {
  const [simd, ...others] = await Promise.all(
    (['simd', 'wasm', 'js'] as const).map(async (backend) =>
      playOn(await engineOf(fullLevel(), backend), seed, 300),
    ),
  );
  expect(others).toEqual([simd, simd]);
});

describe('a save', () => {
  test('is plain JSON, and shares nothing with the world', async () => {
    const engine = await played(5);
    const save = engine.save();
    expect(save).toStrictEqual(throughJson(save));
    const text = JSON.stringify(save);
    engine.restore(save);
    playOn(engine, 6, 100);
    expect(JSON.stringify(save)).toBe(text);
  });

  test('holds what changed, and so is no larger for a large level', async () => {
    const sizes = [];
    for (const side of [4, 200]) {
      const sprites = many(side * 10, () => ({ x: 3, y: 3, texture: 'wood', id: 'many', data: {} }));
      const engine = await start(hall(side), { sprites, cells: [{ x: 2, y: 1, ...LEGEND.D }] });
      for (const sprite of engine.sprites) sprite.set({ x: 3 });
      engine.cells.at(1, 2).replace('#');
      sizes.push(JSON.stringify({ ...engine.save(), level: 0, check: 0 }).length);
    }
    expect(sizes[1] - sizes[0]).toBeLessThan(5);
  });

  test('keeps data that was changed in place, for that thing alone', async () => {
    const level = {
      legend: { c: { wall: 'wood', data: { coins: 3 } } },
      sprites: [{ x: 1, y: 1, texture: 'wood', data: { coins: 3 } }],
    };
    const engine = await start(corridor('.cc'), level);
    const all = () =>
      [engine.cells.at(2, 1), engine.cells.at(3, 1), ...engine.sprites].map(
        ({ data }) => data as { coins: number },
      );
    const loaded = engine.save();
    const [chest, , purse] = all();
    engine.cells.at(2, 1).set({ wall: 'brick' });
    chest.coins = purse.coins = 0;
    const robbed = engine.save();
    engine.restore(loaded);
    expect(all().map(({ coins }) => coins)).toEqual([3, 3, 3]);
    engine.restore(robbed);
    expect(all().map(({ coins }) => coins)).toEqual([0, 3, 0]);
    expect([level.legend.c.data, level.sprites[0].data]).toEqual([{ coins: 3 }, { coins: 3 }]);
  });

  test('leaves handles good, even on what was removed since', async () => {
    const engine = await engineOf(fullLevel());
    const [guard, door] = [engine.sprites.get('guard')!, engine.door('hall')!];
    const added = engine.lights.add({ x: 2, y: 2 });
    const save = engine.save();
    const later = engine.lights.add({ x: 3, y: 3 });
    guard.remove();
    added.set({ x: 5 });
    door.open();
    engine.update(1);
    engine.restore(save);
    expect([guard.removed, later.removed, added.x, door.openness]).toEqual([false, true, 2, 0]);
    expect([...engine.sprites][0]).toBe(guard);
  });

  test('survives a store that reorders keys', async () => {
    const engine = await played(3);
    const reordered = JSON.parse(JSON.stringify(engine.save()), (_, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value,
    );
    const other = await played(0, 0);
    other.restore(reordered);
    expect(snapshot(other)).toEqual(snapshot(engine));
  });

  test('restored over and over takes no more memory', async () => {
    const engine = await played(1);
    const saves = [engine.save(), (await played(2)).save()];
    const bytes = many(2, () => (many(150, (turn) => engine.restore(saves[turn % 2])), engine.memoryBytes));
    expect(bytes[1]).toBe(bytes[0]);
  });
});

describe('restore refuses', () => {
  test('a save of another level, or of a later version, or that is no save, and says which', async () => {
    const engine = await played(1);
    const before = snapshot(engine);
    const other = await engineOf(levelOf(hall(5)));
    const cases: [unknown, RegExp][] = [
      [other.save(), /another level/],
      [{ ...before.save, version: 3 }, /version 3.*Upgrade/],
      [{ ...before.save, camera: undefined }, /camera/],
      [{ ...before.save, steps: 1 }, /damaged/],
      [JSON.stringify(before.save), /JSON\.parse/],
      [null, /save\(\)/],
      [{}, /version: this field is missing/],
      [fullLevel(), /missing/],
    ];
    for (const [save, cause] of cases) expectRefusal(() => engine.restore(save as Save), 'save', cause);
    expect(snapshot(engine)).toEqual(before);
  });

  /** A copy with one value, anywhere, replaced or taken out. */
  function damaged(save: Save, random: () => number): Save {
    const copy = throughJson(save);
    const places = (holder: Record<string, unknown>): [Record<string, unknown>, string][] =>
      Object.entries(holder).flatMap(
        ([key, value]) =>
          [[holder, key], ...(value && typeof value === 'object' ? places(value as never) : [])] as never,
      );
    const [holder, key] = pick(random, places(copy));
    const value = pick(random, [
      undefined,
      null,
      -1,
      0,
      1,
      7,
      0.5,
      1e5,
      1e300,
      '',
      'x',
      '__proto__',
      'wood',
      true,
      false,
      [],
      {},
    ]);
    if (value === undefined && Array.isArray(holder)) holder.splice(Number(key), 1);
    else holder[key] = value;
    return throughJson(copy);
  }

  test.each([1, 2])('any damage at all, and changes nothing (seed %d)', async (seed) => {
    const random = seeded(seed);
    const [engine, save] = [await played(seed), (await played(seed + 10)).save()];
    const before = snapshot(engine);
    for (const bad of many(150, () => damaged(save, random))) {
      if (JSON.stringify(bad) !== JSON.stringify(save))
        expectRefusal(() => engine.restore(bad), 'save', /^save: /);
    }
    expect(snapshot(engine)).toEqual(before);
  });

  test.each([1, 2, 3])(
    'a save with a right check but wrong content, unless it can be played (seed %d)',
    async (seed) => {
      const random = seeded(seed);
      const [engine, save] = [await played(seed), (await played(seed + 10)).save()];
      const outcomes = many(200, () => {
        const bad = damaged(save, random);
        const before = engine.save().check;
        try {
          engine.restore({ ...bad, check: fingerprintOf({ ...bad, check: undefined }) });
        } catch (error) {
          expect([error, engine.save().check]).toMatchObject([{ code: 'save' }, before]);
          return 'refused';
        }
        engine.update(0.1, { forward: 1, use: true });
        engine.render();
        engine.restore(engine.save());
        return 'played';
      });
      expect(new Set(outcomes)).toEqual(new Set(['refused', 'played']));
    },
  );
});

test("changes to the caller's level after load reach neither the world nor its saves", async () => {
  const make = () => ({
    version: 1 as const,
    legend: { 0: { data: { visits: 0 } }, 1: { wall: '#a33' } },
    map: [[0, 0, 1]],
    sprites: [{ x: 1.5, y: 0.5, texture: '#fff', id: 'imp', data: { health: 3 } }],
  });
  const level = make();
  const engine = await engineOf(level);
  level.map[0][2] = 0;
  level.legend[0].data.visits = 1;
  level.sprites[0].data.health = 0;
  expect(engine.cells.at(0, 0).data).toEqual({ visits: 0 });
  expect(engine.save()).toEqual((await engineOf(make())).save());
});

test('a save holds no pixels of a texture that has since been defined another way', async () => {
  const [engine, other] = [await start(hall(2)), await start(hall(2))];
  engine.textures.set('brick', { width: 8, height: 8, data: new Uint8Array(256) });
  for (const { textures } of [engine, other]) textures.define('brick', '#123');
  expect(engine.save()).toEqual(other.save());
});

test('a handle that a restore has removed cannot disturb the thing that took its place', async () => {
  const engine = await start(hall(3));
  const save = engine.save();
  const fence = { x: 2, y: 1, side: 'west', texture: 'wood' } as const;
  const old = engine.walls.add(fence);
  engine.restore(save);
  const wall = engine.walls.add(fence);
  old.set({ texture: 'brick' });
  expect(engine.castRay(1.5, 1.5, 0)!.thing).toBe(wall);
});
