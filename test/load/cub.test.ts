import { expect, test } from 'vitest';
import { contentOf, open, png, refusal, shapeOf, tileAt } from './support';

const TEXTURES = 'NO ./art/n.png\nSO ./art/s.png\nWE ./art/w.png\nEA ./art/e.png\n';
const COLORS = 'F 60,60,60\nC 120,160,240\n';
const MAP = '11111\n10001\n100N1\n11111\n';
const ART = Object.fromEntries(['n', 's', 'w', 'e', 'x'].map((name) => [`art/${name}.png`, png(2, 2)]));
const scene = (text, files = ART, path = 'maps/good/a.cub') => open({ [path]: text, ...files });
const notesOf = (level) => level.source.notes.join('\n');

test('a scene has a texture for each face, its colours and its start', async () => {
  const level = await scene(`${TEXTURES}${COLORS}\n${MAP}`);
  expect(shapeOf(level)).toEqual(['#####', '#...#', '#...#', '#####']);
  expect(level.player).toEqual({ x: 3.5, y: 2.5, angle: 270 });
  expect(tileAt(level, 3, 2)).toEqual({ floor: '#3c3c3c', ceiling: '#78a0f0' });
  const { north, south, west, east } = tileAt(level, 0, 0).faces;
  expect([north, south, west, east].map((name) => level.textures[name])).toEqual(
    ['n', 's', 'w', 'e'].map((name) => `../../art/${name}.png`),
  );
  expect(level.source).toMatchObject({ format: 'cub', notes: [] });
});

test.each([
  ['in another order', `${COLORS}\n\n${TEXTURES.split('\n').toReversed().join('\n\n')}\n${MAP}`],
  ['with spaces and tabs', `${(TEXTURES + COLORS).replace(/^|[ ,]/gm, ' $&\t ')}\n${MAP}`],
  ['with a resolution and CRLF', `R 1920 1080\n${TEXTURES}${COLORS}${MAP}`.replaceAll('\n', '\r\n')],
  ['with its sides spelt out', TEXTURES.replace('NO', 'north').replace('EA', 'East') + COLORS + MAP],
  ['with comments', `# my map\n${TEXTURES}// colours\n${COLORS}${MAP}`],
  ['with spaces between its cells', TEXTURES + COLORS + MAP.replace(/\S(?=\S)/g, '$& ')],
  ['with its map first', `${MAP}\n${TEXTURES}${COLORS}`],
])('a scene %s is the same', async (_, text) => {
  expect(contentOf(await scene(text))).toEqual(contentOf(await scene(TEXTURES + COLORS + MAP)));
});

test('colours alone make a scene, and its header is no part of its map', async () => {
  const level = await scene('F 50,50,50\nC 0,200,255\n\n1111111111\n1000000001\n1000W00001\n1111111111');
  expect([level.map[0].length, level.map.length, level.player]).toEqual([
    10,
    4,
    { x: 4.5, y: 2.5, angle: 180 },
  ]);
});

test('paths may also start beside the scene', async () => {
  expect((await scene(TEXTURES + MAP, ART, 'a.cub')).textures.north).toBe('art/n.png');
});

test('missing and broken textures get a colour each, and a note', async () => {
  const level = await scene(TEXTURES + MAP, { 'art/n.png': 'no image' });
  expect(new Set(Object.values(level.textures).filter((src) => /^#/.test(`${src as string}`))).size).toBe(4);
  expect(notesOf(level)).toMatch(/not found: \.\/art\/s\.png, .*\n.*art\/n\.png: cannot be decoded/);
});

test('2 is a sprite only where there is a sprite line, and D is a door', async () => {
  const map = '1111111\n1000101\n1020DE1\n1000101\n1111111';
  const level = await scene(`${TEXTURES}S ./art/x.png\n${map}`);
  expect(shapeOf(level)[2]).toBe('#...D.#');
  expect(level.sprites).toMatchObject([{ x: 2.5, y: 2.5 }]);
  expect(level.textures[level.sprites[0].texture]).toBe('../../art/x.png');
  expect(shapeOf(await scene(TEXTURES + map))[2]).toBe('#.#.D.#');
});

test('spaces are outside, and a floor that touches them is walled in', async () => {
  const level = await scene(`${COLORS}  111\n111N1\n10001\n11 11\n 111`);
  expect(shapeOf(level)).toEqual(['..###', '###.#', '#...#', '#####', '.###.']);
  expect(notesOf(level)).toContain('touch the outside');
});

test.each([
  [/line 5: expected three numbers from 0 to 255/, `${TEXTURES}F 300,0,0\n${MAP}`],
  [/settings but no map/, TEXTURES + COLORS],
])('a bad scene is refused: %s', async (message, text) => {
  expect((await refusal(scene(text))).message).toMatch(message);
});
