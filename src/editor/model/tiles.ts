// What the tools make of a tile.
import { type Level, type Place, rowKeys, type Side, type Tile } from 'tilecast';
import { defaultsOf, TILE } from './declarations';
import { type Key, NO_TILE, tileAt, tileOf } from './grid';
import { hasFloor, resolvedAt, resolvedTile, storeyHeights } from './meaning';
import { paint } from './paint';
import { pick, withFields } from './records';
import { namesIn } from './references';
import { type Area, cellOf, snap, stepped, STEPS } from './shapes';
import { storeyOf } from './storeys';

const USUAL = defaultsOf(TILE) as Required<Tile>;

/** What is left of a cell when whatever stands in it is taken away. */
export const groundOf = (tile: Tile, upper: string | undefined): Tile =>
  withFields<Tile>(
    {},
    {
      ...pick(tile, ['floor', 'floorHeight', 'ceiling', 'ceilingHeight', 'light']),
      upper: tile.ceiling && upper,
    },
  );

/** A height as a tile has it: absent when it is the usual one. */
export function heightField(name: 'floorHeight' | 'ceilingHeight' | 'height', value: number): Tile {
  return { [name]: snap(value) === USUAL[name] ? undefined : snap(value) };
}

export const filledTile = (tile: Tile): Required<Tile> => ({ ...USUAL, ...tile });

/** Takes away a block, a door, a slope or a lift. Where it stood on nothing, the ground beside it runs on. */
export function opened(level: Level, cell: Place): Tile {
  const tile = tileAt(level, cell) ?? NO_TILE;
  if (tile.wall === undefined)
    return (tile.door ?? tile.lift ?? tile.slope) ? groundOf(tile, tile.upper) : tile;
  const open = (Object.keys(STEPS) as Side[])
    .map((side) => stepped(cell, side))
    .flatMap((beside) => (hasFloor(level, beside) ? tileAt(level, beside)! : []));
  const indoors = open.find(({ ceiling }) => ceiling !== undefined);
  return groundOf(indoors ?? (tile.floor === undefined ? open[0] : undefined) ?? tile, tile.upper);
}

/** A door in a wall gets a lintel, so that whatever rises from the wall goes on over it. */
export function withDoor(level: Level, cell: Place, door: Tile['door']): Tile {
  const tile = tileAt(level, cell) ?? NO_TILE;
  const { wall, upper } = tile;
  if (wall === undefined) return { ...tile, door };
  const ground = opened(level, cell);
  const storey = storeyOf(cell);
  const top = resolvedTile(level, withFields(ground, { ceiling: undefined, door }), storey)!.doorTop;
  const roof = resolvedTile(level, ground, storey)?.ceiling;
  const needsLintel = upper !== undefined || roof !== undefined || resolvedAt(level, cell)!.surface.z > top;
  const ceiling = (roof ?? top) > top ? wall : (ground.ceiling ?? wall);
  const lintel = { ceiling, ...heightField('ceilingHeight', top - storeyHeights(level, storey).z), upper };
  return withFields(ground, { ...(needsLintel && lintel), door });
}

/** The commonest plain ground, which fills what is vacated or added. */
export function commonGround(level: Level): Tile {
  const counts = new Map<Key, number>();
  // A sample of the rows is enough to tell.
  for (let y = 0; y < level.map.length; y += Math.ceil(level.map.length / 32))
    for (const key of Array.from(rowKeys(level.map[y]))) counts.set(key, (counts.get(key) ?? 0) + 1);
  const tiles = [...counts].sort((a, b) => b[1] - a[1]).map(([key]) => tileOf(level, key, 0));
  const isPlain = (tile: Tile): boolean =>
    (tile.wall ?? tile.door ?? tile.lift ?? tile.slope) === undefined &&
    namesIn('tile', tile, 'id', 'target', 'place').length === 0;
  return tiles.find(isPlain) ?? {};
}

/**
 * A tile with some fields changed. A cell is a block or a door, never both, and a ceiling moves with the floor
 * unless it is given too.
 */
export function changedTile(tile: Tile, fields: Tile): Tile {
  const next = withFields(tile, { ...(fields.door && { wall: undefined }), ...fields });
  const rise = filledTile(next).floorHeight - filledTile(tile).floorHeight;
  const keepsRoom = rise !== 0 && next.ceiling !== undefined && !('ceilingHeight' in fields);
  return withFields(next, {
    ...(next.wall === undefined ? { push: undefined } : { door: undefined }),
    ...(keepsRoom && heightField('ceilingHeight', filledTile(tile).ceilingHeight + rise)),
  });
}

/** Paints cells, and ends the towers beneath them, which would otherwise swallow what was painted. */
export function build(level: Level, areas: Area[], change: (tile: Tile) => Tile): Level {
  let result = paint(level, areas, change);
  const storey = storeyOf(areas[0] ?? {});
  if (storey === 0 || Object.keys(change(NO_TILE)).length === 0) return result;
  const { z, thickness } = storeyHeights(result, storey);
  for (let below = 0; below < storey; below++) {
    const upperHeight = snap(z - thickness - storeyHeights(result, below).z);
    const ended = (tile: Tile): Tile => {
      if (tile.upper === undefined || (tile.upperHeight ?? Infinity) <= upperHeight) return tile;
      const lowered = { ...tile, upperHeight };
      const shows = resolvedTile(level, lowered, below)!.solids.some(({ kind }) => kind === 'upper');
      return shows ? lowered : withFields(tile, { upper: undefined, upperHeight: undefined });
    };
    result = paint(
      result,
      areas.map((area) => ({ ...area, storey: below })),
      ended,
    );
  }
  return result;
}

export const buildCell = (level: Level, cell: Place, tile: Tile): Level =>
  build(level, [cellOf(cell)], () => tile);
