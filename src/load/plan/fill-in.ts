// What a map leaves unsaid because its own game took it for granted.
import type { ImportContext } from '../context';
import { DEFAULT_WALL } from '../looks';
import type { Composed } from './compose';
import type { Pile } from './piles';

export function fillIn(
  composed: Composed[],
  piles: Pile[],
  isGround: boolean,
  { notes }: ImportContext,
): void {
  const commonest = (field: 'wall' | 'floor'): string | undefined => {
    const counts = new Map<string | undefined, number>();
    composed.forEach(({ tile }, index) => {
      if (tile[field] && !tile.push)
        counts.set(tile[field], (counts.get(tile[field]) ?? 0) + piles[index].count);
    });
    return [...counts].reduce((a, b) => (b[1] > a[1] ? b : a), [undefined, 0])[0];
  };
  const [wall, floor] = [commonest('wall'), commonest('floor')];
  const ceiling = composed.some(({ tile }) => tile.ceiling);
  for (const { tile, standing } of composed) {
    // A secret with no look of its own hides among the other blocks.
    if (tile.push && tile.wall === DEFAULT_WALL) tile.wall = wall ?? DEFAULT_WALL;
    // In a map of one layer, a door or a sprite takes the place of its floor.
    if (floor && (tile.door || standing.length > 0)) tile.floor ??= floor;
    if (isGround && floor && ceiling && !wall && !tile.floor && !tile.ceiling && !tile.wall) {
      tile.wall = DEFAULT_WALL;
      notes.add('The map has floors and ceilings but no walls, so the cells with neither are blocks.');
    }
  }
}
