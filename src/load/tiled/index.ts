// Tiled maps, in XML or JSON.
import type { Point } from '../../level/types';
import { validate } from '../../level/validate';
import { checkMapSize, type ImportContext, type Imported, quote, refuse } from '../context';
import { checkFileSize } from '../files';
import { buildLevel } from '../plan';
import { statedRole } from '../plan/roles';
import { TextureTable } from '../plan/textures';
import type { LayerInfo, Marker, PlanLayer, Stamp } from '../plan/types';
import { colorOf, parseDocument } from './documents';
import { ObjectReader } from './objects';
import { PropertyTypes } from './properties';
import { mapSchema, type TiledLayer } from './schema';
import { readTiles } from './tile-data';
import { type Shared, type TiledStamp, Tilesets } from './tilesets';

/** A layer with what it inherits from its groups. `offset` is in pixels. */
interface Leaf {
  layer: TiledLayer;
  info: LayerInfo;
  offset: Point;
}

interface Rectangle extends Point {
  width: number;
  height: number;
}

/** All of a finite layer, or one chunk of an infinite one. */
interface Block extends Rectangle {
  tiles: Uint32Array;
}

export async function importTiled(
  input: string | Record<string, unknown>,
  context: ImportContext,
): Promise<Imported> {
  const { name, notes } = context;
  const document = typeof input === 'string' ? await parseDocument(input, name) : input;
  const { type = 'map', orientation = 'orthogonal' } = document;
  if (type === 'tileset' || type === 'template')
    refuse(name, `this is a Tiled ${type}. Open a map that uses it.`);
  if (type !== 'map') refuse(name, `expected a Tiled map, but this file holds a ${quote(type)}.`);
  if (orientation !== 'orthogonal')
    refuse(name, `this map is ${quote(orientation)}; only orthogonal maps can be walked through.`);
  const map = validate(mapSchema, document, name, 'level');
  if (!map.infinite) checkMapSize(name, map.width, map.height);

  const textures = new TextureTable(context);
  const types = await PropertyTypes.open(map, textures, context);
  const shared = { map, textures, types, context };
  const leaves = [...flatten(map.layers, { info: { names: [] }, offset: { x: 0, y: 0 } }, types)];
  const ofType = (kind: string): Leaf[] => leaves.filter(({ layer }) => layer.type === kind);
  const blocks = await readBlocks(ofType('tilelayer'), shared);
  const tilesets = await Tilesets.open(map.tilesets, '', shared);

  const isRead = ({ info }: Leaf): boolean => statedRole(info, context) !== 'ignore';
  const groups = ofType('objectgroup').filter(isRead);
  await tilesets.measure([
    ...[...blocks].flatMap(([leaf, list]) => (isRead(leaf) ? list.map(({ tiles }) => tiles) : [])),
    ...groups.map(({ layer }) => layer.objects.map(({ gid = 0 }) => gid)),
  ]);

  const markers: Marker[] = [];
  const objects = new ObjectReader(tilesets, shared);
  for (const { layer, info, offset } of groups) {
    for (const object of layer.objects) markers.push(await objects.read(object, info, offset));
  }

  const bounds = map.infinite ? boundsOf([...blocks.values()].flat(), markers) : { x: 0, y: 0, ...map };
  const { width, height } = bounds;
  if (!(width > 0 && height > 0)) refuse(name, 'the map is empty.');
  checkMapSize(name, width, height);
  if (bounds.x !== 0 || bounds.y !== 0)
    notes.add(`Tiled's cell ${bounds.x}, ${bounds.y} is the level's 0, 0.`);
  for (const point of markers.flatMap((marker) => [marker, ...(marker.outline ?? [])]))
    Object.assign(point, { x: point.x - bounds.x, y: point.y - bounds.y });

  let sky = colorOf(map.backgroundcolor)?.slice(0, 7);
  for (const { layer } of ofType('imagelayer')) {
    if (layer.image && /sky|panorama/i.test(layer.name)) sky = textures.file(layer.image);
    else if (layer.image)
      notes.add(`The image layer ${quote(layer.name)} is left out. One named Sky would be the sky.`);
  }
  const layers = [...blocks].map(([{ info }, list]) => planLayer(info, list, bounds, tilesets, name));
  const layerNames = [...new Set(leaves.flatMap(({ info }) => info.names))];
  const properties = types.read(map.properties, map.class);
  return buildLevel({ width, height, layers, layerNames, markers, textures, sky, properties }, context);
}

function* flatten(layers: TiledLayer[], outer: Omit<Leaf, 'layer'>, types: PropertyTypes): Generator<Leaf> {
  for (const layer of layers) {
    const info = {
      names: [layer.name, ...(layer.class ? [layer.class] : []), ...outer.info.names],
      properties: { ...outer.info.properties, ...types.read(layer.properties, layer.class) },
      hidden: outer.info.hidden || !layer.visible || layer.opacity === 0,
      faint: outer.info.faint || layer.opacity < 1,
    };
    const offset = { x: outer.offset.x + layer.offsetx, y: outer.offset.y + layer.offsety };
    if (layer.type === 'group') yield* flatten(layer.layers, { info, offset }, types);
    else yield { layer, info, offset };
  }
}

async function readBlocks(leaves: Leaf[], { map, context }: Shared): Promise<Map<Leaf, Block[]>> {
  const chunksOf = ({
    chunks,
    data = [],
    width = map.width,
    height = map.height,
  }: TiledLayer): NonNullable<TiledLayer['chunks']> =>
    chunks ??
    (map.infinite && (typeof data === 'string' ? data.trim() : data).length === 0
      ? []
      : [{ x: 0, y: 0, width, height, data }]);
  const total = leaves
    .flatMap(({ layer }) => chunksOf(layer))
    .reduce((sum, { width, height }) => sum + width * height, 0);
  checkFileSize(`${context.name}: with its layers unpacked`, total * 4);

  const blocks = new Map<Leaf, Block[]>();
  for (const leaf of leaves) {
    const { layer, offset } = leaf;
    const list: Block[] = [];
    for (const { x, y, width, height, data } of chunksOf(layer)) {
      const place = `${context.name}: layer ${quote(layer.name)}${layer.chunks ? `: chunk ${x}, ${y}` : ''}`;
      const tiles = await readTiles(data, width * height, layer, place);
      // An offset of less than a tile is there to fake depth.
      list.push({
        x: x + Math.trunc(offset.x / map.tilewidth),
        y: y + Math.trunc(offset.y / map.tileheight),
        width,
        height,
        tiles,
      });
    }
    blocks.set(leaf, list);
  }
  return blocks;
}

/** The cells of an infinite map that hold tiles; without any, those that hold objects. */
function boundsOf(blocks: Block[], markers: Marker[]): Rectangle {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  const include = (x: number, y: number): void => {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  };
  for (const { x, y, width, tiles } of blocks) {
    for (let at = 0; at < tiles.length; at++)
      if (tiles[at] !== 0) include(x + (at % width), y + Math.floor(at / width));
  }
  for (const { x, y, width, height } of left > right ? markers : []) {
    include(Math.floor(x), Math.floor(y));
    include(Math.floor(x + width), Math.floor(y + height));
  }
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

function planLayer(
  info: LayerInfo,
  blocks: Block[],
  bounds: Rectangle,
  tilesets: Tilesets,
  name: string,
): PlanLayer {
  const each = (visit: (cell: number, stamp: Stamp) => void): void => {
    let [x, y] = [0, 0];
    const place = (): string => `${name}: layer ${quote(info.names[0])}: cell ${x}, ${y}`;
    let lastTile = 0;
    let stamp: TiledStamp | undefined;
    for (const block of blocks) {
      const right = Math.min(block.x + block.width, bounds.x + bounds.width);
      const bottom = Math.min(block.y + block.height, bounds.y + bounds.height);
      for (y = Math.max(block.y, bounds.y); y < bottom; y++) {
        for (x = Math.max(block.x, bounds.x); x < right; x++) {
          const tile = block.tiles[(y - block.y) * block.width + x - block.x];
          if (tile !== lastTile) stamp = tilesets.stamp((lastTile = tile), place);
          if (!stamp) continue;
          const column = x - bounds.x + Math.trunc(stamp.offset.x);
          const row = y - bounds.y + Math.trunc(stamp.offset.y);
          if (column >= 0 && row >= 0 && column < bounds.width && row < bounds.height)
            visit(row * bounds.width + column, stamp);
        }
      }
    }
  };
  return { ...info, each };
}
