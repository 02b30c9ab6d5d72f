// One seeded floor plan, written in each format that `loadLevel` opens.
import { zlibSync } from 'fflate';
import { loadLevel, type LoadedLevel } from 'tilecast';
import { toBase64 } from '../../src/level/base64';
import { type Layout, roomLayout } from '../scenes/layouts';
import { TEXTURE_COUNT } from '../scenes/paint';
import { seeded } from '../scenes/scene';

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

/** What to time: everything from a file's bytes, which are made beforehand, to a checked level. */
export function levelLoader(format: LevelFormat, side: number, seed: number): () => Promise<LoadedLevel> {
  const bytes = levelFile(format, side, seed);
  return () => loadLevel(format, { read: () => bytes });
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
