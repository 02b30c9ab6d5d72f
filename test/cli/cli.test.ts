import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { PNG } from 'pngjs';
import { createEngine, loadLevel } from 'tilecast';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { fromRoot } from '../../.config/shared.ts';
import { ROOM, SHEET, tiledMap, tileLayer, TILESET } from '../load/support';
import { installPackage } from '../support/package.ts';

const folder = mkdtempSync(join(tmpdir(), 'tilecast-cli-'));
const at = (path) => join(folder, path);
const LEVEL = { version: 1, legend: { 0: {}, 1: { wall: '#888' }, 2: { wall: '#f00' } }, map: ROOM };

const FILES = {
  'maps/room.tmj': tiledMap([tileLayer('Walls', ROOM)], {
    tilesets: [{ ...TILESET, image: '../art/sheet #1.png' }],
  }),
  'art/sheet #1.png': SHEET,
  'art/legend.json': { legend: { 1: { wall: 'brick' } }, textures: { brick: 'sheet #1.png' } },
  'grid.csv': ROOM.map((row) => row.split('').join()).join('\n'),
  'good.json': LEVEL,
  'unwired.json': { ...LEVEL, sprites: [{ x: 1.5, y: 1.5, texture: '#fff', switch: {} }] },
  'bad.json': { ...LEVEL, textures: { a: 'gone\u001b[2J.png' }, ambiant: 1, sky: 'dusk' },
  'art/click.wav': readFileSync(fromRoot('examples/art/sounds/switch.wav')),
  'maps/noisy.json': {
    ...LEVEL,
    sounds: {
      click: '../art/click.wav',
      lost: { src: 'lost.wav' },
      text: '../kept.txt',
      far: '../../far.wav',
    },
  },
  'kept.txt': 'precious',
};

let cli: string;
beforeAll(async () => {
  for (const [path, content] of Object.entries(FILES)) {
    mkdirSync(dirname(at(path)), { recursive: true });
    writeFileSync(
      at(path),
      content instanceof Uint8Array || typeof content === 'string' ? content : JSON.stringify(content),
    );
  }
  ({ cli } = await installPackage());
});
afterAll(() => rmSync(folder, { recursive: true }));

function tilecast(line, input?, cwd = folder) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [cli, ...line.split(' ')], {
    cwd,
    input,
  });
  return { status, bytes: stdout, out: stdout.toString(), err: stderr.toString() };
}

describe('render', () => {
  test('writes the frame that the engine draws from that pose', async () => {
    const pose = '--pose 4.5,3.5,-150 --z 0.7 --pitch -10 --fov 60';
    expect(tilecast(`render maps/room.tmj -o out/a.png --size 64x48 ${pose} --time 0.1`).status).toBe(0);
    const engine = await createEngine({ width: 64, height: 48 });
    engine.load(await loadLevel(at('maps/room.tmj'), { root: folder }));
    const { pixels } = engine.render({
      camera: { x: 4.5, y: 3.5, angle: -150, z: 0.7, pitch: -10, fov: 60 },
    });
    expect(PNG.sync.read(readFileSync(at('out/a.png'))).data.equals(Buffer.from(pixels))).toBe(true);
    engine.destroy();
  });

  test('does not write a PNG under the name of another format', () => {
    expect(tilecast('render maps/room.tmj -o out/a.JPG').status).toBe(1);
    expect(existsSync(at('out/a.JPG'))).toBe(false);
  });

  test('reads and writes pipes, at 640×360 by default, with depth on request', () => {
    const { bytes } = tilecast('render - -o - --pose 1.5,1.5,0 --depth out/depth.png', ROOM.join('\n'));
    expect(PNG.sync.read(bytes)).toMatchObject({ width: 640, height: 360 });
    const { data } = PNG.sync.read(readFileSync(at('out/depth.png')));
    const greyAt = (y) => data[(y * 640 + 320) * 4];
    expect(greyAt(0)).toBe(0);
    expect(greyAt(359)).toBeGreaterThan(greyAt(260));
  });
});

describe('convert', () => {
  test('rewrites the paths of sounds', () => {
    const { sounds } = JSON.parse(tilecast('convert maps/noisy.json').out);
    expect(sounds).toMatchObject({ click: 'art/click.wav', lost: { src: 'maps/lost.wav' } });
  });

  test("writes paths that resolve from the output's folder", async () => {
    const { status, err } = tilecast('convert maps/room.tmj -o deep/er/room.json');
    expect([status, err]).toEqual([0, expect.stringContaining('note: Layer "Walls" has the role wall')]);
    expect(Object.keys((await loadLevel(at('deep/er/room.json'), { root: folder })).images)).toEqual([
      '../../art/sheet #1.png',
    ]);
  });

  test('prints nothing but the level, with paths from the working directory', () => {
    const { out, err } = tilecast('convert grid.csv --legend art/legend.json --swap-axes -q');
    expect(err).toBe('');
    expect(JSON.parse(out)).toMatchObject({ textures: { brick: 'art/sheet #1.png' }, map: { length: 6 } });
  });

  test('takes layer roles and an inline legend', () => {
    expect(JSON.parse(tilecast('convert maps/room.tmj --layer walls=floor').out).legend['.']).toEqual({
      floor: 'sheet/0',
    });
    expect(JSON.parse(tilecast('convert grid.csv --legend {"2":{"wall":"#123"}}').out).legend[2]).toEqual({
      wall: '#123',
    });
  });
});

describe('a level whose text holds more than JSON can keep', () => {
  const withData = (data) => `${JSON.stringify(LEVEL).slice(0, -1)},\n"data": ${data} }`;

  test.each([
    ['{ "a": 1,\n"a": 2 }', 'data.a: this field is given twice, on lines 2 and 3', 1],
    ['[12345678901234567890]', 'data[0]: the number 12345678901234567890 is read as 12345678901234567000', 1],
    ['[3.14159265358979323846]', 'is read as 3.141592653589793', 0],
  ])('%j is reported by check, and not converted onto itself', (data, message, status) => {
    writeFileSync(at('lossy.json'), withData(data));
    const checked = tilecast('check lossy.json');
    expect([checked.status, checked.err + checked.out]).toEqual([status, expect.stringContaining(message)]);
    expect(tilecast('convert lossy.json -o ./lossy.json').status).toBe(1);
    expect(readFileSync(at('lossy.json'), 'utf8')).toBe(withData(data));
    expect(tilecast('convert lossy.json -q')).toMatchObject({
      status: 0,
      err: expect.stringContaining(message),
    });
  });

  test('a number that is only spelt another way is no loss', () => {
    writeFileSync(
      at('spelt.json'),
      withData('[1.50, 1E3, -0.0, 0.10000000000000001, 1000000000000000000000]'),
    );
    expect(tilecast('convert spelt.json -o spelt.json')).toMatchObject({ status: 0, err: '' });
  });
});

test.skipIf(process.platform === 'win32')(
  'lvl:1.json is a file, and keeps its permissions when written over',
  () => {
    writeFileSync(at('lvl:1.json'), JSON.stringify({ ...LEVEL, textures: { a: 'wall:1.png' } }));
    writeFileSync(at('wall:1.png'), SHEET);
    chmodSync(at('lvl:1.json'), 0o666);
    expect(tilecast('convert lvl:1.json -o lvl:1.json')).toMatchObject({ status: 0, err: '' });
    expect(statSync(at('lvl:1.json')).mode & 0o777).toBe(0o666);
    expect(tilecast('check lvl:1.json').out).toBe('lvl:1.json: ok.\n');
  },
);

test('a level reads below the working directory, and beyond it only with --root', () => {
  expect(tilecast('check maps/room.tmj').status).toBe(0);
  expect(tilecast('check room.tmj', undefined, at('maps'))).toMatchObject({
    status: 1,
    err: expect.stringMatching(/outside the level's root.*--root/),
  });
  expect(tilecast('check room.tmj --root ../art', undefined, at('maps')).status).toBe(0);
});

test("a legend's images open wherever the grid is", () => {
  expect(tilecast('check ../grid.csv --legend ../art/legend.json', undefined, at('maps')).status).toBe(0);
});

describe('check', () => {
  test('passes a good level', () => {
    expect(tilecast('check good.json')).toMatchObject({ status: 0, out: 'good.json: ok.\n', err: '' });
  });

  test('warns of sound files that are missing, hold no sound, or lie outside the root', () => {
    const { status, out } = tilecast('check maps/noisy.json');
    expect([status, ...out.trim().split('\n')]).toEqual([
      0,
      'maps/noisy.json: warning: sounds.lost: lost.wav: cannot be read: there is no such file.',
      expect.stringContaining('sounds.text: ../kept.txt: it is not a WAV'),
      expect.stringContaining("sounds.far: ../../far.wav: cannot be read: it is outside the level's root"),
      'maps/noisy.json: 0 errors, 3 warnings.',
    ]);
  });

  test('warns without failing, unless strict', () => {
    expect(tilecast('check unwired.json')).toMatchObject({
      status: 0,
      out: expect.stringContaining('warning: sprites[0].switch: this switch has no target.'),
    });
    const { status, out } = tilecast('check unwired.json --strict --json');
    expect([status, JSON.parse(out).warnings[0].at]).toEqual([1, { x: 1.5, y: 1.5 }]);
  });

  test('lists faults of fields, names and images at once, with control characters shown as text', () => {
    const { status, err } = tilecast('check bad.json');
    expect([status, ...err.trim().split('\n')]).toEqual([
      1,
      'bad.json: ambiant: there is no such field. Did you mean "ambient"?',
      'bad.json: sky: no texture is named "dusk". Add it to "textures", or give a colour such as "#ff8800".',
      'bad.json: textures.a: gone\\x1b[2J.png: cannot be read: there is no such file.',
    ]);
  });
});

test.each([
  ['convert bad.json -o kept.txt', /ambiant/],
  ['render gone.json -o kept.txt', /gone\.json: cannot be read/],
  ['render good.json -o kept.txt --size 0x9', /such as 640x360/],
  ['render good.json -o kept.txt --size 99999x99999', /limit/],
  ['render good.json -o kept.txt --pose 1,,2', /Expected x,y,angle/],
  ['render good.json -o kept.txt --fov 400', /fov/],
  ['render good.json -o art', /this is a folder/],
  ['render good.json -o kept.txt/a.png', /cannot be written/],
  ['render good.json', /--output/],
  ['convert grid.csv -o grid.csv', /the level is read from this file/],
  ['check gone.json', /gone\.json: cannot be read/],
  ['chekc good.json', /Did you mean check/],
])('%s exits with 1 and a cause, and changes no file', (line, cause) => {
  const before = readdirSync(folder);
  const { status, err } = tilecast(line);
  expect([status, err]).toEqual([1, expect.stringMatching(cause)]);
  expect(err).not.toMatch(/^\s+at /m);
  expect(readdirSync(folder)).toEqual(before);
  for (const path of ['kept.txt', 'grid.csv']) expect(readFileSync(at(path), 'utf8')).toBe(FILES[path]);
});

test('standard input is held to the limit of a file', () => {
  const { status, err } = tilecast('convert -', Buffer.alloc(65 * 2 ** 20, '0'));
  expect([status, err]).toEqual([1, '(standard input): this is larger than the limit of 64 MB.\n']);
});
