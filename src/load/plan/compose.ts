// Makes one legend entry of a pile of tiles.
import { textureFields } from '../../level/fields/texture';
import { spriteSchema, tileSchema } from '../../level/schema';
import type { Color, SpriteSpec, TextureSpec, Tile } from '../../level/types';
import { quote } from '../context';
import { without } from '../lenient';
import { DEFAULT_DOOR, DEFAULT_FLOOR, DEFAULT_WALL } from '../looks';
import type { LayerRole } from '../options';
import { isWalls } from './names';
import type { Pile, Placed } from './piles';
import { keepAsData, type PropertyReader } from './properties';
import { type Roles, SOLID_FLAGS } from './roles';
import type { TextureTable } from './textures';
import type { Properties, Stamp } from './types';

/** What stands in a cell. The sprite's `x, y` is from the cell's corner. */
export interface Standing {
  stamp: Stamp;
  isSpawn: boolean;
  sprite?: SpriteSpec;
}

export interface Composed {
  tile: Tile;
  standing: Standing[];
}

/** A tile in its layer, with all that is the same wherever it lies. */
interface Part extends Placed {
  role: LayerRole;
  /** Its texture, unless that is blank. */
  art?: string;
  /** Whether it has anything to say about its cell's fields. */
  hasFields: boolean;
}

/** Properties that have had their say in a tile's role. */
const HEEDED = [...SOLID_FLAGS, 'door', 'isdoor'];
/** A tile pictures a wall when it lies under collisions this many times as often as elsewhere. */
const WALL_ART_ODDS = 9;

/** A texture's fields that say how it is drawn. The others say where its pixels come from, which the map decides. */
const lookSchema = without(textureFields, [
  'src',
  'rect',
  'colorKey',
  'transpose',
  'flipX',
  'flipY',
  'layers',
  'frames',
  'fps',
  'loop',
  'facings',
  'mirror',
]);

const having = (parts: Part[], role: LayerRole): Part[] => parts.filter((part) => part.role === role);
const isUpright = ({ role }: Part): boolean => isWalls(role) || role === 'door';
const colorOf = (parts: Part[]): Color | undefined => parts.findLast(({ stamp }) => stamp.color)?.stamp.color;
const artOf = (parts: Part[]): string[] => parts.map(({ art }) => art).filter((art) => art !== undefined);
const isEmpty = (properties: Properties = {}): boolean => Object.keys(properties).length === 0;

export class Composer {
  private readonly wallArt = new Set<Stamp>();
  private readonly parts: Part[] = [];

  constructor(
    piles: Pile[],
    /** What every cell has unless its tiles say otherwise. */
    private readonly base: Tile,
    private readonly roles: Roles,
    private readonly textures: TextureTable,
    private readonly reader: PropertyReader,
  ) {
    if (!piles.some(({ tiles }) => tiles.some((placed) => this.partOf(placed).role === 'collision'))) return;
    const balance = new Map<Stamp, number>();
    for (const { tiles, count } of piles) {
      const weight = tiles.some((placed) => this.partOf(placed).role === 'collision')
        ? count
        : -WALL_ART_ODDS * count;
      for (const { stamp } of tiles) balance.set(stamp, (balance.get(stamp) ?? 0) + weight);
    }
    for (const [stamp, sum] of balance) if (sum > 0) this.wallArt.add(stamp);
  }

  compose({ tiles }: Pile): Composed {
    const parts = tiles.map((placed) => this.partOf(placed));
    const tile = Object.assign(parts.some(isUpright) ? this.blockOf(parts) : {}, this.base);
    this.cover(tile, 'floor', parts, tile.wall ? undefined : 'detail');
    this.cover(tile, 'ceiling', parts);
    this.cover(tile, 'upper', parts);

    const standing: Standing[] = [];
    for (const part of parts) {
      if (part.role === 'player' || (part.role === 'sprite' && !tile.wall)) {
        standing.push({
          stamp: part.stamp,
          isSpawn: part.role === 'player',
          sprite: this.spriteOf(
            part,
            parts.some(({ role }) => role === 'collision'),
          ),
        });
      } else if (part.hasFields) this.addFields(tile, part);
    }
    if (tile.door && tile.wall) delete tile.wall;
    if (tile.push && !tile.wall) delete tile.push;
    return { tile, standing };
  }

  private partOf(placed: Placed): Part {
    let part = this.parts[placed.number];
    if (!part) {
      const { layer, stamp, number } = placed;
      const role = this.roles.of(placed);
      const art =
        stamp.texture && this.textures.coverage(stamp.texture) !== 'none' ? stamp.texture : undefined;
      const isPlain = !stamp.tile && !stamp.type && isEmpty(layer.properties) && isEmpty(stamp.properties);
      part = this.parts[number] = {
        layer,
        stamp,
        number,
        role,
        art,
        hasFields: role !== 'ignore' && !isPlain,
      };
    }
    return part;
  }

  /** The wall or the door that a pile makes, if any. */
  private blockOf(parts: Part[]): Tile {
    const walls = having(parts, 'wall');
    const masks = having(parts, 'collision');
    const doors = having(parts, 'door');
    const isDrawn = parts.some(
      ({ role, stamp, art }) =>
        art !== undefined &&
        (role === 'wall' || role === 'detail' || (role === 'floor' && this.wallArt.has(stamp))),
    );
    const layers = isDrawn
      ? having(parts, 'floor').concat(
          parts.filter(({ role }) => role === 'wall' || role === 'detail' || role === 'sprite'),
        )
      : masks;
    const wall = (): string =>
      this.textures.pile(artOf(layers), colorOf(walls) ?? colorOf(masks) ?? DEFAULT_WALL);
    if (doors.length > 0) {
      return {
        door: {
          texture: artOf(doors).at(-1) ?? colorOf(doors) ?? (walls.length > 0 ? wall() : DEFAULT_DOOR),
        },
      };
    }
    if (walls.length > 0 && masks.length === 0 && artOf(walls).length === 0)
      return { wall: colorOf(walls) ?? DEFAULT_WALL };
    // A collision tile under a tree makes the tree solid, not a block.
    const isMasked = masks.length > 0 && (isDrawn || having(parts, 'sprite').length === 0);
    return walls.length > 0 || isMasked ? { wall: wall() } : {};
  }

  /** Lays the tiles that have the field's role, or the other one, over each other. */
  private cover(tile: Tile, field: 'floor' | 'ceiling' | 'upper', parts: Part[], other?: LayerRole): void {
    const names: string[] = [];
    let color: Color | undefined;
    for (const { role, art, stamp } of parts) {
      if (role !== field && role !== other) continue;
      if (art) names.push(art);
      color = stamp.color ?? color;
    }
    if (names.length > 0 || color)
      tile[field] = this.textures.pile(names, color ?? tile[field] ?? DEFAULT_FLOOR);
  }

  private addFields(tile: Tile, { layer, stamp, role }: Part): void {
    const how = { owner: `Layer ${quote(layer.names[0])}`, heeded: HEEDED, prefix: role };
    if (stamp.tile) Object.assign(tile, structuredClone(stamp.tile));
    const look: TextureSpec = {};
    const assign = (properties?: Properties): Properties =>
      this.reader.assign(look, lookSchema, this.reader.assign(tile, tileSchema, properties, how), {
        owner: how.owner,
      });
    assign(layer.properties);
    keepAsData(tile, stamp.type, assign(stamp.properties));
    if (isEmpty(look as Properties)) return;
    const withLook = (name: string): string =>
      this.textures.add(`${name.replace('#', '')}-look`, { layers: [name], ...look });
    const surface =
      role === 'floor' || role === 'ceiling' || role === 'upper' ? role : tile.wall ? 'wall' : 'floor';
    if (role === 'door' && tile.door) tile.door.texture = withLook(tile.door.texture);
    else if (tile[surface]) tile[surface] = withLook(tile[surface]);
  }

  /** A tile wider than a cell grows to the right, as the editors draw it. */
  private spriteOf({ layer, stamp, role }: Part, solid: boolean): SpriteSpec | undefined {
    const { color, standing } = stamp;
    const { texture = color, width = 1, height = 1 } = standing ?? stamp;
    if (!texture || standing === null) return undefined;
    // An opaque spawn tile is an icon, which at full size would wall off a corridor.
    const scale = role === 'player' && this.textures.coverage(texture) === 'all' ? 0.5 : 1;
    const size = { width: width * scale, height: height * scale };
    const { x = Math.max(width, 1) / 2, y = 0.5 } = standing ?? {};
    const sprite = { x, y, texture, ...size, ...(solid && { solid }) };
    const how = { owner: `Layer ${quote(layer.names[0])}` };
    this.reader.assign(sprite, spriteSchema, layer.properties, how);
    keepAsData(
      sprite as SpriteSpec,
      stamp.type,
      this.reader.assign(sprite, spriteSchema, stamp.properties, how),
    );
    return sprite;
  }
}
