import { loadLevel } from 'tilecast';
import { describe, expect, test } from 'vitest';
import { contentOf, open, refusal, ROOM, ROOM_SHAPE, shapeOf, tileAt } from './support';

const CELLS = ROOM.map((row) => Array.from(row, Number));
const joined = (separator, before = '', after = '') =>
  CELLS.map((row) => before + row.join(separator) + after).join('\n');
const grid = (text, options = {}) => open({ 'map.txt': text }, options);

describe('a grid gives the same level however it is written', () => {
  test.each(
    Object.entries({
      digits: ROOM.join('\n'),
      'digits with blanks': ROOM.join('\n').replaceAll('0', ' '),
      'digits under a title': `Cellar, level 1\n\n${ROOM.join('\r\n')}\r\n`,
      'digits under a one-word title as long as a row': `Cellar\n${ROOM.join('\n')}`,
      'digits under their size': `6 5\n${ROOM.join('\n')}`,
      'digits between comments': `# made by hand\n${ROOM.join('\n')}\n// the end`,
      'indented digits': joined('', '    '),
      'spaced numbers': joined(' '),
      'aligned numbers': joined('   ', '  '),
      'spaced numbers with blanks': joined(' ').replaceAll('0', ' '),
      CSV: joined(','),
      'CSV with a byte-order mark and CRLF': `\uFEFF${joined(',').replaceAll('\n', '\r\n')}`,
      'CSV with CR': joined(',').replaceAll('\n', '\r'),
      'CSV with semicolons and a hint': `sep=;\n${joined(';')}`,
      'CSV with trailing separators': joined(',', '', ',,'),
      'CSV with empty rows': `,,,,,\n${joined(',').replace('\n', '\n\n,,,,,\n')}\n,,,,,\n`,
      'CSV with a title': `"Cellar (north, lower)",,,,,\n${joined(',')}`,
      'CSV with a one-word title': `Cellar;;;;;\n${joined(';')}`,
      'CSV with headings': `A,B,C,D,E,F\n${joined(',')}`,
      'CSV with numbered rows and columns': `,0,1,2,3,4,5\n${CELLS.map((row, y) => `${y},${row.join()}`).join('\n')}`,
      'CSV with blanks': joined(',').replaceAll('0', ''),
      'CSV in quotes': joined('","', '"', '"'),
      'CSV off the first column': joined(',', ',,'),
      'CSV with decimals': joined(',0;', '', ',0'),
      'CSV with full-width digits': joined(',').replace('2', '２'),
      TSV: joined('\t'),
      'TSV with blanks': joined('\t').replaceAll('0', ''),
      JSON: JSON.stringify(CELLS),
      'JSON strings': JSON.stringify(ROOM),
      C: `#define W 6\n/* walls, floors */\nint map[H][W] =\n{\n${joined(', ', '  {', '}, // row')}\n};`,
      'flat C': `int mapX = 6, mapY = 5;\nint map[] = {\n${joined(',', ' ', ',')}\n};`,
      'C strings': `const char *map[] = {\n${joined('', '"', '",')}\n};`,
      Java: `class M { int[][] map = new int[][] {\n${joined(',', '{', '},')}\n}; }`,
      JavaScript: `export const map = [\n${joined(', ', '[', '],')}\n];`,
      'a flat JSON list': `[${joined(',', '', ',').slice(0, -1)}]`,
      Python: `_ = False\nmini_map = [  # walls\n${joined(', ', '[', '],').replaceAll('0', 'None')}\n]`,
      'Python tuples in a call': `np.array((\n${joined(', ', '(', '),')}\n))`,
      'a NumPy printout': `[${joined(' ', '[', ']')}]`,
      'rows without brackets around them': joined(', ', '[', '],'),
      'printed rows': joined(', ', '[', ']'),
      'strings without brackets': joined('', '"', '",'),
      'C strings side by side': `const int w = 6; // its width\nconst char map[] = ${joined('', '  "', '\\n"\\')};`,
      'C++ appending strings': `wstring map;\n${joined('', '\tmap += L"', '";')}\nrun(map, 1, 2);`,
      'JavaScript adding strings': `const map = ${joined('', "'", "' +").slice(0, -2)};`,
      'Python strings side by side': `MAP = (\n${joined('', "  '", "'")}\n)`,
      'Python lists of characters': `world = [${joined('', 'list("', '"),').replaceAll('\n', ' ')}]`,
      'C#': `int[][] map = {\n${joined(',', 'new int[] {', '},')}\n};`,
      Rust: `let map: Vec<Vec<u8>> = vec![\n${joined(',', 'vec![', '],')}\n];`,
      Kotlin: `val map = arrayOf(\n${joined(',', 'intArrayOf(', '),')}\n)`,
      'a program with a list of paths': `art = [\n"textures/red-brick.png",\n"textures/grey-stone.png",\n]\nmap = ${JSON.stringify(CELLS)}`,
      'digits between settings': `sky 220,100,0\n\nmapstart\n${ROOM.join('\n')}\nmapend\n3 1`,
      'a Python string': `MAP = """\n${ROOM.join('\n')}\n"""`,
    }),
  )('%s', async (_, text) => {
    const level = await grid(text);
    expect(level.map).toEqual(ROOM);
    expect(contentOf(level)).toEqual(contentOf(await loadLevel(CELLS)));
  });
});

test('ASCII art has # for blocks, and dots or spaces for open cells', async () => {
  const dotted = await grid(ROOM_SHAPE.join('\n'));
  expect(shapeOf(dotted)).toEqual(ROOM_SHAPE);
  for (const title of ['', 'E1M1\n', 'The crypt\n=========\n', '# level one\n', '6\n5\nX=wall\n']) {
    expect(contentOf(await grid(title + ROOM_SHAPE.join('\n').replaceAll('.', ' ')))).toEqual(
      contentOf(dotted),
    );
  }
});

test.each([
  [['#####', '#,,,#', '#,.,#', '#,,,#', '#####']],
  [['ABCDE', 'F...G', 'H...I', 'JKLMN']],
  [['#####', '#[.]#', '#(.{#', '#####']],
  [['11111', '1.P.1', '1.E.1', '11111']],
  [['+--+--+', '|..|..|', '+..+..+', '|.....|', '+--+--+']],
  [['+---+', '|...|', '|...|', '+---+']],
  [['🧱🧱🧱', '🧱.🌲', '🧱🧱🧱']],
])('the drawing %j keeps every row and character', async (rows) => {
  expect((await grid(rows.join('\n'))).map).toEqual(rows);
});

test('short rows end in open cells', async () => {
  expect((await grid('1,1,1\n1\n1,0\n1,1,1')).map).toEqual(['111', '100', '100', '111']);
  expect((await loadLevel([[1, 1, 1], [1], [], [1, null, 1]])).map).toEqual(['111', '100', '101']);
});

test('each value has a look of its own', async () => {
  const level = await loadLevel([Array.from({ length: 1000 }, (_, value) => value)]);
  expect(new Set(Object.values(level.legend).map((tile) => tile.wall)).size).toBe(1000);
  expect(tileAt(level, 0, 0)).toEqual({});
});

test('a legend gives values their meaning, and the others keep a default look', async () => {
  const legend = { 0: { floor: 'moss' }, 2: { door: { texture: '#852' } } };
  const level = await loadLevel(CELLS, { legend, textures: { moss: '#0a0' } });
  expect(level.legend).toEqual({ ...legend, 1: { wall: expect.stringMatching(/^#/) } });
  expect(level.source.notes.join()).toContain('lacks ["1"]');
});

test('swapped axes make rows run south', async () => {
  expect((await grid('012\n345', { swapAxes: true })).map).toEqual(['03', '14', '25']);
});

test('a flat list is square unless told otherwise', async () => {
  expect((await loadLevel([1, 1, 0, 1])).map).toEqual(['11', '01']);
  expect((await grid('1,1,0,1,1,1', { columns: 3 })).map).toEqual(['110', '111']);
  expect((await refusal(grid('{1,1,0,1,1,1}'))).message).toContain('columns');
});

test('the player starts inside the maze, not in the space around it', async () => {
  const { player } = await grid(['    #####', '    #...#', '#####...#', '#.......#', '#########'].join('\n'));
  expect(player).toMatchObject({ x: 6.5, y: 2.5 });
});

test('in an open field the player faces what there is to see', async () => {
  const { player } = await loadLevel(
    Array.from({ length: 40 }, (_, y) => Array.from({ length: 40 }, (_, x) => +(x === 35 && y === 30))),
  );
  const radians = (player.angle * Math.PI) / 180;
  const distance = Math.hypot(35.5 - player.x, 30.5 - player.y);
  expect([player.x + distance * Math.cos(radians), player.y + distance * Math.sin(radians)]).toEqual([
    expect.closeTo(35.5),
    expect.closeTo(30.5),
  ]);
});

test('a value can mark the start', async () => {
  const level = await grid('####\n#.@#\n####', { player: '@' });
  expect(level.player).toEqual({ x: 2.5, y: 1.5, angle: 180 });
  expect(shapeOf(level)[1]).toBe('#..#');
});

test.each([
  ['[[1, 1],\n [1, 0', /map\.txt: line 2, column 2: this bracket is never closed/],
  ['map = [\n"####",\n"#..#",\n', /line 1, column 7: this bracket is never closed/],
  ['[[1, 1],\n [1, 2 * 3]]', /line 2, column 8: .*not worked out/],
  ['[[1, 1],\n [1, process.exit(1)]]', /line 2.*expected a comma/],
  ['1,1\n1,NaN\n1,0', /row 2, column 2: expected a finite number/],
  ['1,1\n1,1e999\n1,0', /row 2, column 2: expected a finite number/],
  ['1,1,1\nsee the note,0,1\n1,1,1', /line 2: .* is not a row of a grid/],
  ['about 1,1,1\n1,0,1\n1,1,1', /line 1: .* is not a row of a grid/],
  ['```json\n{ "tilesets": [], "data": [0, 1, 1, 1] }\n```', /not valid JSON/],
  ['Not Found', /not a row of a grid|one line of text/],
  ['11\n11', /no open cell/],
  [' \n\n', /the file is empty/],
  ['const level = { legend: { 1: {} }, map: [[1, 1], [1, 1]] }', /not valid JSON/],
])('%j is refused with its cause', async (text, message) => {
  expect((await refusal(grid(text))).message).toMatch(message);
});

test("a spreadsheet's countless empty rows do not count towards the limit", async () => {
  expect((await grid(joined(',') + '\n,,,,,'.repeat(150_000))).map).toEqual(ROOM);
});

test('a grid past the limit is refused', async () => {
  for (const text of [
    '0\n'.repeat(2049),
    `${'0'.repeat(2049)}\n0`,
    '0,0\n'.repeat(100_000),
    '0'.repeat(1e6),
    '0,0\n'.repeat(200_000),
    `[${','.repeat(5e6)}`,
    '(1)'.repeat(200_000),
  ]) {
    expect(await refusal(grid(text))).toMatchObject({
      code: 'limit',
      message: expect.stringContaining('2048'),
    });
  }
});
