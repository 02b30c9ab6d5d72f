import { describe, expect, test } from 'vitest';
import {
  objectLayer,
  openTiled,
  properties,
  refusal,
  ROOM,
  ROOM_SHAPE,
  shapeOf,
  tileAt,
  tileLayer,
  TILESET,
} from './support';

const fill = (digit) => ROOM.map((row) => row.replace(/./g, digit));
const inRooms = (digit) => ROOM.map((row) => row.replace(/./g, (cell) => (cell === '0' ? digit : '0')));
const only = (cells) => fill('0').map((row, y) => row.replace(/./g, (_, x) => cells[`${x},${y}`] ?? '0'));
const WALLS = tileLayer('Walls', ROOM);
const withTiles = (tiles) => ({ tilesets: [{ ...TILESET, tiles }] });
const cell = (x, y, width = 1, height = 1) => ({ x: x * 8, y: y * 8, width: width * 8, height: height * 8 });

describe('layers', () => {
  test.each([
    ['Ground', 'Walls', 'Ceiling'],
    ['floor', 'WALL', 'roof'],
    ['FloorLayer', 'wall_tiles', 'ceil2'],
    ['Boden', 'Wände', 'Decke'],
    ['Tile Layer 1', 'Tile Layer 2', 'Tile Layer 3'],
    ['Calque 1', 'walls', 'Calque 3'],
  ])('%s, %s and %s are floor, walls and ceiling', async (floor, walls, ceiling) => {
    for (const cover of [fill, inRooms]) {
      const level = await openTiled([
        tileLayer(floor, cover('3')),
        tileLayer(walls, ROOM),
        tileLayer(ceiling, cover('4')),
      ]);
      expect(shapeOf(level)).toEqual(ROOM_SHAPE);
      expect(tileAt(level, 1, 1)).toEqual({ floor: 'sheet/2', ceiling: 'sheet/3' });
      expect(level.source.notes.filter((note) => note.includes('has the role'))).toHaveLength(3);
    }
  });

  test('a hidden ceiling counts, and a hidden draft does not', async () => {
    const hidden = { visible: false };
    const level = await openTiled([
      WALLS,
      tileLayer('Ceiling', fill('4'), hidden),
      tileLayer('Walls old', inRooms('1'), hidden),
      tileLayer('Sketch', inRooms('1'), hidden),
    ]);
    expect(shapeOf(level)).toEqual(ROOM_SHAPE);
    expect(tileAt(level, 1, 1)).toEqual({ ceiling: 'sheet/3' });
  });

  test.each(['Tile Layer 1', 'Walls'])('one full layer, %s, is split into walls and floor', async (name) => {
    const level = await openTiled([
      tileLayer(
        name,
        ROOM.map((row) => row.replaceAll('0', '3')),
      ),
    ]);
    expect(shapeOf(level)).toEqual(ROOM_SHAPE);
    expect(tileAt(level, 1, 1)).toEqual({ floor: 'sheet/2' });
  });

  test('a hidden layer that covers the rooms is the ceiling, whatever its name', async () => {
    const level = await openTiled([
      tileLayer('Tile Layer 1', fill('3')),
      tileLayer('Tile Layer 2', ROOM),
      tileLayer('Tile Layer 3', inRooms('4'), { visible: false }),
    ]);
    expect(tileAt(level, 1, 1)).toEqual({ floor: 'sheet/2', ceiling: 'sheet/3' });
  });

  test('whole rooms in one layer, with nothing around them, have floors and sprites inside', async () => {
    const inside = ['01333333310', '01333333310', '01337333310', '01333333310'];
    const level = await openTiled([tileLayer('Tile Layer 1', ['01111111110', ...inside, '01111111110'])]);
    expect(shapeOf(level)[3]).toBe('.#.......#.');
    expect(level.sprites).toMatchObject([{ x: 4.5, y: 3.5, texture: 'sheet/6' }]);
    for (const { x, y } of [level.player, level.sprites[0]])
      expect(tileAt(level, Math.floor(x), Math.floor(y))).toEqual({ floor: 'sheet/2' });
  });

  test('rooms that have only a floor and a ceiling are walled in', async () => {
    const level = await openTiled([tileLayer('floor', inRooms('3')), tileLayer('ceiling', inRooms('4'))]);
    expect(shapeOf(level)).toEqual(ROOM_SHAPE);
  });

  test('cut-outs on open ground stand up, though the map has no walls', async () => {
    const level = await openTiled([tileLayer('Ground', fill('3')), tileLayer('Fringe', only({ '2,2': 7 }))]);
    expect(level.sprites).toMatchObject([{ x: 2.5, y: 2.5 }]);
  });

  test('the tile properties of early JSON maps count', async () => {
    const tilesets = [{ ...TILESET, tileproperties: { 1: { collides: true } } }];
    expect(shapeOf(await openTiled([tileLayer('Ground', ['121'])], { tilesets }))).toEqual(['.#.']);
  });

  test('tiles marked solid are the walls of a map in one layer', async () => {
    const tiles = [
      { id: 1, properties: properties({ collides: true }) },
      { id: 2, objectgroup: { objects: [{}] } },
    ];
    expect(shapeOf(await openTiled([tileLayer('Ground', ['1231'])], withTiles(tiles)))).toEqual(['.##.']);
  });

  test('a hidden collision layer makes blocks that look like what is drawn there', async () => {
    const art = tileLayer(
      'Ground',
      ROOM.map((row) => row.replaceAll('0', '3')),
    );
    const level = await openTiled([
      art,
      tileLayer(
        'Collision',
        ROOM.map((row) => row.replace(/[12]/g, '5')),
        { visible: false },
      ),
    ]);
    expect(shapeOf(level)).toEqual(ROOM_SHAPE);
    expect(tileAt(level, 2, 2).wall).toBe('sheet/1');
  });

  test('cut-out tiles in rooms are sprites, and on walls part of the wall', async () => {
    const level = await openTiled([WALLS, tileLayer('Tile Layer 2', only({ '1,1': 7, '4,3': 7, '0,0': 7 }))]);
    expect(level.sprites.map(({ x, y }) => [x, y])).toEqual([
      [1.5, 1.5],
      [4.5, 3.5],
    ]);
    expect(level.textures[tileAt(level, 0, 0).wall]).toEqual({ layers: ['sheet/0', 'sheet/6'] });
  });

  test('the rarest spawn tile is the player, turned as the tile is', async () => {
    const spawns = tileLayer('Spawns', only({ '1,1': 3, '2,1': 3 }));
    spawns.data[3 * 6 + 4] = 0xa0000005;
    const level = await openTiled([WALLS, spawns]);
    expect(level.player).toEqual({ x: 4.5, y: 3.5, angle: 90 });
    expect(level.sprites).toHaveLength(2);
  });

  test('an option overrules a property, which overrules a name', async () => {
    const layer = tileLayer('Walls', ROOM, { properties: properties({ Role: 'ceiling' }) });
    expect(Object.keys(tileAt(await openTiled([layer]), 0, 0))).toEqual(['ceiling']);
    expect(Object.keys(tileAt(await openTiled([layer], {}, { layers: { walls: 'floor' } }), 0, 0))).toEqual([
      'floor',
    ]);
  });

  test('a misspelt layer or role in the options gets a suggestion', async () => {
    expect((await refusal(openTiled([WALLS], {}, { layers: { Wals: 'wall' } }))).message).toContain(
      'Did you mean "Walls"?',
    );
    expect((await refusal(openTiled([WALLS], {}, { layers: { Walls: 'flor' } }))).message).toContain(
      'Did you mean "floor"?',
    );
  });
});

describe('properties', () => {
  test('those of tiles reach doors, heights and lights, in any spelling', async () => {
    const tiles = [
      {
        id: 0,
        properties: properties({
          Height: '2.5',
          upper: { type: 'color', value: '#ff102030' },
          material: 'brick',
        }),
      },
      { id: 1, type: 'Door', properties: properties({ key: 'gold', auto_close: 3, 'door.kind': 'Swing' }) },
      { id: 2, properties: properties({ height: 0.25, light: 0.5 }) },
    ];
    const level = await openTiled([tileLayer('Floor', inRooms('3')), WALLS], withTiles(tiles));
    expect(tileAt(level, 0, 0)).toEqual({
      wall: 'sheet/0',
      height: 2.5,
      upper: '#102030',
      data: { material: 'brick' },
    });
    expect(tileAt(level, 2, 2).door).toEqual({
      texture: 'sheet/1',
      key: 'gold',
      autoClose: 3,
      kind: 'swing',
    });
    expect(tileAt(level, 1, 1)).toEqual({ floor: 'sheet/2', floorHeight: 0.25, light: 0.5 });
  });

  test('those of the map set its environment and default ceiling', async () => {
    const values = {
      ambient: 0.3,
      fog: { type: 'class', value: { color: '#000000', far: 9 } },
      ceiling: '#333',
      sky: { type: 'file', value: 'sheet.png' },
      music: 'a.ogg',
    };
    const level = await openTiled([WALLS], { properties: properties(values) });
    expect(level).toMatchObject({
      ambient: 0.3,
      fog: { color: '#000000', far: 9 },
      sky: 'sheet.png',
      data: { music: 'a.ogg' },
    });
    expect(tileAt(level, 1, 1)).toEqual({ ceiling: '#333' });
  });

  test('one that another game gave its own meaning is kept as data and reported', async () => {
    const level = await openTiled(
      [WALLS],
      withTiles([{ id: 0, properties: properties({ light: 255, key: 'a', speed: 2, floor: 'wood' }) }]),
    );
    expect(tileAt(level, 0, 0)).toEqual({
      wall: 'sheet/0',
      data: { light: 255, key: 'a', speed: 2, floor: 'wood' },
    });
    expect(level.source.notes.join()).toContain('255 does not fit light');
  });
});

describe('objects', () => {
  const withObjects = (...objects) => openTiled([WALLS, objectLayer(objects)]);

  test.each([{ name: 'Player' }, { type: 'player_start' }, { class: 'Spawn Point' }, { name: 'start' }])(
    '%j is the player',
    async (words) => {
      const level = await withObjects(
        { name: 'enemy spawn', x: 12, y: 12 },
        { ...words, x: 28, y: 20, properties: properties({ facing: 'north' }) },
      );
      expect(level.player).toEqual({ x: 3.5, y: 2.5, angle: 270 });
    },
  );

  test('a player in a wall or off the map moves to the nearest open cell', async () => {
    expect((await withObjects({ name: 'player', x: 44, y: 20 })).player).toMatchObject({ x: 4.5, y: 2.5 });
    expect((await withObjects({ name: 'player', x: -80, y: -80 })).player).toMatchObject({ x: 1.5, y: 1.5 });
  });

  test('a switch that refers to one of two doors opens that one', async () => {
    const level = await withObjects(
      { name: 'door', ...cell(0, 1) },
      { name: 'door', ...cell(2, 4, 2, 1), properties: properties({ locked: true }) },
      {
        type: 'Lever',
        gid: 7,
        ...cell(1, 2),
        properties: properties({ target: { type: 'object', value: 2 }, once: true }),
      },
    );
    expect(shapeOf(level)).toEqual(['######', 'D....#', '#.#..#', '#....#', '##DD##']);
    expect(tileAt(level, 3, 4)).toEqual({
      id: 'door-2',
      door: { texture: 'sheet/0', axis: 'x', locked: true },
    });
    expect(level.sprites[0]).toMatchObject({ x: 1.5, y: 1.5, switch: { targets: ['door-2'], once: true } });
  });

  test('lights, areas, teleports, secrets and thin walls are made from their objects', async () => {
    const level = await withObjects(
      {
        type: 'light',
        x: 12,
        y: 12,
        properties: properties({ colour: { type: 'color', value: '#ffff8000' }, radius: 3 }),
      },
      { ...cell(3, 1, 2, 1), properties: properties({ floorHeight: 0.2 }) },
      { type: 'teleport', ...cell(1, 3), properties: properties({ target: { type: 'object', value: 1 } }) },
      { type: 'secret', ...cell(2, 2), properties: properties({ distance: 1 }) },
      { type: 'fence', gid: 7, ...cell(4, 4), properties: properties({ side: 'West', solid: false }) },
    );
    expect(level.lights[0]).toMatchObject({ x: 1.5, y: 1.5, color: '#ff8000', radius: 3 });
    expect(level.ambient).toBeLessThan(1);
    expect([2, 3, 4].map((x) => tileAt(level, x, 1).floorHeight)).toEqual([undefined, 0.2, 0.2]);
    expect(level.triggers[0]).toMatchObject({ x: 1, y: 3, onEnter: [{ do: 'teleport', x: 1.5, y: 1.5 }] });
    expect(tileAt(level, 2, 2)).toMatchObject({ wall: 'sheet/1', push: { distance: 1 } });
    expect(level.walls[0]).toMatchObject({ x: 4, y: 3, side: 'west', texture: 'sheet/6', solid: false });
  });

  test('a switch on a block goes on its open face, and objects do not sway the role of a layer', async () => {
    const objects = [
      { type: 'button', gid: 7, ...cell(0, 2), properties: properties({ targets: 'a, b' }) },
      { type: 'secret', ...cell(2, 2) },
    ];
    const level = await openTiled([tileLayer('Tile Layer 1', ROOM), objectLayer(objects)]);
    expect(shapeOf(level)).toEqual(ROOM_SHAPE);
    expect(level.decals).toMatchObject([
      { x: 0, y: 1, side: 'east', texture: 'sheet/6', switch: { targets: ['a', 'b'] } },
    ]);
  });

  test('a secret in an open cell looks like the other walls', async () => {
    expect(tileAt(await withObjects({ name: 'secret', ...cell(3, 3) }), 3, 3)).toMatchObject({
      wall: 'sheet/0',
      push: {},
    });
  });

  test('a turned tile object stands where Tiled draws it', async () => {
    const [sprite] = (await withObjects({ gid: 7, ...cell(3, 1), rotation: 90 })).sprites;
    expect(sprite).toMatchObject({ x: 3.5, y: 1.5, angle: 90, width: 1, height: 1 });
  });
});
