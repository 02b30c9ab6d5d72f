import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, renameSync, symlinkSync } from 'node:fs';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { loadLevel } from 'tilecast';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { ROOM, SHEET, tiledMap, tileLayer, TILESET } from '../load/support';
import { buildPackage } from './package';
import { yard } from './support';

let built: Awaited<ReturnType<typeof buildPackage>>;
beforeAll(async () => void (built = await buildPackage()));

const EMBEDDED = `data:image/png;base64,${Buffer.from(SHEET).toString('base64')}`;
const FILES = {
  'maps/level.json': { ...yard(), textures: { a: '../art/a #1.png' } },
  'art/a #1.png': SHEET,
  'art/private.png': SHEET,
  'maps/secret.txt': 'precious',
};

async function serving(line: string, files: object = FILES) {
  const project = built.project(files);
  const { url, stop } = await project.start(...line.split(' '), '--port', '0');
  onTestFinished(stop);
  /** Not `fetch`, which tidies paths and will not send a Host of ours. */
  const ask = (path: string, headers = {}, method = 'GET', body = '') =>
    new Promise<{ status; headers; body: string }>((resolve, reject) => {
      request(url, { path, method, headers }, (response) => {
        void text(response).then((answer) =>
          resolve({ status: response.statusCode, headers: response.headers, body: answer }),
        );
      })
        .on('error', reject)
        .end(body);
    });
  const open = async () => JSON.parse((await ask('/file')).body);
  const from = line.startsWith('edit') ? (await open()).place : '';
  const save = (level: unknown, version: string, headers = {}, query = {}) =>
    ask(
      `/file?${new URLSearchParams({ from, ...query })}`,
      { 'if-match': version, ...headers },
      'PUT',
      JSON.stringify(level),
    );
  return { ...project, url, ask, open, save };
}

describe.each(['play', 'edit'])('%s', (command) => {
  test('listens on loopback, and answers only its own pages', async () => {
    const { url, ask } = await serving(`${command} maps/level.json`);
    const { port } = new URL(url);
    expect(url).toBe(`http://127.0.0.1:${port}/`);
    const statusWith = async (headers) => (await ask('/', headers)).status;
    for (const headers of [{}, { host: `localhost:${port}` }, { origin: url.slice(0, -1) }])
      expect(await statusWith(headers)).toBe(200);
    const foreign = [
      { host: `other.test:${port}` },
      { host: `127.0.0.1.other.test:${port}` },
      { host: `other.test:${port}`, origin: `http://other.test:${port}` },
      { origin: 'http://other.test' },
      { origin: 'http://127.0.0.1:1' },
      { origin: 'null' },
      { 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': 'iframe' },
      { 'sec-fetch-site': 'same-site' },
    ];
    for (const headers of foreign) expect([headers, await statusWith(headers)]).toEqual([headers, 403]);
  });

  test('serves the images that the level names, and no other file', async () => {
    const { ask } = await serving(`${command} maps/level.json`);
    const image = (src) => `/image?src=${encodeURIComponent(src)}`;
    expect((await ask(image('../art/a #1.png'))).headers['content-type']).toBe('image/png');
    const others = [
      '/secret.txt',
      '/maps/secret.txt',
      '/../cli.js',
      '/%2e%2e/cli.js',
      '/assets/../../cli.js',
      '//',
      '/constructor',
    ];
    for (const path of [...others, image('secret.txt'), image('../art/private.png')])
      expect([path, (await ask(path)).status]).toEqual([path, 404]);
  });

  test('serves the sounds that the level names, and starts although one is missing', async () => {
    const click = readFileSync(new URL('../../examples/art/sounds/switch.wav', import.meta.url));
    const sounds = { a: 'click.wav', b: { src: 'secret.txt' }, c: 'gone.wav', d: '../outside.wav' };
    const files = {
      'a.json': { ...yard(), sounds },
      'click.wav': click,
      'other.wav': click,
      'secret.txt': 'precious',
    };
    const { ask } = await serving(`${command} a.json`, files);
    expect((await ask('/sound?src=click.wav')).headers['content-type']).toBe('audio/wav');
    const others = ['secret.txt', 'gone.wav', 'other.wav', '../outside.wav'].map((src) =>
      ask(`/sound?src=${src}`),
    );
    expect((await Promise.all(others)).map(({ status }) => status)).toEqual([415, 404, 404, 403]);
  });

  test('a level from a URL may not name images on disk', async () => {
    const project = built.project({ 'private.png': SHEET });
    const level = { ...yard(), textures: { a: pathToFileURL(project.at('private.png')).href } };
    const site = createServer((_, response) => response.end(JSON.stringify(level)));
    await once(site.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void site.close());
    const started = project.start(command, `http://127.0.0.1:${(site.address() as AddressInfo).port}/a.json`);
    await expect(started.then(({ stop }) => stop())).rejects.toThrow(
      /private\.png: cannot be read: only a level on disk/,
    );
  });

  test('serves the levels that the level leads to, with their images, and no others', async () => {
    const onEnter = ['down/cellar.json', '../outside.json'].map((level) => ({ do: 'travel', level }));
    const { ask } = await serving(`${command} a.json`, {
      'a.json': { ...yard(), triggers: [{ x: 2, y: 2, onEnter }] },
      'down/cellar.json': { ...yard(), textures: { a: 'a.png' } },
      'down/a.png': SHEET,
      'down/private.json': yard(),
    });
    const paths = [
      'level?src=down/cellar.json',
      'image?src=down/a.png',
      'level?src=down/private.json',
      'level?src=../outside.json',
    ];
    const statuses: number[] = [];
    for (const path of paths) statuses.push((await ask(`/${path}`)).status);
    expect(statuses).toEqual([200, 200, 404, 403]);
  });

  test('refuses a broken level with the cause', async () => {
    await expect(built.project({ 'a.json': '{ "legend": {' }).start(command, 'a.json')).rejects.toThrow(
      /a\.json: line 1/,
    );
  });
});

describe('play', () => {
  test('serves an imported map, and writes nothing', async () => {
    const map = tiledMap([tileLayer('Walls', ROOM)], { tilesets: [{ ...TILESET, image: 'sheet.png' }] });
    const { url, save } = await serving('play room.tmj', { 'room.tmj': map, 'sheet.png': SHEET });
    expect((await loadLevel(`${url}level.json`)).source.format).toBe('tilecast');
    expect((await save(yard(), '*')).status).toBe(404);
  });

  test('names an image that is missing', async () => {
    const project = built.project({ 'a.json': { ...yard(), textures: { a: 'gone.png' } } });
    await expect(project.start('play', 'a.json')).rejects.toThrow('a.json: gone.png: cannot be read');
  });
});

describe('edit', () => {
  test('a level cannot name its way to a file that is no image', async () => {
    const { ask } = await serving('edit a.json', {
      'a.json': { ...yard(), textures: { a: 'secret.txt' } },
      'secret.txt': 'precious',
    });
    expect(await ask('/image?src=secret.txt')).toMatchObject({
      status: 415,
      body: expect.not.stringContaining('precious'),
    });
  });

  test.each([
    ['//other.test/share/a.png', 403, 'on another machine'],
    ['a%2Fb.png', 403, 'no such file'],
  ])('a level that names %s opens, without that image', async (src, status, cause) => {
    const { ask } = await serving('edit a.json', { 'a.json': { ...yard(), textures: { a: src } } });
    expect(await ask(`/image?src=${encodeURIComponent(src)}`)).toMatchObject({
      status,
      body: expect.stringContaining(cause),
    });
  });

  test.each([
    ['"data": { "id": 12345678901234567890 }', 'the number 12345678901234567890'],
    ['"name": "a", "name": "b"', 'the first of two fields "name"'],
    ['"source": "my notebook"', 'the field "source"'],
    ['"textures": { "__proto__": "#fff" }', 'the field "__proto__"'],
  ])('a file with %s, which a save cannot keep, is not written over unasked', async (fields, loss) => {
    const content = JSON.stringify(yard()).replace('{', `{${fields},`);
    const { open, save, read, write } = await serving('edit a.json', { 'a.json': content });
    const file = await open();
    await save(JSON.parse(file.text), file.version);
    expect([file.name, read('a.json')]).toEqual(['a-2.json', content]);
    expect(file.notes[0]).toContain(loss);

    write('a-2.json', content);
    expect((await open()).fault).toContain(`saving would lose ${loss}`);
  });

  test('a file is saved in place whatever its free data is called, and however its numbers are written', async () => {
    const data = '"data": { "source": 1.50, "a": { "source": 1e21, "__proto__": 9007199254740992 } }';
    const { open } = await serving('edit a.json', {
      'a.json': JSON.stringify(yard()).replace('{', `{${data},`),
    });
    expect((await open()).name).toBe('a.json');
  });

  test('a save from another origin, without a version or of no level changes nothing', async () => {
    const { save, ask, read } = await serving('edit maps/level.json');
    const before = read('maps/level.json');
    expect((await save(yard(), '*', { origin: 'http://other.test' })).status).toBe(403);
    expect((await ask('/file', {}, 'PUT', JSON.stringify(yard()))).status).toBe(428);
    expect((await save({ map: 1 }, '*')).status).toBe(400);
    expect(read('maps/level.json')).toBe(before);
  });

  test('a save that names no level, or another one, is refused', async () => {
    const { save, ask, read, at } = await serving('edit maps/level.json');
    const before = read('maps/level.json');
    expect((await ask('/file', { 'if-match': '*' }, 'PUT', JSON.stringify(yard()))).status).toBe(428);
    expect((await save(yard(), '*', {}, { from: pathToFileURL(at('level.json')).href })).status).toBe(409);
    expect(read('maps/level.json')).toBe(before);
  });

  test('Save As writes a level beside the first, and over no other kind of file', async () => {
    const { save, ask, read, at } = await serving('edit maps/level.json', {
      ...FILES,
      'maps/package.json': '{}',
    });
    const statusOf = async (file) => (await save(yard(), '*', {}, { file })).status;
    expect(await statusOf('other.json')).toBe(200);
    expect(await statusOf('package.json')).toBe(403);
    expect((await ask('/file?file=package.json')).status).toBe(403);
    for (const file of ['../up.json', 'secret.txt', 'a/b.json', '.json'])
      expect(await statusOf(file)).toBe(400);
    expect(readdirSync(at('maps')).sort()).toEqual([
      'level.json',
      'other.json',
      'package.json',
      'secret.txt',
    ]);
    expect(read('maps/package.json')).toBe('{}');
  });

  test('a file that changed on disk is overwritten only on request', async () => {
    const { open, save, read, write } = await serving('edit maps/level.json');
    const { version } = await open();
    write('maps/level.json', { ...yard(), name: 'theirs' });
    expect((await save({ ...yard(), name: 'mine' }, version)).status).toBe(412);
    expect(read('maps/level.json')).toContain('theirs');
    await save({ ...yard(), name: 'mine' }, '*');
    expect(read('maps/level.json')).toContain('mine');
  });

  test('of two saves from one version, one is refused', async () => {
    const { open, save } = await serving('edit new.json');
    const { version } = await open();
    const answers = await Promise.all(['a', 'b'].map((name) => save({ ...yard(), name }, version)));
    expect(answers.map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 412]);
  });

  test('new images go in a folder beside the level whatever they are called, and move with it', async () => {
    const { at, save, write } = await serving('edit maps/new.json', {});
    write('maps/new-images/a.png', 'mine');
    const script = 'data:image/png;base64,PHNjcmlwdD4=';
    const level = {
      ...yard(),
      textures: { '../../a': EMBEDDED, a: { src: `${EMBEDDED}\n`, scale: 2 }, b: script },
    };
    for (let round = 0; round < 2; round++) await save(level, '*');
    expect(readdirSync(at(''), { recursive: true, encoding: 'utf8' }).sort()).toEqual([
      'maps',
      'maps/new-images',
      'maps/new-images/-a.png',
      'maps/new-images/a-2.png',
      'maps/new-images/a.png',
      'maps/new.json',
    ]);
    expect(readFileSync(at('maps/new-images/a.png'), 'utf8')).toBe('mine');
    await save({ ...level, textures: { ...level.textures, b: '#fff' } }, '*');
    renameSync(at('maps'), at('moved'));
    expect(Object.keys((await loadLevel(at('moved/new.json'))).images)).toHaveLength(2);
  });

  test('images are not written through a link', async () => {
    const { at, save } = await serving('edit a.json', {});
    mkdirSync(at('elsewhere'));
    symlinkSync(at('elsewhere'), at('a-images'));
    expect((await save({ ...yard(), textures: { a: EMBEDDED } }, '*')).body).toContain(
      'it is a link or a file',
    );
    expect(readdirSync(at('elsewhere'))).toEqual([]);
  });

  test('a file keeps its line endings and the images that it had inside it', async () => {
    const level = { ...yard(), textures: { a: EMBEDDED } };
    const { save, read } = await serving('edit a.json', {
      'a.json': JSON.stringify(level, null, 1).replaceAll('\n', '\r\n'),
    });
    await save(level, '*');
    expect(JSON.parse(read('a.json'))).toEqual(level);
    expect(read('a.json')).toContain('\r\n    "#..........#",\r\n');
  });

  test.each([
    [
      'room.json',
      JSON.stringify(
        tiledMap([tileLayer('Walls', ROOM)], { tilesets: [{ ...TILESET, image: 'sheet.png' }] }),
      ),
      'room-2.json',
    ],
    ['room.txt', ROOM.join('\n'), 'room.json'],
    ['room.json', `// A comment, which saving would drop.\n${JSON.stringify(yard())}`, 'room-2.json'],
  ])('an imported %s is never overwritten', async (name, content, saved) => {
    const { at, open, save, read } = await serving(`edit ${name}`, { [name]: content, 'sheet.png': SHEET });
    const file = await open();
    await save(JSON.parse(file.text), file.version);
    expect([file.name, read(name)]).toEqual([saved, content]);
    expect((await loadLevel(at(saved))).map).toEqual((await loadLevel(at(name))).map);
  });

  test('saved work on an imported map that has been broken by hand is named, not passed over', async () => {
    const project = built.project({ 'a.txt': ROOM.join('\n'), 'a.json': '{ "id": "a.txt", "legend": {' });
    await expect(project.start('edit', 'a.txt')).rejects.toThrow(/a\.json: line 1[^]*safe in the browser/);
  });

  test('a mistyped map is not taken for a new level', async () => {
    await expect(built.project().start('edit', 'dungoen.tmx')).rejects.toThrow('there is no such file');
  });
});
