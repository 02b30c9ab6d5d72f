import { loadLevel } from 'tilecast';
import { describe, expect, test } from 'vitest';
import { open, png, refusal, ROOM, ROOM_SHAPE, shapeOf, tileAt } from './support';

const grid = (text, options = {}) => open({ 'map.txt': text }, options);
const notesOf = (level) => level.source.notes.join('\n');
const rows = (map, separator, before = '', after = '') =>
  map.map((row) => before + Array.from(row).join(separator) + after).join('\n');
const CELLS = ROOM.map((row) => Array.from(row, Number));
const CHECKS = ['00110011', '00110011', '11001100', '11001100', '00110011', '00110011'];
const HALL = ['11111', '10001', '11111'];

describe('the map is found among what else a file holds', () => {
  test.each(
    Object.entries({
      'a larger texture': `class A {\n int[] bricks = {\n${rows(CHECKS, ',', '', ',')}};\n int[][] a = {${rows(ROOM, ',', '{', '},')}};\n}`,
      'floor and ceiling maps above it': ['floorMap', 'ceilingMap', 'wallMap']
        .map((name) => `int ${name}[] = {\n${rows(name === 'wallMap' ? ROOM : HALL, ',', '', ',')}\n};`)
        .join('\n'),
      'code around a long string': `import sys\n\nLEVEL = """\n${ROOM.join('\n')}\n"""\n${'def f(a, b):\n    return a[b]\n'.repeat(30)}`,
      'a template string that starts with a row': `const level = \`${ROOM.join('\n')}\`;\nfor (let i = 9; i > 0; i--) { draw(level[i]); }`,
      'a raw Rust string': `fn main() {\n let map = r#"\n${ROOM.join('\n')}\n"#;\n}`,
      'a page with a script': `<!doctype html><canvas></canvas><script>\nconst map = [\n${rows(ROOM, ',', '[', '],')}];\n</script>`,
      'a call with other arguments': `const world = new World(64, ${JSON.stringify(CELLS)}, true);`,
      'rows added one by one': CELLS.map((row, y) => `map[${y}] = [${row.join()}];`).join('\n'),
      'a list of levels': `const levels = [${JSON.stringify(CELLS)}, [[1,1,1],[1,0,1],[1,1,1]]];`,
      'names for cells': `let map = [\n${rows(ROOM, ', ', '[', '],').replaceAll('0', 'Tile::Empty').replace(/\d/g, 'Tile::Wall$&')}\n];`,
      Go: `package main\nvar world = [][]int{\n${rows(ROOM, ', ', '[]int{', '},')}\n}`,
      YAML: `size:\n  columns: 6\ntiles:\n${rows(ROOM, ', ', '  - [', ']')}\nobjects:\n  - x: 2`,
      'binary numbers': `const ROWS: [u8; 5] = [\n${rows(ROOM, '', '0b', ',').replace('2', '1')}\n];`,
      'headings and settings': `SKY\n8090A0\n\nMAP\n${ROOM.join('\n')}\n\nTURN\n90`,
      'paths above and points below': `2\n../art/brick.png\n../art/stone.png\n6 5\n${rows(ROOM, ' ')}\n1 1 Dir.NORTH\n2 3 Dir.EAST\n3 3 Dir.WEST`,
      'numbers, each on its own line': `6\n5\n${ROOM.join('\n')}\n1.5\n1.5\n3`,
      'strings in YAML': `name: hall\nmap:\n${rows(ROOM, '', '  - "', '"')}`,
      'a string with its line breaks escaped': `const map = ${JSON.stringify(ROOM.join('\n'))};`,
      'a here document': `def draw\nend\nMAP = <<~ROWS\n${ROOM.join('\n')}\nROWS`,
      BASIC: `10 DIM M(6, 5)\n${rows(ROOM, ',', '20 DATA ')}`,
      'XML of its own': `<level><grid>\n${rows(ROOM, ',')}\n</grid></level>`,
      'a floor layer after a blank line': `${rows(ROOM, ',')}\n\n${rows(ROOM, ',').replace(/\d/g, '3')}`,
      'a JSON object': { title: 'hall', layout: ROOM },
      'a JSON object with a map and no legend': { map: CELLS },
      'a flat list deep in JSON': { level: { width: 6, data: CELLS.flat() } },
      'one string in JSON': { map: ROOM.join('\n') },
      'a flat list with no width': `int map[] = {${CELLS.flat().join()}};`,
    }),
  )('%s', async (_, file) => {
    expect(shapeOf(await grid(file))).toEqual(ROOM_SHAPE);
  });

  test('the note names the grid that was taken, and the option level takes another', async () => {
    const text = `int cellar[] = {\n${rows(ROOM, ',', '', ',')}};\nint attic[] = {\n${rows(HALL, ',', '', ',')}};`;
    expect(notesOf(await grid(text))).toContain(
      'The map is "cellar" (6×5, line 1). The option level picks another: "attic" (5×3, line 7).',
    );
    for (const level of ['Attic', 1]) expect((await grid(text, { level })).map).toEqual(HALL);
    expect((await refusal(grid(text, { level: 'atic' }))).message).toContain('Did you mean "attic"?');
  });

  test('a start that a JSON object gives is kept', async () => {
    for (const start of [
      { startX: 4, startY: 3 },
      { player: { start: { x: 4.2, y: 3.5 } } },
      { spawn: [4, 3] },
    ])
      expect((await loadLevel({ map: CELLS, ...start })).player).toMatchObject({ x: 4.5, y: 3.5 });
  });
});

describe('what is plainly not a level is refused', () => {
  test.each([
    [/not a row of a grid/, 'art/walls/brick.png\nart/walls/stone.png\nart/floors/moss.png'],
    [/not a row of a grid/, '["art/brick.png", "art/stone.png", "art/moss.png"]'],
    [/it has no walls.*option legend/, '0,0,0\n0,0,0\n0,0,0'],
    [/hardly any room/, Array.from({ length: 9 }, (_, y) => [y, y * 7 + 11, y * 13 + 90].join()).join('\n')],
    [
      /holds no grid/,
      '#include <math.h>\n/**********\n *  Maze  *\n **********/\nint f(int a, int b) { return g(a, b); }',
    ],
    [
      /option level opens one all the same: "bricks"/,
      `#include <a.h>\n${'int f(int a);\n'.repeat(20)}int bricks[] = {\n${rows(CHECKS.slice(0, 4), ',', '', ',')}};`,
    ],
    [/line 3: "second floor" is not a row/, '1111111\n1000001\nsecond floor\n1000001\n1111111'],
    [/most have far fewer/, `${'1,'.repeat(2000)}\n${'1,0\n'.repeat(2000)}`],
    [/Tiled's export for Lua/, 'return {\n  version = "1.2",\n  luaversion = "5.1",\n  data = {1, 1}\n}'],
  ])('%s', async (message, text) => {
    expect((await refusal(grid(text))).message).toMatch(message);
  });

  test('a map that is open at its edge, and a row with nothing in it, get notes', async () => {
    const level = await grid('1,1,0,1,1\n1,0,0,0,1\n,,,,\n1,0,0,0,1\n1,1,0,1,1');
    expect(notesOf(level)).toMatch(/empty rows: line 3\.\nThe map is not enclosed/);
  });
});

describe('values', () => {
  test.each([
    ['blanks', '"00110",\n"0   1",\n"2   0",\n"00200"'],
    ['-1', '0,0,1,1,0\n0,-1,-1,-1,1\n2,-1,-1,-1,0\n0,0,2,0,0'],
  ])('0 is a wall where the floor is %s', async (_, text) => {
    expect(shapeOf(await grid(text))).toEqual(['#####', '#...#', '#...#', '#####']);
  });

  test('a pocket of blanks between rooms does not make 0 a wall', async () => {
    expect(shapeOf(await grid('111111111\n101     1\n101     1\n111111111'))[1]).toBe('#.#.....#');
  });

  test('with none of the usual floors, the floor is what the others enclose', async () => {
    const level = await grid(ROOM.join('\n').replaceAll('0', '-'));
    expect(shapeOf(level)).toEqual(ROOM_SHAPE);
    expect(notesOf(level)).toContain('"-" is taken as the floor');
  });

  test('a cave of 1s in rock of 0s is walked inside, and a hut on open ground outside', async () => {
    const cave = ['000000000', '011111110', '011101110', '011111110', '011111110', '000000000'];
    expect(shapeOf(await grid(cave.join('\n')))[2]).toBe('#...#...#');
    expect(shapeOf(await grid('0000\n0110\n0110\n0000'))[1]).toBe('.##.');
  });

  test.each([
    ['P', 0],
    ['@', 0],
    ['x', 0],
    ['N', 270],
    ['S', 90],
    ['<', 180],
  ])('a lone %s is the start, facing %i', async (mark, angle) => {
    const level = await grid(`1111111\n1  ${mark}  1\n1     1\n1111111`);
    expect(level.player).toEqual({ x: 3.5, y: 1.5, angle });
    expect(shapeOf(level)[1]).toBe('#.....#');
    expect(notesOf(level)).toContain(`"${mark}" is taken as the player's start`);
  });

  test('letters in doorways are doors, those in rooms are sprites, and those in walls are blocks', async () => {
    const text = '###W#####\n#...#...#\n#.k.D.k.#\n#...#...#\n#########';
    const level = await grid(text);
    expect(shapeOf(level)).toEqual(['#########', '#...#...#', '#...D...#', '#...#...#', '#########']);
    expect(level.sprites).toMatchObject([2.5, 6.5].map((x) => ({ x, y: 2.5, data: { class: 'k' } })));
    expect(shapeOf(await grid(text, { legend: { '.': {} } }))[2]).toBe('#.#.#.#.#');
  });
});

describe('a map drawn as an image', () => {
  const [BLACK, WHITE, RED, CLEAR] = [
    [0, 0, 0, 255],
    [255, 255, 255, 255],
    [255, 0, 0, 255],
    [9, 9, 9, 0],
  ];
  const drawn = (colors, scale = 1, map = ROOM) =>
    png(6 * scale, 5 * scale, (x, y) => colors[map[Math.floor(y / scale)][Math.floor(x / scale)]]);
  const picture = (bytes, options = {}) => open({ 'map.png': bytes }, options);
  const ATTACHED = ROOM.with(2, '120001');

  test.each([
    ['black on white', [WHITE, BLACK, BLACK]],
    ['white on black', [BLACK, WHITE, WHITE]],
    ['white on nothing', [CLEAR, WHITE, WHITE]],
    ['black on red', [RED, BLACK, BLACK]],
  ])('opens when it is %s, at any scale', async (_, colors) => {
    for (const scale of [1, 4]) expect(shapeOf(await picture(drawn(colors, scale)))).toEqual(ROOM_SHAPE);
  });

  test('has walls in their own colours, and starts on a lone pixel', async () => {
    expect((await picture(drawn([WHITE, BLACK, RED]))).player).toMatchObject({ x: 2.5, y: 2.5 });
    const level = await picture(drawn([WHITE, RED, RED], 1, ATTACHED));
    expect(level.legend[level.map[2][1]]).toEqual({ wall: '#ff0000' });
  });

  test('takes a legend by colour, in any spelling', async () => {
    const legend = {
      white: { floor: '#123' },
      '#F00': { door: { texture: '#852' } },
      'rgb(0, 0, 0)': { wall: '#456' },
    };
    const level = await picture(drawn([WHITE, BLACK, RED]), { legend });
    expect([0, 1, 2].map((x) => tileAt(level, x, 2))).toEqual([
      { wall: '#456' },
      { floor: '#123' },
      legend['#F00'],
    ]);
  });

  test('is refused when it is a texture or a photograph', async () => {
    const checks = png(8, 6, (x, y) => (x > y ? BLACK : WHITE).with(0, 9 * ((x + y) % 5)));
    expect((await refusal(picture(checks))).message).toMatch(/not a map of walls.*option legend/);
    const photograph = png(32, 32, (x, y) => [x * 8, y * 8, 0, 255]);
    expect((await refusal(picture(photograph))).message).toContain('more than 256 colours');
  });
});
