// From a tile's number to its texture and properties.
import type { Point, TextureSpec } from '../../level/types';
import { validate } from '../../level/validate';
import { type ImportContext, quote, refuse } from '../context';
import { sourceOf, type TextureTable } from '../plan/textures';
import type { Stamp } from '../plan/types';
import { colorOf, readDocument } from './documents';
import type { PropertyTypes } from './properties';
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
  columns: number;
}

export interface TiledStamp extends Stamp {
  alignment: string;
  /** How far from its place it is drawn, in cells. */
  offset: Point;
}

export interface Shared {
  map: TiledMap;
  textures: TextureTable;
  types: PropertyTypes;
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
    const { context } = shared;
    const open = async (use: TilesetUse): Promise<Tileset> => {
      const file = use.source ? sourceOf(use.source, from) : from;
      const tileset = use.source
        ? await readDocument(file, 'tileset', tilesetSchema, context)
        : validate(tilesetSchema, use, `${context.name}: tileset ${quote(use.name)}`, 'level');
      const byId = new Map(tileset.tiles.map((tile) => [tile.id, tile]));
      for (const tile of tileset.tileproperties)
        byId.set(tile.id, { ...tile, ...byId.get(tile.id), properties: tile.properties });
      return { ...tileset, firstgid: use.firstgid, file, byId, columns: 1 };
    };
    const tilesets: Tileset[] = [];
    for (const use of uses) tilesets.push(await open(use));
    return new Tilesets(
      tilesets.toSorted((a, b) => b.firstgid - a.firstgid),
      shared,
    );
  }

  /**
   * Loads the sheets that these tiles are on. Tiled counts a sheet's tiles from its image, since the numbers
   * in the file go stale when the image is changed.
   */
  async measure(lists: ArrayLike<number>[]): Promise<void> {
    const used = new Set<Tileset | undefined>();
    for (const gids of lists) {
      for (let at = 0, first = 0, end = 1; at < gids.length; at++) {
        const order = gids[at] & TILE_BITS;
        if (order === 0 || (order >= first && order < end)) continue;
        const tileset = this.tilesets.find(({ firstgid }) => firstgid <= order);
        first = tileset?.firstgid ?? 0;
        end = this.tilesets.findLast(({ firstgid }) => firstgid > order)?.firstgid ?? Infinity;
        used.add(tileset);
      }
    }
    const { textures } = this.shared;
    const sheets = this.tilesets.filter((tileset) => used.has(tileset) && tileset.image);
    await textures.loadFiles(sheets.map(({ image, file }) => sourceOf(image, file)));
    for (const sheet of sheets) {
      const { image, file, margin, spacing, tilewidth, tileheight, tilecount = Infinity } = sheet;
      const { width, height } = textures.images[sourceOf(image, file)];
      const fit = (length: number, side: number): number =>
        Math.max(Math.floor((length - margin + spacing) / (side + spacing)), 1);
      sheet.columns = fit(width, tilewidth);
      sheet.tilecount = Math.max(tilecount, sheet.columns * fit(height, tileheight));
    }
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
    const { map, textures, types } = this.shared;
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
    const [wide, high] = flips.transpose ? size.toReversed() : size;
    const cells = [(wide || 1) / map.tilewidth, (high || 1) / map.tileheight];
    const keepsShape = tileset.fillmode === 'preserve-aspect-fit';
    const [width, height] =
      tileset.tilerendersize === 'grid'
        ? cells.map((side) => (keepsShape ? side / Math.max(...cells) : 1))
        : cells;
    const type = tile?.type || tile?.class;
    return {
      texture: animation ? textures.add(`${nameOf(id)}-animated`, animation) : still(id),
      type,
      properties: tile && types.read(tile.properties, type, tileset.file),
      width,
      height,
      offset: {
        x: (tileset.tileoffset.x / map.tilewidth) * (width / cells[0]),
        y: (tileset.tileoffset.y / map.tileheight) * (height / cells[1]),
      },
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
