// The tiles of an LDtk layer.
import { quote, refuse } from '../context';
import { tryJson } from '../load-level';
import type { Stamp } from '../plan/types';
import type { Canvas, Visit } from './canvas';
import type { LdtkLayer } from './schema';

/** Its place in the layer and in the image, its number in the tileset, its flip bits and its alpha. */
export interface LayerTile {
  px: number[];
  src: number[];
  t?: number;
  f?: number;
  a?: number;
}

/** Fewer cells than this show no pattern. */
const FEWEST_FRONTS = 8;
/** A tile is cut into at most this many parts each way. */
const MOST_PARTS = 16;

/** What visits a layer's tiles, which may be as large as a cell, or larger, or smaller. */
export async function tileWalker(canvas: Canvas, layer: LdtkLayer): Promise<(visit: Visit) => void> {
  const tilesetUid = layer.__tilesetDefUid ?? -1;
  const tileset = canvas.tileset(tilesetUid);
  const size = tileset?.tileGridSize ?? layer.__gridSize;
  const path = layer.__tilesetRelPath || tileset?.relPath;
  const tiles = tilesOf(layer, canvas.placeOf(layer));
  const meaningOf = tileMeanings(tileset);
  if (layer.__gridSize < canvas.unit && path)
    return (await import('./mosaic')).mosaicWalker(canvas, layer, { tiles, path, size, meaningOf });

  const across = Math.min(Math.max(Math.round(layer.__gridSize / canvas.unit), 1), MOST_PARTS);
  /** A stamp for each cell that the tile covers, row by row. */
  const partsOf = (tile: LayerTile, order: number): Stamp[] => {
    const { src, f: flips = 0 } = tile;
    const cut = (column: number, row: number, cells: number): string | undefined => {
      const edge = (step: number): number => Math.floor((step * size) / across);
      const side = Math.max(edge(cells), 1);
      const [x, y] = [column, row].map(
        (step, axis) => src[axis] + edge(flips & (1 << axis) ? across - cells - step : step),
      );
      return canvas.cut({ tilesetUid, x, y, w: side, h: side }, flips, path);
    };
    const whole = { texture: cut(0, 0, across), order, ...meaningOf(tile) };
    if (across === 1) return [whole];
    const middle = across >> 1;
    const standing = {
      texture: whole.texture,
      x: across / 2 - middle,
      y: across / 2 - middle,
      width: across,
      height: across,
    };
    return Array.from({ length: across ** 2 }, (_, part) => ({
      ...whole,
      texture: cut(part % across, Math.floor(part / across), 1),
      standing: part === middle * (across + 1) ? standing : null,
    }));
  };
  const stamps = new Map<number, Stamp[]>();
  const side = layer.__gridSize / across;
  return (visit) => {
    for (const tile of tiles) {
      const order = pictureKey(tile) * 4 + ((tile.f ?? 0) & 3);
      if (!stamps.has(order)) stamps.set(order, partsOf(tile, order));
      stamps.get(order)!.forEach((stamp, part) => {
        const corner = [tile.px[0] + (part % across) * side, tile.px[1] + Math.floor(part / across) * side];
        canvas.cover(layer, corner[0], corner[1], stamp, visit, side);
      });
    }
  };
}

/** A tile's tags are its class, and its custom data its properties: JSON, or lines of `name = value`. */
function tileMeanings(tileset: ReturnType<Canvas['tileset']>): (tile: LayerTile) => Stamp {
  const tags = new Map<unknown, string>();
  for (const { enumValueId, tileIds } of tileset?.enumTags ?? [])
    for (const id of tileIds) tags.set(id, tags.has(id) ? `${tags.get(id)} ${enumValueId}` : enumValueId);
  const texts = new Map(tileset?.customData.map(({ tileId, data }) => [tileId, data]));
  return ({ t }) => {
    const text = texts.get(t!);
    const json = text && tryJson(text);
    const pairs = Array.from(text?.matchAll(/^\s*([\w.]+) *[=:] *(.*)/gm) ?? [], ([, name, value]) => [
      name,
      value,
    ]);
    const properties = Object(json).constructor === Object && json ? json : Object.fromEntries(pairs);
    return { type: tags.get(t), properties: text ? properties : undefined };
  };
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
