// Builders for the files that the loader's tests open, and readers for what comes out.
import { PNG } from 'pngjs';
import { loadLevel, TilecastError } from 'tilecast';
import { expect } from 'vitest';

/** Opens the first of `files`, which exist only in memory. An object is written as JSON. */
export function open(files, options = {}) {
  return loadLevel(Object.keys(files)[0], {
    base: '/nowhere',
    read: (url) => {
      const file = files[decodeURIComponent(url.pathname).replace('/nowhere/', '')];
      if (file === undefined || file instanceof Uint8Array) return file;
      return new TextEncoder().encode(typeof file === 'string' ? file : JSON.stringify(file));
    },
    ...options,
  });
}

export async function refusal(promise) {
  const error = await promise.then(
    () => undefined,
    (reason) => reason,
  );
  expect(error).toBeInstanceOf(TilecastError);
  return error;
}

export function png(width, height, colorAt = (_x, _y) => [200, 100, 50, 255]) {
  const image = new PNG({ width, height });
  for (let at = 0; at < width * height; at++)
    image.data.set(colorAt(at % width, Math.floor(at / width)), at * 4);
  return PNG.sync.write(image);
}

/** Four columns and two rows of 8-pixel tiles. Tile 6 is half clear, and tile 7 all clear. */
export const SHEET = png(32, 16, (x, y) => {
  const tile = (y >> 3) * 4 + (x >> 3);
  return [tile * 30, x * 8, y * 16, tile === 7 || (tile === 6 && x % 2) ? 0 : 255];
});

export const tileAt = (level, x, y) => level.legend[Array.from(level.map[y])[x] as string];

/** The map drawn with `#` for blocks, `D` for doors and `.` for the rest. */
export const shapeOf = (level) =>
  level.map.map((row) =>
    Array.from(row, (key: string) =>
      level.legend[key].wall ? '#' : level.legend[key].door ? 'D' : '.',
    ).join(''),
  );

export const contentOf = ({ source: _source, images: _images, ...level }) => level;

export const ROOM = ['111111', '100001', '102001', '100001', '111111'];
export const ROOM_SHAPE = ['######', '#....#', '#.#..#', '#....#', '######'];
export const digits = (rows) => rows.flatMap((row) => Array.from(row, Number));

export const TILESET = {
  firstgid: 1,
  name: 'sheet',
  tilewidth: 8,
  tileheight: 8,
  columns: 4,
  tilecount: 8,
  image: 'sheet.png',
};

export const properties = (values) =>
  Object.entries(values).map(([name, value]) => ({
    name,
    value,
    ...(value?.constructor === Object && value),
  }));

export const tileLayer = (name, rows, more = {}) => ({
  type: 'tilelayer',
  name,
  width: rows[0].length,
  height: rows.length,
  data: digits(rows),
  ...more,
});

export const objectLayer = (objects, name = 'Objects') => ({
  type: 'objectgroup',
  name,
  objects: objects.map((object, index) => ({ id: index + 1, ...object })),
});

export const tiledMap = (layers, more = {}) => ({
  type: 'map',
  orientation: 'orthogonal',
  width: layers[0].width ?? 6,
  height: layers[0].height ?? 5,
  tilewidth: 8,
  tileheight: 8,
  tilesets: [TILESET],
  layers,
  ...more,
});

export const openTiled = (layers, more = {}, options = {}) =>
  open({ 'map.tmj': tiledMap(layers, more), 'sheet.png': SHEET }, options);

export const tmx = (body, attributes = 'width="6" height="5"') => `<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" ${attributes} tilewidth="8" tileheight="8">
 <tileset firstgid="1" name="sheet" tilewidth="8" tileheight="8" tilecount="8" columns="4">
  <image source="sheet.png" width="32" height="16"/>
 </tileset>
 ${body}
</map>`;

export const ldtkLayer = (name, type, more = {}) => ({
  __identifier: name,
  __type: type,
  __cWid: 6,
  __cHei: 5,
  __gridSize: 8,
  layerDefUid: 1,
  ...more,
});

export const ldtkLevel = (identifier, layerInstances) => ({
  identifier,
  pxWid: 48,
  pxHei: 40,
  __bgColor: '#102030',
  layerInstances,
});

export const ldtkProject = (
  levels,
  values = [
    { value: 1, identifier: 'stone', color: '#AA0000' },
    { value: 2, identifier: null, color: '#00AA00' },
  ],
) => ({
  jsonVersion: '1.5.3',
  defs: {
    layers: [{ uid: 1, intGridValues: values }],
    tilesets: [{ uid: 9, identifier: 'Sheet', relPath: 'art/sheet.png', tileGridSize: 8 }],
  },
  levels,
});
