// Makes one legend entry of a pile of tiles.
import { spriteSchema, tileSchema } from '../../level/schema';
import type { SpriteSpec, Tile } from '../../level/types';
import { quote } from '../context';
import { DEFAULT_DOOR, DEFAULT_FLOOR, DEFAULT_WALL } from '../looks';
import type { LayerRole } from '../options';
import type { Pile, Placed } from './piles';
import { keepAsData, type PropertyReader } from './properties';
import { type Roles, SOLID_FLAGS } from './roles';
import type { TextureTable } from './textures';
import type { Stamp } from './types';

/** What stands in a cell. `x, y` is from the cell's corner. */
export interface Standing {
  stamp: Stamp;
  isSpawn: boolean;
  sprite?: SpriteSpec;
}

export interface Composed {
  tile: Tile;
  standing: Standing[];
}

const HEEDED = [...SOLID_FLAGS, 'door', 'isdoor'];

export class Composer {
  /** Tiles that are hardly ever found outside walls, and so picture them, whatever their layer. */
  private readonly wallArt = new Set<Stamp>();

  constructor(
    piles: Pile[],
    private readonly base: Tile,
    private readonly roles: Roles,
    private readonly textures: TextureTable,
    private readonly reader: PropertyReader,
  ) {
    const balance = new Map<Stamp, number>();
    for (const { tiles, count } of piles) {
      const weight = tiles.some((placed) => roles.of(placed) === 'collision') ? count : -9 * count;
      for (const { stamp } of tiles) balance.set(stamp, (balance.get(stamp) ?? 0) + weight);
    }
    for (const [stamp, sum] of balance) if (sum > 0) this.wallArt.add(stamp);
  }

  compose(pile: Pile): Composed {
    const all = pile.tiles.map((placed) => ({ ...placed, role: this.roles.of(placed) }));
    const having = (...roles: LayerRole[]): typeof all => all.filter(({ role }) => roles.includes(role));
    const art = (of: Placed[]): string[] =>
      of.flatMap(({ stamp }) =>
        stamp.texture && this.textures.coverage(stamp.texture) !== 'none' ? stamp.texture : [],
      );
    const color = (of: Placed[]): string | undefined => of.findLast(({ stamp }) => stamp.color)?.stamp.color;
    const [walls, masks, doors, floors] = (['wall', 'collision', 'door', 'floor'] as const).map((role) =>
      having(role),
    );
    const ownArt = having('floor', 'detail').filter(
      ({ stamp, role }) => role === 'detail' || this.wallArt.has(stamp),
    );
    // A collision tile under a tree makes the tree solid, not a block.
    const isSolidSprite =
      masks.length > 0 && walls.length + ownArt.length === 0 && having('sprite').length > 0;
    const isBlock = walls.length + masks.length > 0 && !isSolidSprite;

    const tile: Tile = {};
    if (isBlock) {
      const isDrawn = art([...walls, ...ownArt]).length > 0;
      const layers = isDrawn ? [...art(floors), ...art(having('wall', 'detail', 'sprite'))] : art(masks);
      tile.wall = this.textures.pile(layers, color([...masks, ...walls]) ?? DEFAULT_WALL);
    }
    if (doors.length > 0) {
      const texture = art(doors).at(-1) ?? color(doors) ?? (walls.length > 0 ? tile.wall! : DEFAULT_DOOR);
      tile.door = { texture };
      delete tile.wall;
    }
    Object.assign(tile, structuredClone(this.base));
    const ground = tile.wall ? floors : having('floor', 'detail');
    const surfaces = { floor: ground, ceiling: having('ceiling'), upper: having('upper') };
    for (const [field, of] of Object.entries(surfaces) as [keyof typeof surfaces, Placed[]][]) {
      if (art(of).length > 0 || color(of))
        tile[field] = this.textures.pile(art(of), color(of) ?? tile[field] ?? DEFAULT_FLOOR);
    }

    const standing: Standing[] = [];
    for (const { layer, stamp, role } of all) {
      const owner = `Layer ${quote(layer.names[0])}`;
      if (role === 'player' || (role === 'sprite' && !tile.wall)) {
        const sprite = this.sprite(stamp, isSolidSprite);
        for (const properties of sprite ? [layer.properties, stamp.properties] : []) {
          const rest = this.reader.assign(sprite!, spriteSchema, properties, { owner });
          if (properties === stamp.properties) keepAsData(sprite!, stamp.type, rest);
        }
        standing.push({ stamp, isSpawn: role === 'player', sprite });
      } else if (role !== 'ignore') {
        const how = {
          owner,
          heeded: HEEDED,
          prefix: role,
        };
        const { data } = merge(tile, stamp.tile);
        this.reader.assign(tile, tileSchema, layer.properties, how);
        const rest = this.reader.assign(tile, tileSchema, stamp.properties, how);
        if (data === undefined || data !== stamp.tile?.data) keepAsData(tile, stamp.type, rest);
      }
    }
    if (tile.door) delete tile.wall;
    if (!tile.wall) delete tile.push;
    return { tile, standing };
  }

  /** A tile larger than a cell grows up and to the right, as the editors draw it. */
  private sprite({ texture, color, width = 1, height = 1 }: Stamp, solid: boolean): SpriteSpec | undefined {
    if (!texture && !color) return undefined;
    return {
      x: Math.max(width, 1) / 2,
      y: 0.5,
      texture: texture ?? color!,
      width,
      height,
      ...(solid && { solid }),
    };
  }
}

function merge(tile: Tile, fields: Tile | undefined): Tile {
  if (!fields) return tile;
  const { door, ...others } = structuredClone(fields);
  return Object.assign(tile, others, door && { door: { ...tile.door, ...door } });
}
