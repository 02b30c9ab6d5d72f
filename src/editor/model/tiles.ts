// What the tools make of a tile.
import { type Level, type Point, rowKeys, type Tile } from 'tilecast';
import { type Key, tileAt } from './grid';
import { own, pick, withFields } from './records';
import { STEPS } from './shapes';

const GROUND_FIELDS = ['floor', 'floorHeight', 'ceiling', 'ceilingHeight', 'light'] as const;

/** A tile without whatever stands in it. */
function cleared(tile: Tile): Tile {
  if (tile.wall === undefined && !tile.door) return tile;
  return withFields<Tile>({}, { ...pick(tile, GROUND_FIELDS), upper: tile.ceiling && tile.upper });
}

/** Takes away a block or door. Where it stood on nothing, the ground beside it runs on. */
export function opened(level: Level, cell: Point): Tile {
  const tile = tileAt(level, cell) ?? {};
  if (tile.wall === undefined) return cleared(tile);
  const open = Object.values(STEPS)
    .flatMap((step) => tileAt(level, { x: cell.x + step.x, y: cell.y + step.y }) ?? [])
    .filter(({ wall }) => wall === undefined);
  const indoors = open.find(({ ceiling }) => ceiling !== undefined);
  const ground = indoors ?? (tile.floor === undefined ? open[0] : undefined) ?? tile;
  return withFields<Tile>({}, { ...pick(ground, GROUND_FIELDS), upper: ground.ceiling && tile.upper });
}

/** A door in a wall gets a lintel, so that whatever rises from the wall goes on over it. */
export function withDoor(level: Level, cell: Point, door: Tile['door']): Tile {
  const tile = tileAt(level, cell) ?? {};
  if (tile.wall === undefined) return { ...tile, door };
  const ground = opened(level, cell);
  const { wall, upper, height = 1, floorHeight = 0 } = tile;
  const top = (ground.floorHeight ?? 0) + 1;
  const needsLintel = upper !== undefined || ground.ceiling !== undefined;
  const ceiling = (ground.ceilingHeight ?? 1) > top ? wall : (ground.ceiling ?? wall);
  const lintel = { ceiling, ceilingHeight: top === 1 ? undefined : top, upper };
  return withFields(ground, { ...((needsLintel || floorHeight + height > top) && lintel), door });
}

/** The commonest open ground, which fills what is vacated or added. */
export function commonGround(level: Level): Tile {
  const counts = new Map<Key, number>();
  // A sample of the rows is enough to tell.
  for (let y = 0; y < level.map.length; y += Math.ceil(level.map.length / 32))
    for (const key of Array.from(rowKeys(level.map[y]))) counts.set(key, (counts.get(key) ?? 0) + 1);
  const tiles = [...counts].sort((a, b) => b[1] - a[1]).map(([key]) => own(level.legend, `${key}`) ?? {});
  return tiles.find((tile) => tile.wall === undefined && !tile.door && tile.id === undefined) ?? {};
}

/** A tile with some fields changed, less those that cannot go with them: a cell is a block or a door, never both. */
export function soundTile(tile: Tile, fields: Tile): Tile {
  const next = withFields(tile, { ...(fields.door && { wall: undefined }), ...fields });
  return withFields(next, next.wall === undefined ? { push: undefined } : { door: undefined });
}
