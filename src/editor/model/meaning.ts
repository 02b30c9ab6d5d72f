// What a cell or a thing comes to in space, as `resolve` has it. A level may be large or have errors, so each
// question is put to a level of one cell.
import {
  heightAt,
  type Level,
  type Place,
  resolve,
  type ResolvedLevel,
  type ResolvedTile,
  type Tile,
} from 'tilecast';
import { NO_TILE, tileAt } from './grid';
import { cached } from './records';
import { storeyOf } from './storeys';
import { KINDS, type ListName, type Spec } from './things';

function oneCell({ storeys = [] }: Level, tile: Tile, storey: number): Level {
  const mapOn = (index: number): string[] => [index === storey && tile !== NO_TILE ? 't' : ' '];
  const above = Array.from({ length: Math.max(storeys.length, storey) }, (_, at) => ({
    ...storeys[at],
    map: mapOn(at + 1),
  }));
  return { version: 1, legend: { ' ': {}, t: tile }, map: mapOn(0), storeys: above };
}

const layoutsOf = cached((_tile: Tile) => new Map<string, ResolvedLevel>());

function layoutOf(level: Level, tile: Tile, storey: number): ResolvedLevel {
  const { z, thickness } = level.storeys?.[storey - 1] ?? {};
  const [layouts, key] = [layoutsOf(tile), `${storey} ${z} ${thickness}`];
  return layouts.get(key) ?? layouts.set(key, resolve(oneCell(level, tile, storey))).get(key)!;
}

const inCell = <Spec extends Place>(place: Spec): Spec => ({
  ...place,
  x: place.x - Math.floor(place.x),
  y: place.y - Math.floor(place.y),
});

/** Nothing where a storey has no tile. */
export function resolvedTile(level: Level, tile: Tile, storey: number): ResolvedTile | undefined {
  return layoutOf(level, tile, storey).stacks[0].tiles[storey];
}

export function resolvedAt(level: Level, place: Place): ResolvedTile | undefined {
  return resolvedTile(level, tileAt(level, place) ?? NO_TILE, storeyOf(place));
}

/** A storey's height and thickness, or those that it would have. */
export function storeyHeights(level: Level, storey: number): ResolvedLevel['storeys'][number] {
  return layoutOf(level, NO_TILE, storey).storeys[storey];
}

export function heightOf(level: Level, place: Place, plane: 'floor' | 'ground' | 'surface'): number {
  return heightAt(layoutOf(level, tileAt(level, place) ?? NO_TILE, storeyOf(place)), inCell(place), plane);
}

/** The height of a thing's foot, or of a light itself. */
export function elevationOf(level: Level, list: ListName, spec: Spec): number {
  const alone = { ...oneCell(level, tileAt(level, spec) ?? NO_TILE, storeyOf(spec)), [list]: [inCell(spec)] };
  return resolve(alone).things[KINDS[list]][0].elevation;
}

export const isBlock = (level: Level, place: Place): boolean => !!resolvedAt(level, place)?.emptied;

/** Whether there is a floor here, with no block on it. */
export const hasFloor = (level: Level, place: Place): boolean =>
  !!tileAt(level, place) && resolvedAt(level, place)?.solids[0]?.kind === 'floor';
