import fc from 'fast-check';
import { TilecastError } from 'tilecast';
import { expect, test } from 'vitest';
import {
  digits,
  ldtkLayer,
  ldtkLevel,
  ldtkProject,
  objectLayer,
  open,
  properties,
  ROOM,
  SHEET,
  tileAt,
  tiledMap,
  tileLayer,
  TILESET,
  tmx,
} from './support';

const RUNS = { seed: 6, numRuns: Number(process.env.FUZZ_RUNS ?? 400) };

/** Whatever the files hold, the player stands in an open cell or the error is ours and names the file. */
async function expectLevelOrRefusal(file, sheet = SHEET) {
  const outcome = await open({ 'file.dat': file, 'sheet.png': sheet, 'art/sheet.png': sheet }).catch(
    (error) => error,
  );
  if (outcome instanceof TilecastError) expect(outcome.message).toMatch(/^file\.dat: /);
  else if (outcome instanceof Error) throw outcome;
  else if (outcome.player)
    expect(tileAt(outcome, Math.floor(outcome.player.x), Math.floor(outcome.player.y)).wall).toBeUndefined();
}

const TILED = tiledMap(
  [
    tileLayer('a', ROOM, { properties: properties({ height: 2 }) }),
    {
      type: 'group',
      name: 'Props',
      layers: [
        tileLayer(
          'b',
          ROOM.map((row) => row.replaceAll('2', '7')),
        ),
      ],
    },
    objectLayer([
      { name: 'player', x: 12, y: 12 },
      { type: 'door', x: 24, y: 8, width: 8, height: 8, properties: properties({ key: 'k', id: 'd' }) },
      {
        type: 'switch',
        gid: 7,
        x: 8,
        y: 24,
        rotation: 90,
        properties: properties({ target: { type: 'object', value: 2 }, role: 'switch' }),
      },
      {
        type: 'teleport',
        x: 8,
        y: 8,
        polygon: [
          { x: 0, y: 0 },
          { x: 9, y: 9 },
        ],
        properties: properties({ target: 'player', side: '' }),
      },
    ]),
  ],
  {
    tilesets: [
      {
        ...TILESET,
        tiles: [
          {
            id: 0,
            type: 'wall',
            animation: [{ tileid: 1, duration: 50 }],
            properties: properties({ light: 1 }),
          },
        ],
      },
    ],
    properties: properties({ fogFar: 3 }),
  },
);
const LDTK = ldtkProject([
  ldtkLevel('One', [
    ldtkLayer('Things', 'Entities', {
      entityInstances: [
        {
          __identifier: 'Lamp',
          iid: 'a',
          px: [12, 12],
          width: 8,
          height: 8,
          fieldInstances: [{ __identifier: 'path', __type: 'Array<Point>', __value: [{ cx: 1, cy: 2 }] }],
        },
      ],
    }),
    ldtkLayer('Walls', 'IntGrid', {
      intGridCsv: digits(ROOM),
      __tilesetDefUid: 9,
      autoLayerTiles: [{ px: [0, 0], src: [8, 0], f: 1, a: 1 }],
    }),
  ]),
]);
const TEXTS = {
  CSV: `Title;;\n${ROOM.map((row) => row.split('').join(';')).join('\n')}`,
  'ASCII art': `My map\n${ROOM.join('\n').replaceAll('1', '#')}`,
  'an array literal': `int m[2][3] = { /* a */ {1, 0x0, '#'},\n {1, 0, "b"} }; // c`,
  TMX: tmx(
    `<layer name="a" width="6" height="5"><properties><property name="a" type="int" value="1"/></properties><data encoding="csv">${digits(ROOM).join()}</data></layer><objectgroup><object id="1" x="9" y="9"><polygon points="0,0 1,1"/></object></objectgroup>`,
  ),
  'a level': JSON.stringify({
    version: 1,
    textures: { a: 'sheet.png' },
    legend: { 0: {}, 1: { wall: 'a' }, 2: { wall: '#fff' } },
    map: ROOM,
  }),
};

const edits = (insert) => fc.array(fc.tuple(fc.nat(), fc.nat(6), insert), { minLength: 1, maxLength: 3 });

test.each(Object.entries(TEXTS))('%s with random edits opens or is refused', async (_, text) => {
  const insert = fc.string({
    unit: fc.constantFrom(...'0129-e.,;\t\n "\'#/*[]{}()<>=&a'.split('')),
    maxLength: 4,
  });
  const edit = (before, [at, length, added]) =>
    before.slice(0, at % before.length) + added + before.slice((at % before.length) + length);
  await fc.assert(
    fc.asyncProperty(edits(insert), (list) => expectLevelOrRefusal(list.reduce(edit, text))),
    RUNS,
  );
});

test.each(Object.entries({ Tiled: TILED, LDtk: LDTK }))(
  '%s JSON with random values opens or is refused',
  async (_, document) => {
    const pathsOf = (value): string[][] =>
      value && typeof value === 'object'
        ? Object.keys(value)
            .slice(0, 12)
            .flatMap((key) => [[key], ...pathsOf(value[key]).map((path) => [key, ...path])])
        : [];
    const odd = fc.constantFrom(
      undefined,
      null,
      0,
      1,
      -1,
      0.5,
      3000,
      1e30,
      '',
      'door',
      'constructor',
      '__proto__',
      '#',
      true,
      [],
      {},
      [null],
      [[]],
    );
    const change = fc.tuple(fc.constantFrom(...pathsOf(document)), odd);
    const property = fc.asyncProperty(fc.array(change, { minLength: 1, maxLength: 2 }), (changes) => {
      const copy = structuredClone(document);
      for (const [path, value] of changes)
        Reflect.set(
          Object(path.slice(0, -1).reduce((at, key) => Object(at)[key], copy)),
          path.at(-1),
          structuredClone(value),
        );
      return expectLevelOrRefusal(copy);
    });
    await fc.assert(property, RUNS);
  },
);

test('a PNG with random bytes changed is decoded or refused', async () => {
  const property = fc.asyncProperty(edits(fc.nat(255)), (list) => {
    const bytes = Buffer.from(SHEET);
    for (const [at, near, value] of list) bytes[at % (near < 4 ? 48 : bytes.length)] = value;
    return expectLevelOrRefusal(TEXTS['a level'], bytes);
  });
  await fc.assert(property, RUNS);
});

test('any grid of numbers survives being written in each way', async () => {
  const grids = fc.integer({ min: 3, max: 7 }).chain((width) =>
    fc.array(fc.array(fc.constantFrom(0, 0, 1, 2, 10, 255), { minLength: width, maxLength: width }), {
      minLength: 2,
      maxLength: 7,
    }),
  );
  const layouts = fc.constantFrom(
    ['', ',', ''],
    ['', ';', ';'],
    ['', '\t', ''],
    ['', ' ', ''],
    ['{', ', ', '},'],
  );
  const property = fc.asyncProperty(grids, layouts, async (rows, [before, separator, after]) => {
    rows[0][0] = 0;
    const body = rows.map((row) => before + row.join(separator) + after).join('\r\n');
    const { map } = await open({ 'grid.txt': before ? `{${body}}` : body });
    expect(map.map((row) => Array.from(row, Number))).toEqual(rows);
  });
  await fc.assert(property, RUNS);
});

test('nesting without end is refused', async () => {
  const depth = 100_000;
  const files = [
    '['.repeat(depth),
    `{"a":${'['.repeat(depth)}`,
    tmx('<group>'.repeat(depth) + '</group>'.repeat(depth)),
  ];
  for (const file of files) await expectLevelOrRefusal(file);
});
