// The tiles of an LDtk layer.
import { quote, refuse } from '../context';
import type { Stamp } from '../plan/types';
import type { Canvas, Visit } from './canvas';
import type { LdtkLayer } from './schema';

/** Its place in the layer and in the image, its flip bits and its alpha. */
interface LayerTile {
  px: number[];
  src: number[];
  f?: number;
  a?: number;
}

/** Fewer cells than this show no pattern. */
const FEWEST_FRONTS = 8;

export function eachTile(canvas: Canvas, layer: LdtkLayer, visit: Visit): void {
  const tilesetUid = layer.__tilesetDefUid ?? -1;
  const size = canvas.tileset(tilesetUid)?.tileGridSize ?? layer.__gridSize;
  const stamps = new Map<number, Stamp>();
  for (const tile of tilesOf(layer, canvas.placeOf(layer))) {
    const { px, src, f: flips = 0 } = tile;
    const order = pictureKey(tile) * 4 + (flips & 3);
    if (!stamps.has(order)) {
      const rect = { tilesetUid, x: src[0], y: src[1], w: size, h: size };
      stamps.set(order, { texture: canvas.cut(rect, flips, layer.__tilesetRelPath || undefined), order });
    }
    canvas.cover(layer, px[0], px[1], stamps.get(order)!, visit);
  }
}

/** Bottom first, without those that are mostly see-through. */
function tilesOf(layer: LdtkLayer, place: string): LayerTile[] {
  const isPair = (value: unknown): boolean =>
    Array.isArray(value) && Number.isFinite(value[0]) && Number.isFinite(value[1]);
  const tiles = layer.autoLayerTiles.concat(layer.gridTiles).filter((tile): tile is LayerTile => {
    const { px, src, a } = Object(tile);
    if (!isPair(px) || !isPair(src)) refuse(place, `expected a tile with px and src, not ${quote(tile)}.`);
    return !(a < 0.5);
  });
  return layer.intGridCsv.length > 0 ? withFronts(layer, tiles) : tiles;
}

/** Tells tiles apart by their place in the image. */
function pictureKey({ src }: LayerTile): number {
  return src[1] * 2 ** 14 + src[0];
}

/**
 * Top-down rules draw a wall's front only where the cell to its south is open, and its top everywhere else.
 * From inside the level every face is a front, so where rules do that, the front goes on all of the wall.
 */
function withFronts(
  { intGridCsv: values, __cWid: columns, __gridSize: size }: LdtkLayer,
  tiles: LayerTile[],
): LayerTile[] {
  const cellOf = ({ px }: LayerTile): number => Math.floor(px[1] / size) * columns + Math.floor(px[0] / size);
  const isFront = (cell: number): boolean => values[cell + columns] === 0;
  const tallies = new Map<string, { value: unknown; tile: LayerTile; fronts: number; others: number }>();
  /** What falls on open cells too. */
  const shadows = new Set<number>();
  for (const tile of tiles) {
    const value = values[cellOf(tile)];
    if (!value) {
      shadows.add(pictureKey(tile));
      continue;
    }
    const key = `${value as number} ${pictureKey(tile)}`;
    if (!tallies.has(key)) tallies.set(key, { value, tile, fronts: 0, others: 0 });
    tallies.get(key)![isFront(cellOf(tile)) ? 'fronts' : 'others']++;
  }
  // A later entry replaces an earlier one, so each value ends with its commonest front.
  const commonest = new Map(
    [...tallies.values()].toSorted((a, b) => a.fronts - b.fronts).map((tally) => [tally.value, tally]),
  );
  return tiles.flatMap((tile) => {
    const tally = commonest.get(values[cellOf(tile)]);
    const hasFront = tally && tally.fronts >= FEWEST_FRONTS && tally.others * 4 < tally.fronts;
    if (!hasFront) return tile;
    if (!isFront(cellOf(tile))) return { ...tally.tile, px: tile.px };
    return shadows.has(pictureKey(tile)) && pictureKey(tile) !== pictureKey(tally.tile) ? [] : tile;
  });
}
