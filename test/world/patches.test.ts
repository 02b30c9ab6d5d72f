// Saves, restored into other edits of their level.
import type { Engine, LoadedLevel, SpriteSpec } from 'tilecast';
import { describe, expect, test } from 'vitest';
import { many } from './plans';
import { engineOf, expectRefusal, hall, LEGEND, levelOf, seeded, throughJson } from './support';

const MAP = ['##########', '#...D....#', '#...#..#.#', '#...#..#.#', '#...#....#', '##########'];
const COIN = { x: 2.5, y: 1.5, texture: 'wood', width: 0.2, pickup: 'coin' };
const OTHER_COIN = { ...COIN, x: 6.5, y: 4.5 };
const GUARD = { x: 6.5, y: 2.5, texture: 'brick', id: 'guard', data: { health: 3, name: 'Al' } };
const VASE = { x: 1.5, y: 4.5, texture: 'bars' };

const vault = (edits: Partial<LoadedLevel> = {}, map = MAP): LoadedLevel =>
  levelOf(map, { name: 'The valt', sprites: [COIN, OTHER_COIN, GUARD, VASE], ...edits });

/** Takes the first coin, opens the door, hurts the guard and breaks the vase. */
async function playedSave(level = vault()) {
  const engine = await engineOf(level);
  engine.update(0.5, { forward: 1 });
  engine.door('door')!.open();
  engine.update(1);
  engine.sprites.get('guard')!.data.health = 1;
  [...engine.sprites].at(-1)!.remove();
  return throughJson(engine.save());
}

async function restored(level: LoadedLevel, from?: LoadedLevel) {
  const engine = await engineOf(level);
  return { engine, ...engine.restore(await playedSave(from)) };
}

const places = (engine: Engine) => [...engine.sprites].map(({ x, y }) => `${x},${y}`);

describe('a save restores whole after', () => {
  const repainted = (spec: SpriteSpec) => ({ ...spec, texture: 'glass' });
  test.each<[string, Partial<LoadedLevel>, string[]]>([
    ['a typo in the name is mended', { name: 'The vault' }, ['6.5,4.5', '6.5,2.5']],
    ['the list is reordered', { sprites: [VASE, GUARD, OTHER_COIN, COIN] }, ['6.5,2.5', '6.5,4.5']],
    [
      'a sprite with an id is moved',
      { sprites: [COIN, OTHER_COIN, { ...GUARD, x: 8.5 }, VASE] },
      ['6.5,4.5', '8.5,2.5'],
    ],
    [
      'a sprite without one is moved',
      { sprites: [COIN, OTHER_COIN, GUARD, { ...VASE, x: 3 }] },
      ['6.5,4.5', '6.5,2.5'],
    ],
    [
      'all are repainted',
      { sprites: [COIN, OTHER_COIN, GUARD, VASE].map(repainted) },
      ['6.5,4.5', '6.5,2.5'],
    ],
    [
      'a new one is put first',
      { sprites: [{ ...COIN, y: 3.5 }, COIN, OTHER_COIN, GUARD, VASE] },
      ['2.5,3.5', '6.5,4.5', '6.5,2.5'],
    ],
  ])('%s', async (_, edits, expected) => {
    const { engine, dropped } = await restored(vault(edits));
    expect([dropped, places(engine)]).toEqual([[], expected]);
    expect([engine.door('door')!.openness, [...engine.player.items]]).toEqual([1, ['coin']]);
    expect(engine.sprites.get('guard')!.data.health).toBe(1);
  });

  test('the map gains a wing', async () => {
    const wider = MAP.map((row, y) => (y % 5 ? `${row.slice(0, -1)}...#` : `${row}###`));
    expect((await restored(vault({}, wider))).dropped).toEqual([]);
  });
});

test('the fields that play left alone follow the edit', async () => {
  const { engine } = await restored(
    vault({
      legend: { D: { ...LEGEND.D, door: { texture: 'bars' } } },
      sprites: [COIN, OTHER_COIN, { ...GUARD, data: { health: 3, name: 'Bo' } }, VASE],
      ambient: 0.5,
      player: { x: 1.5, y: 1.5, speed: 5, items: ['map'] },
    }),
  );
  expect(engine.cells.get('door')!.spec.door).toEqual({ texture: 'bars', open: true });
  expect(engine.sprites.get('guard')!.data).toEqual({ health: 1, name: 'Bo' });
  expect([engine.environment.spec.ambient, engine.player.spec.speed]).toEqual([0.5, 5]);
  expect([...engine.player.items]).toEqual(['coin', 'map']);
});

test('a door with an id stays open when it is moved', async () => {
  const { engine, dropped } = await restored(vault({}, MAP.with(1, '#...#....#').with(4, '#...D....#')));
  expect([dropped, engine.cells.at(4, 4).door!.openness, engine.cells.tile(4, 1)]).toEqual([
    [],
    1,
    LEGEND['#'],
  ]);
});

test('what has no place is listed, and no other thing suffers for it', async () => {
  const { engine, dropped } = await restored(
    vault({ sprites: [OTHER_COIN, VASE] }, MAP.with(1, '#........#')),
  );
  expect(dropped.map(({ kind, key }) => `${kind} ${key}`).sort()).toEqual([
    'cell #door',
    'sprite #guard',
    expect.stringMatching(/^sprite coin@2.5,1.5/),
  ]);
  expect(places(engine)).toEqual(['6.5,4.5']);
});

test('what a game made of a texture that has gone is listed', async () => {
  const engine = await engineOf(vault({ textures: { moss: '#0a0' } }));
  engine.textures.define('mossy', { layers: ['brick', 'moss'] });
  engine.sprites.add({ x: 2, y: 2, texture: 'mossy' });
  engine.environment.set({ sky: 'moss' });
  const patched = await engineOf(vault());
  expect(patched.restore(engine.save()).dropped.map(({ kind }) => kind)).toEqual([
    'texture',
    'environment',
    'sprite',
  ]);
  expect(patched.sprites.size).toBe(4);
});

test('a player whose place is now a wall wakes beside it, on the side that can be reached', async () => {
  const engine = await engineOf(vault({ player: { x: 5.5, y: 2.5 } }));
  engine.player.set({ x: 8.9, y: 2.5 });
  const patched = await engineOf(
    vault({ player: { x: 5.5, y: 2.5 }, cells: [{ x: 8, y: 2, wall: 'brick' }] }),
  );
  expect(patched.restore(engine.save()).dropped).toMatchObject([{ kind: 'player' }]);
  expect(patched.camera).toMatchObject({ x: 8.5, y: 1.5, z: 0.5 });
});

test('a player whose floor has been raised stands on it', async () => {
  const engine = await engineOf(vault({ cells: [{ x: 1, y: 1, floorHeight: 0.38 }] }));
  engine.restore((await engineOf(vault())).save());
  expect(engine.camera).toMatchObject({ x: 1.5, y: 1.5, z: 0.88 });
});

describe('a different level', () => {
  const maze = (seed: number, side: number) => {
    const random = seeded(seed);
    return hall(side).map((row) => row.replace(/\./g, () => (random() < 0.3 ? '#' : '.')));
  };

  test.each([8, 16, 100])(
    'of the same size, %d, is refused, and an edit of a few cells is not',
    async (side) => {
      for (const seed of many(10, (index) => index + 1)) {
        const save = (await engineOf(levelOf(maze(seed, side)))).save();
        const other = await engineOf(levelOf(maze(seed + 50, side)));
        expectRefusal(() => other.restore(save), 'save', /another level/);
        const cells = many(side / 4, (index) => ({ x: 2 + 3 * index, y: 2 + 2 * index, wall: 'wood' }));
        (await engineOf(levelOf(maze(seed, side), { cells }))).restore(save);
      }
    },
  );

  test('is told by its id, where both have one', async () => {
    const save = await playedSave(vault({ id: 'vault' }));
    const twin = await engineOf(vault({ id: 'twin' }));
    expectRefusal(() => twin.restore(save), 'save', /another level/);
    const rebuilt = await engineOf(levelOf(hall(20), { id: 'vault' }));
    expect(rebuilt.restore(save).dropped).toHaveLength(4);
  });
});

test('things on a storey come back there', async () => {
  const storeys = [{ map: MAP.map((row, y) => (y === 1 ? ' .D.      ' : ' '.repeat(row.length))) }];
  const [engine, other] = [await engineOf(vault({ storeys })), await engineOf(vault({ storeys }))];
  engine.cells.at(2, 1, 1).door!.open();
  engine.cells.at(5, 1, 1).replace('.');
  engine.cells.at(1, 1, 1).replace({});
  engine.update(0.5);
  other.restore(engine.save());
  expect([other.cells.at(2, 1, 1).door!.openness, other.cells.at(2, 1).door]).toEqual([
    expect.closeTo(0.5),
    undefined,
  ]);
  expect([other.floorAt(5.5, 1.5, 2), other.floorAt(5.5, 1.5), other.cells.tile(1, 1, 1)]).toEqual([
    1.25,
    0,
    undefined,
  ]);
});
