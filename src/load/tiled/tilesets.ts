// From a tile's number to its texture and properties.
import type { TextureSpec } from '../../level/types';
import { validate } from '../../level/validate';
import { type ImportContext, quote, refuse } from '../context';
import { sourceOf, type TextureTable } from '../plan/textures';
import type { Stamp } from '../plan/types';
import { colorOf, propertiesOf, readDocument } from './documents';
import { type TiledMap, type TiledTile, type TiledTileset, tilesetSchema, type TilesetUse } from './schema';

const FLIP_X = 1 << 31;
const FLIP_Y = 1 << 30;
const TRANSPOSE = 1 << 29;
/** Below the flips, and a fourth bit that only hexagonal maps use. */
const TILE_BITS = (1 << 28) - 1;

/** The clockwise turn that the three flip bits amount to, where they amount to one. */
const TURNS: Record<number, number | undefined> = { 0b101: 90, 0b110: 180, 0b011: 270, 0b100: 180 };

/** An animation with uneven durations repeats frames, up to about this many in all. */
const MOST_FRAMES = 128;

interface Tileset extends TiledTileset {
  firstgid: number;
  /** The file that it is in, from the map. */
  file: string;
  byId: Map<number, TiledTile>;
}

export interface TiledStamp extends Stamp {
  alignment: string;
}

export interface Shared {
  map: TiledMap;
  textures: TextureTable;
  context: ImportContext;
}

/** The tilesets of a map or of a template. */
export class Tilesets {
  private readonly stamps = new Map<number, TiledStamp>();

  private constructor(
    private readonly tilesets: Tileset[],
    private readonly shared: Shared,
  ) {}

  static async open(uses: TilesetUse[], from: string, shared: Shared): Promise<Tilesets> {
    const { context, textures } = shared;
    const open = async (use: TilesetUse): Promise<Tileset> => {
      const file = use.source ? sourceOf(use.source, from) : from;
      const tileset = use.source
        ? await readDocument(file, 'tileset', tilesetSchema, context)
        : validate(tilesetSchema, use, `${context.name}: tileset ${quote(use.name)}`, 'level');
      if (tileset.image && !tileset.columns) {
        const { image, margin, spacing, tilewidth } = tileset;
        const src = sourceOf(image, file);
        if (!tileset.imagewidth) await textures.load([textures.add(tileset.name, { src })]);
        const width = tileset.imagewidth || textures.images[src].width;
        tileset.columns = Math.max(Math.floor((width - margin + spacing) / (tilewidth + spacing)), 1);
      }
      const byId = new Map(tileset.tiles.map((tile) => [tile.id, tile]));
      for (const tile of tileset.tileproperties)
        byId.set(tile.id, { ...tile, ...byId.get(tile.id), properties: tile.properties });
      return { ...tileset, firstgid: use.firstgid, file, byId };
    };
    const tilesets: Tileset[] = [];
    for (const use of uses) tilesets.push(await open(use));
    return new Tilesets(
      tilesets.toSorted((a, b) => b.firstgid - a.firstgid),
      shared,
    );
  }

  /** Undefined for the empty tile. `place` is asked only for an error. */
  stamp(gid: number, place: () => string): TiledStamp | undefined {
    if ((gid & TILE_BITS) === 0) return undefined;
    // As a signed number it stays a small integer for the map's sake.
    let stamp = this.stamps.get(gid | 0);
    if (!stamp) this.stamps.set(gid | 0, (stamp = this.make(gid, place)));
    return stamp;
  }

  private make(gid: number, place: () => string): TiledStamp {
    const { map, textures } = this.shared;
    const order = gid & TILE_BITS;
    const tileset = this.tilesets.find(({ firstgid }) => firstgid <= order);
    const id = order - (tileset?.firstgid ?? 0);
    const tile = tileset?.byId.get(id);
    const isMissing = !tileset || (tileset.image ? id >= (tileset.tilecount ?? Infinity) : !tile?.image);
    if (isMissing) refuse(place(), `no tileset has the tile ${order}.`);

    const flips = {
      transpose: (gid & TRANSPOSE) !== 0 || undefined,
      flipX: (gid & FLIP_X) !== 0 || undefined,
      flipY: (gid & FLIP_Y) !== 0 || undefined,
    };
    const suffix = `${flips.transpose ? 't' : ''}${flips.flipX ? 'x' : ''}${flips.flipY ? 'y' : ''}`;
    const nameOf = (of: number): string => `${tileset.name || 'tile'}/${of}${suffix}`;
    const still = (of: number): string => {
      const picture =
        pictureOf(tileset, of) ??
        refuse(place(), `the animation of tile ${order} has a frame, ${of}, with no image.`);
      return textures.add(nameOf(of), { ...picture, ...flips });
    };
    const animation = tile?.animation.length ? animationOf(tile.animation, still) : undefined;
    const size = tileset.image
      ? [tileset.tilewidth, tileset.tileheight]
      : [
          tile!.width ?? tile!.imagewidth ?? tileset.tilewidth,
          tile!.height ?? tile!.imageheight ?? tileset.tileheight,
        ];
    const [width, height] = flips.transpose ? size.toReversed() : size;
    return {
      texture: animation ? textures.add(`${nameOf(id)}-animated`, animation) : still(id),
      type: tile?.type || tile?.class,
      properties: tile && propertiesOf(tile.properties, textures, tileset.file),
      width: (width || 1) / map.tilewidth,
      height: (height || 1) / map.tileheight,
      angle: TURNS[gid >>> 29],
      solid: !!tile?.objectgroup?.objects.length,
      order,
      alignment: tileset.objectalignment,
    };
  }
}

function pictureOf(tileset: Tileset, id: number): TextureSpec | undefined {
  const { image, file, columns, margin, spacing, tilewidth, tileheight, transparentcolor } = tileset;
  if (image) {
    const left = margin + (id % columns) * (tilewidth + spacing);
    const top = margin + Math.floor(id / columns) * (tileheight + spacing);
    const colorKey = transparentcolor && colorOf(transparentcolor);
    return { src: sourceOf(image, file), rect: [left, top, tilewidth, tileheight], colorKey };
  }
  const tile = tileset.byId.get(id);
  if (!tile?.image) return undefined;
  const { x, y, width, height } = tile;
  return { src: sourceOf(tile.image, file), rect: width && height ? [x, y, width, height] : undefined };
}

function animationOf(frames: TiledTile['animation'], still: (id: number) => string): TextureSpec {
  const divisor = (a: number, b: number): number => (b === 0 ? a : divisor(b, a % b));
  const durations = frames.map(({ duration }) => duration || 100);
  const total = durations.reduce((sum, duration) => sum + duration);
  const step = Math.max(durations.reduce(divisor), total / Math.max(MOST_FRAMES, frames.length));
  const repeats = durations.map((duration) => Math.max(Math.round(duration / step), 1));
  const names = frames.flatMap(({ tileid }, index) => Array<string>(repeats[index]).fill(still(tileid)));
  return { frames: names, fps: (1000 * names.length) / total };
}
