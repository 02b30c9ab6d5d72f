import { deflateSync } from 'node:zlib';
import { PNG } from 'pngjs';
import { loadLevel } from 'tilecast';
import { expect, test } from 'vitest';
import { JPEGS, levelOf, pngFile, PNGS } from './pictures';
import { open, refusal, SHEET } from './support';

const openImages = (files) => open({ 'level.json': levelOf(Object.keys(files)), ...files });
const claiming = (width, height, data = Buffer.of()) =>
  pngFile({ width, height, depth: 8, type: 6, interlaced: 0 }, [['IDAT', deflateSync(data)]]);

test('every kind of PNG has the pixels that another decoder finds', async () => {
  const { images } = await openImages(PNGS);
  for (const [name, file] of Object.entries(PNGS)) {
    const { data } = PNG.sync.read(file, { skipRescale: name.includes('16bit') });
    const expected = Array.from(data, (value, at) =>
      data[at | 3] === 0 ? 0 : name.includes('16bit') ? value >> 8 : value,
    );
    expect([...images[name].data], name).toEqual(expected);
  }
});

test('a data: URL is an image', async () => {
  const src = `data:image/png;base64,${encodeURIComponent(SHEET.toString('base64'))}`;
  expect((await loadLevel(levelOf([src]))).images[src]).toMatchObject({ width: 32, height: 16 });
});

test('one error lists every image that is missing or broken', async () => {
  const files = {
    'gone.png': undefined,
    'half.png': SHEET.subarray(0, SHEET.length >> 1),
    'half.jpg': JPEGS['turn1.jpg'].subarray(0, -40),
    'page.png': '<!doctype html><title>Home</title>',
    'words.png': 'hello',
    'short.png': claiming(9, 9, Buffer.alloc(99)),
    'art.svg': '<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg"/>',
    'fine.png': SHEET,
  };
  const error = await refusal(openImages(files));
  expect(error.code).toBe('image');
  expect(error.message.split('\n')).toEqual([
    'level.json: textures.t0: gone.png: cannot be read: there is no such file.',
    'level.json: textures.t1: half.png: cannot be decoded: the file is cut short.',
    'level.json: textures.t2: half.jpg: cannot be decoded: the file is cut short.',
    'level.json: textures.t3: page.png: cannot be decoded: it is an HTML or XML page. Check the path.',
    'level.json: textures.t4: words.png: cannot be decoded: it is not a PNG, JPEG, GIF, WebP, BMP, XPM or Aseprite image.',
    'level.json: textures.t5: short.png: cannot be decoded: its pixel data is damaged.',
    'level.json: textures.t6: art.svg: cannot be decoded: it is an SVG drawing, which has no pixels. Export it as a PNG.',
  ]);
});

test('sizes past the limits are refused from the headers alone', async () => {
  expect(await refusal(openImages({ 'wide.png': claiming(100_000, 1) }))).toMatchObject({
    code: 'limit',
    message: expect.stringContaining('wide.png: the image is 100000×1; the limit is 4096'),
  });
  const five = Object.fromEntries('abcde'.split('').map((name) => [`${name}.png`, claiming(4096, 4096)]));
  expect(await refusal(openImages(five))).toMatchObject({
    code: 'limit',
    message: expect.stringContaining('256 MB'),
  });
});
