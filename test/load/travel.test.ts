import { loadLevel } from 'tilecast';
import { expect, test } from 'vitest';
import {
  digits,
  ldtkLayer,
  ldtkLevel,
  ldtkProject,
  objectLayer,
  open,
  openTiled,
  properties,
  ROOM,
  tileLayer,
} from './support';

const OPEN_SIDES = ['111111', '100001', '000000', '100001', '111111'];
const door = (iid, levelIid, entityIid) => ({
  __identifier: 'Door',
  iid,
  px: [8, 8],
  fieldInstances: [{ __identifier: 'link', __type: 'EntityRef', __value: { entityIid, levelIid } }],
});
const room = (name, worldX, entityInstances, __neighbours = []) => ({
  ...ldtkLevel(name, [
    ldtkLayer('Entities', 'Entities', { entityInstances }),
    ldtkLayer('Walls', 'IntGrid', { intGridCsv: digits(OPEN_SIDES) }),
  ]),
  iid: `${name}-iid`,
  worldX,
  __neighbours,
});
const PROJECT = ldtkProject([
  room('Hall', 0, [door('a', 'Cellar-iid', 'b')], [{ levelIid: 'Yard-iid', dir: 'e' }]),
  room('Yard', 48, [], [{ levelIid: 'Hall-iid', dir: 'w' }]),
  room('Cellar', 480, [door('b', 'Hall-iid', 'a')]),
]);
const at = (address) => open({ [address]: undefined, 'world.ldtk': PROJECT });

test('an address with a # opens one level of a project, by its name or its iid', async () => {
  for (const part of ['Cellar', 'Cellar-iid', '2'])
    expect((await at(`world.ldtk#${part}`)).name).toBe('Cellar');
  const place = new URL('../fixtures/maps/facing.ldtk', import.meta.url);
  for (const address of [`${place.pathname}#A`, new URL('#A', place)])
    expect((await loadLevel(address)).name).toBe('A');
});

test('a reference to an entity of another level leads there, to a start beside that entity', async () => {
  const [action] = (await at('world.ldtk')).triggers[0].onEnter;
  expect(action).toEqual({ do: 'travel', level: 'world.ldtk#Cellar', start: 'b' });
  expect((await at(action.level)).starts).toEqual({ b: { x: 2.5, y: 1.5, angle: 0 } });
});

test('a reference to a level that the project lacks toggles nothing', async () => {
  const { triggers } = await loadLevel(new URL('../fixtures/maps/level-ref.ldtk', import.meta.url));
  expect(triggers[0].onEnter).toEqual([
    { do: 'travel', level: 'level-ref.ldtk#y', start: 'other-level-iid' },
  ]);
});

test('an opening in the edge leads to the same place in the level beside it, and back', async () => {
  const hall = await at('world.ldtk');
  expect(hall.triggers.slice(1)).toMatchObject([{ x: 5.6, y: 2, onEnter: [{ level: 'world.ldtk#Yard' }] }]);
  const yard = await at('world.ldtk#Yard');
  expect(yard.starts[hall.triggers[1].onEnter[0].start]).toEqual({ x: 0.5, y: 2.5, angle: 0 });
  expect(hall.starts[yard.triggers[0].onEnter[0].start]).toEqual({ x: 5.5, y: 2.5, angle: 180 });
});

test("an opening that faces its neighbour's wall leads nowhere", async () => {
  const [hall, yard] = PROJECT.levels;
  const level = await open({ 'world.ldtk': ldtkProject([hall, { ...yard, worldY: 8 }]) });
  expect(level.triggers).toHaveLength(1);
});

test('in Tiled, an exit names the next map, and further spawn points are starts', async () => {
  const exit = properties({ map: { type: 'file', value: 'cellar.tmx' }, start: 'stairs' });
  const objects = [
    { type: 'exit', x: 8, y: 8, width: 8, height: 8, properties: exit },
    { name: 'player', x: 28, y: 12 },
    { name: 'back door', type: 'spawn', x: 36, y: 28, rotation: 90 },
  ];
  const level = await openTiled([tileLayer('Walls', ROOM), objectLayer(objects)]);
  expect(level.triggers[0].onEnter).toEqual([{ do: 'travel', level: 'cellar.tmx', start: 'stairs' }]);
  expect(level.starts['back door']).toEqual({ x: 4.5, y: 3.5, angle: 90 });
});
