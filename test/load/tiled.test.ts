import { deflateSync, gzipSync } from 'node:zlib';
import { loadLevel } from 'tilecast';
import { describe, expect, test } from 'vitest';
import {
  contentOf,
  digits,
  objectLayer,
  open,
  openTiled,
  png,
  properties,
  refusal,
  ROOM,
  ROOM_SHAPE,
  shapeOf,
  SHEET,
  tileAt,
  tiledMap,
  tileLayer,
  TILESET,
  tmx,
} from './support';

const WALLS = tileLayer('Walls', ROOM);
const BYTES = Buffer.from(Uint32Array.from(digits(ROOM)).buffer);
const openTmx = (text, files = {}) => open({ 'map.tmx': text, 'sheet.png': SHEET, ...files });
const xmlLayer = (data) => tmx(`<layer name="Walls" width="6" height="5">${data}</layer>`);
const base64 = (bytes, compression) =>
  xmlLayer(`<data encoding="base64" compression="${compression}">\n  ${bytes.toString('base64')}\n </data>`);
const wallAt = (level, x, y) => level.textures[tileAt(level, x, y).wall];

/** A Zstandard frame of one raw block. */
function zstd(bytes) {
  const block = (bytes.length << 3) | 1;
  return Buffer.concat([
    Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0x20, bytes.length, block & 255, block >> 8, 0]),
    bytes,
  ]);
}

describe('every encoding gives the same level', () => {
  test.each(
    Object.entries({
      csv: xmlLayer(`<data encoding="csv">\r\n${digits(ROOM).join(',\r\n')}\r\n</data>`),
      elements: xmlLayer(
        `<data>${digits(ROOM)
          .map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>'))
          .join('')}</data>`,
      ),
      base64: base64(BYTES, ''),
      zlib: base64(deflateSync(BYTES), 'zlib'),
      gzip: base64(gzipSync(BYTES), 'gzip'),
      zstd: base64(zstd(BYTES), 'zstd'),
      'zstd from its own tool, with no size in the header': base64(
        Buffer.from('KLUv/QRY5QAAMAEAAAACAAkAKxTAC4CDnRyARWBjKQIAAgYdEXDbZt0=', 'base64'),
        'zstd',
      ),
      'JSON in base64, whatever the extension': tiledMap([
        { ...WALLS, encoding: 'base64', data: BYTES.toString('base64') },
      ]),
      'chunks left of the origin': tiledMap(
        [
          {
            type: 'tilelayer',
            name: 'Walls',
            chunks: [0, 3].map((x) => ({
              ...tileLayer(
                '',
                ROOM.map((row) => row.slice(x, x + 3)),
              ),
              x: x - 4,
              y: -16,
            })),
          },
        ],
        { infinite: true },
      ),
    }),
  )('%s', async (_, file) => {
    const level = await openTmx(file);
    expect(shapeOf(level)).toEqual(ROOM_SHAPE);
    expect(contentOf(level)).toEqual(contentOf(await openTiled([WALLS])));
  });
});

test('a parsed map opens like its file', async () => {
  const level = await loadLevel(tiledMap([WALLS]), { read: () => SHEET });
  expect(level.source.format).toBe('tiled');
  expect(wallAt(level, 2, 2)).toEqual({ src: 'sheet.png', rect: [8, 0, 8, 8] });
});

test('margin, spacing and a colour key place and clear a tile', async () => {
  const tileset = {
    ...TILESET,
    tilewidth: 4,
    tileheight: 3,
    margin: 1,
    spacing: 2,
    columns: undefined,
    transparentcolor: '#FF00FF',
  };
  const level = await openTiled([tileLayer('Walls', ['70'])], { tilesets: [tileset] });
  expect(wallAt(level, 0, 0)).toEqual({ src: 'sheet.png', rect: [7, 6, 4, 3], colorKey: '#ff00ff' });
});

test('flip bits become flips of the texture', async () => {
  const data = [0x80000001, 0x40000001, 0xa0000001, 0x10000001, 0];
  const level = await openTiled([{ ...tileLayer('Walls', ['00000']), data }]);
  const flips = [0, 1, 2, 3].map((x) => Object.keys(wallAt(level, x, 0)).slice(2));
  expect(flips).toEqual([['flipX'], ['flipY'], ['transpose', 'flipX'], []]);
});

test('paths start at the file that gives them, in any mix of XML and JSON', async () => {
  const level = await open({
    'maps/map.tmj': tiledMap(
      [
        tileLayer('Walls', ['10']),
        objectLayer([{ template: '../kit/pot.tx', x: 8, y: 8, properties: properties({ hp: 2 }) }]),
      ],
      {
        tilesets: [{ firstgid: 1, source: '..\\kit\\walls.tsx' }],
      },
    ),
    'kit/walls.tsx':
      '<tileset name="w" tilewidth="8" tileheight="8"><tile id="0"><image source="art/50%20 #1.png" width="8" height="8"/></tile></tileset>',
    'kit/pot.tx':
      '<template><tileset firstgid="5" source="props.tsj"/><object name="pot" gid="7" width="8" height="16"><properties><property name="hp" type="int" value="1"/><property name="solid" type="bool" value="true"/></properties></object></template>',
    'kit/props.tsj': { ...TILESET, image: '../sheet.png' },
    'kit/art/50%20 #1.png': png(8, 8),
    'sheet.png': SHEET,
  });
  expect(wallAt(level, 0, 0)).toBe('../kit/art/50%2520 #1.png');
  expect(level.sprites).toEqual([
    { x: 1.5, y: 0.5, texture: 'sheet/2', width: 1, height: 2, id: 'pot', solid: true, data: { hp: 2 } },
  ]);
  expect(level.textures['sheet/2']).toEqual({ src: '../sheet.png', rect: [16, 0, 8, 8] });
});

test('an animation with uneven durations repeats frames', async () => {
  const animation = [
    { tileid: 1, duration: 100 },
    { tileid: 2, duration: 300 },
  ];
  const level = await openTiled([WALLS], { tilesets: [{ ...TILESET, tiles: [{ id: 0, animation }] }] });
  expect(wallAt(level, 0, 0)).toEqual({ frames: ['sheet/1', 'sheet/2', 'sheet/2', 'sheet/2'], fps: 10 });
});

test('a see-through tile lies over what is under it, an opaque one hides it, and a clear one is nothing', async () => {
  const level = await openTiled([
    tileLayer('Ground', ['111']),
    tileLayer('Floor 2', ['720']),
    tileLayer('Walls', ['008']),
  ]);
  expect(level.textures[tileAt(level, 0, 0).floor]).toEqual({ layers: ['sheet/0', 'sheet/6'] });
  expect(tileAt(level, 1, 0)).toEqual({ floor: 'sheet/1' });
  expect(tileAt(level, 2, 0)).toEqual({ floor: 'sheet/0' });
});

test('a group passes on its name, offset and properties', async () => {
  const group = {
    type: 'group',
    name: 'Walls',
    offsetx: 8,
    properties: properties({ height: 2 }),
    layers: [tileLayer('a', ['100'])],
  };
  const level = await openTiled([group], { width: 3, height: 1 });
  expect(shapeOf(level)).toEqual(['.#.']);
  expect(tileAt(level, 1, 0).height).toBe(2);
});

describe('a bad map is refused with its file, place and cause', () => {
  const withTileset = (source) => tiledMap([WALLS], { tilesets: [{ firstgid: 1, source }] });
  test.each(
    [
      [tiledMap([WALLS], { orientation: 'isometric' }), /^map\.tmx: this map is "isometric"/],
      [base64(BYTES, '').slice(0, -30), /^map\.tmx: line \d+, column \d+: .*cut short/],
      [JSON.stringify(tiledMap([WALLS])).slice(0, -30), /^map\.tmx: line 1, column \d+: .*cut short/],
      [base64(deflateSync(BYTES).subarray(0, 12), 'zlib'), /layer "Walls": its zlib data is damaged/],
      [base64(deflateSync(Buffer.alloc(2 ** 28)), 'zlib'), /expected 30 tiles, but it has more/],
      [base64(zstd(BYTES.subarray(8)), 'zstd'), /expected 30 tiles, but it has 28/],
      [base64(zstd(Buffer.concat([BYTES, BYTES])), 'zstd'), /expected 30 tiles, but it has more/],
      [base64(BYTES, 'lzma'), /the compression "lzma" is unknown/],
      [xmlLayer('<data encoding="csv">1,x</data>'), /expected a number for tile 2, not "x"/],
      [tiledMap([tileLayer('Walls', ['09'])]), /layer "Walls": cell 1, 0: no tileset has the tile 9/],
      [
        tmx('<objectgroup><object id="1" x="Infinity"/></objectgroup>'),
        /layers\[0\]\.objects\[0\]\.x: expected a finite number/,
      ],
      [tiledMap([{ ...WALLS, type: 'tiles' }]), /layers\[0\]\.type: expected .*"tilelayer"/],
      [tmx('', 'width="100000" height="100000"'), /the limit is 2048/],
      [tiledMap(Array(5).fill({ ...WALLS, width: 2048, height: 2048 })), /unpacked: .* limit of 64 MB/],
      [tiledMap([{ type: 'tilelayer', chunks: [] }], { infinite: true }), /the map is empty/],
      [withTileset('gone.tsx'), /^map\.tmx: tileset gone\.tsx: cannot be read: there is no such file/],
      [withTileset('map.tmx'), /back to the map/],
      [withTileset('loop.tsx'), /tileset loop\.tsx: .* loop/],
      [tiledMap([objectLayer([{ template: 'loop.tx' }])]), /template loop\.tx: .* loop/],
      [tiledMap([WALLS], { tilesets: [{ ...TILESET, image: 'gone.png' }] }), /gone\.png: cannot be read/],
      ['<tileset name="a" tilewidth="8" tileheight="8"/>', /a Tiled tileset\. Open a map/],
    ].map(([file, message]) => [message, file]),
  )('%s', async (message, file) => {
    const loops = {
      'loop.tsx': '<tileset source="loop.tsx"/>',
      'loop.tx': '<template><object template="loop.tx"/></template>',
    };
    expect((await refusal(openTmx(file, loops))).message).toMatch(message);
  });
});

test("Tiled's JavaScript export is read as data, and an empty collection does no harm", async () => {
  const empty = { firstgid: 9, tilewidth: 0, tileheight: 0, tilecount: 0 };
  const map = JSON.stringify(tiledMap([tileLayer('Walls', ROOM)], { tilesets: [TILESET, empty] }));
  const script = `(function(name,data){\n throw new Error();\n })("cellar",\n${map});`;
  expect(shapeOf(await open({ 'map.js': script, 'sheet.png': SHEET }))).toEqual(ROOM_SHAPE);
});

test('countless objects are refused before they are read', async () => {
  const crowd = { type: 'objectgroup', objects: Array.from({ length: 200_000 }, () => 0) };
  for (const map of [tiledMap([crowd]), tmx('<a/>'.repeat(2 ** 20))]) {
    expect((await refusal(open({ map }))).message).toMatch(/^map: .*the limit of \d+[^\n]*$/);
  }
});
