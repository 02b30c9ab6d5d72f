// Millions of cells hold few different piles of tiles, so all later work is done once for each pile.
import { LIMITS } from '../../level/limits';
import { refuse } from '../context';
import type { PlanLayer, Stamp } from './types';

/** Sixteen full layers of the largest map. */
const MOST_TILES = 16 * LIMITS.mapSide ** 2;
/** Each costs an entry in the legend. */
const MOST_PILES = 2 ** 20;

/** A tile in a layer. It is one object, wherever in that layer the tile lies. */
export interface Placed {
  layer: PlanLayer;
  stamp: Stamp;
  /** Counts the different ones from 0, so that a list can keep what is known of each. */
  number: number;
}

export interface Pile {
  /** Bottom first. */
  tiles: Placed[];
  /** How many cells hold it. */
  count: number;
  /** How many of those are on the outline of what is drawn. */
  outline: number;
  /** How many of those have the same pile to their east or south. */
  joined: number;
}

/** The different piles, and each cell's index into them. */
export function findPiles(
  layers: PlanLayer[],
  size: number,
  name: string,
): { piles: Pile[]; cells: Uint32Array } {
  const cells = new Uint32Array(size);
  // The piles form a tree: each is a tile on top of another pile, and the first is the empty one.
  const tops: Placed[] = [];
  const belows = [0];
  let tiles = 0;
  let different = 0;
  for (const layer of layers) {
    const uses = new Map<Stamp, { placed: Placed; piles: Map<number, number> }>();
    // Neighbours are mostly alike.
    let [lastStamp, lastBelow, lastPile] = [undefined as Stamp | undefined, 0, 0];
    layer.each((cell, stamp) => {
      if (++tiles > MOST_TILES)
        refuse(name, `its layers hold more than the limit of ${MOST_TILES} tiles.`, 'limit');
      const below = cells[cell];
      if (stamp !== lastStamp || below !== lastBelow) {
        let use = uses.get(stamp);
        if (!use)
          uses.set(stamp, (use = { placed: { layer, stamp, number: different++ }, piles: new Map() }));
        lastStamp = stamp;
        lastBelow = below;
        lastPile = use.piles.get(below) ?? belows.length;
        if (lastPile === belows.length) {
          if (lastPile > MOST_PILES)
            refuse(name, `its layers combine in more than the limit of ${MOST_PILES} ways.`, 'limit');
          use.piles.set(below, lastPile);
          tops.push(use.placed);
          belows.push(below);
        }
      }
      cells[cell] = lastPile;
    });
  }

  const piles: Pile[] = [];
  const pileOf = new Int32Array(belows.length).fill(-1);
  for (let cell = 0; cell < size; cell++) {
    const top = cells[cell];
    if (pileOf[top] < 0) {
      const pile: Pile = { tiles: [], count: 0, outline: 0, joined: 0 };
      for (let node = top; node > 0; node = belows[node]) pile.tiles.push(tops[node - 1]);
      pile.tiles.reverse();
      pileOf[top] = piles.push(pile) - 1;
    }
    cells[cell] = pileOf[top];
    piles[cells[cell]].count++;
  }
  return { piles, cells };
}

export function countOutlines(piles: Pile[], cells: Uint32Array, width: number): void {
  const isDrawn = Uint8Array.from(piles, ({ tiles }) => Number(tiles.length > 0));
  const isInner = (cell: number): boolean => cell >= 0 && cell < cells.length && isDrawn[cells[cell]] === 1;
  for (let cell = 0; cell < cells.length; cell++) {
    if (!isDrawn[cells[cell]]) continue;
    const x = cell % width;
    const isInside =
      x > 0 &&
      x < width - 1 &&
      isInner(cell - 1) &&
      isInner(cell + 1) &&
      isInner(cell - width) &&
      isInner(cell + width);
    if (!isInside) piles[cells[cell]].outline++;
    else if (cells[cell + 1] === cells[cell] || cells[cell + width] === cells[cell])
      piles[cells[cell]].joined++;
  }
}
