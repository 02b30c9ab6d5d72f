// Small maps, as Tiled and LDtk write them, that each use one feature of their editor.
import { readFileSync } from 'node:fs';
import { formatLevel, loadLevel } from 'tilecast';
import { describe, expect, test } from 'vitest';
import {
  contentOf,
  objectLayer,
  open,
  openTiled,
  properties,
  ROOM,
  shapeOf,
  tileAt,
  tileLayer,
  TILESET,
} from './support';

const place = (name) => new URL(`../fixtures/maps/${name}`, import.meta.url);
const load = (name) => loadLevel(place(name));
const solidCells = (level) => shapeOf(level).join('').split('#').length - 1;
const WALLS = tileLayer('Walls', ROOM);
const EMPTY = tileLayer('Walls', Array(7).fill('0000000'));
const withObjects = (...objects) => openTiled([EMPTY, objectLayer(objects)]);

/** The colour at a point of a texture that is cut from an image, counted in shares of its size. */
function colorOf(level, name, u = 0.5, v = 0.5) {
  const { src = level.textures[name], rect } = level.textures[name];
  const { width, height, data } = level.images[src];
  const [left, top, wide, high] = rect ?? [0, 0, width, height];
  const at = ((top + Math.floor(v * high)) * width + left + Math.floor(u * wide)) * 4;
  return [...data.subarray(at, at + 3)];
}

describe('Tiled', () => {
  test('a narrow corridor in one layer has walls, and flowers on a lawn make none', async () => {
    expect(solidCells(await load('narrow-corridor.tmx'))).toBe(134);
    const lawn = await openTiled([
      tileLayer('Tile Layer 1', ['1111111', '1211111', '1111121', '1111111', '1111111']),
    ]);
    expect(solidCells(lawn)).toBe(0);
    expect(lawn.source.notes.join()).toContain('The map has no walls');
  });

  test('a text object can mark the start, and is otherwise nothing', async () => {
    expect((await load('text-start.tmx')).player).toMatchObject({ x: 1.5, y: 3.5 });
    const level = await withObjects({
      name: 'door',
      x: 8,
      y: 8,
      width: 8,
      height: 8,
      text: { text: 'to do' },
    });
    expect([level.sprites, level.triggers, shapeOf(level)[1]]).toEqual([undefined, undefined, '.......']);
  });

  test('a zone that is named after a door is a trigger', async () => {
    const level = await load('zone-door.tmx');
    expect(shapeOf(level).join('')).not.toContain('D');
    expect(level.triggers).toMatchObject([{ x: 3, y: 1, width: 2, height: 3 }]);
  });

  test('the members of a class keep their types', async () => {
    const level = await load('class-members.tmx');
    expect(level.fog.color).toBe('#102030');
    expect(contentOf(level)).toEqual(contentOf(await load('class-members-flat.tmx')));
    const fog = { type: 'class', value: { color: '#ff102030', far: 9 } };
    expect((await openTiled([WALLS], { properties: properties({ fog }) })).fog.color).toBe('#102030');
  });

  test("a class's defaults come from the project, and without one a note says how to get them", async () => {
    expect(tileAt(await load('class-defaults.tmx'), 3, 3).door.key).toBe('gold');
    const files = ['class-defaults.tmx', 'four.png'].map((name) => [name, readFileSync(place(name))]);
    expect((await open(Object.fromEntries(files))).source.notes.join()).toContain('Resolve object types');
  });

  test.each(['stale-count.tmx', 'stale-columns.tmx'])(
    'tiles are counted from the real image: %s',
    async (name) => {
      const level = await load(name);
      const [red, green, blue] = colorOf(level, tileAt(level, 0, 0).wall);
      expect(blue).toBeGreaterThan(red + green);
    },
  );

  test('a tileset that no tile is from needs no image', async () => {
    const level = await openTiled([WALLS], {
      tilesets: [TILESET, { ...TILESET, firstgid: 9, image: 'gone.png' }],
    });
    expect(Object.keys(level.images)).toEqual(['sheet.png']);
  });

  test('a hidden draft of objects is left out, and hidden collisions count', async () => {
    const level = await load('hidden-objects.tmx');
    expect([solidCells(level), level.sprites.filter(({ hidden }) => !hidden)]).toEqual([28, []]);
    const collisions = {
      ...objectLayer([{ x: 0, y: 0, width: 16, height: 8 }], 'Collisions'),
      visible: false,
    };
    expect(solidCells(await openTiled([EMPTY, collisions]))).toBe(2);
  });

  test("objects have their layer's properties", async () => {
    expect((await load('layer-properties.tmx')).sprites).toMatchObject([{ solid: true, glow: true }]);
  });

  test("a tileset's render size and offset place its tiles", async () => {
    expect((await load('render-size.tmx')).sprites).toMatchObject([{ x: 3.5, width: 1, height: 1 }]);
    expect((await load('tile-offset.tmx')).sprites).toMatchObject([{ x: 4.5, y: 3.5 }]);
  });

  test('a turned wall, an ellipse and a polygon fill only the cells that they cover', async () => {
    expect(shapeOf(await load('turned-wall.tmx')).slice(1, 7)).toEqual([
      '##.....#',
      '#.#....#',
      '#..#...#',
      '#...#..#',
      '#....#.#',
      '#......#',
    ]);
    const ellipse = await withObjects({ type: 'wall', ellipse: true, x: 8, y: 0, width: 40, height: 40 });
    expect(shapeOf(ellipse).slice(0, 3)).toEqual(['..###..', '.#####.', '.#####.']);
    const polygon = [
      [0, 0],
      [30, 0],
      [0, 30],
    ].map(([x, y]) => ({ x, y }));
    expect(shapeOf(await withObjects({ type: 'wall', x: 0, y: 0, polygon })).slice(0, 4)).toEqual([
      '###....',
      '##.....',
      '#......',
      '.......',
    ]);
  });

  test('a line along the grid is thin walls', async () => {
    const polyline = [
      [0, 0],
      [16, 0],
      [24, 8],
      [24, 16],
    ].map(([x, y]) => ({ x, y }));
    const { walls } = await withObjects({ type: 'wall', x: 32, y: 8, polyline });
    expect(walls.map(({ x, y, side }) => `${x},${y} ${side}`)).toEqual([
      '4,1 north',
      '5,1 north',
      '6,1 nw-se',
      '6,2 east',
    ]);
  });
});

describe('LDtk', () => {
  test('a field such as ViewAngle turns the player', async () => {
    expect((await load('facing.ldtk')).player.angle).toBe(90);
  });

  test('a secret area is no push wall', async () => {
    expect(solidCells(await load('secret-area.ldtk'))).toBe(20);
  });

  test('small tiles are put together in their cell, and stay so in a converted level', async () => {
    const imported = await load('fine-grid.ldtk');
    const converted = await loadLevel(JSON.parse(formatLevel(imported)));
    const sheet = { textures: { all: 'four.png' }, images: imported.images };
    for (const level of [imported, converted])
      for (const [u, v] of [
        [0.25, 0.25],
        [0.75, 0.25],
        [0.25, 0.75],
        [0.75, 0.75],
      ])
        expect(colorOf(level, tileAt(level, 2, 2).floor, u, v)).toEqual(colorOf(sheet, 'all', u, v));
  });

  test('a large tile is one prop, or a floor in parts', async () => {
    expect((await load('coarse-grid.ldtk')).sprites).toMatchObject([{ x: 3, y: 3, width: 2, height: 2 }]);
    const level = await loadLevel(place('coarse-grid.ldtk'), { layers: { Props: 'floor' } });
    expect([2, 3].map((x) => level.textures[tileAt(level, x, 3).floor].rect)).toEqual([
      [0, 16, 16, 16],
      [16, 16, 16, 16],
    ]);
  });

  test("a point moves with its layer's offset", async () => {
    expect((await load('point-offset.ldtk')).triggers[0].onEnter).toEqual([
      { do: 'teleport', x: 4.5, y: 4.5 },
    ]);
  });

  test('a tile that is tagged Door is a door', async () => {
    expect(shapeOf(await load('enum-tags.ldtk'))[2]).toBe('..D...');
  });
});

describe('storeys and properties', () => {
  const only = (row) => ['000000', row, '000000', '000000', '000000'];

  test('layers become storeys by their name, their group or a property', async () => {
    const level = await openTiled([
      WALLS,
      {
        type: 'group',
        name: 'Storey 1',
        layers: [tileLayer('Floor', only('033300')), tileLayer('Walls', only('000010'))],
      },
      tileLayer('Floor', only('004000'), {
        properties: properties({ storey: 2, 'storey.z': 4, 'storey.thickness': 0.5 }),
      }),
      objectLayer(
        [
          { name: 'player', x: 12, y: 12 },
          { gid: 7, x: 16, y: 16 },
        ],
        'Things upstairs',
      ),
    ]);
    const tilesOn = (storey) =>
      Array.from(level.storeys[storey - 1].map[1], (key: string) => level.legend[key]);
    const floor = { floor: 'sheet/2' };
    expect(tilesOn(1)).toEqual([undefined, floor, floor, floor, { wall: 'sheet/0' }, undefined]);
    expect(tilesOn(2)[2]).toEqual({ floor: 'sheet/3' });
    expect(level.storeys[1]).toMatchObject({ z: 4, thickness: 0.5 });
    expect([level.player.storey, level.sprites[0].storey, tileAt(level, 1, 1)]).toEqual([1, 1, {}]);
  });

  test("properties reach sounds and the player's hand", async () => {
    const file = (value) => ({ type: 'file', value });
    const player = { name: 'player', x: 12, y: 12, properties: properties({ hand: file('sheet.png') }) };
    const level = await openTiled([WALLS, objectLayer([player])], {
      properties: properties({ 'sound.music': file('a.ogg') }),
    });
    expect(level.sounds[level.sound.music]).toBe('a.ogg');
    expect(level.textures[level.player.hand]).toBe('sheet.png');
  });

  test('properties reach slopes, lifts, beams, looks and the lighting', async () => {
    const area = (x, values) => ({ x: x * 8, y: 8, width: 8, height: 8, properties: properties(values) });
    const level = await openTiled(
      [
        { ...WALLS, properties: properties({ reflect: 0.5 }) },
        objectLayer([
          area(1, { 'slope.toward': 'east', slopeRise: 0.5 }),
          area(2, { lift_to: 2 }),
          { type: 'light', x: 12, y: 12, properties: properties({ cone: 40, facing: 'down' }) },
          { gid: 7, x: 8, y: 16, properties: properties({ tint: 'gold', opacity: 0.5, blend: 'add' }) },
        ]),
      ],
      { properties: properties({ lighting: 'smooth', face_shade: 1, id: 'cellar' }) },
    );
    expect([tileAt(level, 1, 1), tileAt(level, 2, 1)]).toEqual([
      { slope: { toward: 'east', rise: 0.5 } },
      { lift: { to: 2 } },
    ]);
    expect(level.textures[tileAt(level, 0, 0).wall]).toEqual({ layers: ['sheet/0'], reflect: 0.5 });
    expect(level).toMatchObject({
      id: 'cellar',
      lighting: 'smooth',
      faceShade: 1,
      lights: [{ cone: 40, angle: 90 }],
      sprites: [{ tint: 'gold', opacity: 0.5, blend: 'add' }],
    });
  });
});
