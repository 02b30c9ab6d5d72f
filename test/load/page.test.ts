import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser';
import { OTHER_FORMATS, pixelsOf } from './other-formats';
import { JPEGS, levelOf, PNGS } from './pictures';
import { digits, open, ROOM, ROOM_SHAPE, shapeOf, SHEET, tmx } from './support';

const PICTURES = { ...PNGS, ...JPEGS, ...OTHER_FORMATS };
const LEVEL = JSON.stringify(levelOf(Object.keys(PICTURES)));
const TILES = deflateSync(Uint32Array.from(digits(ROOM))).toString('base64');
const page = (head = '') => `<!doctype html>${head}<script type="module" src="/expose.js"></script>`;

const visit = useBrowser({
  ...Object.fromEntries(Object.entries(PICTURES).map(([name, bytes]) => [`/maps/${name}`, bytes])),
  '/maps/level.json': LEVEL,
  '/maps/sheet.png': SHEET,
  '/maps/room.tmx': tmx(
    `<layer name="Walls"><data encoding="base64" compression="zlib">${TILES}</data></layer>`,
  ),
  '/maps/index.html': page(),
  '/maps/strict.html': page(`<meta http-equiv="Content-Security-Policy" content="default-src 'self'">`),
  '/expose.js': `import { loadLevel } from 'tilecast';
    globalThis.loadPlain = async (source) => {
      const { images, ...level } = await loadLevel(source);
      const entries = Object.entries(images).map(([src, image]) => [src, { ...image, data: [...image.data] }]);
      return { ...level, images: Object.fromEntries(entries) };
    };`,
  '/worker.js': `import '/expose.js'; postMessage(await loadPlain('maps/room.tmx'));`,
});

const loadIn = async (path, source) =>
  (await visit(path)).evaluate((input) => globalThis.loadPlain(input), source);

test('a page decodes every lossless format to the same pixels as Node, and turns JPEGs the same way', async () => {
  const inPage = await loadIn('/maps/index.html', 'level.json');
  const inNode = await open({ 'level.json': LEVEL, ...PICTURES });
  for (const name of Object.keys(PNGS))
    expect(inPage.images[name].data, name).toEqual([...inNode.images[name].data]);
  for (const name of Object.keys(OTHER_FORMATS))
    expect(inPage.images[name].data, name).toEqual(pixelsOf(name));
  for (const name of Object.keys(JPEGS)) {
    const { width, data } = inNode.images[name];
    expect(inPage.images[name].width, name).toBe(width);
    expect(
      Math.max(...inPage.images[name].data.map((value, at) => Math.abs(value - data[at]))),
      name,
    ).toBeLessThan(8);
  }
});

test('a data: image loads under a strict Content Security Policy', async () => {
  const src = `data:image/png;base64,${SHEET.toString('base64')}`;
  expect((await loadIn('/maps/strict.html', levelOf([src]))).images[src].width).toBe(32);
});

test('a worker imports a compressed Tiled map', async () => {
  const level = await (
    await visit('/maps/index.html')
  ).evaluate(
    () =>
      new Promise((resolve) =>
        new Worker('/worker.js', { type: 'module' }).addEventListener('message', ({ data }) => resolve(data)),
      ),
  );
  expect(shapeOf(level)).toEqual(ROOM_SHAPE);
});
