// One seeded floor plan, written in each format that `loadLevel` opens.
import { encode as encodePng } from 'fast-png';
import { zlibSync } from 'fflate';
import { toBase64 } from '../../src/level/to-base64';
import type { Entrant } from '../library';
import { many } from '../scenes/generated';
import { type Layout, roomLayout } from '../scenes/layouts';
import { TEXTURE_COUNT } from '../scenes/paint';
import { below, seeded } from '../scenes/scene';

export const LOADING_SIDES = [64, 256, 2048];

const TILE = 8;
const FLOOR_TILE = TEXTURE_COUNT + 1;
/** A grey image of one row of tiles. Decoding is not the subject, so it is as small as can be. */
const SHEET =
  'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAEgAAAAICAAAAAB/3ub3AAAAJUlEQVR4XmPQgAIHKIiAggIo6ICCBVCwAwouQMELKBg1aEQbBADeBzIQKm0NKQAAAABJRU5ErkJggg==';

const WRITERS = {
  tilecast: (layout) =>
    JSON.stringify({
      version: 1,
      legend: Object.fromEntries(
        Array.from({ length: FLOOR_TILE }, (_, key) => [
          key,
          key ? { wall: `#${key}86` } : { floor: '#444' },
        ]),
      ),
      map: rowsOf(layout).map((row) => row.join('')),
    }),
  digits: (layout) => joined(layout, '', '\n'),
  csv: (layout) => joined(layout, ',', '\r\n'),
  literal: (layout) => `int map[][${layout.size}] = {\n  {${joined(layout, ', ', '},\n  {')}}\n};`,
  'tmx-csv': (layout) => tmx(layout, 'encoding="csv"', (tiles) => tiles.join()),
  'tmx-zlib': (layout) =>
    tmx(layout, 'encoding="base64" compression="zlib"', (tiles) =>
      toBase64(zlibSync(new Uint8Array(tiles.buffer))),
    ),
  tmj,
  ldtk,
} satisfies Record<string, (layout: Layout) => string>;

export type LevelFormat = keyof typeof WRITERS;

export const LEVEL_FORMATS = Object.keys(WRITERS) as LevelFormat[];

/** A level of `side`×`side` cells that needs no other file. */
export function levelFile(format: LevelFormat, side: number, seed: number): Uint8Array {
  return new TextEncoder().encode(WRITERS[format](roomLayout(seeded(seed), side)));
}

/** Everything from a file's bytes, which are made beforehand, to a running level. */
export function opening(bytes: Uint8Array): Entrant {
  return async ({ createEngine, loadLevel }) => {
    const engine = await createEngine();
    return { lap: async () => engine.load(await loadLevel('map', { read: () => bytes })) };
  };
}

/** A Tiled map of 64×64 cells, whose four layers of random tiles make 3,000 kinds of cell and 900 textures. */
export function busyMap(seed: number): Uint8Array {
  const random = seeded(seed);
  const [side, tileSide, sheetSide, choices] = [64, 16, 256, 32];
  // The tiles in the lower half of the sheet have holes.
  const texels = many(sheetSide ** 2, (at) => {
    const [x, y] = [at % sheetSide, Math.floor(at / sheetSide)];
    return [x, y, x * y, y >= sheetSide / 2 && (x + y) % 3 === 0 ? 0 : 255];
  });
  const sheet = encodePng({ width: sheetSide, height: sheetSide, data: Uint8Array.from(texels.flat()) });
  const layer = (name: string, firstTile: number, share: number): object => ({
    type: 'tilelayer',
    name,
    data: many(side ** 2, () => (random() < share ? firstTile + below(random, choices) : 0)),
  });
  const tileSize = { tilewidth: tileSide, tileheight: tileSide };
  const image = `data:image/png;base64,${toBase64(sheet)}`;
  const map = {
    orientation: 'orthogonal',
    width: side,
    height: side,
    ...tileSize,
    tilesets: [{ firstgid: 1, ...tileSize, columns: sheetSide / tileSide, image }],
    layers: [
      layer('Floor', 1, 1),
      layer('Details', 129, 0.5),
      layer('Walls', 33, 0.25),
      layer('Ceiling', 65, 1),
    ],
  };
  return new TextEncoder().encode(JSON.stringify(map));
}

function rowsOf({ size, walls }: Layout): Uint8Array[] {
  return Array.from({ length: size }, (_, y) => walls.subarray(y * size, (y + 1) * size));
}

function joined(layout: Layout, betweenCells: string, betweenRows: string): string {
  return rowsOf(layout)
    .map((row) => row.join(betweenCells))
    .join(betweenRows);
}

/** Their names say nothing, so the importer has to work out their roles. */
function tileLayers({ walls }: Layout): [name: string, tiles: Uint32Array][] {
  return [
    ['Tile Layer 1', new Uint32Array(walls.length).fill(FLOOR_TILE)],
    ['Tile Layer 2', new Uint32Array(walls)],
  ];
}

function tmx(layout: Layout, encoding: string, encode: (tiles: Uint32Array) => string): string {
  const size = `width="${layout.size}" height="${layout.size}"`;
  const tileSize = `tilewidth="${TILE}" tileheight="${TILE}"`;
  const layers = tileLayers(layout).map(
    ([name, tiles]) => `<layer name="${name}" ${size}><data ${encoding}>${encode(tiles)}</data></layer>`,
  );
  return `<map orientation="orthogonal" ${size} ${tileSize}>
    <tileset firstgid="1" ${tileSize} columns="${FLOOR_TILE}"><image source="${SHEET}"/></tileset>
    ${layers.join('\n')}
  </map>`;
}

function tmj(layout: Layout): string {
  const tileSize = { tilewidth: TILE, tileheight: TILE };
  return JSON.stringify({
    orientation: 'orthogonal',
    width: layout.size,
    height: layout.size,
    ...tileSize,
    tilesets: [{ firstgid: 1, ...tileSize, columns: FLOOR_TILE, image: SHEET }],
    layers: tileLayers(layout).map(([name, tiles]) => ({ type: 'tilelayer', name, data: [...tiles] })),
  });
}

function ldtk({ size, walls }: Layout): string {
  const grid = { __cWid: size, __cHei: size, __gridSize: TILE, intGridCsv: [...walls] };
  const layerInstances = [{ __identifier: 'Collisions', __type: 'IntGrid', ...grid }];
  return JSON.stringify({
    jsonVersion: '1.5.3',
    levels: [{ identifier: 'Level_0', pxWid: size * TILE, pxHei: size * TILE, layerInstances }],
  });
}
