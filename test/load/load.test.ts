import { mkdirSync, mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import fc from 'fast-check';
import { formatLevel, loadLevel } from 'tilecast';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { levelOf } from './pictures';
import { contentOf, open, refusal, SHEET } from './support';

const LEVEL = {
  version: 1,
  textures: { a: 'art/100% #1.png', b: { src: 'art/100% #1.png', flipX: true }, c: '#f00' },
  legend: { '#': { wall: 'a' }, '.': {} },
  map: ['#.'],
};
const JSON_TEXT = JSON.stringify(LEVEL, undefined, 2);

describe('on disk', () => {
  const folder = mkdtempSync(join(tmpdir(), 'tilecast #load '));
  const file = join(folder, 'LEVEL.JSON');
  mkdirSync(join(folder, 'art'));
  writeFileSync(join(folder, 'art/100% #1.png'), SHEET);
  writeFileSync(file, JSON_TEXT);
  afterAll(() => rmSync(folder, { recursive: true }));

  test('a path, a URL and an object with a base are the same level', async () => {
    const url = pathToFileURL(file);
    const ways = [
      [file],
      [relative('.', file)],
      [url],
      [url.href],
      ['LEVEL.JSON', { base: folder }],
      [LEVEL, { base: folder }],
      [LEVEL, { base: url }],
    ];
    for (const [source, options] of ways) {
      const level = await loadLevel(source, options as object);
      expect(contentOf(level)).toEqual(LEVEL);
      expect(Object.keys(level.images)).toEqual(['art/100% #1.png']);
    }
  });

  test('a loaded level keeps its images, and finds new ones beside its file', async () => {
    const first = await loadLevel(file);
    const again = await loadLevel({ ...first, textures: { ...first.textures, d: './art/100% #1.png' } });
    expect(again.images['art/100% #1.png']).toBe(first.images['art/100% #1.png']);
    expect(again.images['./art/100% #1.png'].width).toBe(32);
    expect(again.source).toEqual({ file, format: 'tilecast', notes: [] });
  });

  test('a folder, a missing file and a huge file are each refused', async () => {
    expect((await refusal(loadLevel(folder))).message).toBe(`${folder}: cannot be read: it is not a file.`);
    expect((await refusal(loadLevel('gone.json'))).message).toBe(
      'gone.json: cannot be read: there is no such file.',
    );
    writeFileSync(join(folder, 'huge.json'), '');
    truncateSync(join(folder, 'huge.json'), 2 ** 26 + 1);
    expect(await refusal(loadLevel('huge.json', { base: folder }))).toMatchObject({ code: 'limit' });
  });
});

describe('over HTTP', () => {
  const pages = {
    '/a/level.json': JSON_TEXT,
    '/a/art/100% #1.png': SHEET,
    '/app': '<!DOCTYPE html>\n<p>Welcome',
    '/local.json': JSON.stringify(levelOf([import.meta.url])),
  };
  const server = createServer((request, response) => {
    const path = decodeURIComponent(request.url!);
    if (path === '/moved.json') response.writeHead(302, { location: '/a/level.json' }).end();
    else if (path === '/endless')
      response.on('drain', () => response.write(Buffer.alloc(2 ** 20))).write(Buffer.alloc(2 ** 20));
    else if (path !== '/stalled') response.writeHead(path in pages ? 200 : 404).end(pages[path]);
  });
  let base;
  beforeAll(async () => {
    await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
    base = `http://127.0.0.1:${(server.address() as { port: number }).port}/`;
  });
  afterAll(() => server.close().closeAllConnections());

  test('progress counts the images', async () => {
    const heard = [];
    await loadLevel(`${base}a/level.json`, { onProgress: (progress) => heard.push(progress) });
    expect(heard).toEqual([
      { loaded: 0, total: 1 },
      { loaded: 1, total: 1 },
    ]);
  });

  test("a redirected level's paths start where it ended up", async () => {
    expect(Object.keys((await loadLevel(`${base}moved.json`)).images)).toHaveLength(1);
  });

  test.each([
    ['gone.json', /^gone\.json: cannot be read: HTTP 404/],
    ['app', /^app: this is an HTML page/],
    ['endless', /limit of 64 MB/],
    ['local.json', /only a level on disk may name files on disk/],
  ])('%s is refused', async (path, message) => {
    expect((await refusal(loadLevel(path, { base }))).message).toMatch(message);
  });

  test("an abort rejects with the signal's reason", async () => {
    await expect(loadLevel('stalled', { base, signal: AbortSignal.timeout(20) })).rejects.toMatchObject({
      name: 'TimeoutError',
    });
  });
});

describe('a level file', () => {
  const openText = (text) => open({ 'level.json': text, 'art/100% #1.png': SHEET });

  test('may have a byte-order mark, CRLF, comments and trailing commas', async () => {
    const typed = `\uFEFF// A room\n${JSON_TEXT.replace('"version": 1,', '"version": 1, /* now */').replace('"#."', '"#.", // row')}`;
    expect(contentOf(await openText(typed.replaceAll('\n', '\r\n')))).toEqual(LEVEL);
  });

  test('may be UTF-16 with a byte-order mark, as Excel and PowerShell write it', async () => {
    const little = Buffer.from(`\uFEFF${JSON.stringify({ ...LEVEL, name: 'Café 🕵' })}`, 'utf16le');
    for (const bytes of [little, Buffer.from(little).swap16()])
      expect(contentOf(await openText(bytes))).toEqual({ ...LEVEL, name: 'Café 🕵' });
  });

  test.each([
    [/save it as UTF-8/, Buffer.from(JSON_TEXT.replace('{', '{ "name": "Café",'), 'latin1')],
    [/save it as UTF-8/, Buffer.from(JSON_TEXT, 'utf16le')],
    [/^level\.json: line 3, column 3: this is not valid JSON: comma expected/, JSON_TEXT.replace('1,', '1')],
    [/cut short/, JSON_TEXT.slice(0, -9)],
    [/version 2.*Upgrade/, { ...LEVEL, version: 2 }],
    [/legnd: there is no such field\. Did you mean "legend"\?/, JSON_TEXT.replace('legend', 'legnd')],
    [/not a Tilecast level/, { name: 'package' }],
  ])('is refused with %s', async (message, text) => {
    expect((await refusal(openText(text))).message).toMatch(message);
  });
});

test.each([undefined, null, 5, '', Promise.resolve()])('loadLevel(%s) is a bad argument', async (source) => {
  expect(await refusal(loadLevel(source))).toMatchObject({ code: 'argument' });
});

describe('formatLevel', () => {
  test('gives each row and entry a line, and leaves out images and source', async () => {
    const level = await loadLevel([
      [10, 0],
      [1, 10],
    ]);
    expect(formatLevel({ ...level, sprites: [{ x: 1, y: 1, texture: '#fff', id: undefined }] })).toBe(`{
  "version": 1,
  "legend": {
    "0": {},
    "1": { "wall": "#c0463c" },
    "10": { "wall": "#4a9e52" }
  },
  "map": [
    [10,  0],
    [ 1, 10]
  ],
  "player": { "x": 1.5, "y": 0.5, "angle": 0 },
  "sky": "#8fb4d9",
  "sprites": [
    { "x": 1, "y": 1, "texture": "#fff" }
  ]
}
`);
  });

  test('keeps any data', () => {
    const property = fc.property(fc.jsonValue({ size: 'large', maxDepth: 3 }), (data) => {
      const level = { ...LEVEL, version: 1 as const, data, legend: { '"': { data } }, map: [['"', 1]] };
      expect(JSON.parse(formatLevel(level))).toEqual(JSON.parse(JSON.stringify(level)));
    });
    fc.assert(property, { seed: 1, numRuns: 50 });
  });
});

test('a level on disk cannot name a share on another machine', async () => {
  const level = { version: 1, textures: { a: '//share.invalid/a.png' }, legend: { '.': {} }, map: ['.'] };
  expect((await refusal(loadLevel(level))).message).toContain('may not name files on another machine');
});

test('keys that mean something in a pattern are keys like any other', async () => {
  const legend = { '^': {}, a: {}, '-': {}, z: {}, ']': {}, '\\': {} };
  expect((await loadLevel({ version: 1, legend, map: ['^a-z]\\'] })).map).toHaveLength(1);
  expect((await refusal(loadLevel({ version: 1, legend, map: ['am'] }))).message).toContain('no key "m"');
});

test('rows may be typed arrays', async () => {
  const rows = [
    [1, 2, 1],
    [1, 0, 1],
  ];
  expect(await loadLevel(rows.map((row) => Uint8Array.from(row)))).toEqual(await loadLevel(rows));
});

test.each([
  ['JSON text', JSON.stringify(LEVEL)],
  ['indented JSON text', JSON_TEXT],
  ['a grid as text', '###\n#.#'],
  ['bytes', Buffer.from(JSON_TEXT)],
  ['a Blob', new Blob([JSON_TEXT])],
])('%s in place of a path is refused with what to give', async (_, content) => {
  await expect(loadLevel(content)).rejects.toThrow(/^loadLevel: expected a path/);
});

test('an unknown word in place of an image says how to write a colour', async () => {
  await expect(loadLevel({ ...LEVEL, textures: { a: 'rust' } })).rejects.toThrow(/rust.*"#ff8800"/);
});
