// What a layer is when its name says nothing, judged by where its tiles lie.
import type { LayerRole } from '../options';
import { isWalls } from './names';
import type { Pile } from './piles';
import type { TextureTable } from './textures';
import type { PlanLayer, Stamp } from './types';

interface Tally {
  count: number;
  /** Of those, the cells on the outline of all that is drawn. */
  outline: number;
}

export interface Census extends Tally {
  /** The cells where its tile has clear parts. */
  seeThrough: number;
  stamps: Map<Stamp, Tally & { joined: number }>;
}

/** Counts the cells of each layer that has any, bottom layer first. */
export function takeCensus(
  layers: PlanLayer[],
  piles: Pile[],
  textures: TextureTable,
): Map<PlanLayer, Census> {
  const all = new Map(
    layers.map((layer): [PlanLayer, Census] => [
      layer,
      { count: 0, outline: 0, seeThrough: 0, stamps: new Map() },
    ]),
  );
  for (const { tiles, count, outline, joined } of piles) {
    tiles.forEach(({ layer, stamp }, index) => {
      const census = all.get(layer);
      if (!census || tiles[index - 1]?.layer === layer) return;
      let tally = census.stamps.get(stamp);
      if (!tally) census.stamps.set(stamp, (tally = { count: 0, outline: 0, joined: 0 }));
      tally.count += count;
      tally.outline += outline;
      tally.joined += joined;
      census.count += count;
      census.outline += outline;
    });
  }
  for (const census of all.values()) {
    for (const [{ texture }, { count }] of census.stamps)
      if (texture && textures.coverage(texture) !== 'all') census.seeThrough += count;
  }
  return new Map([...all].filter(([, { count }]) => count > 0));
}

/** Roles for the layers that `known` lacks. */
export function guessRoles(
  census: Map<PlanLayer, Census>,
  known: Map<PlanLayer, LayerRole>,
  piles: Pile[],
): Map<PlanLayer, LayerRole> {
  const layers = [...census.keys()];
  const unknown = layers.filter((layer) => !known.has(layer));
  const guessed = new Map<PlanLayer, LayerRole>();
  if (unknown.length === 0) return guessed;
  const roleOf = (layer: PlanLayer): LayerRole | undefined => known.get(layer) ?? guessed.get(layer);
  const has = (role: LayerRole): boolean => layers.some((layer) => roleOf(layer) === role);
  const makesWalls = (layer: PlanLayer): boolean => isWalls(roleOf(layer));
  const sum = (of: Pile[], field: keyof Tally): number => of.reduce((total, pile) => total + pile[field], 0);
  const size = sum(piles, 'count');
  const drawn = sum(
    piles.filter(({ tiles }) => tiles.length > 0),
    'count',
  );
  const outline = sum(piles, 'outline');

  // A sheet lies under or over everything else. Walls alone also cover all that is drawn, but then no
  // other layer runs along their outline.
  const isSheet = (layer: PlanLayer): boolean => {
    const { count } = census.get(layer)!;
    const isEdged = layers.some(
      (other) =>
        other !== layer && census.get(other)!.outline * 2 >= outline && census.get(other)!.count < count,
    );
    return count === size || (count >= 0.95 * drawn && isEdged);
  };
  const isCutOut = (layer: PlanLayer): boolean =>
    census.get(layer)!.seeThrough * 2 > census.get(layer)!.count;

  if (!layers.some(makesWalls)) {
    // Walls run along the outline. Of two layers that do, the floor is the lower.
    const score = (layer: PlanLayer): number =>
      (isCutOut(layer) ? 0 : size ** 2) + census.get(layer)!.outline * size + layers.indexOf(layer);
    const candidates = unknown.filter(
      (layer) => !isSheet(layer) && (!isCutOut(layer) || census.get(layer)!.outline * 4 >= outline),
    );
    if (candidates.length > 0)
      guessed.set(
        candidates.reduce((a, b) => (score(b) > score(a) ? b : a)),
        'wall',
      );
  }
  const walls = layers.findIndex(makesWalls);
  const walled = piles.filter(({ tiles }) => tiles.some(({ layer }) => makesWalls(layer)));
  const inWalls = takeOverlap(walled);
  const openCells = drawn - sum(walled, 'count');

  for (const layer of unknown.filter((each) => !guessed.has(each))) {
    const { count } = census.get(layer)!;
    const shared = inWalls.get(layer) ?? 0;
    const isAbove = walls >= 0 && layers.indexOf(layer) > walls;
    const isOverFloor = layers.slice(0, layers.indexOf(layer)).some((other) => roleOf(other) === 'floor');
    const coversRooms = count - shared >= 0.6 * openCells && openCells > (size - sum(walled, 'count')) / 4;
    let role: LayerRole;
    if (isSheet(layer) || coversRooms) {
      if (!has('floor')) role = isAbove && roleOf(layers[walls]) === 'collision' ? 'detail' : 'floor';
      else
        role =
          (isOverFloor || isAbove) && walls >= 0 && !has('ceiling') && !isCutOut(layer) ? 'ceiling' : 'floor';
    } else if (shared * 2 > count) role = 'detail';
    else if (isCutOut(layer) && (isAbove || walls < 0)) role = 'sprite';
    else role = isAbove && roleOf(layers[walls]) === 'wall' ? 'wall' : 'floor';
    guessed.set(layer, role);
  }
  return guessed;
}

function takeOverlap(piles: Pile[]): Map<PlanLayer, number> {
  const counts = new Map<PlanLayer, number>();
  for (const { tiles, count } of piles) {
    for (const layer of new Set(tiles.map((tile) => tile.layer)))
      counts.set(layer, (counts.get(layer) ?? 0) + count);
  }
  return counts;
}

/** The walls in a layer that has floors too. The floors are the common tiles that keep off the outline. */
export function splitSingleLayer({ count, outline, stamps }: Census): Set<Stamp> {
  const inner = [...stamps].filter(
    ([, tally]) => tally.outline < outline / 10 && tally.count > 2 * tally.outline,
  );
  const most = Math.max(0, ...inner.map(([, tally]) => tally.count));
  // Few cells of floor still make a level if they are joined, as a corridor is and flowers on a lawn are not.
  const isCorridor = inner.some(([, tally]) => tally.count === most && tally.joined >= 0.8 * most);
  if (most <= (count - outline) / 5 && !isCorridor) return new Set();
  const floors = new Set(inner.filter(([, tally]) => tally.count * 4 >= most).map(([stamp]) => stamp));
  return new Set([...stamps.keys()].filter((stamp) => !floors.has(stamp)));
}
