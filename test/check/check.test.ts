import { checkLevel, createEngine, loadLevel } from 'tilecast';
import { describe, expect, test } from 'vitest';

const DOOR = { texture: '#852' };
const LEGEND = { '#': { wall: '#888' }, '.': {} };
const TWO_ROOMS = ['#######', '#..?..#', '#..#..#', '#######'];

/** Two rooms with `between` in the wall that parts them. */
const rooms = (between, more = {}) => ({
  version: 1 as const,
  legend: { ...LEGEND, '?': between },
  map: TWO_ROOMS,
  player: { x: 1.5, y: 1.5 },
  ...more,
});
const sprite = (more) => ({ x: 2.5, y: 2.5, texture: '#fff', ...more });

async function warningsOf(level) {
  const { errors, warnings } = await checkLevel(level);
  expect(errors).toEqual([]);
  return warnings.map(({ path, message }) => `${path.join('.')}: ${message}`);
}

describe('errors', () => {
  test('faults of shape and of reference come all at once, with their places', async () => {
    const level = rooms(
      { wal: '#888' },
      { map: ['###', '#x#'], sprites: [sprite({ texture: 'gone' }), sprite({ x: NaN })], player: undefined },
    );
    const { errors } = await checkLevel(level);
    expect(errors.map(({ path, at }) => [path.join('.'), at])).toEqual([
      ['legend.?.wal', undefined],
      ['sprites.1.x', undefined],
      ['map.1.1', { x: 1, y: 1 }],
      ['sprites.0.texture', { x: 2.5, y: 2.5 }],
    ]);
  });

  test.each([[undefined], ['level.json'], [[]], [{ version: 1, legend: null, map: 5 }]])(
    '%j is reported, not thrown',
    async (value) => {
      expect((await checkLevel(value as never)).errors).not.toEqual([]);
    },
  );

  test('a rectangle outside its image is an error', async () => {
    const images = { 'a.png': { width: 1, height: 1, data: new Uint8Array(4) } };
    const level = rooms({ wall: 'a' }, { textures: { a: { src: 'a.png', rect: [0, 0, 2, 2] } }, images });
    expect((await checkLevel(level)).errors).toHaveLength(1);
  });

  test('a level whose images are not loaded is checked without them', async () => {
    const level = rooms({ wall: 'a' }, { textures: { a: { src: 'a.png', rect: [0, 0, 2, 2] } } });
    expect(await warningsOf(level)).toEqual([expect.stringContaining('unreachable')]);
  });
});

describe('reach', () => {
  test('a walled-off room is found behind any number of solid props', async () => {
    const row = (inside: string) => `#${inside.repeat(200)}#`;
    const map = [row('#'), row('.'), row('.'), row('#'), row('.'), row('#')];
    const sprites = Array.from({ length: 100 }, (_, at) => sprite({ x: 2 * at + 2.5, y: 1.5, solid: true }));
    sprites.push(sprite({ x: 1.05, y: 4.05, solid: true, radius: 0.01 }));
    expect(await warningsOf(rooms({}, { map, sprites }))).toEqual([
      expect.stringContaining('this room of 200 cells is unreachable'),
    ]);
  });

  test('a walled-off room is reported once, at its first cell', async () => {
    expect((await checkLevel(rooms(LEGEND['#']))).warnings).toEqual([
      {
        path: ['map', 1, 4],
        message: "this room of 4 cells is unreachable from the player's start.",
        at: { x: 4, y: 1 },
      },
    ]);
  });

  test.each([
    ['sw-ne', 1, 1],
    ['sw-ne', 3, 3],
    ['nw-se', 3, 1],
    ['nw-se', 1, 3],
  ])('a corner cut off by a %s wall at %i, %i is no room', async (side, x, y) => {
    const map = ['#####', '#...#', '#...#', '#...#', '#####'];
    const walls = [{ x, y, side, texture: '#888' }];
    expect(await warningsOf({ version: 1, legend: LEGEND, map, walls, player: { x: 2.5, y: 2.5 } })).toEqual(
      [],
    );
  });

  const teleport = [{ do: 'teleport', x: 4.5, y: 1.5 }];
  test.each(
    Object.entries({
      'a gap': rooms({}),
      'a door': rooms({ door: DOOR }),
      'a step to jump': rooms({ floorHeight: 0.4 }),
      'a push wall': rooms({ wall: '#888', push: {} }),
      'a trigger that teleports': rooms(LEGEND['#'], { triggers: [{ x: 2, y: 2, onEnter: teleport }] }),
      'a wall that teleports': rooms({ wall: '#888', onUse: teleport }),
      'a fence that a switch removes': rooms(
        {},
        {
          walls: [{ x: 3, y: 1, side: 'east', texture: '#fff', id: 'bars' }],
          sprites: [sprite({ onUse: [{ do: 'remove', target: 'bars' }] })],
        },
      ),
    }),
  )('%s leads to the next room', async (_, level) => {
    expect(await warningsOf(level)).toEqual([]);
  });

  test('a teleport that is itself out of reach leads nowhere', async () => {
    const level = rooms(LEGEND['#'], {
      triggers: [{ x: 5, y: 2, onEnter: teleport }],
      sprites: [sprite({ x: 5.5, pickup: 'gem' })],
    });
    expect(await warningsOf(level)).toEqual([
      expect.stringContaining('map.1.4'),
      'sprites.0: the player cannot reach this pickup.',
    ]);
  });

  test('a sealed room is found after any number of platforms', async () => {
    const row = (inside: string) => `#${inside.repeat(100)}#`;
    const map = [row('##'), row('..'), row('.?'), row('..'), row('##'), row('..'), row('##')];
    expect(await warningsOf(rooms({ floorHeight: 0.9 }, { map }))).toEqual([
      expect.stringContaining('this room of 200 cells is unreachable'),
    ]);
  });

  test.each([0.2, 0.5])(
    'a ceiling at %f is reported once, however many cells have it',
    async (ceilingHeight) => {
      const map = ['#'.repeat(15), ...Array(3).fill(`#..${'?'.repeat(11)}#`), '#'.repeat(15)];
      expect(await warningsOf(rooms({ ceiling: '#fff', ceilingHeight }, { map }))).toEqual([
        expect.stringContaining(
          `map.1.3: the ceiling is too low here: 33 cells with ${ceilingHeight} of head room`,
        ),
      ]);
    },
  );

  /** A room upstairs with a gem in it, over the east of a hall. `way` is the hall's two western cells. */
  const house = (way: string, more = {}) => ({
    version: 1,
    legend: {
      '#': { wall: '#888', height: 1.25 },
      '.': { floor: '#444' },
      '=': { floor: '#852', ceiling: '#fff' },
      a: { floor: '#444', slope: { toward: 'east', rise: 0.625 } },
      b: { floor: '#444', floorHeight: 0.625, slope: { toward: 'east', rise: 0.625 } },
      S: { floor: '#444', slope: { toward: 'east', rise: 1.25 } },
      L: { floor: '#444', lift: { to: 1.25 } },
      l: { floor: '#444', lift: { to: 0.5 } },
    },
    map: ['#######', `#.${way}..#`, '#.....#', '#######'],
    storeys: [{ map: ['#######', '#   ==#', '#   ==#', '#######'] }],
    sprites: [sprite({ x: 5.5, storey: 1, pickup: 'gem' })],
    player: { x: 1.5, y: 1.5 },
    ...more,
  });

  test.each(['ab', '.L'])('"%s" leads upstairs', async (way) => {
    expect(await warningsOf(house(way))).toEqual([]);
  });

  test.each(['..', 'a.', '.S', '.l', 'L.'])('"%s" does not lead upstairs', async (way) => {
    expect(await warningsOf(house(way))).toEqual(['sprites.0: the player cannot reach this pickup.']);
  });

  test('a teleport leads to its own storey, and a sealed room is reported on its own', async () => {
    const storeys = [{ map: ['#######', '#  #==#', '#  #==#', '#######'] }];
    const triggers = (storey: number) => [{ x: 2, y: 2, onEnter: [{ ...teleport[0], storey }] }];
    expect(await warningsOf(house('..', { storeys, triggers: triggers(1) }))).toEqual([]);
    expect(await warningsOf(house('..', { storeys, triggers: triggers(0), sprites: [] }))).toEqual([
      "storeys.0.map.1.4: this room of 4 cells is unreachable from the player's start.",
    ]);
  });

  test('the space around a maze is no room', async () => {
    expect(await warningsOf(await loadLevel(['..###', '###.#', '#...#', '#####']))).toEqual([]);
  });

  test("a caller's engine gives the same answer and is left as it was", async () => {
    const level = rooms(LEGEND['#']);
    const engine = await createEngine({ width: 8, height: 8 });
    engine.load(level);
    engine.camera.x = 4.5;
    expect(await checkLevel(level, { engine })).toEqual(await checkLevel(level));
    expect(engine.camera.x).toBe(4.5);
    engine.destroy();
  });
});

describe('wiring', () => {
  const locked = { id: 'gate', door: { ...DOOR, key: 'gold' } };

  test.each([
    { sprites: [sprite({ pickup: 'gold' })] },
    { player: { x: 1.5, y: 1.5, items: ['gold'] } },
    { sprites: [sprite({ onUse: [{ do: 'give', item: 'gold' }] })] },
    { triggers: [{ x: 1, y: 2, onEnter: [{ do: 'unlock', target: 'gate' }] }] },
  ])('a lock is answered by %j', async (more) => {
    expect(await warningsOf(rooms(locked, more))).toEqual([]);
  });

  test.each([
    [
      'legend.?.door.key: no pickup or action gives the player "gold". Did you mean "Gold"?',
      rooms(locked, { sprites: [sprite({ pickup: 'Gold' })] }),
    ],
    [
      'legend.?.door: this door is locked, with no key and nothing that unlocks it.',
      rooms({ door: { ...DOOR, locked: true } }),
    ],
    ['sprites.0.switch: this switch has no target.', rooms({}, { sprites: [sprite({ switch: {} })] })],
    [
      'sprites.0.switch.targets.0: nothing has the id "gat". Did you mean "gate"?',
      rooms({ id: 'gate', door: DOOR }, { sprites: [sprite({ switch: { targets: ['gat'] } })] }),
    ],
    [
      'triggers.0.onLeave.0.target: nothing has the id "lamp".',
      rooms({}, { triggers: [{ x: 1, y: 1, onLeave: [{ do: 'off', target: 'lamp' }] }] }),
    ],
  ])('%s', async (warning, level) => {
    expect(await warningsOf(level)).toEqual([warning]);
  });
});

test.each([
  [/^player: .* inside a block/, rooms({}, { player: { x: 0.5, y: 0.5 } })],
  [/^legend.\?.lift.to: this lift goes nowhere/, rooms({ lift: { to: 0 } })],
  [/^legend.\?.lift.to: this lift runs into its ceiling/, rooms({ ceiling: '#fff', lift: { to: 1.25 } })],
  [
    /^player: .* where storey 1 has no floor/,
    rooms({}, { storeys: [{ map: Array(4).fill('       ') }], player: { x: 1.5, y: 1.5, storey: 1 } }),
  ],
  [/^legend.\?.upper: this cannot show/, rooms({ upper: '#fff' })],
  [/^cells.0.height: .* without a wall/, rooms({}, { cells: [{ x: 1, y: 1, height: 2 }] })],
  [/^legend.\?: the ceiling, at 1, is not above the floor/, rooms({ ceiling: '#fff', floorHeight: 1 })],
  [/^lights: lights cannot show/, rooms({}, { lights: [{ x: 1.5, y: 1.5 }] })],
  [/^lights.0: this light is inside a block/, rooms({}, { ambient: 0.2, lights: [{ x: 0.5, y: 0.5 }] })],
  [
    /^walls.0.offset: .* moved back/,
    rooms({}, { walls: [{ x: 1, y: 1, side: 'north', texture: '#fff', width: 0.5, offset: 0.8 }] }),
  ],
  [/^lights.0.attach: nothing has the id "cat"/, rooms({}, { lights: [{ x: 1, y: 1, attach: 'cat' }] })],
  [/^sprites.0: this sprite is off the map/, rooms({}, { sprites: [sprite({ x: 9 })] })],
  [
    /^triggers.0.onEnter.0: this teleport ends inside a block/,
    rooms({}, { triggers: [{ x: 1, y: 1, onEnter: [{ do: 'teleport', x: 0, y: 0 }] }] }),
  ],
])('warns: %s', async (warning, level) => {
  expect(await warningsOf(level)).toContainEqual(expect.stringMatching(warning));
});

test('a sprite stands on an indoor plinth, and is buried in an outdoor crate', async () => {
  const at = { x: 1, y: 2 };
  const on = (tile: object) =>
    warningsOf(rooms({}, { cells: [{ ...at, ...tile }], sprites: [sprite({ x: 1.5, y: 2.5 })] }));
  expect(await on({ wall: '#fff', height: 1.2, ceiling: '#fff', ceilingHeight: 3 })).toEqual([]);
  expect(await on({ wall: '#fff', height: 0.6 })).toEqual(['sprites.0: this sprite is inside a block.']);
});

test('a mistyped version hides no other error', async () => {
  const { errors } = await checkLevel({ version: '1', legend: { '.': {} }, map: ['.?'] } as never);
  expect(errors.map(({ path }) => path[0])).toEqual(['version', 'map']);
});
