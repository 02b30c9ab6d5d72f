// Makes one legend entry of a pile of tiles.
import { spriteSchema, tileSchema } from '../../level/schema';
import type { Color, SpriteSpec, Tile } from '../../level/types';
import { quote } from '../context';
import { DEFAULT_DOOR, DEFAULT_FLOOR, DEFAULT_WALL } from '../looks';
import type { LayerRole } from '../options';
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

interface Part extends Placed {
  role: LayerRole;
}

/** Properties that have had their say in a tile's role. */
const HEEDED = [...SOLID_FLAGS, 'door', 'isdoor'];
/** A tile pictures a wall when it lies under collisions this many times as often as elsewhere. */
const WALL_ART_ODDS = 9;

const having = (parts: Part[], ...roles: LayerRole[]): Part[] =>
  parts.filter(({ role }) => roles.includes(role));
const colorOf = (parts: Part[]): Color | undefined => parts.findLast(({ stamp }) => stamp.color)?.stamp.color;
const isEmpty = (properties: Properties = {}): boolean => Object.keys(properties).length === 0;

export class Composer {
  private readonly wallArt = new Set<Stamp>();

  constructor(
    piles: Pile[],
    /** What every cell has unless its tiles say otherwise. */
    private readonly base: Tile,
    private readonly roles: Roles,
    private readonly textures: TextureTable,
    private readonly reader: PropertyReader,
  ) {
    const balance = new Map<Stamp, number>();
    for (const { tiles, count } of piles) {
      const weight = tiles.some((placed) => roles.of(placed) === 'collision')
        ? count
        : -WALL_ART_ODDS * count;
      for (const { stamp } of tiles) balance.set(stamp, (balance.get(stamp) ?? 0) + weight);
    }
    for (const [stamp, sum] of balance) if (sum > 0) this.wallArt.add(stamp);
  }

  compose({ tiles }: Pile): Composed {
    const parts = tiles.map((placed) => ({
      layer: placed.layer,
      stamp: placed.stamp,
      role: this.roles.of(placed),
    }));
    const tile = { ...this.blockOf(parts), ...this.base };
    this.cover(tile, 'floor', tile.wall ? having(parts, 'floor') : having(parts, 'floor', 'detail'));
    this.cover(tile, 'ceiling', having(parts, 'ceiling'));
    this.cover(tile, 'upper', having(parts, 'upper'));

    const standing: Standing[] = [];
    const isSolid = having(parts, 'collision').length > 0;
    for (const part of parts) {
      if (part.role === 'player' || (part.role === 'sprite' && !tile.wall)) {
        standing.push({
          stamp: part.stamp,
          isSpawn: part.role === 'player',
          sprite: this.spriteOf(part, isSolid),
        });
      } else if (part.role !== 'ignore') this.addFields(tile, part);
    }
    if (tile.door) delete tile.wall;
    if (!tile.wall) delete tile.push;
    return { tile, standing };
  }

  /** The wall or the door that a pile makes, if any. */
  private blockOf(parts: Part[]): Tile {
    const [walls, masks, doors] = [having(parts, 'wall'), having(parts, 'collision'), having(parts, 'door')];
    const pictured = parts.filter(
      ({ role, stamp }) =>
        role === 'wall' || role === 'detail' || (role === 'floor' && this.wallArt.has(stamp)),
    );
    const isDrawn = this.artOf(pictured).length > 0;
    const layers = isDrawn
      ? [...having(parts, 'floor'), ...having(parts, 'wall', 'detail', 'sprite')]
      : masks;
    const wall = (): string =>
      this.textures.pile(this.artOf(layers), colorOf([...masks, ...walls]) ?? DEFAULT_WALL);
    if (doors.length > 0) {
      return {
        door: {
          texture: this.artOf(doors).at(-1) ?? colorOf(doors) ?? (walls.length > 0 ? wall() : DEFAULT_DOOR),
        },
      };
    }
    if (walls.length > 0 && masks.length === 0 && this.artOf(walls).length === 0)
      return { wall: colorOf(walls) ?? DEFAULT_WALL };
    // A collision tile under a tree makes the tree solid, not a block.
    const isMasked = masks.length > 0 && (isDrawn || having(parts, 'sprite').length === 0);
    return walls.length > 0 || isMasked ? { wall: wall() } : {};
  }

  private cover(tile: Tile, field: 'floor' | 'ceiling' | 'upper', parts: Part[]): void {
    if (parts.length === 0) return;
    const [art, color] = [this.artOf(parts), colorOf(parts)];
    if (art.length > 0 || color) tile[field] = this.textures.pile(art, color ?? tile[field] ?? DEFAULT_FLOOR);
  }

  private artOf(parts: Part[]): string[] {
    return parts
      .map(({ stamp }) => stamp.texture)
      .filter((texture): texture is string => !!texture && this.textures.coverage(texture) !== 'none');
  }

  private addFields(tile: Tile, { layer, stamp, role }: Part): void {
    const isPlain = !stamp.tile && !stamp.type && isEmpty(layer.properties) && isEmpty(stamp.properties);
    if (isPlain) return;
    const how = { owner: `Layer ${quote(layer.names[0])}`, heeded: HEEDED, prefix: role };
    if (stamp.tile) Object.assign(tile, structuredClone(stamp.tile));
    this.reader.assign(tile, tileSchema, layer.properties, how);
    keepAsData(tile, stamp.type, this.reader.assign(tile, tileSchema, stamp.properties, how));
  }

  /** A tile wider than a cell grows to the right, as the editors draw it. */
  private spriteOf({ layer, stamp, role }: Part, solid: boolean): SpriteSpec | undefined {
    const { color, texture = color, width = 1, height = 1 } = stamp;
    if (!texture) return undefined;
    // An opaque spawn tile is an icon, which at full size would wall off a corridor.
    const scale = role === 'player' && this.textures.coverage(texture) === 'all' ? 0.5 : 1;
    const size = { width: width * scale, height: height * scale };
    const sprite = { x: Math.max(width, 1) / 2, y: 0.5, texture, ...size, ...(solid && { solid }) };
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
