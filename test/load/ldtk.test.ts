import { expect, test } from 'vitest';
import {
  contentOf,
  digits,
  ldtkLayer,
  ldtkLevel,
  ldtkProject,
  open,
  refusal,
  ROOM,
  ROOM_SHAPE,
  shapeOf,
  SHEET,
  tileAt,
} from './support';

const GRID = ldtkLayer('IntGrid', 'IntGrid', { intGridCsv: digits(ROOM) });
const SHEET_USE = { __tilesetDefUid: 9, __tilesetRelPath: 'art/sheet.png' };
const tile = (x, y, column, f = 0) => ({ px: [x * 8, y * 8], src: [column * 8, 0], f });
const openProject = (project, options = {}, files = {}) =>
  open({ 'game.ldtk': project, 'art/sheet.png': SHEET, ...files }, options);
const openLayers = (layers, options = {}) => openProject(ldtkProject([ldtkLevel('One', layers)]), options);
const field = (__identifier, __value, __type = 'String') => ({ __identifier, __type, __value });
const entity = (__identifier, x, y, more = {}) => ({
  __identifier,
  px: [x * 8, y * 8],
  __pivot: [0, 0],
  width: 8,
  height: 8,
  __smartColor: '#123456',
  ...more,
});

test('IntGrid values are blocks in their own colours', async () => {
  const level = await openLayers([GRID]);
  expect(shapeOf(level)).toEqual(ROOM_SHAPE);
  expect([tileAt(level, 0, 0), tileAt(level, 2, 2)]).toEqual([{ wall: '#aa0000' }, { wall: '#00aa00' }]);
  expect(level).toMatchObject({ name: 'One', sky: '#102030', source: { format: 'ldtk' } });
});

test("a value's name or a legend can make it something else", async () => {
  const values = [
    { value: 1, identifier: 'walls', color: '#AA0000' },
    { value: 2, identifier: 'water', color: '#0000AA' },
  ];
  const project = ldtkProject([ldtkLevel('One', [GRID])], values);
  expect(tileAt(await openProject(project), 2, 2)).toEqual({ floor: '#0000aa' });
  const legend = { water: { wall: '#fff', height: 0.2 } };
  expect(tileAt(await openProject(project, { legend }), 2, 2)).toEqual(legend.water);
});

test('water and ladders are not solid, even in a layer of collisions', async () => {
  for (const identifier of ['water', 'Ladder', 'ground']) {
    const values = [{ value: 2, identifier, color: '#0000AA' }];
    const level = await openProject(
      ldtkProject([ldtkLevel('One', [{ ...GRID, __identifier: 'Collisions' }])], values),
    );
    expect(shapeOf(level)[2][2]).toBe(identifier === 'ground' ? '#' : '.');
  }
});

test('tiles from rules dress walls and floors without making walls', async () => {
  const level = await openLayers([
    { ...GRID, ...SHEET_USE, autoLayerTiles: [tile(0, 0, 1, 1), tile(1, 1, 2)] },
  ]);
  expect(shapeOf(level)).toEqual(ROOM_SHAPE);
  expect(level.textures[tileAt(level, 0, 0).wall]).toEqual({
    src: 'art/sheet.png',
    rect: [8, 0, 8, 8],
    flipX: true,
  });
  expect(tileAt(level, 1, 1)).toEqual({ floor: 'Sheet/16,0' });
});

test('one painted layer under an IntGrid gives both walls and floors their look', async () => {
  const gridTiles = digits(ROOM).map((value, at) => tile(at % 6, Math.floor(at / 6), value));
  const level = await openLayers([GRID, ldtkLayer('Tiles', 'Tiles', { ...SHEET_USE, gridTiles })]);
  expect([tileAt(level, 0, 0).wall, tileAt(level, 2, 2).wall, tileAt(level, 1, 1).floor]).toEqual([
    'Sheet/8,0',
    'Sheet/16,0',
    'Sheet/0,0',
  ]);
});

test('the front that top-down rules draw on south faces goes on the whole wall', async () => {
  const values = digits(['1'.repeat(10), '0'.repeat(10), '1'.repeat(10)]);
  const autoLayerTiles = values.flatMap((value, at) =>
    value ? tile(at % 10, Math.floor(at / 10), at < 10 ? 1 : 2) : [],
  );
  const layer = { ...GRID, ...SHEET_USE, __cWid: 10, __cHei: 3, intGridCsv: values, autoLayerTiles };
  const level = await openProject(ldtkProject([{ ...ldtkLevel('One', [layer]), pxWid: 80, pxHei: 24 }]));
  expect(tileAt(level, 4, 2).wall).toBe('Sheet/8,0');
});

test('entities and their fields become the player, doors, keys, switches and sprites', async () => {
  const entityInstances = [
    entity('Player', 4.5, 4, { __pivot: [0.5, 1], fieldInstances: [field('angle', 180, 'Int')] }),
    entity('Door', 3, 1, {
      iid: 'd',
      height: 24,
      fieldInstances: [field('lockedWith', 'Gold'), field('label', null)],
    }),
    entity('Item', 4, 1, { fieldInstances: [field('type', 'Gold')] }),
    entity('Button', 4, 2, { fieldInstances: [field('targets', [{ entityIid: 'd' }], 'Array<EntityRef>')] }),
    entity('Rat', 1, 1, {
      __tile: { tilesetUid: 9, x: 16, y: 8, w: 8, h: 8 },
      fieldInstances: [field('home', { cx: 1, cy: 3 }, 'Point')],
    }),
  ];
  const level = await openLayers([ldtkLayer('Entities', 'Entities', { entityInstances }), GRID]);
  expect(level.player).toEqual({ x: 4.5, y: 3.5, angle: 180 });
  expect(shapeOf(level)).toEqual(['######', '#..D.#', '#.#D.#', '#..D.#', '######']);
  expect(tileAt(level, 3, 2)).toMatchObject({ id: 'Door-2', door: { axis: 'y', key: 'Gold' } });
  expect(level.sprites).toMatchObject([
    { pickup: 'Gold' },
    { switch: { targets: ['Door-2'] } },
    { texture: 'Sheet/16,8', data: { class: 'Rat', home: { x: 1.5, y: 3.5 } } },
  ]);
});

test('a level is chosen by name or index, in any world', async () => {
  const project = {
    ...ldtkProject([]),
    worlds: ['Attic', 'Cellar'].map((name) => ({ levels: [ldtkLevel(name, [GRID])] })),
  };
  for (const level of ['cellar', 1, '1']) expect((await openProject(project, { level })).name).toBe('Cellar');
  expect((await refusal(openProject(project, { level: 'Celar' }))).message).toContain(
    'Did you mean "Cellar"?',
  );
});

test('a level in a file of its own opens from its project or by itself', async () => {
  const level = ldtkLevel('One', [{ ...GRID, ...SHEET_USE, autoLayerTiles: [tile(0, 0, 1)] }]);
  const project = ldtkProject([{ ...level, layerInstances: null, externalRelPath: 'game/One.ldtkl' }]);
  const files = { 'game/One.ldtkl': level };
  const whole = contentOf(await openProject(ldtkProject([level])));
  expect(contentOf(await openProject(project, {}, files))).toEqual(whole);
  const alone = await open({ ...files, 'game.ldtk': project, 'art/sheet.png': SHEET });
  expect(alone.legend).toEqual(whole.legend);
  expect(Object.keys(alone.images)).toEqual(['../art/sheet.png']);
});

test.each([
  [/level "One": gone\.ldtkl: cannot be read/, { layerInstances: null, externalRelPath: 'gone.ldtkl' }],
  [/game\.ldtk: this refers on .* loop/, { layerInstances: null, externalRelPath: 'game.ldtk' }],
  [
    /layer "IntGrid": expected 30 values in intGridCsv, but it has 2/,
    { layerInstances: [{ ...GRID, intGridCsv: [1, 0] }] },
  ],
  [/layerInstances\[0\]\.__gridSize: expected at least 1/, { layerInstances: [{ ...GRID, __gridSize: 0 }] }],
  [/the limit is 2048/, { pxWid: 1e6 }],
])('a bad project is refused: %s', async (message, fields) => {
  expect(
    (await refusal(openProject(ldtkProject([{ ...ldtkLevel('One', [GRID]), ...fields }])))).message,
  ).toMatch(message);
});

test.each([
  ['0.7.2', 'this project is from LDtk "0.7.2". Save it again in LDtk 1.'],
  ['2.0.0', 'this project is from LDtk "2.0.0", and this Tilecast reads LDtk 1.'],
])('a project from LDtk %s is refused rather than misread', async (jsonVersion, message) => {
  const project = { ...ldtkProject([ldtkLevel('One', [GRID])]), jsonVersion };
  expect((await refusal(openProject(project))).message).toContain(message);
});

test.each(['0.8.0', '0.10.1'])('a project from LDtk %s opens', async (jsonVersion) => {
  const project = { ...ldtkProject([ldtkLevel('One', [GRID])]), jsonVersion };
  expect(shapeOf(await openProject(project))).toEqual(ROOM_SHAPE);
});
