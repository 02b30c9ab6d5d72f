// What a level may read in Node, tried on folders and a server that are made here.
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { loadLevel } from 'tilecast';
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { levelOf } from './pictures';
import { refusal, SHEET, tiledMap, tileLayer } from './support';

const top = realpathSync(mkdtempSync(join(tmpdir(), 'tilecast-reach-')));
const at = (path) => join(top, path);
const started = process.cwd();

function write(path, content) {
  mkdirSync(dirname(at(path)), { recursive: true });
  writeFileSync(
    at(path),
    typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content),
  );
  return at(path);
}

const naming = (...sources) => write('game/maps/level.json', levelOf(sources));
const causeOf = async (loading) => (await refusal(loading)).message;
const opens = async (loading) => expect(Object.values((await loading).images)).toMatchObject([{ width: 32 }]);

beforeAll(() => {
  for (const folder of ['game/maps', 'game/art', 'game/maps-old', 'private']) write(`${folder}/a.png`, SHEET);
  write('game/maps/Walls/Brick.PNG', SHEET);
  write('private/notes.txt', 'a secret');
  symlinkSync(at('private'), at('game/maps/link'), 'junction');
  symlinkSync(at('game'), at('shortcut'), 'junction');
});
afterEach(() => {
  process.chdir(started);
  vi.unstubAllEnvs();
});
afterAll(() => rmSync(top, { recursive: true }));

describe('a level on disk', () => {
  test.each([
    '../art/a.png',
    '../maps-old/a.png',
    '%2e%2e/art/a.png',
    '..\\art\\a.png',
    'link/a.png',
    at('private/a.png'),
    pathToFileURL(at('private/a.png')).href,
  ])('reads %s only when the option root holds it', async (src) => {
    expect(await causeOf(loadLevel(naming(src)))).toMatch(/outside the level's root.*option root \(--root\)/);
    await opens(loadLevel(naming(src), { root: top }));
  });

  test('reads below the working directory when that holds it, also by way of a link', async () => {
    process.chdir(at('game'));
    await opens(loadLevel(naming('../art/a.png')));
    await opens(loadLevel(at('shortcut/maps/level.json')));
    expect(await causeOf(loadLevel(naming('../../private/a.png')))).toContain('outside');
  });

  test('does not get the whole disk or the home folder as its root', async () => {
    for (const name of ['HOME', 'USERPROFILE']) vi.stubEnv(name, at('game'));
    for (const folder of ['/', at('game')]) {
      process.chdir(folder);
      expect(await causeOf(loadLevel(naming('../art/a.png')))).toContain('outside');
      await opens(loadLevel(naming('a.png')));
      const upload = Buffer.from(JSON.stringify(levelOf([at('game/art/a.png')])));
      const read = (url) => (url.href.endsWith('.json') ? upload : undefined);
      expect(await causeOf(loadLevel('upload.json', { read }))).toContain('option base');
      expect(await causeOf(loadLevel(levelOf([at('game/art/a.png')])))).toContain('option base');
    }
  });

  test('learns nothing of the files outside its root', async () => {
    const answerFor = async (name) => {
      const tilesets = [{ firstgid: 1, source: `../../private/${name}` }];
      const map = write('game/maps/map.tmj', tiledMap([tileLayer('Walls', ['10'])], { tilesets }));
      return (await causeOf(loadLevel(map))).replace(name, '');
    };
    expect(await answerFor('notes.txt')).toBe(await answerFor('missing.txt'));
    expect(await answerFor('NOTES.txt')).toBe(await answerFor('missing.txt'));
  });

  test('is told of a file whose name differs only in letter case', async () => {
    const outcome = await loadLevel(naming('walls/brick.png')).catch((error) => error.message);
    if (process.platform === 'linux')
      expect(outcome).toContain('"Walls/Brick.PNG" differs only in letter case');
    expect(await causeOf(loadLevel(naming('walls/stone.png')))).toMatch(/there is no such file\.$/);
  });

  test('may be dressed in images from anywhere by the caller', async () => {
    const options = { textures: { a: at('private/a.png') }, legend: { 1: { wall: 'a' } } };
    await opens(loadLevel(write('game/maps/grid.txt', '111\n101\n111'), options));
  });
});

describe('a level given as an object', () => {
  test('has its base as its root, even below the working directory', async () => {
    process.chdir(top);
    await opens(loadLevel(levelOf(['a.png']), { base: 'game/maps' }));
    expect(await causeOf(loadLevel(levelOf(['../art/a.png']), { base: 'game/maps' }))).toContain('outside');
  });

  test('cannot move its root with a source field, however often it is loaded', async () => {
    const source = { file: at('private/level.json'), format: 'tilecast', notes: [] };
    const base = at('game');
    expect(await causeOf(loadLevel({ ...levelOf(['a.png']), source }, { base }))).toContain('no such file');
    const first = await loadLevel({ ...levelOf([]), source }, { base });
    expect(await causeOf(loadLevel({ ...first, ...levelOf(['a.png']) }, { base }))).toContain('no such file');
  });
});

describe('the network', () => {
  let requests = [];
  let origin;
  const server = createServer((request, response) => {
    requests.push(request.url);
    if (request.url === '/a.png') response.end(SHEET);
    else if (request.url === '/level.json') response.end(JSON.stringify(levelOf([`${origin}/a.png`])));
    else if (request.url === '/begun') response.write('{');
  });
  beforeAll(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    origin = `http://127.0.0.1:${(server.address() as { port: number }).port}`;
  });
  afterEach(() => void (requests = []));
  afterAll(() => server.close().closeAllConnections());

  test('is not touched for a level from anywhere else, without the option network', async () => {
    const level = levelOf([`${origin}/a.png`]);
    const inputs = [
      naming(`${origin}/a.png`),
      level,
      { ...level, source: { file: `${origin}/level.json` } },
      `data:application/json,${encodeURIComponent(JSON.stringify(level))}`,
    ];
    for (const input of inputs)
      expect(await causeOf(loadLevel(input))).toContain('option network (--network)');
    expect(requests).toEqual([]);
    for (const input of inputs) await opens(loadLevel(input, { network: true }));
  });

  test('serves a level that came from it', async () => {
    await opens(loadLevel(`${origin}/level.json`));
    await opens(loadLevel(levelOf(['a.png']), { base: origin }));
  });

  test.each(['silent', 'begun'])('has a time limit on a download that is %s and never ends', async (path) => {
    expect(await refusal(loadLevel(`${origin}/${path}`, { timeout: 0.05 }))).toMatchObject({
      code: 'limit',
      message: expect.stringContaining('option timeout (--timeout)'),
    });
  });

  test('is asked for no more images once one has run out of time', async () => {
    const sources = Array.from({ length: 100 }, (_, index) => `silent${index}.png`);
    const { problems } = await refusal(loadLevel(levelOf(sources), { base: origin, timeout: 0.05 }));
    expect(problems.length).toBeLessThan(20);
  });
});
