import { type Level, parseLevel, TilecastError } from 'tilecast';
import { describe, expect, test } from 'vitest';
import { Dice, SceneMaker } from '../reference/scenes';

const room: Level = {
  version: 1,
  textures: { brick: 'brick.png' },
  legend: { '#': { wall: 'brick' }, '.': {} },
  map: ['###', '#..'],
};

function errorOf(level: unknown) {
  try {
    parseLevel(level, 'room.json');
  } catch (error) {
    if (error instanceof TilecastError) return error;
    throw error;
  }
  throw new Error('The level was accepted.');
}

const ADVICE = 'Add it to "textures", or give a colour such as "#ff8800".';

const tile = (fields: object) => ({ legend: { ...room.legend, '#': fields } });
const texture = (brick: unknown) => ({ textures: { brick } });
const wall = (fields: object) => ({ walls: [{ x: 1, y: 1, side: 'east', texture: 'brick', ...fields }] });

describe('a sound level', () => {
  test('with no version is version 1', () => {
    const { version: _version, ...bare } = room;
    expect(parseLevel(bare)).toEqual(room);
  });

  test('comes back as an equal copy, without its images', () => {
    for (let seed = 1; seed <= 20; seed++) {
      const { images, ...level } = new SceneMaker(new Dice(seed)).level();
      const parsed = parseLevel({ ...level, images });
      expect(parsed).toEqual(level);
      expect(parsed.legend.a).not.toBe(level.legend.a);
    }
  });

  test('needs only a version, a legend and a map', () => {
    const least = { version: 1, legend: { '.': {} }, map: ['.'] };
    expect(parseLevel(least)).toEqual(least);
  });

  test('may name sides and kinds in any letter case', () => {
    const parsed = parseLevel({ ...room, ...wall({ side: 'East', door: { kind: 'SWING' } }) });
    expect(parsed.walls).toMatchObject([{ side: 'east', door: { kind: 'swing' } }]);
  });

  test('counts an emoji as one cell', () => {
    const level = { version: 1, legend: { '🌳': {}, '.': {} }, map: ['🌳.', '..'] };
    expect(parseLevel(level)).toEqual(level);
  });

  test.for(['constructor', 'prototype', 'toString'])('may call a texture or a tile "%s"', (name) => {
    const level = {
      version: 1,
      textures: { [name]: '#f00' },
      legend: { [name]: { wall: name } },
      map: [[name]],
    };
    expect(JSON.stringify(parseLevel(level))).toBe(JSON.stringify(level));
  });

  test('keeps any data as it is', () => {
    const data = { clues: [1, null, 'two'], wall: 'no such texture' };
    expect(parseLevel({ ...room, data, ...wall({ data }) })).toMatchObject({ data, walls: [{ data }] });
  });
});

test.for<[object, string]>([
  [{ player: { x: 1, y: 1, z: 0.5 } }, 'player.z: there is no such field. Fields of your own go in "data".'],
  [tile({ hp: 3 }), 'legend["#"].hp: there is no such field. Fields of your own go in "data".'],
  [{ version: 2 }, 'version: this level is version 2, and this Tilecast reads version 1. Upgrade Tilecast.'],
  [{ version: '1' }, 'version: expected 1, not "1".'],
  [{ sprits: [] }, 'sprits: there is no such field. Did you mean "sprites"?'],
  [{ map: [] }, 'map: this must not be empty.'],
  [{ map: [''] }, 'map[0]: this must not be empty.'],
  [{ map: '###' }, 'map: expected a list, not "###".'],
  [{ map: ['###', 7] }, 'map[1]: expected a string or a list of legend keys, not 7.'],
  [{ map: ['###', null] }, 'map[1]: expected a string or a list of legend keys, not null.'],
  [{ map: ['###', '#.'] }, 'map[1]: this row has 2 cells, but the first has 3.'],
  [{ map: ['###', '#x.'] }, 'map[1][1]: the legend has no key "x".'],
  [{ map: [['#', null]] }, 'map[0][1]: the legend has no key null.'],
  [{ map: [['toString']] }, 'map[0][0]: the legend has no key "toString".'],
  [{ legend: { ...room.legend, '#': 'brick' } }, 'legend["#"]: expected an object, not "brick".'],
  [tile({ wall: 'bricc' }), 'legend["#"].wall: no texture is named "bricc". Did you mean "brick"?'],
  [tile({ wall: 'valueOf' }), `legend["#"].wall: no texture is named "valueOf". ${ADVICE}`],
  [tile({ wall: '#ff00f' }), 'legend["#"].wall: expected a colour such as "#ff8800", not "#ff00f".'],
  [tile({ wall: 'brick', faces: { top: 'x' } }), `legend["#"].faces.top: no texture is named "x". ${ADVICE}`],
  [tile({ floorheight: 1 }), 'legend["#"].floorheight: there is no such field. Did you mean "floorHeight"?'],
  [tile({ light: 2 }), 'legend["#"].light: expected at most 1, not 2.'],
  [tile({ light: 'rde' }), 'legend["#"].light: expected a colour such as "#ff8800", not "rde".'],
  [tile({ light: true }), 'legend["#"].light: expected a number or a string, not true.'],
  [tile({ height: NaN }), 'legend["#"].height: expected a finite number, not NaN.'],
  [tile({ door: {} }), 'legend["#"].door.texture: this field is missing.'],
  [
    tile({ wall: 'brick', door: { texture: 'brick' } }),
    'legend["#"]: a cell is either a wall or a door; remove one.',
  ],
  [tile({ push: {} }), 'legend["#"]: only a block can be pushed; add a wall.'],
  [tile({ onUse: [{ do: 'open' }] }), 'legend["#"].onUse[0].target: this field is missing.'],
  [texture({}), 'textures.brick: give exactly one of src, layers, a list of frames and a list of facings.'],
  [texture('#12'), 'textures.brick: expected a colour such as "#ff8800", not "#12".'],
  [texture({ src: 'a.png', facings: 17 }), 'textures.brick.facings: expected at most 16, not 17.'],
  [
    texture({ src: 'a.png', scael: 2 }),
    'textures.brick.scael: there is no such field. Did you mean "scale"?',
  ],
  [
    texture({ layers: ['#f00'], frames: 2 }),
    'textures.brick: a number of frames or facings needs a src to cut them from.',
  ],
  [
    texture({ frames: ['#f00'], flipX: true }),
    'textures.brick.flipX: this needs a src; give it to the textures that this one is made of.',
  ],
  [
    texture({ layers: ['brick'] }),
    'textures.brick: textures name one another in a loop, or more than 8 deep.',
  ],
  [
    wall({ side: 'nort' }),
    'walls[0].side: expected "north" or "east" or "south" or "west" or "nw-se" or "sw-ne", not "nort". Did you mean "north"?',
  ],
  [wall({ x: 1.5 }), 'walls[0].x: expected a whole number, not 1.5.'],
  [wall({ x: '1' }), 'walls[0].x: expected a number, not "1".'],
  [wall({ x: 3 }), 'walls[0]: 3, 1 is outside the map, which is 3×2 cells.'],
  [
    { cells: [{ x: 0, y: 0, door: { texture: 'brick' } }] },
    'cells[0]: a cell is either a wall or a door; remove one.',
  ],
  [{ sprites: [{ x: 1, y: 1 }] }, 'sprites[0].texture: this field is missing.'],
  [{ lights: [{ x: 1, y: 1, radius: 65 }] }, 'lights[0].radius: expected at most 64, not 65.'],
  [{ sky: { texture: 'night' } }, `sky.texture: no texture is named "night". ${ADVICE}`],
  [{ fog: { color: '#000', near: 5, far: 5 } }, 'fog.far: this must be more than near.'],
  [{ player: { x: -1, y: 0 } }, 'player: -1, 0 is outside the map, which is 3×2 cells.'],
])('%j is refused: %s', ([fields, message]) => {
  const level = Object.fromEntries(
    Object.entries({ ...room, ...fields }).filter(([, value]) => value !== undefined),
  );
  expect(errorOf(level)).toMatchObject({ code: 'level', message: `room.json: ${message}` });
});

describe('an error', () => {
  test.for([[null], [[[1, 0]]], ['room.json'], [Promise.resolve(room)]])(
    'for %o points to loadLevel',
    ([value]) => {
      expect(errorOf(value).message).toBe(
        'room.json: expected a level object, such as `await loadLevel(…)` gives.',
      );
    },
  );

  test('lists twenty problems in its message, and all of them with their paths', () => {
    const { message, problems } = errorOf({
      ...room,
      sprites: Array(25).fill({ x: 1, y: 1, texture: 'cat' }),
    });
    expect(message.split('\n').slice(19)).toEqual([
      `room.json: sprites[19].texture: no texture is named "cat". ${ADVICE}`,
      'room.json: and 5 more.',
    ]);
    expect(problems.map(({ path }) => path).at(-1)).toEqual(['sprites', 24, 'texture']);
  });

  test('is the only outcome of any value in any place, besides a level', () => {
    const dice = new Dice(1);
    const values = [null, true, -1, 0.5, 1e99, NaN, '', 'x', '#', [], [null], [[]], {}, { texture: 1 }];
    let refused = 0;
    for (let round = 0; round < 600; round++) {
      const { images: _images, ...level } = new SceneMaker(new Dice(round % 5)).level();
      let [holder, key]: [Record<string, unknown>, string] = [{ level }, 'level'];
      do {
        holder = holder[key] as never;
        key = dice.pick(Object.keys(holder));
      } while (holder[key] && typeof holder[key] === 'object' && dice.chance(0.8));
      holder[key] = dice.pick(values);
      try {
        parseLevel(level);
      } catch (error) {
        expect(error, `round ${round}`).toBeInstanceOf(TilecastError);
        refused++;
      }
    }
    expect(refused).toBeGreaterThan(400);
  });
});

test('a light needs a place only if nothing carries it', () => {
  expect(parseLevel({ ...room, lights: [{ attach: 'player' }] }).lights).toEqual([
    { x: 0, y: 0, attach: 'player' },
  ]);
  expect(() => parseLevel({ ...room, lights: [{ y: 1 }] })).toThrow('lights[0].x: this field is missing.');
});

test("the fields of a class's instance are read through its getters", () => {
  class Block {
    get wall() {
      return 'brick';
    }
  }
  expect(parseLevel({ ...room, ...tile(new Block()) }).legend['#']).toEqual({ wall: 'brick' });
});
