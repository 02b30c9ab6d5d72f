// The fixtures are as each release wrote them. Never regenerate them: every later release must pass this.
import { loadLevel } from 'tilecast';
import { expect, test } from 'vitest';
import importedSaves from './fixtures/imported/saves-1.json';
import save1 from './fixtures/save-1.json';
import save2 from './fixtures/save-2.json';
import { fullLevel } from './games';
import { engineOf, expectRefusal, listen } from './support';

test('a level of version 1 opens, and plays with no code', async () => {
  const engine = await engineOf(fullLevel());
  const heard = listen(engine, 'pickup', 'enter', 'door');
  engine.update(1, { forward: 1 });
  engine.update(2.5, { use: true });
  expect(engine.camera).toMatchObject({ x: expect.closeTo(3.5), y: 1.5, z: 0.55, pitch: 2, fov: 90 });
  expect(heard).toEqual([
    'pickup key brass',
    'enter wire',
    'door gate locked',
    'door hall opening',
    'door hall open',
  ]);
});

test.for([save1, save2])('a save of version $version opens, with all that it holds', async (save) => {
  const engine = await engineOf(fullLevel());
  expect(engine.restore(save)).toEqual({ dropped: [] });
  const { camera, player, cells, walls, decals, sprites, lights, triggers, textures } = engine;
  expect([engine.time, camera.x, camera.y, player.onGround]).toEqual([1.6, 3.3, expect.closeTo(1.61), false]);
  expect([...player.items]).toEqual(['torch', 'brass', 'code']);
  expect(['hall', 'vault', 'gate'].map((id) => engine.door(id)!.openness)).toEqual(
    [0.2, 0.6, 0.8].map((share) => expect.closeTo(share)),
  );
  expect([walls, decals, sprites, lights, triggers].map(({ size }) => size)).toEqual([4, 2, 3, 2, 2]);
  expect([cells.get('hall')!.data, sprites.get('guard')!.data]).toEqual([{ opened: 1 }, { alarm: 2 }]);
  expect([
    cells.get('fuse')!.spec.switch!.on,
    cells.tile(6, 6)!.wall,
    engine.environment.spec.ambient,
  ]).toEqual([true, 'paint', 0.5]);
  expect([...textures.get('screen')!.data.slice(4, 8)]).toEqual([157, 194, 231, 255]);

  const heard = listen(engine, 'door', 'push', 'arrive', 'enter', 'leave');
  engine.update(8);
  expect(heard).toEqual([
    'door hall closed',
    'door vault open',
    'arrive guard',
    'door gate closed',
    'door closing',
    'door closed',
    'push secret stopped',
  ]);
  expect([player.onGround, sprites.get('crate')!.spec.z, cells.get('secret')!.y]).toEqual([true, 0, 6]);
});

test.each(Object.entries(importedSaves))('a save of the imported %s opens', async (file, saved) => {
  const engine = await engineOf(await loadLevel(new URL(`fixtures/imported/${file}`, import.meta.url)));
  engine.restore(saved);
  expect([engine.time, engine.cells.tile(3, 3)!.wall]).toEqual([0.5, '#123456']);
});

test('a save of version 1 opens in its level after that is given an id, and in no other', async () => {
  expect((await engineOf({ ...fullLevel(), id: 'vault' })).restore(save1)).toEqual({ dropped: [] });
  const other = await engineOf({ ...fullLevel(), map: fullLevel().map.toReversed() });
  expectRefusal(() => other.restore(save1), 'save', /another level/);
});

test('a save of version 1 opens in an imported map that is read in another way, if all that it names is there', async () => {
  const level = fullLevel();
  const source = { format: 'tiled', notes: [] };
  const sprites = [...level.sprites!, { x: 7.5, y: 1.5, texture: 'wood', id: 'barrel' }];
  const engine = await engineOf({ ...level, sprites, source });
  expect(engine.restore(save1)).toEqual({ dropped: [] });
  expect([...engine.sprites].map(({ id }) => id)).toEqual(['guard', 'ghost', 'barrel', 'crate']);
  const lacking = await engineOf({ ...level, lights: [], source });
  expectRefusal(() => lacking.restore(save1), 'save', /another level/);
});
