import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import jpeg from 'jpeg-js';
import { PNG } from 'pngjs';
import { loadLevel, TilecastError } from 'tilecast';
import { expect, test } from 'vitest';
import { aseprite, cel, layer, OTHER_FORMATS, pixelsOf } from './other-formats';
import { JPEGS, levelOf, pngFile, PNGS } from './pictures';
import { open, refusal, SHEET } from './support';

const openImages = (files) => open({ 'level.json': levelOf(Object.keys(files)), ...files });
const claiming = (width, height, data = Buffer.of()) =>
  pngFile({ width, height, depth: 8, type: 6, interlaced: 0 }, [['IDAT', deflateSync(data)]]);

test('every kind of PNG has the pixels that another decoder finds', async () => {
  const { images } = await openImages(PNGS);
  for (const [name, file] of Object.entries(PNGS).filter(([key]) => key.startsWith('type'))) {
    const { data } = PNG.sync.read(file, { skipRescale: name.includes('16bit') });
    const expected = Array.from(data, (value, at) =>
      data[at | 3] === 0 ? 0 : name.includes('16bit') ? value >> 8 : value,
    );
    expect([...images[name].data], name).toEqual(expected);
  }
});

test('stray bytes after the compressed data do no harm, but a changed byte within it is refused', async () => {
  const { data } = (await openImages({ 'a.png': PNGS['stray-bytes.png'] })).images['a.png'];
  expect([...data.subarray(-4)]).toEqual([300 % 256, 300 % 256, 300 % 256, 255]);
  const stored = deflateSync(Buffer.of(0, 10, 20, 30, 255), { level: 0 }).fill(11, 8, 9);
  const file = pngFile({ width: 1, height: 1, depth: 8, type: 6, interlaced: 0 }, [['IDAT', stored]]);
  expect((await refusal(openImages({ 'a.png': file }))).message).toContain('its pixel data is damaged');
});

test('a PNG that inflates to far more than its size is read only as far as it needs', async () => {
  const { images } = await openImages({ 'a.png': claiming(1, 1, Buffer.alloc(2 ** 26, 1)) });
  expect([...images['a.png'].data]).toEqual([1, 1, 1, 1]);
});

test.each(Object.keys(OTHER_FORMATS))('%s has the pixels that were put in it', async (name) => {
  const { width, height, data } = (await openImages({ [name]: OTHER_FORMATS[name] })).images[name];
  expect([width, height, [...data]]).toEqual([3, 2, pixelsOf(name)]);
});

test("a JPEG that Adobe's block marks as RGB is not converted from YCbCr", async () => {
  // The encoder stores grey as the samples 200, 128, 128. Its JFIF block takes bytes 2 to 19.
  const { data: grey } = jpeg.encode({ width: 8, height: 8, data: Buffer.alloc(256, 200) }, 100);
  const file = Buffer.concat([Buffer.from('ffd8ffee000e41646f626500640000000000', 'hex'), grey.subarray(20)]);
  const { images } = await openImages({ 'grey.jpg': grey, 'rgb.jpg': file });
  expect([...images['grey.jpg'].data.subarray(0, 3)]).toEqual([200, 200, 200]);
  expect([...images['rgb.jpg'].data.subarray(0, 3)]).toEqual([200, 128, 128]);
});

test("an Aseprite layer's opacity mixes it with what lies below", async () => {
  const layers = [
    layer(),
    layer({ opacity: 51 }),
    cel(0, [0, 0, 1, 1], [0, 255]),
    cel(1, [0, 0, 2, 1], [200, 255, 200, 255]),
  ];
  const { data } = (await openImages({ 'a.ase': aseprite(16, layers) })).images['a.ase'];
  expect([...data.subarray(0, 8)]).toEqual([40, 40, 40, 255, 200, 200, 200, 51]);
});

test('a damaged image of any format opens whole or is refused with a cause', async () => {
  const files = [SHEET, PNGS['type3-4bit-i1-k1.png'], ...Object.values(OTHER_FORMATS)];
  const damage = fc.asyncProperty(
    fc.constantFrom(...files),
    fc.nat(),
    fc.nat(255),
    fc.boolean(),
    async (file, at, byte, cuts) => {
      const damaged = Buffer.from(cuts ? file.subarray(0, at % file.length) : file).fill(
        byte,
        at % file.length,
        cuts ? 0 : (at % file.length) + 1,
      );
      const outcome = await openImages({ 'a.img': damaged }).then(
        ({ images }) => images['a.img'],
        (error) => error,
      );
      if (outcome instanceof TilecastError) expect(outcome.message).not.toMatch(/DataView|undefined|Offset/);
      else expect(outcome.data.length).toBe(outcome.width * outcome.height * 4);
    },
  );
  await fc.assert(damage, { seed: 1, numRuns: 400 });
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
    'empty.png': Buffer.of(),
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
    'level.json: textures.t7: empty.png: cannot be decoded: the file is empty.',
  ]);
});

test('sizes past the limits are refused from the headers alone', async () => {
  expect(await refusal(openImages({ 'wide.png': claiming(100_000, 1) }))).toMatchObject({
    code: 'limit',
    message: expect.stringContaining('wide.png: the image is 100000×1; the limit is 4096'),
  });
  const wide = Buffer.from(OTHER_FORMATS['cut-out.gif']).fill(255, 6, 8);
  expect((await refusal(openImages({ 'wide.gif': wide }))).message).toContain('the image is 65535×2');
  const five = Object.fromEntries('abcde'.split('').map((name) => [`${name}.png`, claiming(4096, 4096)]));
  expect(await refusal(openImages(five))).toMatchObject({
    code: 'limit',
    message: expect.stringContaining('256 MB'),
  });
});
